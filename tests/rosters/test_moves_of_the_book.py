"""A move that the book has comes in with the book's effects and the file's figures."""

import json
from pathlib import Path

import pytest
from fancy_tabs import POKEMON, save_tab
from sitting import Sitting

from scarbook.common.commands.moves import as_defined, in_full

FIELDS = ("Name", "Type", "DType", "DB", "Freq", "AC", "Range", "Effects")
SLASH = ("Slash", "Normal", "Physical", 7, "EOT", 2, "Melee, Pass", "Crits on 18 and up.")
EMBER = ("Ember", "Fire", "Special", 4, "At-Will", 2, "4, 1 Target", "It may burn.")
PINS = ("Pins", "Bug", "Physical", 4, "At-Will", 2, "6, 1 Target, Five Strike", "They itch.")


def roll20(game, *moves, flags="", **fields):
    sheet = {"species": "Mon", "Level": 10, "base_HP": 10, "type1": "Bug"} | fields
    sheet |= {f"Move{n}": dict(zip(FIELDS, it, strict=True)) for n, it in enumerate(moves, 1)}
    Path("p.json").write_text(json.dumps(sheet))
    return game(f"import p.json {flags}").text


def fancy(game, name, kind, dice, reach="Melee, 1 Target", **cells):
    move = {"A21": name, "B21": kind, "C21": "Physical", "E21": dice, "I21": 2, "J21": reach}
    save_tab(POKEMON | {"J1": "Mon", "B2": 8, "B4": "Bug", "G7": 0} | move | cells)
    return game("import tab.csv").text


def plain(game, moves, flags=""):
    Path("r.json").write_text(json.dumps({"name": "Mon", "max hp": 50, "moves": moves}))
    return game(f"import r.json {flags}").text


def with_(move, **changes):
    return tuple(changes.get(field, it) for field, it in zip(FIELDS, move, strict=True))


def flags_of(game):
    return {it.name: it.flags for it in game.campaign.creature("Mon").moves}


def dealt(game, use):
    game("add Wall --hp 500", f"use Mon {use}")
    return 500 - game["Wall"]["hp"]


def test_with_the_books_figures_it_is_the_books_own_and_no_reminder(ptu):
    roll20(ptu, SLASH, with_(EMBER, DB=6), type2="Fire")
    assert flags_of(ptu) == {"Slash": "", "Ember": ""}
    assert dealt(ptu, "Slash Wall --roll 18 --roll 10") == 10 + 2 * 10
    assert "18 and up" not in ptu.last.text


def test_with_other_figures_it_keeps_them_and_the_books_effects(ptu):
    told = roll20(ptu, with_(EMBER, DB=6, AC=0, Freq="Scene x2", DType="Physical", Type="Ice"))
    assert "own figures: Mon's Ember" in told
    (move,) = ptu.campaign.creature("Mon").moves
    assert (move.ac, move.uses, move.special, move.type) == (None, 2, False, "ice")
    assert dealt(ptu, "Ember Wall --roll 18 --roll 7") == 7 + 8
    ptu.expect("Wall", statuses=["burned"])


def test_a_range_that_is_cut_short_loses_no_keyword(ptu):
    roll20(ptu, ("Fury Attack", "Normal", "Physical", 2, "At-Will", 4, "Melee", ""))
    assert flags_of(ptu) == {"Fury Attack": ""}


def test_strikes_multiply_the_damage_base_without_the_2_for_the_type(ptu):
    assert "before the roll: Mon's Pins" in roll20(ptu, PINS)
    assert dealt(ptu, "Pins Wall --roll 10 --roll 4 --roll 9") == 9 + 10  # 3 × 2 + 2 is 2d8+10.
    lines = [it.text for it in ptu.last.lines]
    assert "They itch" in " ".join(lines[:2])
    assert ptu.last.text.index("They itch") < ptu.last.text.index("2d8")


def test_a_keyword_that_pte_lacks_is_left_to_the_gm(pte):
    roll20(pte, PINS, SLASH)
    pins, slash = pte.campaign.creature("Mon").moves
    assert pins.left_to_the_gm == "They itch. Its range has Five Strike."
    assert (slash.keywords, slash.left_to_the_gm, slash.does) == (("melee",), SLASH[-1], ())


@pytest.mark.parametrize(
    ("name", "kind", "dice", "ability", "base"),
    [
        ("Bug Bite", "Bug", "2d8+10", "", 6),
        ("Bug Bite", "Bug", "2d8+10", "Technician", 6),
        ("Bug Bite", "Bug", "3d8+10/24", "Technician", 6),
        ("Nip", "Normal", "2d6+8", "Technician", 4),
        ("Nip", "Bug", "2d6+8", "", 4),
        ("Nip", "Bug", "2d6+9", "", 0),
        ("Nip", "Bug", "1d6+3", "", 0),
    ],
)
def test_the_fancy_sheets_dice_hold_the_type_and_abilities(ptu, name, kind, dice, ability, base):
    fancy(ptu, name, kind, dice, A50=ability, B50="Static")
    assert ptu.campaign.creature("Mon").move_called(name).damage_base == base


def test_the_fancy_sheets_strikes(ptu):
    fancy(ptu, "Pins", "Bug", "2d6+8", "Five Strike", A50="Technician", B50="Static")
    assert dealt(ptu, "Pins Wall --roll 10 --roll 4 --roll 9") == 9 + 10  # 3 × 2 + 2 + 2.
    assert ptu.last.rolls[-1].dice == "3d8"


@pytest.mark.parametrize("name", ["Struggle", "Struggle+"])
def test_the_sheets_own_struggle_has_no_bonus_for_the_type(ptu, name):
    roll20(ptu, (name, "Normal", "Physical", 5, "At-Will", 3, "Melee", ""), type1="Normal")
    assert dealt(ptu, "Struggle Wall --roll 3 --roll 4") == 4 + 8


def test_a_cell_that_says_nothing_usable_is_named(ptu):
    rage = ("Dragon Rage", "Dragon", "Special", 15, "At-Will", 2, "", "")
    told = roll20(ptu, with_(PINS, Freq="Weekly", DB="See Effect"), rage, with_(PINS, Name="PINS"))
    assert ('frequency is "Weekly"' in told, "fixed HP" in told) == (True, True)
    assert "PINS was left out" in told
    assert dealt(ptu, '"Dragon Rage" Wall --roll 10') == 15
    ptu.refuses("use Mon Pins Wall", "--db")


def test_a_held_item_is_a_trait_and_an_update_replaces_it(ptu):
    roll20(ptu, HeldItem="Leftovers", Ability1={"Name": "Swarm"})
    ptu.expect("Mon", traits=["leftovers", "swarm"])
    assert "no change" in roll20(ptu, HeldItem="Leftovers", flags="--update")
    assert "Lucky Sock" in roll20(ptu, HeldItem="Lucky Sock", flags="--update")
    ptu.expect("Mon", traits=["swarm"])
    ptu("remove Mon")
    fancy(ptu, "Nip", "Bug", "", A12="Held Item:", B12="Leftovers", D12="Pts Left:")
    ptu.expect("Mon", traits=["leftovers"])


def test_an_update_goes_to_a_copy_and_back(ptu):
    roll20(ptu, EMBER)
    assert "no change" in roll20(ptu, EMBER, flags="--update")
    assert "Mon: Ember's Damage Base 4 → 5." in roll20(ptu, with_(EMBER, DB=5), flags="--update")
    told = roll20(ptu, EMBER, flags="--update")
    assert ("Mon: Ember's Damage Base 5 → 4." in told, "keeps" in told) == (True, False)
    assert flags_of(ptu) == {"Ember": ""}


def test_an_update_mends_a_move_that_came_in_as_a_reminder(ptu):
    ptu("add Mon --hp 50", 'learn Mon Slash --dice 2d6+10 --ac 2 --does "remind Crits on 18+"')
    roll20(ptu, SLASH, flags="--update")
    assert flags_of(ptu) == {"Slash": ""}


def test_a_plain_line_alters_the_books_move(ptu):
    assert "own figures: Mon's Ember" in plain(ptu, "ember --ac 3\nSlash --db 7")
    assert flags_of(ptu)["Slash"] == ""
    ptu("add Wall --hp 500", "use Mon Ember Wall --roll 2")
    ptu.expect("Wall", hp=500)
    ptu("use Mon Ember Wall --roll 18 --roll 4")
    ptu.expect("Wall", hp=500 - 10, statuses=["burned"])


def test_flags_of_learn_make_a_move_of_ones_own_and_say_so(ptu):
    assert "nothing of the book's Ember" in ptu("add Mon --hp 9", "learn Mon Ember --ac 3").text


def test_every_move_of_the_book_is_the_same_with_its_flags_spelt_out(ptu):
    table = ptu.campaign.table
    for name, entry in table.catalog().of("move").items():
        spelt, known = in_full(table, table.learn, name).move(), as_defined(table.learn, entry)
        spelt.flags, spelt.entry = "", spelt.entry.lower()
        assert spelt == known


def test_what_is_borrowed_is_not_exported_and_outlasts_an_update(ptu):
    ptu("add Mon --hp 50 --move Transform", "add Zubat --level 18 --side foe", "battle start")
    ptu("use Mon Transform Zubat --free", "export r.csv")
    before = ptu.campaign.creature("Mon")
    assert len(before.moves) > 1
    assert "Mon: no change" in ptu("import r.csv --update").text
    assert ptu.campaign.creature("Mon").moves == before.moves
    with Sitting.of("ptu", "import r.csv") as other:
        assert flags_of(other) == {"Transform": ""}
        assert other.campaign.creature("Mon").statuses[0].named == before.statuses[0].named


def test_a_status_names_its_move(ptu):
    Path("r.csv").write_text("name,max hp,moves,status\nMon,50,Ember,disabled (naming ember)")
    ptu("import r.csv", "add Wall --hp 9")
    ptu.refuses("use Mon Ember Wall", "isabled")


def test_an_import_is_played_again_by_an_amendment(ptu):
    ptu("add Other --hp 9")
    roll20(ptu, with_(EMBER, DB=5), PINS, SLASH)
    before = ptu.campaign.creature("Mon")
    ptu("amend 1 add Other --hp 10")
    assert ptu.campaign.creature("Mon") == before
