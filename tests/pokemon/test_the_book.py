"""The book of Pokémon Tabletop United as a whole."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from book_entries import assert_its_names_are_defined
from msgspec import structs
from quick_table import QuickTable
from sitting import Sitting

from scarbook import Campaign, games
from scarbook.common.commands.moves import follow_the_book
from scarbook.effects.names import DefinedNames
from scarbook.effects.offers import is_only_offered
from scarbook.games.pokemon import species
from scarbook.games.pokemon.rules.hits import MoveRules
from scarbook.games.pokemon.rules.picks import STAND_INS, options_of
from scarbook.games.pokemon.the_book import PTU_BOOK
from scarbook.language.words import quote

GAME = games.load("ptu")
CATALOG = GAME.table_type().built_in()
ENTRIES = [(sort, name) for sort, name in PTU_BOOK.pages if sort not in ("keyword", "weather")]
SHARES = 8
STATS = "--attack 9 --defense 6 --special-attack 9 --special-defense 6 --level 20"


def definition(sort, name):
    return CATALOG.of("status" if sort == "trait" else sort).get(name) or CATALOG.statuses[name]


@pytest.fixture(scope="module")
def arena():
    with Sitting.of("ptu", "option morale off", "add T --hp 40 --trainer --level 5") as sitting:
        sitting(f"add A --hp 40 --speed 9 --type fire --owner T {STATS} --move Ember")
        sitting(f"add B --hp 20 --speed 3 --owner T {STATS} --move Tackle --trait static")
        sitting(f"add F --hp 40 --speed 5 --side foe --type grass {STATS} --trait guts")
        sitting("learn F Tackle", "learn F Ember", "battle start T A B F")
        sitting("use F Tackle A --roll 10 --roll 1", "status A confused", "stage F attack +1")
        yield sitting


def play(arena, number, sort, name):
    """Gives the table, once the entry has had its say."""
    table, typed = QuickTable(arena, number), quote(name)
    if sort == "move":
        table.do(f"learn A {typed}")
        user, foe = (next(it for it in table.table if it.name == each) for each in "AF")
        move, entry = user.move_called(name), definition(sort, name)
        target = {"self": "", "ally": "B"}.get(move.aim, "" if move.takes_all else "F")
        line = f"use A {quote(move.name)} {target} --free" + " --db 5" * (
            "variable" in move.keywords
        )
        if entry.pick:
            whom = foe if target == "F" else user
            options = options_of(table.table, entry, user, whom)
            line += f" --pick {quote(options[0])}" if options and target != "B" else ""
        assert is_only_offered(table.table, move) or table.attempt(line) or entry.pick, name
    elif sort == "item" and "ball" in definition(sort, name).kinds:
        table.do(f"throw T F {typed}")
    else:
        table.attempt(f"status A {typed} --by F" if sort == "status" else f"set A --trait {typed}")
        for target in ("", "F") if definition(sort, name).has_offers else ():
            table.attempt(f"use A {typed} {target}")
        if sort == "item" and definition(sort, name).does:
            table.do(f"use T {typed} B")
    for line in ("use A Ember F --free", "use F Tackle A --free", "use F Ember A --free", "next"):
        table.attempt(line)
    return table


def test_no_entry_is_declared_twice():
    assert len(list(PTU_BOOK.every_page())) == len(PTU_BOOK.pages)
    borne = [name for sort, name in ENTRIES if sort != "move"]
    assert len(borne) == len(set(borne))


def test_every_name_in_an_entry_is_that_of_another():
    names = DefinedNames(CATALOG, CATALOG, GAME.vocabulary)
    for each in ENTRIES:
        assert_its_names_are_defined(GAME, names, definition(*each), STAND_INS)


def test_how_much_is_whole():
    moves = [it for it in ENTRIES if it[0] == "move" and "[" not in it[1]]
    abilities = [it for it in ENTRIES if it[0] == "trait" and "(" not in it[1]]
    assert len(moves) == 613
    for entries, share in ((moves, 0.9), (abilities, 0.8)):
        assert sum(not definition(*it).left_to_the_gm for it in entries) >= share * len(entries)


def test_how_much_is_whole_of_what_the_first_species_have_by_level_30():
    names = re.split(", |\n", Path(__file__).with_name("first_species.txt").read_text().strip())
    first = [species.in_the_book(it) for it in names]
    entries = {
        *(CATALOG.called(name, "move") for it in first for level, name in it.moves if level <= 30),
        *(CATALOG.called(name, "status") for it in first for name in species.abilities_at(it, 30)),
    }
    assert (len(set(names)), len(entries)) == (151, 385)
    assert sum(not it.left_to_the_gm for it in entries) >= 0.95 * len(entries)


@pytest.mark.parametrize("share", range(SHARES))
def test_every_entry_is_played_in_a_battle_and_in_risk_and_sifting_drops_none(
    arena, share, monkeypatch
):
    for number, entry in list(enumerate(ENTRIES))[share::SHARES]:
        table = play(arena, number, *entry)
        with monkeypatch.context() as unsifted:
            unsifted.setattr(MoveRules, "sifts_effects", False)
            assert play(arena, number, *entry).table == table.table, entry
        if len({it.in_party for it in table.table.fighters() if it.up and it.moves}) == 2:
            table.risk()


@pytest.mark.parametrize("share", range(2))
def test_every_species_is_made_at_several_levels(ptu, share):
    names = species.species_names(ptu.campaign.table)
    assert len(names) == 746
    for name in names[share::2]:
        base = species.in_the_book(name).base
        for level in (1, 25, 100):
            table = QuickTable(ptu)
            table.do(f"add X --from {quote(name)} --level {level}")
            (made,) = table.table
            assert len(made.moves) <= 6
            assert all(CATALOG.statuses.get(it) for it in made.traits), name
            if base["hp"] and not {"huge power", "pure power"} & set(made.traits):
                stats = {it: getattr(made, it.replace("-", "_")) for it in species.STATS}
                stats["hp"] = (made.max_hp - level - 10) // 3
                assert sum(stats.values()) == sum(base.values()) + level + 10, name
                for low, high in pairwise(sorted(base, key=lambda it: (base[it], stats[it]))):
                    assert base[low] == base[high] or stats[low] < stats[high], name


def test_a_species_is_the_whole_of_preparing_a_fight(ptu):
    ptu("add Zubat --level 18 --side foe --count 3", "add Nidoran♀ --level 5")
    ptu.expect("Zubat 3", types=["poison", "flying"], traits=["inner focus"])
    assert len(ptu["Zubat 1"]["moves"]) == 6
    ptu.refuses("add Zubat", "--level")
    ptu.refuses("add Zubatt --level 5", "Did you mean Zubat")


def test_a_name_that_the_book_lacks_is_refused_with_the_nearest(ptu):
    ptu("add A --hp 9")
    ptu.refuses("learn A Embre", "ember")
    ptu("learn A Embre --db 4")
    ptu.expect("A", moves=["Embre"])


def test_a_campaign_is_sound_after_a_correction_of_the_book(tmp_path, monkeypatch):
    with Campaign.create(tmp_path / "a.scarbook", "ptu") as campaign:
        campaign.do("add A --hp 9 --move Tackle")
        campaign.do("learn A Ember")
    entries = CATALOG.of("move").entries
    monkeypatch.setitem(entries, "tackle", structs.replace(entries["tackle"], edition=7))
    with Campaign.open(tmp_path / "a.scarbook") as campaign:
        for line in ("check", "damage A 1", "forget A Tackle", "undo 3", "check"):
            campaign.do(line)
        assert [(it.name, it.edition) for it in campaign.creature("A").moves] == [("Tackle", 7)]


def test_a_correction_of_the_book_reaches_a_learnt_move_but_not_a_changed_one(ptu):
    ptu("add A --hp 9 --move Ember", "add B --hp 9", "learn B Ember --db 9 --effects-of ember")
    table = ptu.campaign.table
    a, b = table
    a.moves[0].damage_base, a.moves[0].edition = 2, 1  # As an earlier release would have it.
    follow_the_book(table)
    assert (a.moves[0].damage_base, b.moves[0].damage_base) == (4, 9)


def test_what_a_species_brings_can_be_trimmed_as_it_is_added(ptu):
    ptu("add Zubat --level 5 --count 2 --no-move Supersonic --no-trait inner-focus --move Bite")
    for name in ("Zubat 1", "Zubat 2"):
        ptu.expect(name, moves=["Bite", "Leech Life"], traits=[])
    ptu.refuses("add Zubat --level 5 --no-move Surf", 'has not learnt "Surf"')
    ptu.refuses("add Zubat --level 5 --no-trait static", 'no trait "static"')
