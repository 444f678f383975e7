"""The evenings of the journeys, in each Pokémon game, as the server draws them."""

import json

import pytest

from scarbook import games

from .casts import TEAMS
from .markup import Reader, syntax_in

pytestmark = pytest.mark.parametrize("rules", [it for it in games.names() if it != "odyssey"])


def test_what_the_keys_send(serve, rules):
    table = serve(rules, *TEAMS, "battle start")
    gm, phone = Reader(table, selected="Pika"), Reader(table, table.invite("Ash"))
    assert "Your turn: Pika" in phone.part("#top")
    assert "Up Pika" in gm.part("#top")
    assert gm.page().texts("#table .name") == ["Pika", "Rat 1", "Rat 2", "Ash"]

    hit = ["damage", "Rat 1", "Rat 2", "10", "--by", "Pika"]
    assert gm.send(hit, preview=True)["effects"]["Rat 2"] == "10/16, +2 injuries"
    gm.send(hit)
    assert "bloodied" in phone.row("Rat 1")
    assert "Pika hits Rat 2" in gm.newest()

    gm.send(["next"])
    assert "Up Rat 1" in gm.part("#top")
    gm.send(["next"])
    assert "You're next: Ash" in phone.part("#top")
    for line, hp in [("damage Pika 31 --by Rat2", 29), ("heal Pika 5", 34), ("undo", 29)]:
        gm.send(line.split())
        assert f"{hp}/48" in phone.row("Pika")
    gm.submit(gm.press("Status"), {"Status": "poisoned"})
    assert "poisoned" in phone.row("Pika")
    gm.submit(gm.press("Switch"))
    assert "switch Pika Bulba" in gm.newest()

    suggestions = gm.get("complete", line="battle e").json()["suggestions"]
    assert [it["word"] for it in suggestions] == ["end"]
    gm.send("battle end ")
    assert gm.panel("Rest")
    gm.send("center")
    assert "60/60" in phone.row("Pika")


def test_what_the_buttons_send(serve, rules):
    table = serve(rules, *TEAMS, "set Ash --pp 2" if rules == "pte" else "set Ash --ap 4")
    gm, phone = Reader(table), Reader(table, table.invite("Ash"))
    gm.press("Start battle")
    assert gm.row("Ash").named("1 benched")
    assert "Bulba" in gm.page().one(".row.benched", hidden=True)
    gm.send(["damage", "Rat 1", "Rat 2", "20"])
    assert "down" in phone.row("Rat 2")

    phone.send(["damage", "Pika", "31"])
    assert "29/48" in gm.row("Pika")
    assert "by Ash" in gm.newest()
    phone.send(["heal", "Pika", "9"])
    assert "38/48" in gm.row("Pika")
    phone.press("Undo", phone.part(".pad"))
    assert "29/48" in gm.row("Pika")
    phone.press("Pika → Bulba", phone.page().one("#switches", hidden=True))
    assert "Next Bulba" in gm.part("#top")

    gm.press("End battle")
    gm.submit(gm.panel("Treatment"), button="Treat")
    assert "29/54" in phone.row("Pika")
    gm.press("To 07:00", gm.panel("Rest"))
    assert "Day 2, 07:00" in phone.part("#top")
    gm.submit(gm.panel("Pokémon Center"), button="Visit")
    assert "60/60" in phone.row("Pika")


def enter(gm, button, entries, move=None):
    form = gm.press(button)
    if form.all("#pick"):  # As “Make your own…” does.
        form = gm.page("form", verb="add", name="", words=json.dumps(form.words()))
    form.fill(entries)
    if move:
        form.one(".stacked").another().fill(move)
    assert gm.submit(form, button="Add")["ok"]


def roll_for(reader, words, rolls):
    answers = []
    for purpose, faces in rolls.items():
        assert purpose in reader.send(words, answers=answers)["error"]
        answers.append(faces)
    return reader.send(words, answers=answers)["outcome"]


def test_a_prepared_encounter(serve, rules):
    table = serve(rules)
    gm = Reader(table)
    enter(gm, "Add somebody", {"Name": "Ash", "Max HP": "40", "Trainer": True})
    pika = {"Name": "Pika", "Max HP": "40", "Owner": "Ash", "Speed": "9", "Attack": "6"}
    spark = {"Name": "Spark", "Damage dice": "2d6+8", "Type": "Electric", "AC": "2"}
    enter(gm, "Add to the party", pika, spark)
    gull = {"Name": "Gull", "Max HP": "30", "Speed": "4", "Types": "Water", "Encounter": "Pier"}
    enter(gm, "Prepare an encounter", gull, {"Name": "Bite", "Damage dice": "1d6+20", "AC": "3"})
    table("option dice ask")
    phone = Reader(table, table.invite("Ash"))
    assert "The party wins" in gm.get("encounter", name="Pier").text
    assert "Gull" not in phone.get("").text

    gm.press("Start Pier")
    assert "Your turn: Pika" in phone.part("#top")
    attack = phone.press("Spark").words()
    said = roll_for(phone, attack, {"1d20 for Pika's accuracy": 10, "2d6 for Pika's damage": 2})
    assert "6/24" in gm.row("Gull")  # (2 + 8 + 6 Attack) × 1.5 against Water.
    assert "Gull takes damage, and is bloodied" in said
    assert "by Ash" in gm.newest()
    phone.press("End turn")

    assert "Up Gull" in gm.part("#top")
    hits = "90%" if rules == "pte" else "85%"  # AC 3, and in ptu 1 evasion for Speed 9.
    assert f"{hits} to hit · about 2" in gm.outlook("Bite", "Pika")["full"]
    assert f"{hits} to injure (likely 2" in gm.outlook("Bite", "Pika")["full"]
    roll_for(gm, ["use", "Gull", "Bite", "Pika"], {"Gull's accuracy": 12, "Gull's damage": 3})
    assert "17/32" in phone.row("Pika")
    gm.press("Next turn")
    assert "Your turn: Ash" in phone.part("#top")
    phone.press("End turn")
    assert "Your turn: Pika" in phone.part("#top")
    assert "Gull is down" in roll_for(phone, attack, {"accuracy": 2, "damage": 2})

    gm.press("End battle")
    gm.press("Start: Center for Pika", gm.page("forecast"))
    assert "40/40" in phone.row("Pika")
    book = phone.press("Book of scars")
    marker, massive = book.named("Pika").all("li")
    assert "the 50% marker" in marker
    assert "By Gull Massive damage (23), from Bite." in massive
    assert all("Healed on day 1 (Pokémon Center)" in it for it in (marker, massive))
    assert syntax_in(gm.get("").text) == syntax_in(phone.get("").text + book.text) == []
