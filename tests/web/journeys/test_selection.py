"""What is highlighted is what is previewed, and what is sent."""

import pytest
from playwright.sync_api import expect

from ..casts import TEAMS
from ..screens import drawn, highlighted, newest, on_the_sheet, press, row, step


@pytest.fixture
def table(serve):
    return serve(
        "pte", *TEAMS[:-1], "add Rat --hp 50 --side foe --speed 7 --count 2", "battle start"
    )


def select(gm, name):
    press(gm, name, "#table")
    expect(gm.get_by_label("Name", exact=True)).to_have_value(name)


def tick(gm, *names):
    for name in names:
        gm.get_by_label(f"Select {name} too").check()
    expect(highlighted(gm)).to_have_text(list(names))


def is_for_nobody(gm):
    expect(gm.locator("#said")).to_contain_text("Nobody is selected")
    gm.keyboard.press("Escape")
    expect(gm.locator("#said")).to_be_empty()


def test_the_table_changes_under_the_gms_hands(table, relay, visit):
    gm = visit(network := relay(table), table.gm)

    with step("after a switch the newcomer takes the hit"):
        gm.keyboard.type("w")
        expect(gm.locator("#dialog")).to_be_visible()
        gm.keyboard.press("Enter")
        expect(gm.locator("#dialog")).to_be_hidden()
        gm.keyboard.type("7\n")
        expect(row(gm, "Bulba")).to_contain_text("33/40")
        assert table["Pika"]["hp"] == 60
        drawn(gm, table("undo 2"))

    with step("the selection follows a switch from a phone, and never one out of sight"):
        expect(highlighted(gm)).to_have_text(["Pika"])
        table("switch Pika Bulba")
        expect(highlighted(gm)).to_have_text(["Bulba"])
        revision = table("battle leave Bulba").entry
        expect(highlighted(gm)).to_have_count(0)
        gm.keyboard.type("7\n")
        is_for_nobody(gm)
        assert table.get("/api/table").json()["revision"] == revision
        drawn(gm, table("undo 2"))

    with step("a typed amount does not follow a switch from elsewhere"):
        select(gm, "Pika")
        gm.keyboard.type("7")
        drawn(gm, table("switch Pika Bulba"))
        gm.keyboard.press("Enter")
        is_for_nobody(gm)
        assert (table["Pika"]["hp"], table["Bulba"]["hp"]) == (60, 40)
        drawn(gm, table("undo"))

    with step("a half-typed value is dropped with its sheet"):
        select(gm, "Pika")
        gm.get_by_label("HP", exact=True).click()
        gm.keyboard.type("1")
        drawn(gm, switched := table("switch Pika Bulba"))
        gm.keyboard.type("5\n")
        is_for_nobody(gm)
        assert table("log").entries[-1].number == switched.entry
        drawn(gm, table("undo"))

    with step("folding a bench away lets go of those on it"):
        press(gm, "1 benched")
        select(gm, "Bulba")
        press(gm, "1 benched")
        expect(gm.locator("#targets")).to_have_text("Select somebody")

    with step("a late answer leaves alone what was ticked since"):
        network.stall()
        gm.keyboard.type("n")
        tick(gm, "Rat 2", "Ash")
        network.flow()
        expect(gm.locator("#top")).to_contain_text("Up Rat 1")
        gm.keyboard.type("7\n")
        expect(row(gm, "Ash")).to_contain_text("33/40")
        assert table["Rat 2"]["hp"] == 43

    with step("the list of dealers never slips to another"):
        select(gm, "Rat 2")
        by = gm.get_by_label("Dealt by")
        by.select_option(label="by Ash")
        drawn(gm, table("order Ash --after Pika", "set Ash --name Red"))
        expect(by.locator(":checked")).to_have_text("by Red")
        by.select_option(label="by Pika")
        drawn(gm, table("switch Pika Bulba"))
        expect(by.locator(":checked")).to_have_text("by nobody")
        drawn(gm, table("next Red"))
        expect(by.locator(":checked")).to_have_text("by Red")
        drawn(gm, table("undo 6"))

    with step("a creature that is renamed on its sheet stays selected"):
        gm.get_by_label("Name", exact=True).fill("Rex")
        gm.keyboard.type("\n7\n")
        expect(row(gm, "Rex")).to_contain_text("43/50")
        assert table["Pika"]["hp"] == 60
        drawn(gm, table("undo 2"))

    with step("the sheet of the one who was selected before cannot be used"):
        network.stall()
        press(gm, "Rat 1", "#table")
        expect(gm.locator("#sheet")).to_have_attribute("inert", "")
        network.flow()
        on_the_sheet(gm, "Hide")
        expect(newest(gm)).to_contain_text('hide "Rat 1"')

    with step("a click on a row selects it alone"):
        tick(gm, "Rat 1", "Rat 2")
        press(gm, "Pika", "#table")
        expect(highlighted(gm)).to_have_text(["Pika"])

    with step("an open form keeps its creature through a rename"):
        press(gm, "Status")
        gm.get_by_role("textbox", name="status").fill("dazed")
        drawn(gm, table("set Pika --name Sparky", "set Bulba --name Pika"))
        press(gm, "Give a status", "#dialog")
        expect(newest(gm)).to_contain_text("Sparky is dazed")

    with step("ticks outlive neither a form nor the battle"):
        tick(gm, "Rat 1", "Rat 2")
        press(gm, "Status")
        gm.get_by_role("textbox", name="status").fill("dazed")
        press(gm, "Give a status", "#dialog")
        expect(row(gm, "Rat 1")).to_contain_text("dazed")
        expect(gm.locator(".mark:checked")).to_have_count(0)
        tick(gm, "Rat 1", "Rat 2")
        drawn(gm, table("damage all 15", "battle end"))
        press(gm, "Ash", "#table")
        gm.keyboard.type("+10\n")
        expect(row(gm, "Ash")).to_contain_text("35/40")
        assert table["Rat 1"]["hp"] == 35

    with step("the selection stays on its creature through an amendment and an undo"):
        first = table("add Bat --hp 20 --count 2").entry
        table("add Bat --hp 80 --count 2")
        press(gm, "Bat 3", "#table")
        table(f"amend {first} add Bat --hp 20 --count 3")
        expect(highlighted(gm)).to_have_text(["Bat 4"])
        drawn(gm, table("undo 2", "add Bat --hp 9 --count 2"))
        expect(highlighted(gm)).to_have_count(0)
