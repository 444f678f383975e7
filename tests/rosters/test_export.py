import csv
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import asdict, replace
from openpyxl import load_workbook
from random_games import attempt, random_lines
from seeds import seeds
from sitting import Sitting

from scarbook import games
from scarbook.engine.clock import day_of
from scarbook.engine.timers import rounds_left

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
    "N/A",
    '"quoted"',
    "tox",
    "_x0041_",
    'e, "f"; [g] (h)',
    "TRUE",
    "Total",
    "dead",
    "皮卡丘 ✨",
]


# What an export leaves out: ids, and what lasts no longer than a battle.
NOT_EXPORTED = {"id", "added", "batch", "last_hit", "ap", "unannounced"}
NOT_EXPORTED_OF_A_STATUS = {"gained_in", "has_saved", "stops_turn", "turns", "doublings"}
BETWEEN_BATTLES = [
    "status Last marked --until-end Ash",
    'status Last tox --until-start "Mr. Mime" --by rat1',
    "status Last flinched",
    "status Last dazed --rounds 2",
    "charm Last evasion",
    "temp Last 4",
    "wait 2m",
    "prepare None foes",
]


def all_that_is_kept(table):
    """Every field of every creature, with names for ids, and with times counted from now."""
    now = getattr(table, "now", 0)
    today = getattr(table, "day", None) or day_of(now)

    def name(id_):
        return id_ in table.creatures and table.creatures[id_].name

    def status(it):
        fields = {k: v for k, v in asdict(it).items() if k not in NOT_EXPORTED_OF_A_STATUS}
        timer = it.timer and (
            name(it.timer.turn_of) or max(1, rounds_left(table, it.timer)),
            bool(name(it.timer.turn_of)) and it.timer.at_end,
            it.timer.over,
        )
        return fields | {"timer": timer, "source": name(it.source)}

    def creature(it):
        kept = {k: v for k, v in asdict(it).items() if k not in NOT_EXPORTED}
        kept |= {"owner": name(it.owner), "statuses": [*map(status, it.statuses)]}
        if "died_on" in kept:
            colour = it.shell_element or "colorless"
            return kept | {"died_on": it.dead and it.died_on == today, "shell_element": colour}
        return kept | {
            "moves": [replace(m, used_on=m.used and today - m.used_on) for m in it.moves],
            "daily_spent": {move: today - day for move, day in it.daily_spent.items()},
            "heals_at": it.healable and not it.dead and it.heals_at - now,
            "healed": it.healed_on == today and it.healed,
            "healed_on": None,
            "rested_that_day": it.rest_day_ends > now and it.rested_that_day,
            "rest_day_ends": None,
            "bandaged_until": it.bandaged_until and it.bandaged_until - now,
            "wakes_at": it.wakes_at and it.wakes_at - now,
        }

    return [creature(it) for it in table]


def same_after_a_round_trip(sitting, ending):
    sitting(f"export r.{ending}")
    with Sitting.of(sitting.table["rules"], f"import r.{ending}") as copy:
        assert copy.table["creatures"] == sitting.table["creatures"]
        assert all_that_is_kept(copy.campaign.table) == all_that_is_kept(sitting.campaign.table)


@pytest.mark.parametrize("seed", seeds(8, at_most=12))
@pytest.mark.parametrize("rules", games.names())
def test_import_reads_back_all_that_bears_on_play(rules, seed):
    with Sitting.of(rules) as sitting:
        for line in random_lines(sitting.campaign, Random(seed), 150):
            attempt(sitting.campaign, line)
        sitting("add Next --hp 9")
        before = sitting.campaign.table
        told = sitting("export now.csv", "import now.csv --update").text
        assert told.count(": no change.") == len(before.creatures)
        after = sitting.campaign.table
        assert all_that_is_kept(after) == all_that_is_kept(before)
        assert [it.statuses for it in after] == [it.statuses for it in before]
        for line in ("battle end", "add Last --hp 9", "injure Last", *BETWEEN_BATTLES):
            attempt(sitting.campaign, line)
        same_after_a_round_trip(sitting, ENDINGS[seed % len(ENDINGS)])


def test_a_status_still_ends_with_the_turn_that_it_waited_for(game):
    game("add A --hp 9", 'add "B, (the) 2nd;" --hp 9', "status A marked --until-end B --by B")
    game("export r.csv", "remove all", "import r.csv", "battle start A", "battle join B")
    marked = []
    for _ in range(3):
        marked.append((game.battle["turn"][0], game["A"]["statuses"]))
        game("next")
    assert marked[1:] == [("B", ["marked"]), ("A", [])]


def test_an_amended_name_reaches_the_terms_of_a_status(game):
    Path("r.csv").write_text("name,hp,status\nA,9,marked (by Old)")
    game("add Old --hp 9", "import r.csv", "amend 1 add New --hp 9")
    assert game.campaign.creature("A").statuses[0].source == game.campaign.creature("New").id
    game.refuses("import r.csv --update", 'names "Old", and nobody has that name')


def test_the_days_allowance_of_healing_comes_back_used(pte):
    pte("add A --hp 40 --injuries 4", "center", "export r.csv", "remove A", "import r.csv")
    pte("center")
    pte.expect("A", injuries=4 - 3)


def test_the_days_hours_of_rest_come_back_used(ptu):
    ptu("add A --hp 160", "rest 8h", "set A --current-hp 1", "export r.csv", "remove A")
    ptu("import r.csv", "rest 1h")
    ptu.expect("A", hp=1)


@pytest.mark.parametrize("ending", ENDINGS)
def test_awkward_text_comes_back_unchanged(game, ending):
    for text in AWKWARD:
        game(["add", text, "--hp", "9", *["--owner", AWKWARD[0]] * (text != AWKWARD[0])])
        game(["note", text, text], ["note", text, "two"], ["status", text, text])
        game(["counter", text, text, "3"], ["status", text, "marked", "--until-end", text])
        game(["add", f"Foe {text}", "--hp", "9", "--encounter", text])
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
