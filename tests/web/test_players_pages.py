"""What the server draws for the players."""

import re
from html import unescape

import pytest

from .casts import TEAMS
from .markup import Reader


@pytest.mark.parametrize(
    ("rules", "move", "lines", "reason"),
    [
        ("ptu", "Tackle", ["next"], "not your turn"),
        ("ptu", "Tackle", ["status A frozen"], "frozen"),
        ("ptu", "Growl", ["status A enraged"], "Enraged"),
        ("ptu", "Feint", [], "when offered"),
        ("ptu", "Spark", ["use A Spark B --roll 1", "next", "next"], "every other turn"),
        ("ptu", "Nuzzle", ["use A Nuzzle B --roll 1"], "used up"),
        ("ptu", "Tackle", ["use A Struggle B --roll 1"], "no action left"),
        ("odyssey", "Gore", [], "needs 3 MP"),
    ],
)
def test_a_move_that_cannot_be_used_says_why_in_a_few_words(serve, rules, move, lines, reason):
    first = "--speed 9" if rules == "ptu" else "--initiative 9"
    cast = (f"add A --hp 40 {first} --move {move}", "add B --hp 40 --side foe", "battle start")
    table = serve(rules, *cast, *lines)
    page = unescape(table.get("/screen", table.invite("A")).text)
    assert re.findall(rf'class="barred".*<b>{move}</b> <small>(.*?)<', page) == [reason]


def test_a_hidden_turn_is_a_plain_wait_on_the_pages(serve):
    team = ("add Ash --hp 40 --trainer --speed 8", "add Pika --hp 40 --owner Ash --speed 9")
    table = serve("ptu", *team, "add Onix --hp 200 --side foe --speed 1", "battle start")
    table("hide Onix", "next", "next")
    page = table.get("/screen", table.invite("Ash")).text
    assert ("Your turn" in page, "has-turn" in page, "You're next: Pika" in page) == (
        False,
        False,
        True,
    )
    assert "Waiting for the GM" in table.get("/screen", table.player).text
    assert table.get("/api/table", table.player).json()["table"]["battle"]["turn"] == "Ash"


def test_a_chosen_character_is_told_the_turns_of_its_team_after_a_rename(serve):
    table = serve("pte", *TEAMS, "battle start")
    phone = Reader(table, table.player)
    (me,) = (it["value"] for it in phone.page().all("#me option") if it.text == "Ash")
    table("set Ash --name Red", "add Ash --hp 9")
    assert "Your turn: Pika" in phone.page("screen", me=me).one("#top")


def test_a_hero_switches_with_a_benched_companion(serve):
    table = serve("odyssey", "add Aria --hp 20", "add Wolf --hp 9 --owner Aria")
    table("battle start Aria")
    phone = Reader(table, table.invite("Aria"))
    assert phone.page().named("Switch")["disabled"] is None
    phone.press("Aria → Wolf", phone.page().one("#switches", hidden=True))
    members = phone.part("#members")
    assert members["data-usual"] == members.named("Wolf")["value"]
    assert table("show").table["battle"]["order"] == ["Wolf"]
