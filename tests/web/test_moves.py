"""The moves of whoever has the turn, the buttons of a sheet, and errors in plain words."""

import pytest

from .casts import WITH_MOVES
from .markup import Reader, table_of


@pytest.fixture
def table(serve):
    return serve("ptu", *WITH_MOVES)


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (["add", "D"], "A creature of your own needs “Max HP”."),
        (["rest", "1h"], "Time does not pass during a battle. Use “End battle” first."),
        (["damage", "5"], "“Amount” is missing from “Damage”."),
        (["status", "A", "x", "--rounds", "0"], "“For how many rounds” takes a whole number"),
        (["heal", "--x`y`", "5"], '"--x`y`"'),
    ],
)
def test_a_click_is_refused_in_the_words_of_its_form(table, words, error):
    assert error in table.post(words, page={}).json()["error"]


def test_a_typed_command_is_refused_in_its_own_terms(table):
    assert "A creature of your own needs --hp" in table.post("add D", page={}).json()["error"]


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ('--does "lose 50"', "100% to work · 100% to injure"),
        ('--dice 3 --does "lose 96"', "3 damage, plus its effects · 100% to injure"),
        ('--dice 60 --does "injure 1"', "60 damage, plus its effects · 100% to injure"),
    ],
)
def test_the_odds_of_a_move_allow_for_its_steps(table, flags, told):
    table(f"learn A Jab {flags}")
    b = [each.id for each in table_of(table)][1]
    assert told in table.get(f"/outlooks?who={b}").json()["moves"]["Jab"][str(b)]["full"]


def test_names_and_reminders_stay_as_they_were_written(table):
    table("set B --name O`Neil", "set C --name D`Arc", "set A --name WHO")
    table('learn WHO Ask --does "remind A riddle. For example: a sphinx."')
    told = str(table.post(["use", "WHO", "Ask", "foes"], page={}).json()["lines"])
    assert "For example: a sphinx." in told
    for words, text in [
        (["O`Neil", "1", "--by", "D`Arc"], "D`Arc hits O`Neil."),
        (["WHO", "1"], "WHO takes"),
    ]:
        assert text in str(table.post(["damage", *words], page={}).json()["lines"])


def test_stages_items_weather_and_catching_are_a_step_from_the_sheet(table):
    table("add Ash --hp 9 --trainer", "damage B 30")
    gm = Reader(table, selected="B")
    gm.press("Speed up a stage", gm.sheet())
    assert "Speed +1" in gm.row("B")
    gm.submit(gm.press("Weather…", gm.sheet()), {"Weather": "Rain"})
    assert "rain" in gm.part("#field")
    gm.submit(gm.press("Catch…", gm.sheet()), button="Catch")
    assert gm.page().named("Not in the battle").named("1 benched")
    assert gm.sheet().named("Name")["value"] == "B"
    items = gm.press("Item…", gm.sheet())
    assert "potion" in [it["value"] for it in items.all("datalist option")]
    gm.submit(items, {"Item": "potion"})
    assert "Ash uses Potion on B" in gm.newest()
    assert table["B"]["hp"] == 99 - 30 + 20


def test_a_saved_move_is_used_from_the_sheet_and_the_phone_learns_no_stat(serve):
    table = serve(
        "ptu",
        "add Pika --hp 40 --speed 9 --special-attack 16",
        "add Onix --hp 60 --side foe --special-defense 13 --type water",
        "learn Pika Shock --dice 9 --special --type electric",
        "battle start",
    )
    gm, phone = Reader(table, selected="Pika"), Reader(table, table.invite("Pika"))
    gm.submit(gm.press("Move…", gm.sheet()), {"Move or item": "Shock", "Onix": True}, "Use")
    assert "−13 Special Defense, ×1.5 against water: 18" in gm.newest()
    assert "42/60" in gm.row("Onix")
    assert "Shock hits Onix" in phone.page()
    assert "13 Special Defense" not in phone.get("").text


def test_a_round_begins_with_the_offer_of_a_new_role(serve):
    table = serve("odyssey", "add Aria --hp 9 --body 3", "role Aria healer", "battle start")
    gm = Reader(table)
    gm.submit(gm.press("Aria: healer…", gm.part("#reminders")), {"Role": "Striker"}, "Change role")
    assert "Aria: striker" in gm.part("#reminders")
    assert table["Aria"]["stats"]["physical-attack"] == 3


@pytest.mark.parametrize(("choice", "hp"), [("Yes: −5 HP", 45), ("No", 50)])
def test_the_heavily_injured_are_asked_about_their_action(serve, choice, hp):
    table = serve("pte", "add Pika --hp 100 --injuries 5", "battle start")
    gm = Reader(table)
    doubt = gm.press("Next turn")["doubt"]
    gm.send(f"next {doubt['choices'][choice]}", settled=[doubt["topic"]])
    assert "Round 2" in gm.part("#top")
    assert table["Pika"]["hp"] == hp


def test_an_action_off_turn_leaves_the_question_of_the_drain(serve):
    cast = ["add Ash --hp 40 --speed 9", "add Hurt --hp 90 --speed 1 --injuries 5"]
    asked = Reader(serve("pte", *cast, "battle start", "act Hurt", "next")).press("Next turn")
    assert asked["doubt"]
    assert "Standard Action" in asked["error"]
