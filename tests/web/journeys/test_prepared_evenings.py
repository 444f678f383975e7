"""A prepared encounter, from the empty table to recovery, with no command typed."""

from playwright.sync_api import expect

from ..markup import Reader, syntax_in
from ..screens import after_a_moment, newest, press, roll, row, step, tap


def enter(gm, button, move=None, **values):
    after_a_moment(gm)
    press(gm, button)
    form = gm.locator("form.creature")
    expect(gm.locator("#dialog form .strong")).to_be_visible()
    if gm.locator("#dialog #pick").count():
        after_a_moment(gm)
        press(gm, "Make your own…")
    set_cells(form, values)
    if move:
        form.get_by_role("button", name="+ New").click()
        set_cells(form.locator(".move-row"), move)
    press(gm, "Add", "#dialog")
    expect(gm.locator("#dialog")).to_be_hidden()


def set_cells(within, values):
    for caption, value in values.items():
        caption_is = within.page.get_by_text(caption.replace("_", " "), exact=True)
        field = within.locator(".cell").filter(has=caption_is).locator("input, select").first
        if value is True:
            field.check()
        elif field.evaluate("(it) => it.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(str(value))


def invite(gm, visit, table, name):
    press(gm, "Phones")
    after_a_moment(gm)
    press(gm, f"Invite {name}")
    link = gm.get_by_role("link", name=f"{name}'s team").get_attribute("href")
    expect(gm.locator("#dialog svg")).to_have_count(2)
    press(gm, "Close")
    return visit(table, link.partition("token=")[2], phone=True)


def use_real_dice(gm):
    press(gm, "More")
    after_a_moment(gm)
    press(gm, "House rules")
    gm.get_by_label("Dice", exact=True).select_option(label="Real dice")
    expect(newest(gm)).to_contain_text("dice")
    press(gm, "Close")


def attack(phone, move, target):
    after_a_moment(phone)
    tap(phone, move)
    phone.locator("#dialog").get_by_label(target).check()
    tap(phone, "Use it")


def test_pokemon(serve, visit):
    table = serve("pte")
    gm = visit(table, table.gm)

    with step("the party and a foe are entered, and a phone is invited"):
        enter(gm, "Add somebody", Name="Ash", Max_HP=40, Trainer=True)
        spark = {"Name": "Spark", "Damage_dice": "2d6+8", "Type": "Electric", "AC": 2}
        pika = {"Name": "Pika", "Max_HP": 40, "Owner": "Ash", "Speed": 9, "Attack": 6}
        enter(gm, "Add to the party", spark, **pika)
        bite = {"Name": "Bite", "Damage_dice": "1d6+20", "AC": 3}
        foe = {"Name": "Gull", "Max_HP": 30, "Speed": 4, "Types": "Water", "Encounter": "Pier"}
        enter(gm, "Prepare an encounter", bite, **foe)
        use_real_dice(gm)
        phone = invite(gm, visit, table, "Ash")
        expect(phone.locator("#keypad")).to_be_visible()
        expect(gm.get_by_role("region", name="Pier")).to_contain_text("The party wins")
        assert "Gull" not in phone.content()

    with step("the player attacks"):
        press(gm, "Start Pier")
        expect(phone.locator("#top")).to_contain_text("Your turn: Pika")
        attack(phone, "Spark", "Gull")
        roll(phone, "1d20 for Pika's accuracy", 10)
        roll(phone, "2d6 for Pika's damage", 2)
        expect(row(gm, "Gull")).to_contain_text("6/24")  # (2 + 8 + 6 Attack) × 1.5 against Water.
        expect(phone.locator("#said")).to_contain_text("Gull takes damage, and is bloodied")
        expect(newest(gm)).to_contain_text("by Ash")
        after_a_moment(phone)
        tap(phone, "End turn")

    with step("the GM sees the odds, and attacks"):
        expect(gm.locator("#top")).to_contain_text("Up Gull")
        press(gm, "Pika")
        gm.keyboard.press("1")
        expect(row(gm, "Pika").locator(".attempt")).to_contain_text("90% to hit · about 2")  # AC 3.
        expect(row(gm, "Pika").locator(".attempt")).to_contain_text("90% to injure (likely 2")
        gm.keyboard.press("Enter")
        roll(gm, "Gull's accuracy", 12)
        roll(gm, "Gull's damage", 3)
        expect(row(phone, "Pika")).to_contain_text("17/32")
        press(gm, "Next turn")

    with step("the player wins"):
        expect(phone.locator("#top")).to_contain_text("Your turn: Ash")
        after_a_moment(phone)
        tap(phone, "End turn")
        expect(phone.locator("#top")).to_contain_text("Your turn: Pika")
        attack(phone, "Spark", "Gull")
        roll(phone, "accuracy", 2)
        roll(phone, "damage", 2)
        expect(phone.locator("#said")).to_contain_text("Gull is down")

    with step("the wounds are healed, and the book of scars tells of them"):
        press(gm, "End battle")
        press(gm, "Start: Center for Pika")
        expect(row(phone, "Pika")).to_contain_text("40/40")
        tap(phone, "Book of scars")
        scars = phone.get_by_role("region", name="Pika").get_by_role("listitem")
        expect(scars).to_contain_text(["the 50% marker", "By Gull Massive damage (23), from Bite."])
        expect(scars).to_contain_text(["Healed on day 1 (Pokémon Center)"] * 2)
        gm.reload()
        assert syntax_in(gm.content()) == syntax_in(phone.content()) == []


def test_odyssey(serve, visit):
    table = serve("odyssey")
    gm = visit(table, table.gm)

    with step("a name and max HP are enough"):
        press(gm, "Add somebody")
        expect(gm.locator("#dialog").get_by_label("Name", exact=True)).to_be_focused()
        gm.keyboard.type("Bo")
        gm.keyboard.press("Tab")
        gm.keyboard.type("20\n")
        expect(row(gm, "Bo")).to_contain_text("20/20")
        assert "20/20" in Reader(table, table.player).row("Bo")
        table("undo")

    with step("a hero and a foe are entered, and a phone is invited"):
        cut = {"Name": "Cut", "Strike": True, "MP": 2}
        enter(gm, "Add somebody", cut, Name="Aria", Max_HP=10, Max_MP=5, Initiative=9, Evasion=1)
        foe = {"Name": "Cop", "Max_HP": 30, "Physical_Attack": 3, "Encounter": "Gate"}
        enter(gm, "Prepare an encounter", **foe)
        use_real_dice(gm)
        phone = invite(gm, visit, table, "Aria")
        expect(gm.get_by_role("region", name="Gate")).to_contain_text("The party wins")

    with step("the player attacks"):
        press(gm, "Start Gate")
        attack(phone, "Cut", "Cop")
        roll(phone, "1d10 for Aria's strike", 7)
        expect(row(gm, "Cop")).to_contain_text("16/30")  # Doubled, since it has no Shell.
        expect(row(phone, "Aria")).to_contain_text("MP 3/5")
        after_a_moment(phone)
        tap(phone, "End turn")

    with step("the GM sees the odds, and attacks"):
        expect(gm.locator("#top")).to_contain_text("Up Cop")
        press(gm, "Aria")
        press(gm, "Attack", "#moves")
        # A d10 of 1 to 6 hits, for 8 to 18, and from 2 on that is her 10 HP.
        odds = row(gm, "Aria").locator(".attempt")
        expect(odds).to_contain_text("60% to hit · about 12 damage (8–18)")
        expect(odds).to_contain_text("50% down")
        press(gm, "Use Attack on Aria ⏎")
        roll(gm, "Cop's strike", 2)
        expect(row(phone, "Aria")).to_contain_text("down")

    with step("the injury is healed, and the book of scars tells of it"):
        press(gm, "End battle")
        roll(gm, "Aria's injury", 8)
        press(gm, "All ways for Aria")
        for night in (2, 3):
            after_a_moment(gm)
            expect(gm.locator("#dialog [data-revision]")).to_have_attribute(
                "data-revision", gm.locator("#top").get_attribute("data-revision")
            )
            press(gm, "Do the first step: Inn")
            expect(gm.locator("#top")).to_contain_text(f"Day {night}")
        tap(phone, "Book of scars")
        expect(phone.locator(".scars li")).to_contain_text("Day 1 Evasion, by Cop")
        expect(phone.locator(".scars li")).to_contain_text("Healed on day 2 (Inn)")
        gm.reload()
        assert syntax_in(gm.content()) == syntax_in(phone.content()) == []
