"""Every command shows as sending, done or not done, and lands once, whatever the network does."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from .screens import after_a_moment, command, drawn, press, row, tap


@pytest.fixture
def table(serve):
    return serve("odyssey", "add A --hp 40 --initiative 2", "add B --hp 40", "battle start")


@pytest.fixture
def network(table, relay):
    return relay(table)


@pytest.fixture
def phone(table, network, visit):
    return visit(network, table.invite("A"), phone=True)


def outbox(page):
    return page.locator(".outbox:not(dialog *)")


def test_a_second_tap_on_a_stalled_network_lands_once(table, network, phone):
    network.stall()
    tap(phone, "5", "Damage")
    expect(outbox(phone)).to_contain_text("Still sending: Damage (A, 5)")
    tap(phone, "5", "Damage")
    expect(outbox(phone)).to_contain_text("Taken once, not twice: Damage (A, 5)")
    phone.wait_for_timeout(450)
    tap(phone, "2", "Heal")
    expect(outbox(phone)).to_contain_text("Waiting: Heal (A, 2)")
    network.flow()
    expect(outbox(phone)).to_be_empty()
    expect(row(phone, "A")).to_contain_text("37/40")
    assert table("log").entries[-1].number == 5


def test_a_repeat_that_was_meant_can_be_insisted_on(table, network, phone):
    network.stall()
    tap(phone, "5", "Damage")
    expect(outbox(phone)).to_contain_text("Still sending")
    tap(phone, "5", "Damage", "Do it twice")
    network.flow()
    expect(row(phone, "A")).to_contain_text("30/40")


def test_the_same_hit_after_another_command_is_no_repeat(table, network, visit):
    gm = visit(network, table.gm)
    network.stall()
    gm.keyboard.type("5\n")
    expect(outbox(gm)).to_contain_text("Still sending")
    gm.keyboard.type("u5\n")
    network.flow()
    expect(outbox(gm)).to_be_empty()
    assert (table["A"]["hp"], table("log").entries[-1].number) == (35, 6)


def test_the_same_hit_after_a_cancel_is_no_repeat(table, phone):
    phone.route("**/api/command", lambda route: route.abort())
    tap(phone, "5", "Damage")
    expect(outbox(phone)).to_contain_text("Still sending")
    tap(phone, "Cancel", "5", "Damage")
    phone.unroute("**/api/command")
    expect(phone.locator("#said.done")).to_contain_text("40 → 35")


def test_a_lost_answer_is_settled_and_a_later_hit_of_the_same_size_is_asked_about(
    table, network, phone
):
    network.loses_answers = True
    tap(phone, "5", "Damage")
    expect(row(phone, "A")).to_contain_text("35/40")
    expect(outbox(phone)).to_contain_text("Still sending")
    drawn(phone, table("set A --name Aria", *["next"] * 4))
    tap(phone, "5", "Damage")
    network.flow()
    press(phone, "Do it twice", "#ask")
    expect(row(phone, "Aria")).to_contain_text("30/40")


def test_a_command_is_settled_across_a_reload(table, network, phone):
    network.loses_answers = True
    tap(phone, "5", "Damage")
    expect(row(phone, "A")).to_contain_text("35/40")
    phone.reload()
    expect(outbox(phone)).to_contain_text("Still sending: Damage (A, 5)")
    network.flow()
    expect(phone.locator("#said.done")).to_contain_text("40 → 35")
    assert table["A"]["hp"] == 35


def test_a_command_whose_connection_is_cut_still_lands(table, network, phone):
    network.stall()
    tap(phone, "5", "Damage")
    expect(outbox(phone)).to_contain_text("Still sending")
    network.cut()
    network.flow()
    expect(phone.locator("#said.done")).to_contain_text("40 → 35")
    drawn(phone, table("damage A 1"))
    assert table["A"]["hp"] == 34


def test_what_is_cancelled_is_truly_done_or_not_done(table, network, phone):
    network.stall()
    tap(phone, "5", "Damage", "Cancel")
    network.flow()
    expect(outbox(phone)).to_be_empty()
    was_done = phone.locator("#said.done").count()
    assert table["A"]["hp"] == (35 if was_done else 40)


def test_a_cancel_that_comes_too_late_says_what_was_done(table, network, phone):
    network.loses_answers = True
    tap(phone, "5", "Damage")
    expect(row(phone, "A")).to_contain_text("35/40")
    tap(phone, "Cancel")
    network.flow()
    expect(phone.locator("#said.done")).to_contain_text("40 → 35")


def test_a_refusal_is_not_hidden_by_a_preview(table, network, phone):
    network.stall()
    tap(phone, "Undo", "3")
    network.flow()
    expect(outbox(phone)).to_be_empty()
    drawn(phone, table("next"))
    after_a_moment(phone)
    expect(phone.locator("#said")).to_contain_text("only your own entry")


def test_a_link_is_replaced_once_though_the_answer_is_lost(table, network, visit):
    gm = visit(network, table.gm)
    network.loses_answers = True
    command(gm, "revoke --link player")
    expect(outbox(gm)).to_contain_text("Still sending")
    first = table.server.lobby.shared_links()[1].token
    gm.wait_for_timeout(700)  # Time for another try.
    press(gm, "Cancel")
    network.flow()
    expect(gm.locator("#dialog")).to_be_visible()
    assert table.player != first == table.server.lobby.shared_links()[1].token


def test_the_gm_is_not_locked_out_by_a_lost_answer(table, network, visit):
    gm = visit(network, table.gm)
    old = gm.url
    network.loses_answers = True
    command(gm, "revoke --link gm")
    expect(outbox(gm)).to_contain_text("Still sending")
    again = {"id": "another", "command": "revoke --link gm", "page": {}}
    assert gm.request.post(f"{table.url}{urlsplit(old).path}api/command", data=again).status == 401
    network.flow()
    expect(gm).not_to_have_url(old)
    press(gm, "Next turn")
    expect(gm.locator("#top")).to_contain_text("Up B")


def test_a_withdrawn_request_that_arrives_late_is_not_done(table):
    assert "never will" in table.post("damage A 5", id="x", page={"withdraw": True}).json()["error"]
    assert (table.post("damage A 5", id="x", page={}).status_code, table["A"]["hp"]) == (422, 40)


def test_a_command_from_long_ago_is_withdrawn_and_not_sent(table, network, phone):
    phone.clock.install()
    phone.route("**/api/command", lambda route: route.abort())
    tap(phone, "5", "Damage")
    phone.clock.fast_forward("03:00")
    phone.clock.run_for(1000)
    expect(outbox(phone)).to_contain_text("Cancelling")
    phone.unroute("**/api/command")
    expect(phone.locator("#said")).to_contain_text("Damage (A, 5) was not done")
    assert table["A"]["hp"] == 40


def test_a_refusal_is_not_hidden_by_the_answer_after_it(table, network, visit):
    gm = visit(network, table.gm)
    network.stall()
    gm.keyboard.type("/revive A\n")
    gm.keyboard.type("damage B 1\n")
    network.flow()
    expect(gm.locator("#said.done")).to_contain_text("B takes 1")
    expect(outbox(gm)).to_contain_text("revive A was not done: A is not down")


def test_keys_in_quick_succession_all_land(table, visit):
    gm = visit(table, table.gm)
    gm.keyboard.type("nnn")
    expect(gm.locator("#top")).to_contain_text("Round 2 Up B")


def test_a_stale_screen_says_so_cannot_pass_the_turn_and_catches_up(table, network, visit):
    gm = visit(network, table.gm)
    network.stall()
    network.cut()
    expect(gm.get_by_text("This screen is stale")).to_be_visible()
    table("next")
    gm.keyboard.type("n")
    network.flow()
    expect(gm.locator("#said")).to_contain_text("has changed")
    expect(gm.locator("#top")).to_contain_text("Round 1 Up B")
    expect(gm.get_by_text("This screen is stale")).to_be_hidden()


def test_a_page_stays_current_behind_a_proxy_that_carries_no_sockets(table, network, visit):
    network.refuses_sockets = True
    drawn(visit(network, table.player), table("next"))


def test_twenty_tabs(table, visit):
    first = visit(table, table.gm)
    tabs = [first.context.new_page() for _ in range(19)]
    for tab in tabs:
        tab.goto(first.url)
    press(tabs[-1], "Next turn")
    for tab in (first, *tabs):
        expect(tab.locator("#top")).to_contain_text("Up B")


def test_a_players_undo_says_what_it_undid(phone):
    tap(phone, "5", "Damage")
    expect(row(phone, "A")).to_contain_text("35/40")
    tap(phone, "Undo")
    expect(phone.locator("#said")).to_have_text("Undid “A takes 5: 40 → 35.”")
