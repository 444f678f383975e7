"""What is highlighted is what is previewed, and what is sent."""

import pytest
from playwright.sync_api import expect

from .screens import after_a_moment, drawn, highlighted, newest, on_the_sheet, press, row, tap

TEAMS = [
    "option morale off",
    "add Ash --hp 40 --trainer --speed 5",
    "add Pika --hp 60 --owner Ash --speed 9",
    "add Bulba --hp 40 --owner Ash --speed 3",
    "add Rat --hp 50 --side foe --speed 7 --count 2",
    "battle start",
]


@pytest.fixture
def table(serve):
    return serve("pte", *TEAMS)


@pytest.fixture
def gm(table, visit):
    return visit(table, table.gm)


def test_after_a_switch_the_newcomer_takes_the_hit(table, gm):
    gm.keyboard.type("w")
    expect(gm.locator("#dialog")).to_be_visible()
    gm.keyboard.press("Enter")
    expect(gm.locator("#dialog")).to_be_hidden()
    gm.keyboard.type("7\n")
    expect(row(gm, "Bulba")).to_contain_text("33/40")
    assert table["Pika"]["hp"] == 60


def test_the_selection_follows_a_switch_from_a_phone_and_never_one_out_of_sight(table, gm):
    table("switch Pika Bulba")
    expect(highlighted(gm)).to_have_text(["Bulba"])
    revision = table("battle leave Bulba").entry
    expect(highlighted(gm)).to_have_count(0)
    gm.keyboard.type("7\n")
    expect(gm.locator("#said")).to_contain_text("Nobody is selected")
    assert table.get("/api/table").json()["revision"] == revision


def test_folding_a_bench_away_lets_go_of_those_on_it(gm):
    press(gm, "1 benched")
    press(gm, "Bulba")
    press(gm, "1 benched")
    expect(gm.locator("#targets")).to_have_text("Select somebody")


def test_the_by_list_never_slips_to_another(table, gm):
    drawn(gm, table("next"))
    press(gm, "Rat 2")
    by = gm.get_by_label("Dealt by")
    by.select_option(label="by Ash")
    drawn(gm, table("order Ash --after Pika", "set Ash --name Red"))
    expect(by.locator(":checked")).to_have_text("by Red")
    by.select_option(label="by Pika")
    drawn(gm, table("switch Pika Bulba"))
    expect(by.locator(":checked")).to_have_text("by nobody")
    drawn(gm, table("next Red"))
    expect(by.locator(":checked")).to_have_text("by Red")


def test_a_creature_that_is_renamed_on_its_sheet_stays_selected(table, gm):
    press(gm, "Rat 2")
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Rat 2")
    gm.get_by_label("Name", exact=True).fill("Rex")
    gm.keyboard.type("\n7\n")
    expect(row(gm, "Rex")).to_contain_text("43/50")
    assert table["Pika"]["hp"] == 60


def test_the_selection_stays_on_its_creature_through_an_amendment_and_an_undo(serve, visit):
    table = serve("odyssey", "add Rat --hp 20 --count 2", "add Rat --hp 80 --count 2")
    gm = visit(table, table.gm)
    press(gm, "Rat 3")
    table("amend 1 add Rat --hp 20 --count 3")
    expect(highlighted(gm)).to_have_text(["Rat 4"])
    drawn(gm, table("undo 2", "add Rat --hp 9 --count 2"))
    expect(highlighted(gm)).to_have_count(0)


def tick_the_rats(gm):
    for name in ("Rat 1", "Rat 2"):
        gm.get_by_label(f"Select {name} too").check()
    expect(highlighted(gm)).to_have_text(["Rat 1", "Rat 2"])


def test_ticks_do_not_outlive_a_form_or_the_battle(table, gm):
    tick_the_rats(gm)
    press(gm, "Status")
    gm.get_by_role("textbox", name="status").fill("dazed")
    press(gm, "Give a status", "#dialog")
    expect(row(gm, "Rat 1")).to_contain_text("dazed")
    expect(gm.locator(".mark:checked")).to_have_count(0)
    tick_the_rats(gm)
    drawn(gm, table("damage all 15", "battle end"))
    press(gm, "Ash")
    gm.keyboard.type("+10\n")
    expect(row(gm, "Ash")).to_contain_text("35/40")
    assert table["Rat 1"]["hp"] == 35


def test_a_click_on_a_row_selects_it_alone(gm):
    tick_the_rats(gm)
    press(gm, "Ash")
    expect(highlighted(gm)).to_have_text(["Ash"])


def test_an_open_form_keeps_its_creature_through_a_rename(table, gm):
    press(gm, "Status")
    gm.get_by_role("textbox", name="status").fill("dazed")
    drawn(gm, table("set Pika --name Sparky", "set Bulba --name Pika"))
    press(gm, "Give a status", "#dialog")
    expect(newest(gm)).to_contain_text("Sparky is dazed")


def test_the_keypad_stays_with_whom_it_was_tapped_or_typed_for(table, visit):
    phone = visit(table, table.invite("Ash"), phone=True)
    tap(phone, "5")
    drawn(phone, table("switch Pika Bulba", "set Pika --name Sparky"))
    expect(phone.get_by_role("radio", name="Sparky")).to_be_checked()
    tap(phone, "Damage")
    expect(phone.get_by_role("radio", name="Bulba")).to_be_checked()
    phone.get_by_role("radio", name="Sparky").tap()
    drawn(phone, table("add Vee --hp 9 --owner Ash", "switch Bulba Vee"))
    expect(phone.get_by_role("radio", name="Sparky")).to_be_checked()
    assert table["Sparky"]["hp"] == 55
    drawn(phone, table("box Sparky"))
    tap(phone, "5", "Damage")
    expect(phone.locator("#said")).to_contain_text("Tap who it is for")


def test_a_players_chosen_character_outlasts_a_rename_and_a_reload(table, visit):
    phone = visit(table, table.player, phone=True)
    phone.get_by_label("I play").select_option(label="Ash")
    table("set Ash --name Red", "add Ash --hp 9")
    phone.reload()
    expect(phone.locator("#me :checked")).to_have_text("Red")
    expect(phone.locator("#top")).to_contain_text("Your turn: Pika")


def test_a_hero_switches_with_a_benched_companion(serve, visit):
    table = serve(
        "odyssey", "add Aria --hp 20", "add Wolf --hp 9 --owner Aria", "battle start Aria"
    )
    phone = visit(table, table.invite("Aria"), phone=True)
    tap(phone, "Switch", "Aria → Wolf")
    expect(phone.get_by_role("radio", name="Wolf")).to_be_checked()
    assert table("show").table["battle"]["order"] == ["Wolf"]


def test_a_late_answer_leaves_alone_what_was_ticked_since(table, relay, visit):
    network = relay(table)
    gm = visit(network, table.gm)
    network.stall()
    gm.keyboard.type("n")
    for name in ("Rat 2", "Ash"):
        gm.get_by_label(f"Select {name} too").check()
    network.flow()
    expect(gm.locator("#top")).to_contain_text("Up Rat 1")
    gm.keyboard.type("7\n")
    expect(row(gm, "Ash")).to_contain_text("33/40")
    assert table["Rat 2"]["hp"] == 43


def test_a_typed_amount_does_not_follow_a_switch_from_elsewhere(table, gm):
    gm.keyboard.type("7")
    drawn(gm, table("switch Pika Bulba"))
    gm.keyboard.press("Enter")
    expect(gm.locator("#said")).to_contain_text("Nobody is selected")
    assert (table["Pika"]["hp"], table["Bulba"]["hp"]) == (60, 40)


def test_a_half_typed_value_is_dropped_with_its_sheet(table, gm):
    gm.get_by_label("HP", exact=True).click()
    gm.keyboard.type("1")
    switched = table("switch Pika Bulba")
    drawn(gm, switched)
    gm.keyboard.type("5\n")
    expect(gm.locator("#said")).to_contain_text("Nobody is selected")
    assert table("log").entries[-1].number == switched.entry


def test_the_sheet_of_the_one_selected_before_cannot_be_used(table, relay, visit):
    network = relay(table)
    gm = visit(network, table.gm)
    network.stall()
    press(gm, "Rat 1", "#table")
    expect(gm.locator("#sheet")).to_have_attribute("inert", "")
    network.flow()
    on_the_sheet(gm, "Hide")
    expect(newest(gm)).to_contain_text('hide "Rat 1"')


def test_the_keypad_leaves_a_newcomer_whose_switch_is_undone(table, visit):
    phone = visit(table, table.invite("Ash"), phone=True)
    tap(phone, "Switch")
    after_a_moment(phone)
    tap(phone, "Pika → Bulba")
    expect(phone.get_by_label("Bulba", exact=True)).to_be_checked()
    drawn(phone, table("undo"))
    tap(phone, "6", "Damage")
    expect(row(phone, "Pika")).to_contain_text("54/60")


def test_an_open_list_of_switches_follows_the_table(table, visit):
    phone = visit(table, table.invite("Ash"), phone=True)
    tap(phone, "Switch")
    table("switch Pika Bulba")
    expect(phone.locator("#dialog .switches")).to_have_text("Bulba → Pika")
