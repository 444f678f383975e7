"""Files that look like a roster and mean something else."""

import json
from pathlib import Path

import pytest
from openpyxl import load_workbook
from workbook_files import ods, rewrite, xlsx


def imported(sitting, text, name="r.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return sitting(f"import {name}")


def refusal(sitting, text, name="r.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return str(sitting.refuses(f"import {name}", "")).removeprefix("Nothing was imported.\n")


@pytest.mark.parametrize(
    "text",
    [
        "species,level,hp,atk\nGeodude,10,6,9\nZubat,10,4,5",
        "name,Lv.,HP,current hp\nGeodude,10,19,12",
        "Pokemon,HP,Attack,Special Attack\n" + "Geodude,4,8,3\n" * 300,
    ],
)
def test_an_hp_stat_is_not_taken_for_max_hp(ptu, text):
    said = refusal(ptu, text)
    assert "`hp stat`" in said
    assert "\n" not in said


def test_ptu_works_out_max_hp_from_the_stat_and_the_level(ptu):
    told = imported(ptu, "name,Level,HP Stat,hp,trainer\nGeodude,10,6,30,\nMay,10,6,,yes").text
    ptu.expect("Geodude", hp=30, max_hp=38)
    ptu.expect("May", hp=48, max_hp=48)
    assert "not used" not in told
    assert "no `level`" in refusal(ptu, "name,hp stat\nZubat,4")


@pytest.mark.parametrize("text", ["max hp\nShed,30,1", "hp\nShed,30,1/1"])
def test_a_low_max_hp_that_is_called_so_is_believed(ptu, text):
    imported(ptu, f"name,level,{text}")
    ptu.expect("Shed", max_hp=1)


@pytest.mark.parametrize(
    ("headings", "speed"),
    [
        ("SpA,SpD,Speed", 3),
        ("SpA,SpD,Spe", 3),
        ("SpAtk,SpDef,Spd", 3),
        ("Atk,Spd,Def", 2),
        ("SpA,SpD,Spd", 3),
        ("SpA,SpD,Def", 0),
    ],
)
def test_spd_is_special_defense_beside_speed_or_spa(ptu, headings, speed):
    imported(ptu, f"name,max hp,{headings}\nA,40,1,2,3")
    ptu.expect("A", speed=speed)


def test_species_is_named_when_it_was_not_used(ptu):
    assert 'not used: "species"' in imported(ptu, "name,species,hp\nVee,Eevee,40").text
    assert "not used" not in imported(ptu, "name,species,hp\nA,Eevee,40\n,Onix,40").text
    rows = json.dumps([{"name": "B", "species": "Eevee", "hp": 40}])
    assert 'not used: "species"' in imported(ptu, rows, "r.json").text


def test_words_among_the_statuses(game):
    rows = ["A,40,40,OK", "B,40,30,PSN", "C,40,,Fainted", "D,40,,Dead", 'E,40,0,"KO\'d, BRN"']
    imported(game, "\n".join(["name,max hp,current hp,status", *rows]))
    assert [(it["hp"], it["condition"], it["statuses"]) for it in game.table["creatures"]] == [
        (40, "up", []),
        (30, "up", ["poisoned"]),
        (0, "down", []),
        (0, "dead", []),
        (0, "down", ["burned"]),
    ]
    assert "not down" in refusal(game, "name,hp,status\nF,12/40,fainted")


@pytest.mark.parametrize("cell", ["Dec-40", "20-Dec", "12/1/2040", "01.12.1940"])
def test_a_date_in_a_csv_is_explained(pte, cell):
    assert "turned this into a date" in refusal(pte, f"name,hp\nA,{cell}")


@pytest.mark.parametrize(("name", "mark"), [("r.tsv", "\t"), ("r.csv", ",")])
def test_a_cell_that_begins_with_a_quotation_is_read_as_typed(pte, name, mark):
    rows = [
        "name|hp|notes",
        'A|9|"Sparky" to friends',
        '"B" |9|"one,\n""two"" more"',
        'C|9|5" tall',
    ]
    imported(pte, "\n".join(rows).replace("|", mark), name)
    assert [it["notes"] for it in pte.table["creatures"]] == [
        ['"Sparky" to friends'],
        ["one,", '"two" more'],
        ['5" tall'],
    ]


def test_a_merged_cell_counts_for_every_row_that_it_covers(pte):
    rows = [["name", "hp", "side"], ["Rat", 9, "foe"], ["Bat", 9], [], ["Ash", 9]]
    xlsx("r.xlsx", {"Cast": rows})
    book = load_workbook("r.xlsx")
    book.active.merge_cells("C2:C4")
    book.active.merge_cells("A3:A4")
    book.save("r.xlsx")
    ods("r.ods", [rows[0], ["Cat", 9, "foe"], ["Gnat", 9]])
    cell = 'office:value-type="string"><text:p>foe'
    rewrite("r.ods", cell, f'table:number-rows-spanned="2" {cell}')
    pte("import r.xlsx r.ods")
    assert [it["side"] for it in pte.table["creatures"]] == ["foe", "foe", "pc", "foe", "foe"]


def test_a_hidden_tab_is_left_out_and_named(pte):
    xlsx("r.xlsx", {"Party": [["name", "hp"], ["A", 9]], "Finale": [["name", "hp"], ["Boss", 9]]})
    book = load_workbook("r.xlsx")
    book["Finale"].sheet_state = "hidden"
    book.save("r.xlsx")
    assert "Hidden tabs of r.xlsx that were left out: Finale." in pte("import r.xlsx").text
    assert [it["name"] for it in pte.table["creatures"]] == ["A"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (
            "r.json",
            json.dumps(
                {"name": "A", "img": "a.png", "system": {"health": {"max": 9}}, "items": []}
            ),
            "Foundry",
        ),
        ("r.csv", "Name,Current HP,Max AP\n" + "Attack,Overland,x\n" * 60, "neither a roster"),
        ("r.csv", "Name,Max,Notes\n" + "Potion,many,\n" * 60, "neither a roster"),
        ("r.csv", "Move,Type\nTackle,Normal", "not a roster"),
    ],
    ids=["Foundry", "a combat tab", "an inventory", "moves"],
)
def test_a_file_that_is_plainly_something_else_gets_one_sentence(ptu, name, text, said):
    told = refusal(ptu, text, name)
    assert said in told
    assert "\n" not in told


@pytest.mark.parametrize(
    ("name", "encoding", "named"),
    [
        ("Zoé", "cp1252", "Windows-1252"),
        ("ピカチュウ", "cp932", "932"),
        ("Пикачу", "cp1251", "1251"),
    ],
)
def test_an_encoding_that_is_not_unicode_is_named(pte, name, encoding, named):
    Path("r.csv").write_bytes(f"name,hp\n{name},9\n".encode(encoding))
    assert f"{named}. If any letters look wrong, save it as UTF-8." in pte("import r.csv").text
    assert pte.table["creatures"][0]["name"] == name
    assert (
        "Unicode" not in imported(pte, "name,hp\nPlain,9").text + imported(pte, "name,hp\né,9").text
    )


def test_a_column_that_this_game_lacks_is_named(odyssey):
    sheet = json.dumps({"nickname": "A", "Level": 5, "base_HP": 5, "WeightClass": 2})
    assert "no use for the weight class" in imported(odyssey, sheet, "r.json").text


def test_a_stray_quote_never_swallows_the_rows_after_it(pte):
    text = 'name\thp\tnotes\nA\t9\t"Sparky\nB\t9\tis 6"\n'
    assert "row 2: a quote is not closed" in refusal(pte, text, "r.tsv")


def test_a_roster_with_a_picture_is_no_foundry_actor(pte):
    imported(pte, json.dumps([{"name": "A", "hp": 9, "img": "a.png", "data": "x"}]), "r.json")
    pte.expect("A", hp=9)


def test_a_short_form_is_the_games_nearest_status(game):
    told = imported(game, "name,hp,status\nA,40,TOX\nB,40,PRZ; CNF (rounds 2)").text
    has_it = game.table["rules"] == "ptu"
    game.expect("A", statuses=["badly poisoned" if has_it else "poisoned"])
    game.expect("B", statuses=["confused", "paralyzed"])
    assert ("A is poisoned, since this game has no badly poisoned." in told) != has_it


def test_a_short_form_that_the_game_has_no_status_for_is_refused(odyssey):
    text = "name,hp,status\nA,40,SLP"
    assert "SLP stands for asleep, which is no status of this game" in refusal(odyssey, text)
    odyssey("define status asleep --persistent")
    imported(odyssey, text)
    odyssey.expect("A", statuses=["asleep"])
