"""Taking some of a file's creatures, and files whose names are partly in use."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def roster(in_an_empty_folder):
    rows = ["name,hp,owner,status", "Joey,20,,", "Rat,9,Joey,marked (by Joey)", "Raven,7,,"]
    Path("r.csv").write_text("\n".join(rows))


def cast(sitting):
    return {it["name"]: it["max_hp"] for it in sitting.table["creatures"]}


def test_the_names_are_listed_and_nothing_is_recorded(game):
    reply = game("import r.csv --list")
    assert (reply.text, reply.entry, cast(game)) == ("Joey\nRat\nRaven", None, {})
    game.refuses("import r.csv --list --update", "goes with no other flag")


def test_only_those_named_are_taken_and_the_faults_of_others_do_not_count(game):
    Path("more.csv").write_text("name,hp\nBat,lots\nCat,5")
    game("import r.csv more.csv --only rav --only Cat")
    assert cast(game) == {"Raven": 7, "Cat": 5}
    game.refuses("import r.csv --only Ra", "could be Rat or Raven")
    game.refuses("import r.csv --only Owl", "There are Joey, Rat and Raven")


def test_a_name_in_use_is_refused_with_the_ways_on_and_can_be_skipped(game):
    game("add Joey --hp 50")
    game.refuses("import r.csv", "Choose --update, --skip or --keep-both")
    game.refuses("import r.csv --skip --update", "only one of")
    assert "Left as they are at the table: Joey." in game("import r.csv --skip").text
    assert cast(game) == {"Joey": 50, "Rat": 9, "Raven": 7}
    game.refuses("import r.csv --skip", "all of them are at the table already")


def test_a_second_of_a_name_gets_a_number_and_keeps_its_team(game):
    game("add Joey --hp 50", 'add "Joey 2" --hp 60')
    assert "Joey is added as Joey 3" in game("import r.csv --keep-both").text
    assert cast(game) == {"Joey": 50, "Joey 2": 60, "Joey 3": 20, "Rat": 9, "Raven": 7}
    rat, joey = map(game.campaign.creature, ("Rat", "Joey 3"))
    assert (rat.owner, rat.statuses[0].source) == (joey.id, joey.id)


def test_a_name_that_stands_in_two_files(game):
    Path("more.csv").write_text("name,hp\nRaven,30\nRaven 2,40")
    game.refuses("import r.csv more.csv", "--keep-both gives it a number")
    game("import r.csv more.csv --keep-both")
    assert cast(game) == {"Joey": 20, "Rat": 9, "Raven": 7, "Raven 3": 30, "Raven 2": 40}
