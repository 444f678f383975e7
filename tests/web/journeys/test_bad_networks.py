"""Every command shows as sending, done or not done, and lands once, whatever the network does."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from ..markup import Reader
from ..screens import (
    after_a_moment,
    answer,
    button,
    command,
    drawn,
    in_no_time,
    outbox,
    press,
    row,
    step,
    tap,
)

# Each holds the connection that another tab would hold, for a fraction of a tab's work.
LISTEN_AS_MORE_TABS = """async (count) => {
  const { listen } = await import("/static/live.js");
  window.heard = [];
  for (let n = 0; n < count; n++) await new Promise((go) => listen((it) => go((heard[n] = it))));
}"""


@pytest.fixture
def table(serve):
    return serve("odyssey", "add A --hp 99 --initiative 2", "add B --hp 40", "battle start")


@pytest.fixture
def network(table, relay):
    return relay(table)


def sends(word):
    return lambda request: word in (request.post_data or "")


def is_overdue(page, saying="Still sending"):
    after_a_moment(page)
    expect(outbox(page)).to_contain_text(saying)


def test_a_phone(table, network, visit):
    phone = visit(network, table.invite("A"), phone=True)
    done = phone.locator("#said.done")

    with step("a double tap lands once, and an undo says what it undid"):
        tap(phone, "5")
        with in_no_time(phone):
            button(phone, "Damage").dblclick()
        expect(outbox(phone)).to_be_empty()
        expect(row(phone, "A")).to_contain_text("94/99")
        assert (table["A"]["hp"], table("log").entries[-1].number) == (94, 4)
        tap(phone, "Undo")
        expect(phone.locator("#said")).to_have_text("Undid “A takes 5: 99 → 94.”")

    with step("a second tap on a stalled network lands once"):
        network.stall()
        tap(phone, "5", "Damage")
        is_overdue(phone, "Still sending: Damage (A, 5)")
        tap(phone, "5", "Damage")
        expect(outbox(phone)).to_contain_text("Taken once, not twice: Damage (A, 5)")
        tap(phone, "2", "Heal")
        expect(outbox(phone)).to_contain_text("Waiting: Heal (A, 2)")
        network.flow()
        expect(outbox(phone)).to_be_empty()
        expect(row(phone, "A")).to_contain_text("96/99")
        assert table("log").entries[-1].number == 7

    with step("a repeat that was meant can be insisted on"):
        network.stall()
        tap(phone, "5", "Damage")
        is_overdue(phone)
        tap(phone, "5", "Damage", "Do it twice")
        network.flow()
        expect(row(phone, "A")).to_contain_text("86/99")
        expect(outbox(phone)).to_be_empty()

    with step("the same hit after a cancel is no repeat"):
        phone.route("**/api/command", lambda route: route.abort())
        tap(phone, "5", "Damage")
        is_overdue(phone)
        tap(phone, "Cancel", "5", "Damage")
        phone.unroute("**/api/command")
        after_a_moment(phone)
        expect(done).to_contain_text("86 → 81")

    with step("a cancel that comes too late says what was done"):
        network.loses_answers = True
        tap(phone, "5", "Damage")
        expect(row(phone, "A")).to_contain_text("76/99")
        tap(phone, "Cancel")
        network.flow()
        after_a_moment(phone)
        expect(done).to_contain_text("81 → 76")

    with step("a command is settled across a reload"):
        network.loses_answers = True
        tap(phone, "5", "Damage")
        expect(row(phone, "A")).to_contain_text("71/99")
        phone.reload()
        expect(outbox(phone)).to_contain_text("Still sending: Damage (A, 5)")
        network.flow()
        after_a_moment(phone)
        expect(done).to_contain_text("76 → 71")
        assert table["A"]["hp"] == 71

    with step("a command whose connection is cut still lands"):
        network.stall()
        tap(phone, "5", "Damage")
        is_overdue(phone)
        network.cut()
        network.flow()
        after_a_moment(phone)
        expect(done).to_contain_text("71 → 66")
        drawn(phone, table("damage A 1"))
        assert table["A"]["hp"] == 65

    with step("a refusal is not hidden by a preview"):
        network.stall()
        tap(phone, "Undo", "3")
        network.flow()
        expect(outbox(phone)).to_be_empty()
        with phone.expect_request_finished(sends("heal")):
            drawn(phone, table("next"))
        drawn(phone, table("next"))
        expect(phone.locator("#said")).to_contain_text("only your own entry")
        tap(phone, "Clear")

    with step("a lost answer is settled, and a later hit of the same size is asked about"):
        network.loses_answers = True
        tap(phone, "5", "Damage")
        expect(row(phone, "A")).to_contain_text("60/99")
        is_overdue(phone)
        drawn(phone, table("set A --name Aria", *["next"] * 4))
        tap(phone, "5", "Damage")
        network.flow()
        after_a_moment(phone)
        answer(phone, "Do it twice")
        expect(row(phone, "Aria")).to_contain_text("55/99")
        expect(outbox(phone)).to_be_empty()

    with step("what is cancelled is truly done or not done"):
        after_a_moment(phone)
        network.stall()
        tap(phone, "5", "Damage", "Cancel")
        network.flow()
        after_a_moment(phone)
        expect(outbox(phone)).to_be_empty()
        hp = 50 if done.count() else 55
        assert table["Aria"]["hp"] == hp

    with step("a command from long ago is withdrawn, and not sent"):
        phone.route("**/api/command", lambda route: route.abort())
        tap(phone, "5", "Damage")
        phone.clock.fast_forward("03:00")
        is_overdue(phone, "Cancelling")
        phone.unroute("**/api/command")
        after_a_moment(phone)
        expect(phone.locator("#said")).to_contain_text("Damage (Aria, 5) was not done")
        assert table["Aria"]["hp"] == hp


def shared_link(table):
    links = Reader(table).page("phones").all("a")
    return next(it["href"] for it in links if "Everybody" in it).partition("token=")[2]


def test_the_gms_page(table, network, visit):
    gm = visit(network, table.gm)

    with step("twenty tabs stay current"):
        tab = gm.context.new_page()
        tab.goto(gm.url)
        gm.evaluate(LISTEN_AS_MORE_TABS, 18)
        press(tab, "Next turn")
        for page in (gm, tab):
            expect(page.locator("#top")).to_contain_text("Up B")
        gm.wait_for_function("() => heard.every((version) => version.startsWith('4 '))")
        tab.close()
        drawn(gm, table("next"))

    with step("a double click passes one turn"):
        with in_no_time(gm):
            button(gm, "Next turn").dblclick()
        command(gm, "note B done")
        expect(outbox(gm)).to_be_empty()
        expect(gm.locator(".entry")).to_have_count(7)
        assert table("show").table["battle"]["turn"] == "B"

    with step("keys in quick succession all land"):
        with in_no_time(gm):
            gm.keyboard.type("nnn")
        expect(gm.locator("#top")).to_contain_text("Round 4 Up A")
        expect(outbox(gm)).to_be_empty()

    with step("the same hit after another command is no repeat"):
        network.stall()
        gm.keyboard.type("5\n")
        is_overdue(gm)
        gm.keyboard.type("u5\n")
        network.flow()
        expect(outbox(gm)).to_be_empty()
        assert (table["A"]["hp"], table("log").entries[-1].number) == (94, 13)

    with step("a refusal is not hidden by the answer after it"):
        network.stall()
        command(gm, "revive A")
        command(gm, "damage B 1")
        network.flow()
        expect(gm.locator("#said.done")).to_contain_text("B takes 1")
        expect(outbox(gm)).to_contain_text("revive A was not done: A is not down")
        press(gm, "OK")

    with step("a stale screen says so, cannot pass the turn, and catches up"):
        expect(row(gm, "B")).to_contain_text("39/40")
        network.stall()
        with gm.expect_request("**/screen*"):
            network.cut()
        gm.clock.fast_forward(5000)  # The page gives up on that request.
        expect(gm.get_by_text("This screen is stale")).to_be_visible()
        table("next")
        gm.keyboard.type("n")
        network.flow()
        expect(gm.locator("#said")).to_contain_text("has changed")
        expect(gm.locator("#top")).to_contain_text("Round 4 Up B")
        expect(gm.get_by_text("This screen is stale")).to_be_hidden()

    with step("a link is replaced once, though the answer is lost"):
        gm.locator("#line").fill("")
        gm.keyboard.press("Escape")
        network.loses_answers = True
        with gm.expect_event("requestfailed", sends("revoke")):
            command(gm, "revoke --link player")
        first = shared_link(table)
        with gm.expect_event("requestfailed", sends("revoke")):  # Another try.
            is_overdue(gm)
        press(gm, "Cancel")
        network.flow()
        after_a_moment(gm)
        expect(gm.locator("#dialog")).to_be_visible()
        assert table.player != first == shared_link(table)
        press(gm, "Close")

    with step("the GM is not locked out by a lost answer"):
        old = gm.url
        network.loses_answers = True
        with gm.expect_event("requestfailed", sends("revoke")):
            command(gm, "revoke --link gm")
        is_overdue(gm)
        again = {"id": "another", "command": "revoke --link gm", "page": {}}
        address = f"{table.url}{urlsplit(old).path}api/command"
        assert gm.request.post(address, data=again).status == 401
        network.flow()
        expect(gm).not_to_have_url(old)
        press(gm, "Next turn")
        expect(gm.locator("#top")).to_contain_text("Round 5 Up A")

    with step("a page stays current behind a proxy that carries no sockets"):
        network.refuses_sockets = True
        gm.reload()
        for _ in range(2):
            passed = table("next")
            after_a_moment(gm)
            drawn(gm, passed)
