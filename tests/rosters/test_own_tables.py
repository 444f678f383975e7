"""`book import`: the GM's own tables of moves and species."""

import json
from pathlib import Path

import pytest
from fancy_tabs import FIZZ
from openpyxl import load_workbook
from sitting import Sitting
from workbook_files import ods, xlsx

from scarbook import Campaign
from scarbook.language.completion import complete

MOVES = [
    ["Name", "Type", "Category", "Damage Base", "Frequency", "AC", "Range", "Effect"],
    ["Pin Rain", "Bug", "Physical", 2, "Scene x2", 3, "Melee; Five Strike", "It <b>itches</b>."],
    ["Ember", "Fire", "Special", 6, "At-Will", 2, "4, 1 Target", "It may singe."],
]
SPECIES = [
    ["Species", "Type", "HP", "Atk", "Def", "SpA", "SpD", "Spe", "Abilities", "Moves"],
    ["Pinling", "Bug/Steel", 5, 5, 5, 5, 5, 5, "Swarm", "1 Tackle; Pin Rain at 5; 30 Slash"],
    ["Zubat", "Dark", 4, 4, 4, 4, 4, 4, "", ""],
]
FANCY_MOVES = [
    ["", "", "", "", "", "", "821"],
    [*MOVES[0], "Contest Stats", "Category", "Type"],
    [*MOVES[1], "Cool", "Physical", "Bug"],
    [*MOVES[0], "", "", ""],
    ["Hum", "Normal", "Status", "--", "Daily", "--", "Self", "--", "--", "Status", "Normal"],
    ["Shove", "", "Status", "", "Standard", 4, "Melee", "Opposed checks.", "", "Status", ""],
    ["Spare", *["--"] * 10],
]
STATS = ["HP", "Attack", "Defense", "Special Attack", "Special Defense", "Speed"]
FANCY_SPECIES = [
    ["", "", "^.^"],
    ["Pokemon:", *STATS, "Type 1", "Type 2", "Power", "Weight", "Type1", "Type2"],
    ["Pinling", 5, 5, 5, 5, 5, 5, "", "", 3, 2, "Bug", "None"],
    ["Deoxys-N", 5, 15, 5, 15, 5, 15, "", "", 3, 4, "Psychic", ""],
]


def text_of(rows, separator=","):
    return "\n".join(separator.join(f'"{it}"' for it in row) for row in rows)


def bring(game, *tables):
    for number, rows in enumerate(tables):
        Path(f"t{number}.csv").write_text(text_of(rows), encoding="utf-8")
    return game(" ".join(["book import", *(f"t{it}.csv" for it in range(len(tables)))])).text


def move(game, name, who="A"):
    return game.campaign.creature(who).move_called(name)


def test_a_new_move_has_its_figures_and_keywords_and_leaves_its_effect_to_the_gm(ptu):
    assert "2 moves came in" in bring(ptu, MOVES)
    ptu("add A --hp 50", "add B --hp 500", "learn A pin rain")
    told = ptu('use A "Pin Rain" B --roll 3 --roll 4 --roll 7').text
    ptu.expect("B", hp=500 - 15)  # Three strikes of 2 are 2d6+8.
    assert told.index("It <b>itches</b>") < told.index("2d6")
    assert [it.left_to_gm for it in ptu("book imported moves").book] == [None, "It <b>itches</b>."]
    ptu.refuses("learn A Pinrian", "Did you mean pin rain?")


def test_one_that_the_book_has_keeps_its_effects(ptu):
    ptu("add A --hp 50 --move Ember", "add B --hp 500")
    bring(ptu, MOVES)
    assert "singe" not in ptu("use A Ember B --roll 18 --roll 7").text
    ptu.expect("B", hp=500 - 15, statuses=["burned"])
    assert [it.name for it in ptu("book move ember").book] == ["Ember"]


def test_species_new_and_old(ptu):
    before = ptu("add Old --from Zubat --level 12") and ptu["Old"]
    bring(ptu, MOVES, SPECIES)
    ptu("add pinling --level 8", "add Bat --from Zubat --level 12")
    ptu.expect("Pinling", max_hp=8 + 3 * 8 + 10, speed=8, types=["bug", "steel"], traits=["swarm"])
    ptu.expect("Pinling", moves=["Pin Rain", "Tackle"])
    ptu.expect("Bat", types=["dark"], moves=before["moves"], traits=before["traits"])


def test_a_definition_beats_a_row_which_beats_the_book(ptu):
    ptu("add A --hp 50 --move Ember")
    ptu.define("move.ember = {db = 9}")
    assert "definition still holds for Ember" in bring(ptu, MOVES)
    bases = []
    for line in ("show", "undefine ember", "book forget ember", "undo"):
        ptu(line)
        bases.append(move(ptu, "Ember").damage_base)
    assert bases == [9, 6, 4, 6]


def test_a_second_import_replaces_rows_and_reaches_those_who_know_them_by_name(ptu):
    bring(ptu, MOVES, SPECIES)
    ptu('add A --hp 50 --move "Pin Rain" --move Ember', 'add B --hp 9 --move "Pin Rain --db 1"')
    told = bring(ptu, [["Move", "DB"], ["PIN RAIN", 3], ["Ember", 4]])
    assert "Changed since an earlier import (2)" in told
    assert [it.damage_base for one in ptu.campaign.table for it in one.moves] == [3, 4, 1]
    assert move(ptu, "Ember").edition
    ptu("add Pinling --level 5")


def test_a_forgotten_move_stays_with_those_who_know_it(ptu):
    ptu.refuses("book forget --all", "no tables")
    bring(ptu, MOVES, SPECIES)
    ptu.refuses("book forget", "or else --all")
    ptu.refuses("book forget Pin Rian", "Did you mean Pin Rain?")
    assert "of their own for A" in ptu('add A --hp 9 --move "Pin Rain"', "book forget --all").text
    assert (move(ptu, "Pin Rain").damage_base, ptu.campaign.table.own_rows) == (2, b"")
    assert "--db 2" in move(ptu, "Pin Rain").flags
    ptu.refuses("add Pinling --level 5", "no creature")


def test_the_tables_are_part_of_the_campaign(ptu):
    ptu("add A --hp 9")
    bring(ptu, MOVES, SPECIES)
    ptu("undo")
    ptu.refuses("learn A Pinrain", "no move")
    ptu("redo", "add Pinling --level 5", "amend 1 add A --hp 10", "backup copy.scarbook", "check")
    with Campaign.open("copy.scarbook") as copy:
        assert copy.table == ptu.campaign.table
    with Sitting.of("ptu", *ptu("log --script").text.splitlines()) as again:
        assert again.campaign.table.own_rows == ptu.campaign.table.own_rows
        assert again["Pinling"]["moves"] == ["Pin Rain", "Tackle"]


def test_players_read_nothing_of_them(ptu):
    bring(ptu, MOVES, SPECIES)
    ptu("book forget Zubat")
    assert not ptu("log --as player").entries
    assert "Pin" not in json.dumps(ptu.campaign.view(player=True))


@pytest.mark.parametrize("line", ["learn A Pin", "add B --from Pin", "book forget Pinl"])
def test_completion_finds_them(ptu, line):
    bring(ptu, MOVES, SPECIES)
    ptu("add A --hp 9")
    it = ptu.campaign
    _, found = complete(it.language, it.game, it.table, line)
    assert {'"Pin Rain"', "Pinling"} & {each.word for each in found}


def test_the_fancy_sheets_data_tabs(ptu):
    told = bring(ptu, FANCY_MOVES, FANCY_SPECIES)
    assert ("2 moves came in" in told, "and 2 passed over" in told) == (True, True)
    assert ('row 6 ("Shove")' in told, '"Contest Stats"' in told) == (True, True)
    ptu("add Pinling --level 8", "add Deoxys-N --level 8")
    assert (ptu["Pinling"]["types"], ptu.campaign.creature("Pinling").weight_class) == (["bug"], 2)
    ptu.expect("Deoxys-N", traits=["pressure"])


def test_in_a_whole_fancy_workbook_only_they_are_read_even_if_hidden(ptu):
    others = {"1": FIZZ, "Combat": [MOVES[0], ["Jab", "Normal", "Physical", 6]]}
    xlsx("b.xlsx", others | {"Moves Data": FANCY_MOVES, "Pokemon Data": FANCY_SPECIES})
    book = load_workbook("b.xlsx")
    book["Moves Data"].sheet_state = "hidden"
    book.save("b.xlsx")
    assert "not used: 1 and Combat" in ptu("book import b.xlsx").text
    found = {it.name for it in ptu("book imported").book}
    assert found == {"Pin Rain", "Hum", "Pinling", "Deoxys-N"}


def save(name):
    objects = [dict(zip(MOVES[0], it, strict=True)) for it in MOVES[1:]]
    bars = ["| " + " | ".join(map(str, it)) + " |" for it in MOVES]
    texts = {
        "t.tsv": text_of([["My moves"], [], *MOVES], "\t"),
        "t.txt": text_of(MOVES, ";"),
        "t.md": "\n".join(["# Moves", bars[0], "|:-" * 8 + "|", *bars[1:]]),
        "list.json": json.dumps(objects),
        "keys.json": json.dumps({"moves": {it.pop("Name"): it for it in objects}}),
    }
    if name in texts:
        Path(name).write_text(texts[name], encoding="utf-16")
    else:
        xlsx(name, {"Mine": MOVES}) if name == "t.xlsx" else ods(name, MOVES)


@pytest.mark.parametrize(
    "name", ["t.tsv", "t.txt", "t.md", "list.json", "keys.json", "t.xlsx", "t.ods"]
)
def test_every_format_reads_alike(ptu, name):
    bring(ptu, MOVES)
    usual = ptu.campaign.table
    save(name)
    assert "Passed over" not in ptu("undo", f"book import {name}").text
    assert ptu.campaign.table == usual


@pytest.mark.parametrize(
    ("table", "column", "cell", "why"),
    [
        (MOVES, 0, "", "The name is missing"),
        (MOVES, 0, "ember", "also in t0.csv, row 2"),
        (MOVES, 1, "Bgu", 'Its type is "Bgu"'),
        (MOVES, 2, "Both", "Physical, Special or Status"),
        (MOVES, 2, "Status", "and yet has damage"),
        (MOVES, 3, "90", "from 1 to 28"),
        (MOVES, 4, "Weekly", "At-Will, EOT, Scene or Daily"),
        (MOVES, 4, "Scene x200", "At-Will, EOT, Scene or Daily"),
        (MOVES, 5, "95%", 'Its AC is "95%"'),
        (SPECIES, 1, "", "Its type is missing"),
        (SPECIES, 3, "many", 'Its attack is "many"'),
        (SPECIES, 0, "party", "name of a group"),
    ],
)
def test_a_bad_row_is_passed_over_with_its_cause(ptu, table, column, cell, why):
    bad = [cell if number == column else it for number, it in enumerate(table[1])]
    told = bring(ptu, [table[0], table[2], bad])
    assert ("Passed over:\nt0.csv, row 3" in told, why in told) == (True, True)
    assert len(ptu("book imported").book) == 1


def test_files_that_are_no_such_table_are_refused(ptu, odyssey):
    Path("r.csv").write_text("name,max hp,speed\nA,9,3")
    ptu.refuses("book import r.csv", "holds no table of moves or species")
    Path("r.csv").write_text("name,damage\nZap,4")
    ptu.refuses("book import r.csv", "call the column `damage base`")
    odyssey.refuses("book import r.csv", "has no tables of moves or species")
    ptu.refuses("""book rows '[{"kind": "moves", "name": "A", "pp": "1"}]'""", 'no column "pp"')


def test_in_pte_bases_become_dice_and_max_hp_must_be_given(pte):
    pte.refuses("add A --from Pinling", "`book import`")
    assert "each became its dice" in bring(pte, MOVES, SPECIES)
    pte.refuses("add Pinling --level 8", "Give --from Pinling and --hp")
    pte("add A --from Pinling --level 8 --hp 30", "learn A Ember")
    pte.expect("A", max_hp=30, speed=5, moves=["Ember", "Pin Rain", "Tackle"])
    assert (str(move(pte, "Ember").dice), move(pte, "Ember").does) == ("2d6+8", ())
    bring(pte, [["Name", "Type", "Max HP", *STATS[1:]], ["Pinling", "Bug", 44, 1, 2, 3, 4, 6]])
    pte("add Pinling")
    pte.expect("Pinling", hp=44, speed=6)


def test_many_rows_are_no_definitions_and_go_into_no_estimate(ptu):
    bring(ptu, [MOVES[0], *([f"Jab {it}", *MOVES[1][1:]] for it in range(600))])
    ptu("define status dizzy --persistent", 'add A --hp 30 --move "Jab 599"')
    ptu('add B --hp 30 --side foe --move "Jab 1"')
    assert "Jab 1" in ptu("risk --fights 20").text
