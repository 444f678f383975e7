"""A battle and a recovery in each game, with the GM's page and a phone side by side."""

import pytest
from playwright.sync_api import expect

from scarbook import games

from .screens import command, newest, on_the_sheet, press, row

POKEMON = [name for name in games.names() if name != "odyssey"]
TEAMS = [
    "option morale off",
    "add Ash --hp 40 --trainer --speed 5",
    "add Pika --hp 60 --owner Ash --speed 9",
    "add Bulba --hp 40 --owner Ash --speed 3",
    "add Rat --hp 20 --side foe --speed 7 --count 2",
]
HEROES = [
    "add Aria --hp 20 --initiative 9",
    "add Doc --hp 20 --initiative 5",
    "add Cop --hp 30 --side foe --initiative 7 --physical-attack 4",
    "option dice ask",
]


@pytest.mark.parametrize("rules", POKEMON)
def test_pokemon_by_keyboard(serve, visit, rules):
    table = serve(rules, *TEAMS)
    gm, phone = visit(table, table.gm), visit(table, table.invite("Ash"), phone=True)
    keys = gm.keyboard
    command(gm, "battle start")
    expect(phone.locator("#top")).to_contain_text("Your turn: Pika")
    expect(row(gm, "Bulba")).to_be_hidden()

    expect(gm.locator("#top")).to_contain_text("Up Pika")
    keys.type("kk k ")  # The order is Pika, Rat 1, Rat 2, Ash; Ash is selected.
    expect(gm.locator("#targets")).to_have_text("→ Rat 1, Pika")
    keys.press("Escape")
    keys.type("j j 10")
    expect(row(gm, "Rat 2").locator(".preview")).to_have_text("10/16, +2 injuries")
    keys.press("Enter")
    expect(row(phone, "Rat 1")).to_contain_text("bloodied")
    expect(newest(gm)).to_contain_text("Pika hits Rat 2")

    keys.type("n")
    expect(gm.locator("#top")).to_contain_text("Up Rat 1")
    keys.type("n")
    expect(phone.locator("#top")).to_contain_text("You're next: Ash")
    keys.type("kk31\n")
    expect(row(phone, "Pika")).to_contain_text("29/48")
    keys.type("+5\n")
    expect(row(phone, "Pika")).to_contain_text("34/48")
    keys.type("u")
    expect(row(phone, "Pika")).to_contain_text("29/48")
    keys.type("s")
    expect(gm.get_by_role("textbox", name="status")).to_be_focused()
    keys.type("poi\n")
    expect(row(phone, "Pika")).to_contain_text("poisoned")
    expect(gm.locator("#dialog")).to_be_hidden()
    keys.type("w")
    expect(gm.locator("#dialog")).to_be_visible()
    keys.press("Enter")
    expect(newest(gm)).to_contain_text("switch Pika Bulba")

    keys.type("/battle e")
    expect(gm.get_by_role("listbox").locator("code")).to_have_text(["end"])
    keys.press("Tab")
    expect(gm.get_by_label("Command")).to_have_value("battle end ")
    keys.press("Enter")
    expect(gm.get_by_role("form", name="Rest")).to_be_visible()
    keys.type("center\n")
    expect(row(phone, "Pika")).to_contain_text("60/60")


@pytest.mark.parametrize("rules", POKEMON)
def test_pokemon_by_pointer(serve, visit, rules):
    points = "--pp 2" if rules == "pte" else "--ap 4"
    table = serve(rules, *TEAMS, f"set Ash {points}")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Ash"), phone=True)
    press(gm, "Start battle")
    press(gm, "1 benched")
    expect(row(gm, "Bulba")).to_be_visible()
    for name in ("Rat 1", "Rat 2"):
        gm.get_by_label(f"Select {name} too").check()
    gm.get_by_label("Amount").fill("20")
    press(gm, "Damage")
    expect(row(phone, "Rat 2")).to_contain_text("down")

    for key in ("3", "1", "Damage"):
        phone.get_by_role("button", name=key, exact=True).tap()
    expect(row(gm, "Pika")).to_contain_text("29/48")
    expect(newest(gm)).to_contain_text("by Ash")
    for key in ("9", "Heal"):
        phone.get_by_role("button", name=key, exact=True).tap()
    expect(row(gm, "Pika")).to_contain_text("38/48")
    phone.get_by_role("button", name="Undo").tap()
    expect(row(gm, "Pika")).to_contain_text("29/48")
    phone.get_by_role("button", name="Switch").tap()
    phone.get_by_role("button", name="Pika → Bulba").tap()
    expect(gm.locator("#top")).to_contain_text("Next Bulba")

    press(gm, "End battle")
    press(gm, "Treat")
    expect(row(phone, "Pika")).to_contain_text("29/54")
    press(gm, "To 07:00")
    expect(phone.locator("#top")).to_contain_text("Day 2, 07:00")
    press(gm, "Visit")
    expect(row(phone, "Pika")).to_contain_text("60/60")


def roll(page, purpose, faces):
    expect(page.locator("#question")).to_contain_text(purpose)
    page.keyboard.type(f"{faces}\n")


def test_odyssey_by_keyboard(serve, visit):
    table = serve("odyssey", *HEROES)
    gm, phone = visit(table, table.gm), visit(table, table.player, phone=True)
    phone.get_by_label("I play").select_option("Doc")
    command(gm, "battle start")
    expect(row(gm, "Aria")).to_contain_text("2 AP")
    gm.keyboard.type("n")
    expect(phone.locator("#top")).to_contain_text("You're next: Doc")
    gm.keyboard.type("/strike cop aria\n")
    roll(gm, "1d10 for Cop's strike", 6)
    expect(row(phone, "Aria")).to_contain_text("down")
    gm.keyboard.type("battle end\n")
    roll(gm, "1d12 for Aria's injury", 8)
    expect(row(phone, "Aria")).to_contain_text("injured: Evasion")
    gm.keyboard.type("inn --nights 2\n")
    expect(row(phone, "Aria")).to_contain_text("20/20")
    expect(row(gm, "Aria")).not_to_contain_text("injured")


def test_odyssey_by_pointer(serve, visit):
    table = serve("odyssey", *HEROES, "injure Aria --roll 9")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Aria"), phone=True)
    press(gm, "Start battle")
    press(gm, "Hold 1 AP")
    expect(row(phone, "Aria")).to_contain_text("holds 1 AP")
    press(gm, "Next turn")
    expect(gm.locator("#top")).to_contain_text("Up Cop")
    on_the_sheet(gm, "Strike…")
    press(gm, "Strike", "#dialog")
    gm.get_by_label("The faces add up to").fill("7")
    press(gm, "OK")
    expect(row(phone, "Aria")).to_contain_text("down")
    press(gm, "End battle")
    press(gm, "Roll it for me")

    gm.get_by_label("Doc Treats").select_option(label="Aria: injury")
    gm.get_by_label("Cook").check()
    gm.get_by_label("Shelter", exact=True).check()
    press(gm, "Make camp")
    expect(row(phone, "Aria").get_by_role("img", name="1 injury")).to_be_visible()
    gm.reload()
    expect(gm.get_by_label("Shelter", exact=True)).to_be_checked()
    press(gm, "Make camp")  # Last night's jobs again.
    expect(phone.locator("#top")).to_contain_text("Day 3")
    assert (table["Aria"]["injuries"], table["Aria"]["hp"]) == (0, 20)
