import csv
from pathlib import Path
from random import Random

import pytest
from openpyxl import load_workbook
from random_games import attempt, random_lines
from sitting import Sitting

from scarbook import games

ENDINGS = ["csv", "tsv", "xlsx", "json"]
AWKWARD = [
    "=SUM(A1)",
    "+1a",
    "-2b",
    "@c",
    "'=d",
    "007",
    "1/2",
    "none",
    "_x0041_",
    'e, "f"; [g] (h)',
    "TRUE",
    "Total",
    "dead",
    "皮卡丘 ✨",
]


def same_after_a_round_trip(sitting, ending):
    sitting(f"export r.{ending}")
    with Sitting.of(sitting.table["rules"], f"import r.{ending}") as copy:
        assert copy.table["creatures"] == sitting.table["creatures"]
        copy("export again.json")
    sitting("export first.json")
    assert Path("again.json").read_text("utf-8") == Path("first.json").read_text("utf-8")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("rules", games.names())
def test_import_reads_back_the_same_creatures_wounds_included(rules, seed):
    with Sitting.of(rules) as sitting:
        for line in random_lines(sitting.campaign, Random(seed), 150):
            attempt(sitting.campaign, line)
        for line in ("battle end", "add Last --hp 9", "injure Last"):
            attempt(sitting.campaign, line)
        same_after_a_round_trip(sitting, ENDINGS[seed % len(ENDINGS)])


@pytest.mark.parametrize("ending", ENDINGS)
def test_awkward_text_comes_back_unchanged(game, ending):
    for text in AWKWARD:
        game(["add", text, "--hp", "9", *["--owner", AWKWARD[0]] * (text != AWKWARD[0])])
        game(["note", text, text], ["note", text, "two"], ["status", text, text])
        game(["counter", text, text, "3"])
    same_after_a_round_trip(game, ending)


def test_a_name_is_never_a_formula(game):
    game("add =SUM(A1) --hp 9", "export r.csv", "export r.xlsx")
    with Path("r.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1][0] == "'=SUM(A1)"
    cell = load_workbook("r.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")


def test_a_file_is_overwritten_only_by_force(game):
    Path("r.csv").write_text("mine")
    game.refuses("export r.csv", "--force")
    game.refuses("export r.pdf", ".csv")
    game.refuses("export no/such/r.csv", "cannot be written")
    assert Path("r.csv").read_text() == "mine"
    game("export r.csv --force")
    assert [path.name for path in Path().iterdir()] == ["r.csv"]
    assert "max hp" in Path("r.csv").read_text("utf-8")


def test_an_export_puts_things_back_as_an_update(game):
    game("add A --hp 40", "export r.csv")
    before = game["A"]
    game("status A burned", "injure A", "counter A arrows 3", "hide A", "import r.csv --update")
    assert game["A"] == before


def test_a_timed_status_has_the_rounds_that_are_left(game):
    game(
        "add A --hp 40", "battle start", "status A dazed --rounds 3", "next", "next", "export r.csv"
    )
    assert "dazed (rounds 1)" in Path("r.csv").read_text("utf-8")


@pytest.mark.parametrize("ending", ["csv", "json"])
def test_whatever_play_has_added_up_comes_back(game, ending):
    game("add A --hp 1", *[["note", "A", "x" * 2000]] * 70)
    if game.table["rules"] == "odyssey":
        game("injure A --count 1000", "injure A --count 201", "set A --side foe", "shell A 9999999")
    else:
        game("option death off", "damage A 600", "temp A 9999999")
    assert game["A"]["injuries"] > 1200
    same_after_a_round_trip(game, ending)


def test_a_cell_that_a_workbook_would_cut_is_refused(game):
    game("add A --hp 9", *[["note", "A", "x" * 2000]] * 17)
    game.refuses("export r.xlsx", "A's notes do not fit")
    assert not Path("r.xlsx").exists()


def test_a_foes_shell_keeps_its_cap(odyssey):
    odyssey("add A --hp 9 --side foe --shell 8", "damage A 5", "export r.csv", "remove A")
    odyssey("import r.csv", "shell A 20")
    odyssey.expect("A", shell=8)
