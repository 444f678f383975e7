"""Moves, statuses and offers, on the GM's screen and on a phone."""

from playwright.sync_api import expect

from ..casts import WITH_MOVES
from ..screens import (
    after_a_moment,
    button,
    drawn,
    in_no_time,
    newest,
    on_the_sheet,
    outbox,
    press,
    roll,
    row,
    step,
    tap,
)


def test_the_gm_takes_turns(serve, visit):
    table = serve("ptu", *WITH_MOVES, "learn B Bite --db 2")
    table('define status bleeding --turn-start "lose 1/8"')
    gm = visit(table, table.gm)
    dialog, reminders = gm.locator("#dialog"), gm.locator("#reminders")

    with step("one digit is a move if there is one, and anything more is an amount"):
        hits = {"j2\n": 90, "2j\n": 90, "j2\n\n": 90, "j21\n": 78, "j-2\n": 97, "j9\n": 90}
        for keys, hp in hits.items():
            gm.keyboard.type(keys)
            expect(row(gm, "B")).to_contain_text(f"{hp}/99")
            expect(outbox(gm)).to_be_empty()
            assert table["B"]["hp"] == hp, keys
            gm.keyboard.press("k")
            drawn(gm, table("undo"))

    with step("an attack is not aimed at its user, and one for all needs no target"):
        gm.keyboard.type("1\n")
        expect(gm.locator("#said")).to_contain_text("Select whom Jab is for")
        gm.keyboard.press("Escape")
        gm.keyboard.type("3")
        expect(gm.locator(".attempt:not(:empty)")).to_have_text(["100% to hit · 5 damage"] * 2)
        gm.keyboard.press("Enter")
        expect(row(gm, "C")).to_contain_text("94/99")
        gm.keyboard.type("3\n")
        expect(gm.locator("#said")).to_contain_text("one battle allows. “For free” allows it.")
        assert [table[it]["hp"] for it in "ABC"] == [99, 94, 94]
        drawn(gm, table("undo"))

    with step("a saved move is picked from the sheet"):
        on_the_sheet(gm, "Move…")
        gm.locator(".picks [role=option]").filter(has_text="Kick").click()
        dialog.get_by_role("checkbox", name="B", exact=True).check()
        press(gm, "Use", "#dialog")
        expect(row(gm, "B")).to_contain_text("90/99")

    with step("an ability that is chosen has a card"):
        rally = 'trait.rally.offer = { when = "chosen", does = "stage attack +1" }'
        drawn(gm, table("undo", ["define", "text", rally], "set A --trait rally"))
        press(gm, "Rally", "#moves")
        gm.locator("#use").click()
        expect(gm.locator("#entries")).to_contain_text("A uses Rally")

    with step("the status form says what each does, and so does the chip"):
        after_a_moment(gm)
        press(gm, "Status")
        offers = gm.locator(".picks [role=option]")
        cursed = offers.filter(has=gm.get_by_text("cursed", exact=True))
        expect(cursed).to_contain_text("loses 2 Ticks")
        gm.keyboard.type("bleex")
        expect(gm.get_by_text("Nothing here has that name")).to_be_visible()
        gm.keyboard.press("Backspace")
        expect(offers).to_have_count(1)
        offers.click()
        gm.keyboard.press("Enter")
        line = "At the start of its turn it loses 1/8 of max HP."
        expect(row(gm, "A").locator(".chip.status")).to_have_attribute("title", line)
        expect(gm.locator("#sheet")).to_contain_text(line)

    with step("the odds of another such hit are asked again, with a change"):
        drawn(gm, table("damage C 1d10 --roll 1"))
        row(gm, "C").get_by_role("button", name="another such hit").click()
        gm.get_by_text("Change the question").click()
        dialog.get_by_label("Rounds").fill("1")
        press(gm, "Ask again")
        bars = dialog.get_by_role("list", name="C: down").get_by_role("listitem")
        expect(bars).to_have_text(["round 1 0%"])
        after_a_moment(gm)
        press(gm, "Close")
        drawn(gm, table("undo"))

    with step("the moves on offer follow the user"):
        press(gm, "B", "#table")
        expect(gm.locator("#sheet").get_by_label("name")).to_have_value("B")
        press(gm, "More")
        press(gm, "Use", "#dialog")
        target = dialog.get_by_role("checkbox", name="B", exact=True)
        expect(target).to_be_checked()
        dialog.locator("select").first.select_option(label="B")
        expect(gm.locator(".picks")).to_contain_text("Bite")
        expect(gm.locator(".picks")).not_to_contain_text("Kick")
        expect(target).not_to_be_checked()
        after_a_moment(gm)
        press(gm, "Close")

    with step("a picked move does not pass to the next fighter"):
        gm.keyboard.type("j1")
        expect(gm.locator("#use")).to_have_text("Use Jab on C ⏎")
        drawn(gm, table("next"))
        gm.keyboard.press("Enter")
        expect(gm.locator("#use")).to_be_hidden()
        expect(outbox(gm)).to_be_empty()
        assert table["C"]["hp"] == 99

    with step("a save appears with its turn, and is rolled once"):
        drawn(gm, table("status C paralyzed"))
        expect(reminders).to_be_hidden()
        gm.keyboard.press("n")
        expect(reminders).to_contain_text("A save of 5")
        with in_no_time(gm):
            button(gm, "Roll the save", "#reminders").dblclick()
        expect(newest(gm)).to_contain_text("the save against paralyzed")
        expect(button(gm, "Roll the save", "#reminders")).to_have_count(0)
        expect(outbox(gm)).to_be_empty()
        expect(gm.locator(".entry").filter(has_text="the save against")).to_have_count(1)

    with step("a foe is caught, and given a potion"):
        drawn(gm, table("add Ash --hp 9 --trainer", "damage C 30"))
        on_the_sheet(gm, "Catch…")
        press(gm, "Catch", "#dialog")
        expect(dialog).to_be_hidden()
        gm.get_by_text("Not in the battle").click()
        press(gm, "1 benched")
        press(gm, "C", "#table")
        expect(gm.locator("#sheet:not([inert])").get_by_label("Name")).to_have_value("C")
        on_the_sheet(gm, "Item…")
        gm.locator('.picks [data-fill="potion"]').click()
        gm.keyboard.press("Enter")
        expect(newest(gm)).to_contain_text("Ash uses Potion on C")


def test_a_round_with_offers(serve, visit, few_fights):
    table = serve("ptu", "add Mara --hp 50 --trainer", "add Pika --hp 200 --owner Mara")
    table("set Pika --trait static --move Protect")
    table("add --from Ekans --level 18 --encounter 'Encounter 1'")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Mara"), phone=True)
    bite, reminders = "use Ekans Bite Pika --roll 12 --roll 5", gm.locator("#reminders")

    with step("a hit brings offers, of which the GM takes one by its key"):
        press(gm, "Start Encounter 1")
        expect(row(gm, "Ekans")).to_be_visible()
        table(bite)
        told = gm.get_by_role("group", name="Reminders")
        expect(told).to_contain_text("Ekans's Bite hits Pika for")
        expect(reminders).to_contain_text("Pika may use z Protect x Static")
        expect(phone.locator("#said")).to_contain_text("Bite hits Pika for")
        gm.keyboard.press(button(gm, "Use Protect").get_attribute("aria-keyshortcuts"))
        expect(newest(gm)).to_contain_text("Pika uses Protect")
        assert table["Pika"]["hp"] == 200

    with step("the phone takes one"):
        table(bite)
        tap(phone, "Use Static")
        expect(row(gm, "Ekans")).to_contain_text("paralyzed")

    with step("an offer is on the keypad too, where a double tap takes it once"):
        drawn(gm, table("undo 4"))
        drawn(phone, hit := table(bite))
        drawn(gm, hit)
        tap(phone, "HP")
        with in_no_time(phone):
            button(phone, "Use Protect").dblclick()
        expect(row(gm, "Pika")).to_contain_text("200/200")
        expect(reminders).to_be_hidden()
        expect(phone.locator(".offer")).to_have_count(0)

    with step("an offer keeps its key, and a key without one types nothing"):
        table("undo")
        expect(reminders).to_contain_text("z Protect x Static")
        gm.keyboard.press("x")
        expect(gm.locator(".offer button")).to_have_text(["z Protect"])
        expect(outbox(gm)).to_be_empty()
        gm.keyboard.press("x")
        expect(gm.locator("#said")).to_have_text("No offer has the key x.")
        gm.keyboard.press("z")
        expect(row(gm, "Pika")).to_contain_text("200/200")

    with step("a second press does not take the offer that has moved there"):
        drawn(gm, table("undo 2"))
        gm.clock.fast_forward(1200)
        protect = button(gm, "Use Protect")
        expect(protect).to_have_css("pointer-events", "auto")
        with in_no_time(gm):
            press(gm, "Use Static")
            expect(button(gm, "Use Static")).to_have_count(0)
            expect(protect).to_have_css("pointer-events", "none")
        gm.clock.fast_forward(1200)
        expect(protect).to_have_css("pointer-events", "auto")

    with step("an offer for those who are near asks who they are"):
        table("next Pika", "set Ekans --trait aftermath --current-hp 1")
        drawn(gm, table("use Pika Struggle Ekans --roll 15 --roll 8 --free"))
        gm.clock.fast_forward(1200)
        press(gm, "Aftermath…")
        gm.locator('#dialog [data-name="Pika"] input').check()
        hp = table["Pika"]["hp"]
        press(gm, "Use it")
        expect(row(gm, "Pika")).to_contain_text(f"{hp - 200 // 4}/")


def tick(phone, *names):
    for name in names:
        phone.locator("#dialog").get_by_label(name).check()


def test_a_player_takes_turns(serve, visit):
    moves = '--move "Quick Attack" --move "Razor Leaf" --move Tackle'
    table = serve("ptu", "option damage set", f"add A --hp 99 --speed 1 {moves} --trait unnerve")
    table("add F --hp 99 --side foe --speed 4 --count 2", "battle start")
    phone = visit(table, table.invite("A"), phone=True)
    dialog, said = phone.locator("#dialog"), phone.locator("#said")

    with step("it names whom an offer is for, and can cut in"):
        tap(phone, "Unnerve…")
        tick(phone, "F 1", "F 2")
        tap(phone, "Use it")
        expect(phone.locator("#table .chip", has_text="unnerved")).to_have_count(2)
        after_a_moment(phone)
        tap(phone, "Moves")
        expect(phone.get_by_label("Quick Attack")).to_contain_text("can cut in")

    with step("it tells what others do, and keeps the answer to its own undo"):
        drawn(phone, table("damage A 5 --by F1"))
        expect(said).to_contain_text("F 1 hits A for 5 → 94.")
        tap(phone, "HP", "7", "Damage")
        expect(row(phone, "A")).to_contain_text("87/99")
        tap(phone, "Undo")
        expect(row(phone, "A")).to_contain_text("94/99")
        expect(said).to_contain_text("Undid")

    with step("it aims at an area"):
        table("status A confused", "counter A potions 1", "damage A 25", "next A")
        after_a_moment(phone)
        tap(phone, "Razor Leaf")
        tick(phone, "F 1", "F 2")
        expect(dialog.locator("input:checked")).to_have_count(2)
        expect(dialog).to_contain_text("Cone 2")
        tap(phone, "Close")

    with step("it saves with its own dice, and uses an item"):
        phone.get_by_label("I roll real dice").check()
        tap(phone, "Roll the save")
        roll(phone, "A's save against confused", 16)
        expect(row(phone, "A")).not_to_contain_text("confused")
        after_a_moment(phone)
        tap(phone, "Item…")
        phone.get_by_label("Item").select_option(label="Potion (1 left)")
        tap(phone, "Use it")
        expect(dialog).to_contain_text("Tap who it is for")
        dialog.get_by_role("checkbox").first.check()
        after_a_moment(phone)
        tap(phone, "Use it")
        expect(row(phone, "A")).to_contain_text("89/99")
        assert table["A"]["counters"] == {"potions": 0}

    with step("the GM switches the players' turns off and on"):
        gm = visit(table, table.gm)
        expect(button(phone, "End turn")).to_be_visible()
        press(gm, "Phones")
        gm.get_by_label("Players take their own turns").uncheck()
        expect(button(phone, "7")).to_be_visible()
        expect(button(phone, "Moves")).to_be_hidden()
        expect(gm.locator("#dialog")).not_to_contain_text("Sending")
        gm.get_by_label("Players take their own turns").check()
        expect(button(phone, "End turn")).to_be_visible()

    with step("a link that the GM ends under the dice question says so"):
        phone.get_by_label("I roll real dice").uncheck()
        drawn(phone, table("remove F2", "option dice ask", "next", "next"))
        tap(phone, "Tackle")
        expect(dialog.locator('[data-name="F 1"] input')).to_be_checked()
        tap(phone, "Use it")
        expect(phone.locator("#question")).to_contain_text("accuracy")
        press(gm, "Revoke A's link")
        expect(phone.get_by_text("The GM has ended this link")).to_be_visible()
