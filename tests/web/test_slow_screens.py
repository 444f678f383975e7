"""A key or a tap means what it meant when it was made, however late the screen is drawn."""

import pytest
from playwright.sync_api import expect

from .screens import after_a_moment, drawn, press, row, tap

MOVES = '--move "Jab --dice 3" --move "Ram --dice 7"'


@pytest.fixture
def table(serve):
    return serve(
        "ptu",
        "add Ash --hp 40 --trainer --speed 8",
        f"add Pika --hp 40 --owner Ash --speed 9 {MOVES}",
        "add Onix --hp 200 --side foe --speed 1",
        "learn Ash Kick --dice 11",
        "battle start",
    )


class SlowDrawing:
    def __init__(self, page):
        self.page, self.held = page, []
        page.route("**/screen*", lambda route: self.held.append(route))

    def release(self):
        self.page.unroute("**/screen*")


def scripts(table, count):
    return [it.script for it in table("log").entries[-count:]]


def test_what_is_typed_ahead_is_for_the_turn_that_comes(table, visit):
    gm = visit(table, table.gm)
    row(gm, "Onix").click()
    expect(gm.locator("#sheet")).to_contain_text("200")
    slow = SlowDrawing(gm)
    gm.keyboard.type("n12\n1\n")
    row(gm, "Pika").click()
    gm.keyboard.type("n25\n")
    expect(gm.locator(".outbox").first).to_contain_text("Waiting for the next turn: 12⏎1⏎")
    slow.release()
    expect(row(gm, "Pika")).to_contain_text("15/")
    assert scripts(table, 5) == [
        "next",
        "damage Onix 12 --by Ash",
        "use Ash Kick Onix",
        "next",
        "damage Pika 25 --by Onix",
    ]


def test_it_is_dropped_aloud_if_the_turn_asks_a_question_first(table, visit, relay):
    table("set Pika --injuries 5")
    gm = visit(network := relay(table), table.gm)
    network.stall()
    gm.keyboard.type("n25\n")
    network.flow()
    expect(gm.locator("#question")).to_contain_text("Standard Action")
    gm.keyboard.type("7")
    press(gm, "No", "#ask")
    expect(gm.locator("#said")).to_contain_text("Ash's turn")
    expect(gm.locator(".outbox").first).to_contain_text("Not taken: 25⏎7")


@pytest.mark.parametrize(
    ("first", "again", "choice", "done"),
    [
        ("n12\n", "12\n", "Once is enough", ["next", "damage Onix 12 --by Ash"]),
        ("n", "n12\n", "Do it twice", ["next", "next", "damage Onix 12"]),
    ],
)
def test_what_is_repeated_while_typing_ahead_is_asked_about(
    table, visit, relay, first, again, choice, done
):
    gm = visit(network := relay(table), table.gm)
    row(gm, "Onix").click()
    network.stall()
    gm.keyboard.type(first)
    expect(gm.locator(".outbox").first).to_contain_text("Still sending")
    gm.wait_for_timeout(200)
    gm.keyboard.type(again)
    network.flow()
    press(gm, choice, "#ask")
    expect(row(gm, "Onix")).to_contain_text("188/")
    expect(gm.locator(".outbox").first).to_be_empty()
    assert scripts(table, len(done)) == done


def test_an_amount_stays_whole_and_its_dealers_when_a_phone_ends_the_turn(table, visit):
    gm = visit(table, table.gm)
    row(gm, "Onix").click()
    gm.clock.set_fixed_time(1000)
    gm.keyboard.type("2")
    drawn(gm, table("next"))
    gm.keyboard.type("5\n")
    expect(row(gm, "Onix")).to_contain_text("175/")
    assert scripts(table, 1) == ["damage Onix 25 --by Pika"]
    expect(gm.locator("#said")).to_contain_text("175")
    gm.keyboard.type("2")
    gm.clock.set_fixed_time(1010)  # By now, another digit is a change of mind.
    gm.keyboard.type("1\n")
    expect(gm.locator("#said")).to_contain_text("Kick hits Onix")
    gm.keyboard.type("1n")
    expect(gm.locator("#amount")).to_have_value("")


def test_a_second_tap_on_end_turn_ends_no_second_turn(table, visit):
    phone = visit(table, table.invite("Ash"), phone=True)
    expect(phone.locator("#end-turn")).to_have_text("End turn Pika")
    slow = SlowDrawing(phone)
    tap(phone, "End turn")
    expect(phone.locator("#said")).to_contain_text("Ash's turn")
    after_a_moment(phone)
    tap(phone, "End turn")
    slow.release()
    expect(phone.locator("#end-turn")).to_have_text("End turn Ash")
    assert table("show").table["battle"]["turn"] == "Ash"


def test_a_hidden_turn_is_a_plain_wait_on_the_pages(table):
    table("hide Onix", "next", "next")
    page = table.get("/screen", table.invite("Ash")).text
    assert ("Your turn" in page, "has-turn" in page, "You're next: Pika" in page) == (
        False,
        False,
        True,
    )
    assert "Waiting for the GM" in table.get("/screen", table.player).text
    assert table.get("/api/table", table.player).json()["table"]["battle"]["turn"] == "Ash"


@pytest.mark.parametrize(("choice", "hp"), [("Once is enough", 192), ("Do it twice", 187)])
def test_damage_typed_again_in_a_stall_is_asked_about(table, visit, relay, choice, hp):
    gm = visit(network := relay(table), table.gm)
    row(gm, "Onix").click()
    network.stall()
    gm.keyboard.type("-5\n")
    expect(gm.locator(".outbox").first).to_contain_text("Still sending")
    gm.keyboard.type("-3\n-5\n")
    network.flow()
    press(gm, choice, "#ask")
    expect(gm.locator(".outbox").first).to_be_empty()
    expect(row(gm, "Onix")).to_contain_text(f"{hp}/")


def test_the_doctor_is_not_recommended_to_a_purse_that_would_run_out(serve):
    table = serve("odyssey", "add Aria --hp 9", f"injure Aria --count 8{' --roll 8' * 8}")
    assert "<b>Doctor" in table.get("/forecast").text
    table("purse 69")
    assert "<b>Doctor" not in table.get("/forecast").text
