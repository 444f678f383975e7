"""A battle and a recovery, with the GM's page and a phone side by side."""

from playwright.sync_api import expect

from ..casts import TEAMS
from ..screens import (
    after_a_moment,
    command,
    drawn,
    newest,
    on_the_sheet,
    press,
    roll,
    row,
    step,
    tap,
)

HEROES = [
    "add Aria --hp 20 --initiative 9",
    "add Doc --hp 20 --initiative 5",
    "add Cop --hp 30 --side foe --initiative 7 --physical-attack 4",
    "option dice ask",
]


def test_pokemon_by_keyboard(serve, visit):
    table = serve("pte", *TEAMS)
    gm, phone = visit(table, table.gm), visit(table, table.invite("Ash"), phone=True)
    keys = gm.keyboard

    with step("the battle starts"):
        command(gm, "battle start")
        expect(phone.locator("#top")).to_contain_text("Your turn: Pika")
        expect(gm.locator("#top")).to_contain_text("Up Pika")
        expect(row(gm, "Bulba")).to_be_hidden()

    with step("two are ticked, and hit at once"):
        keys.type("kk k ")  # The order is Pika, Rat 1, Rat 2, Ash; Ash is selected.
        expect(gm.locator("#targets")).to_have_text("→ Rat 1, Pika")
        keys.press("Escape")
        keys.type("j j 10")
        expect(row(gm, "Rat 2").locator(".preview")).to_have_text("10/16, +2 injuries")
        keys.press("Enter")
        expect(row(phone, "Rat 1")).to_contain_text("bloodied")
        expect(newest(gm)).to_contain_text("Pika hits Rat 2")

    with step("the foes hit back, and a healing is undone"):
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

    with step("a status and a switch"):
        expect(row(gm, "Pika")).to_contain_text("29/48")
        keys.type("s")
        expect(gm.get_by_role("textbox", name="status")).to_be_focused()
        keys.type("poi\n")
        expect(row(phone, "Pika")).to_contain_text("poisoned")
        expect(gm.locator("#dialog")).to_be_hidden()
        keys.type("w")
        expect(gm.locator("#dialog")).to_be_visible()
        keys.press("Enter")
        expect(newest(gm)).to_contain_text("switch Pika Bulba")
        expect(gm.locator("#dialog")).to_be_hidden()

    with step("the command bar ends the battle, and heals"):
        keys.type("/battle e")
        expect(gm.get_by_role("listbox").locator("code")).to_have_text(["end"])
        keys.press("Tab")
        expect(gm.get_by_label("Command")).to_have_value("battle end ")
        keys.press("Enter")
        expect(gm.get_by_role("form", name="Rest")).to_be_visible()
        keys.type("center\n")
        expect(row(phone, "Pika")).to_contain_text("60/60")


def test_pokemon_by_pointer(serve, visit):
    table = serve("ptu", *TEAMS, "set Ash --ap 4")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Ash"), phone=True)

    with step("the GM downs two foes at once"):
        press(gm, "Start battle")
        press(gm, "1 benched")
        expect(row(gm, "Bulba")).to_be_visible()
        for name in ("Rat 1", "Rat 2"):
            gm.get_by_label(f"Select {name} too").check()
        gm.get_by_label("Amount").fill("20")
        press(gm, "Damage")
        expect(row(phone, "Rat 2")).to_contain_text("down")

    with step("the phone damages, heals and undoes"):
        tap(phone, "3", "1", "Damage")
        expect(row(gm, "Pika")).to_contain_text("29/48")
        expect(newest(gm)).to_contain_text("by Ash")
        tap(phone, "9", "Heal")
        expect(row(gm, "Pika")).to_contain_text("38/48")
        tap(phone, "Undo")
        expect(row(gm, "Pika")).to_contain_text("29/48")

    with step("the keypad leaves a newcomer whose switch is undone"):
        tap(phone, "Switch")
        after_a_moment(phone)
        tap(phone, "Pika → Bulba")
        expect(gm.locator("#top")).to_contain_text("Next Bulba")
        expect(phone.get_by_label("Bulba", exact=True)).to_be_checked()
        drawn(phone, table("undo"))
        after_a_moment(phone)
        tap(phone, "6", "Damage")
        expect(row(phone, "Pika")).to_contain_text("23/48")

    with step("an open list of switches follows the table"):
        tap(phone, "Switch")
        table("switch Pika Bulba")
        expect(phone.locator("#dialog .switches")).to_have_text("Bulba → Pika")
        tap(phone, "Close")
        drawn(phone, table("undo 2"))

    with step("the keypad stays with whom it was tapped or typed for"):
        tap(phone, "5")
        drawn(phone, table("switch Pika Bulba", "set Pika --name Sparky"))
        expect(phone.get_by_role("radio", name="Sparky")).to_be_checked()
        tap(phone, "Damage")
        expect(phone.get_by_role("radio", name="Bulba")).to_be_checked()
        phone.get_by_role("radio", name="Sparky").tap()
        expect(row(phone, "Sparky")).to_contain_text("24/")
        drawn(phone, table("add Vee --hp 9 --owner Ash", "switch Bulba Vee"))
        expect(phone.get_by_role("radio", name="Sparky")).to_be_checked()
        assert table["Sparky"]["hp"] == 29 - 5
        drawn(phone, table("box Sparky"))
        tap(phone, "5", "Damage")
        expect(phone.locator("#said")).to_contain_text("Tap who it is for")
        drawn(gm, table("undo 6"))

    with step("a treatment, a night and the Center"):
        press(gm, "End battle")
        press(gm, "Treat")
        expect(row(phone, "Pika")).to_contain_text("29/54")
        press(gm, "To 07:00")
        expect(phone.locator("#top")).to_contain_text("Day 2, 07:00")
        press(gm, "Visit")
        expect(row(phone, "Pika")).to_contain_text("60/60")


def test_odyssey_by_keyboard_and_then_by_pointer(serve, visit):
    table = serve("odyssey", *HEROES)
    gm, phone = visit(table, table.gm), visit(table, table.player, phone=True)

    with step("a player's chosen character outlasts a rename and a reload"):
        phone.get_by_label("I play").select_option(label="Doc")
        table("set Doc --name Red", "add Doc --hp 9", "battle start Red Doc")
        phone.reload()
        expect(phone.locator("#me :checked")).to_have_text("Red")
        expect(phone.locator("#top")).to_contain_text("Your turn: Red")
        drawn(gm, table("undo 3"))

    with step("a battle is typed, with real dice"):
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

    with step("two nights at an inn"):
        gm.keyboard.type("inn --nights 2\n")
        expect(row(phone, "Aria")).to_contain_text("20/20")
        expect(row(gm, "Aria")).not_to_contain_text("injured")

    with step("another battle is clicked"):
        drawn(gm, table("remove Cop", HEROES[2], "injure Aria --roll 9"))
        press(gm, "Start battle")
        press(gm, "Hold 1 AP")
        expect(row(phone, "Aria")).to_contain_text("holds 1 AP")
        press(gm, "Next turn")
        expect(gm.locator("#top")).to_contain_text("Up Cop")
        press(gm, "Aria", "#table")
        on_the_sheet(gm, "Strike…")
        press(gm, "Strike", "#dialog")
        gm.get_by_label("The faces add up to").fill("7")
        press(gm, "OK")
        expect(row(phone, "Aria")).to_contain_text("down")
        press(gm, "End battle")
        press(gm, "Roll it for me")

    with step("two nights in camp, with the same jobs"):
        gm.get_by_label("Doc Treats").select_option(label="Aria: injury")
        gm.get_by_label("Cook").check()
        gm.get_by_label("Shelter", exact=True).check()
        press(gm, "Make camp")
        expect(row(phone, "Aria").get_by_role("img", name="1 injury")).to_be_visible()
        expect(gm.locator("#top")).to_contain_text("Day 4")
        gm.reload()
        expect(gm.get_by_label("Shelter", exact=True)).to_be_checked()
        press(gm, "Make camp")
        expect(phone.locator("#top")).to_contain_text("Day 5")
        assert (table["Aria"]["injuries"], table["Aria"]["hp"]) == (0, 20)
