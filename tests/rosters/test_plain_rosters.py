import json
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import pytest
from workbook_files import ods, xlsx

ROWS = [["Name", "Max HP", "Spd", "Trainer"], ["Zoé", 40, 5, "yes"], ["Flabébé", 32, 9, ""]]
EXPECTED = [("Zoé", 40, 5, True), ("Flabébé", 32, 9, False)]


def cast(sitting):
    return [(it.name, it.max_hp, it.speed, it.trainer) for it in sitting.campaign.table]


def imported(sitting, text, flags="", name="r.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return sitting(f"import {name} {flags}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_as_people_save_it(pte, encoding, separator, end):
    rows = [["Our party, week 3"], [], *ROWS[:2], ["", "", "", ""], ROWS[2]]
    Path("r.csv").write_bytes(
        end.join(separator.join(map(str, it)) for it in rows).encode(encoding)
    )
    pte("import r.csv")
    assert cast(pte) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "NAME , hit points,INIT,is_trainer\n Zoé ,40.0,5,TRUE\nFlabébé, 32 ,+9,FALSE",
        'sep=;\nnickname;species;HP (max);speed;trainer\nZoé;;40,0;5;x\n;"Flabébé";32;9;-',
        "trainer,hp,name,speed\n1,40,Zoé,5\ntrainer,hp,name,speed\n0,32,Flabébé,9,,\n",
    ],
)
def test_as_people_type_it(pte, text):
    imported(pte, text)
    assert cast(pte) == EXPECTED


@pytest.mark.parametrize("ending", ["xlsx", "ods", "json"])
def test_other_formats(pte, ending):
    xlsx("r.xlsx", {"Notes": [["week 1"]], "Party": [[], ["Title"], *ROWS]})
    ods("r.ods", ROWS)
    Path("r.json").write_text(
        json.dumps({"party": [dict(zip(ROWS[0], it, strict=True)) for it in ROWS[1:]]})
    )
    pte(f"import r.{ending}")
    assert cast(pte) == EXPECTED


@pytest.mark.parametrize(
    ("text", "hp"),
    [
        ("hp\nA,40", 40),
        ("hp\nA,12/40", 12),
        ("hp,max hp\nA,12,40", 12),
        ("hp,current hp\nA,40,12", 12),
        ("hp,current hp\nA,40,99", 40),
        ("max hp,current hp\nA,40,N/A", 40),
    ],
)
def test_which_hp_is_which(game, text, hp):
    imported(game, f"name,{text}")
    game.expect("A", hp=hp, max_hp=40)


def test_unused_columns_are_named_and_an_import_is_one_step(game):
    text = "name,hp,Mood,Nature\nA,19,3,Bold\nB,19,4,Calm"
    assert 'not used: "Mood" and "Nature"' in imported(game, text, "--preview").text
    assert game.table["creatures"] == []
    game("import r.csv", "undo")
    assert game.table["creatures"] == []


def test_every_bad_cell_is_listed_at_once(pte):
    pte("add Old --hp 9")
    rows = ["name,hp,side,owner", "A,lots,pc", "B,9,npc", ",9", "a,9", "Old,9", "C", "D,9,,Nobody"]
    rows += ["party,9", "E,1.5", 'F,"1,000"', "Mr, Mime,9,pc,x"]
    Path("r.csv").write_text("\n".join(rows))
    faults = str(pte.refuses("import r.csv", "Nothing was imported")).splitlines()[1:]
    assert sorted(int(fault.split()[2].strip(",:")) for fault in faults) == list(range(2, 13))
    assert 'r.csv, row 2, column B (hp): "lots". It needs a whole number of 1 or more.' in faults


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("r.csv", "", "no row of headings"),
        ("r.csv", "name,hp\n", "no creatures"),
        ("r.csv", 'name,hp,notes\nA,9,"open\nB,9,x\n', "row 2: a quote"),
        ("r.csv", "name,hp,max hp,hit points\nA,1,9,2", "both give"),
        ("r.csv", "name,hp,trainer\nPika,9,Ash", "`owner`"),
        ("r.csv", "name,hp,owner\nA,9,B\nB,9,A", "cannot belong"),
        ("r.csv", "name,hp\nA\x1b[2J,9", "control character"),
        ("r.json", "[]", "no creatures"),
        ("r.json", '[{"name": "A", "hp": 4}, "C"]', '"C" is no creature'),
        ("r.json", '[{"name": "A", "stats": {"hp": 4}}]', "max HP is missing"),
        ("r.json", '[{"name": "A", "hp": {"current": 1, "max": 4}}]', "field hp"),
        ("r.json", '{"A": {"hp": 4}, "B": {"speed": 3}}', "row 2: the max HP is missing"),
        ("r.json", "[" * 100_000, "not JSON"),
        ("r.xlsx", "name,hp", "not a workbook"),
        ("r.pdf", "", "not a roster"),
    ],
    ids=lambda value: value[:20],
)
def test_files_that_are_refused(pte, name, content, reason):
    Path(name).write_text(content)
    assert "\x1b" not in str(pte.refuses(f"import {name}", reason))


def test_hp_that_a_spreadsheet_took_for_a_date_is_not_guessed_at(pte):
    xlsx("r.xlsx", {"Party": [["name", "hp"], ["A", date(1940, 12, 1)]]})
    pte.refuses("import r.xlsx", "tab Party, row 2, column B")
    pte.refuses("import r.xlsx", "turned this into a date")


def test_owners_and_sides(game):
    game("add Joey --hp 9 --side foe")
    imported(game, "name,hp,owner\nPika,9,Ash\nAsh,9,\nRat,9,joey")
    assert [(it["side"], it["owner"]) for it in game.table["creatures"][1:]] == [
        ("pc", "Ash"),
        ("pc", None),
        ("foe", "Joey"),
    ]
    imported(game, "name,hp,side\nGuide,9,pc", "--owner as --side ally")
    game.expect("Guide", side="ally", owner="Ash")


def test_an_update_keeps_what_the_file_does_not_say(game):
    game("add A --hp 40 --tier 2", "damage A 5", "status A burned")
    imported(game, "name,max hp,tier\na,44,\nB,9,1", "--update")
    game.expect("A", hp=35, max_hp=44, tier=2, statuses=["burned"])


def test_an_odyssey_roster(odyssey):
    text = 'name,hp,mp,Init,Phys Atk,injuries\nAria,20,4/10,6,3,"Evasion, max hp"\nBo,20,5,1,0,1'
    imported(odyssey, text, "--roll 9")
    odyssey.expect("Aria", hp=15, mp=4, mp_cap=10, anima=5, injury_list=["evasion", "max-hp"])
    odyssey.expect("Bo", mp=5, injury_list=["resistance"])
    assert odyssey["Aria"]["stats"]["physical-attack"] == 3


def test_the_log_replays_and_amends_without_the_file(pte):
    imported(pte, "name,hp\nA,9")
    Path("r.csv").unlink()
    pte("damage A 1", "add B --hp 9")
    script = [line.text for line in pte("log --script").lines]
    pte("undo 3", "add Z --hp 5", *script, "amend 5 add Z --hp 6")
    pte.expect("A", hp=8)


def test_a_broken_formula_is_no_empty_cell(pte):
    xlsx("r.xlsx", {"Party": [["name", "max hp", "current hp"], ["A", 40, "#REF!"]]})
    pte.refuses("import r.xlsx", '"#REF!"')


def test_a_row_of_totals_is_no_creature(pte):
    assert "row 4 is a row of totals" in imported(pte, "name,hp\nA,9\nB,9\nTotal,18").text
    assert len(cast(pte)) == 2


@pytest.mark.parametrize("name", ["Zoé 测试", "Zoé тест", "é", "Ã", "🔥🔥🔥é", "ピカ"])
def test_utf_8_is_never_taken_for_windows_1252(pte, name):
    rows = [{"name": name, "hp": 9, "notes": "a quiet one"}, {"name": "Flabébé", "hp": 9}]
    imported(pte, json.dumps(rows, ensure_ascii=False, indent=2), name="r.json")
    assert [each[0] for each in cast(pte)] == [name, "Flabébé"]


def test_in_an_update_an_empty_cell_changes_nothing_and_each_change_is_told(game):
    game("add Boss --hp 80 --side foe --hidden", "status Boss burned")
    told = imported(game, "name,hp,hidden,statuses\nBoss,90,,", "--update").text
    game.expect("Boss", hidden=True, statuses=["burned"])
    assert "Boss: max hp 80 → 90." in told
    assert (
        "hidden yes → no" in imported(game, "name,hidden,statuses\nBoss,no,none", "--update").text
    )
    game.expect("Boss", hidden=False, statuses=[])


def test_an_import_brings_back_the_dead_as_set_does(pte):
    Path("r.csv").write_text("name,hp,injuries\nPika,40,10")
    pte.refuses("import r.csv", "would kill")
    pte("add Pika --hp 40", "injure Pika --count 10")
    imported(pte, "name,dead\nPika,no", "--update")
    pte.expect("Pika", condition="dead")
    imported(pte, "name,hp,injuries\nPika,40/40,0", "--update")
    pte.expect("Pika", condition="up", hp=40)


@pytest.mark.parametrize("heading", ["Base HP", "hp %", "HP +", "-HP"])
def test_headings_that_only_look_like_hp(pte, heading):
    assert f'not used: "{heading}"' in imported(pte, f"name,{heading},HP\nA,4,45").text
    pte.expect("A", hp=45, max_hp=45)


def test_no_creature_of_a_nested_json_is_lost(pte):
    ash = {"name": "Ash", "hp": 9, "pokemon": [{"name": "Pika", "hp": 9}]}
    whole = {
        "title": "Week 3",
        "party": [ash],
        "foes": {"Rat": {"hp": 9}},
        "boss": {"name": "Rex", "hp": 9},
    }
    assert 'not used: "title"' in imported(pte, json.dumps(whole), name="r.json").text
    assert [(it["name"], it["side"], it["owner"]) for it in pte.table["creatures"]] == [
        ("Ash", "pc", None),
        ("Pika", "pc", "Ash"),
        ("Rat", "foe", None),
        ("Rex", "pc", None),
    ]


def test_a_creatures_moves_and_stats_are_no_creatures(pte):
    pika = {"name": "Pika", "hp": 40, "stats": {"hp": 4}, "moves": [{"name": "Thunder", "pp": 10}]}
    assert 'not used: "stats"' in imported(pte, json.dumps([pika]), name="r.json").text
    assert cast(pte) == [("Pika", 40, 0, False)]


def test_the_parts_of_a_workbook_that_hold_no_cells_may_be_anything(pte):
    xlsx("r.xlsx", {"Party": ROWS})
    with ZipFile("r.xlsx", "a") as book:
        book.writestr("customXml/item1.xml", '<?xml version="1.0" encoding="unicode"?><a/>')
        book.writestr("xl/drawings/note.vml", "<xml><br></xml>")
    pte("import r.xlsx")
    assert cast(pte) == EXPECTED


def test_a_pattern_that_no_shell_has_expanded_names_every_file_that_fits(pte):
    Path("week [1]").mkdir()
    for name in "BA":
        xlsx(f"week [1]/{name}.xlsx", {"Party": [["name", "hp"], [name, 9]]})
    Path("week [1]/~$A.xlsx").write_text("Excel has A.xlsx open.")
    pte('import "week [1]/*.xlsx" "week [1]/?.xlsx"')
    assert [each[0] for each in cast(pte)] == ["A", "B"]
    pte.refuses("import *.csv", "No file is called *.csv.")
