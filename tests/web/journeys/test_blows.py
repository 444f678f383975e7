"""The amount box, the questions that it can raise, and putting things right afterwards."""

from playwright.sync_api import expect

from ..screens import (
    after_a_moment,
    answer,
    button,
    drawn,
    in_no_time,
    newest,
    on_the_sheet,
    outbox,
    press,
    read_the_question,
    row,
    step,
)


def test_blows_are_dealt_corrected_and_fatal(serve, visit):
    table = serve("pte", "add Pika --hp 40", "add Rat --hp 40", "damage Pika 21", "damage Rat 2")
    gm = visit(table, table.gm)
    dialog, sheet, said = (gm.locator(it) for it in ("#dialog", "#sheet", "#said"))

    with step("the log is searched, opens to its rule, and is amended"):
        gm.get_by_label("Selected only").check()
        expect(gm.locator(".entry")).to_have_count(2)
        gm.get_by_label("Search the log").fill("massive")
        expect(gm.locator(".entry")).to_have_count(1)
        newest(gm).locator("summary").first.click()
        newest(gm).get_by_text("The rule: Massive").click()
        expect(newest(gm).get_by_text("The half is not rounded")).to_be_visible()
        press(gm, "Correct entry 3")
        gm.get_by_text("Type another command in its place").click()
        gm.get_by_label("What entry 3 should have been").fill("damage Pika 12")
        press(gm, "Amend")
        expect(row(gm, "Pika")).to_contain_text("28/40")
        gm.get_by_label("Search the log").fill("")
        gm.get_by_label("Selected only").uncheck()

    with step("a corrected entry offers its new words, and after an undo its old ones"):
        gm.locator(".entry", has_text="Rat takes 2").locator("summary").first.click()
        amount = dialog.get_by_label("Amount")
        press(gm, "Correct entry 4")
        amount.fill("7")
        gm.keyboard.press("Enter")
        expect(row(gm, "Rat")).to_contain_text("33/40")
        after_a_moment(gm)
        press(gm, "Correct entry 4")
        expect(amount).to_have_value("7")
        press(gm, "Close")
        drawn(gm, table("undo"))
        after_a_moment(gm)
        press(gm, "Correct entry 4")
        expect(amount).to_have_value("2")
        press(gm, "Close")

    with step("values are edited in place, and typing survives a change from elsewhere"):
        sheet.get_by_label("HP", exact=True).click()
        gm.keyboard.type("20\n")
        expect(row(gm, "Pika")).to_contain_text("20/40")
        sheet.get_by_label("speed").fill("1")
        table("damage Rat 1")
        expect(row(gm, "Rat")).to_contain_text("37/40")
        gm.keyboard.type("2\n")
        expect(newest(gm)).to_contain_text("set Pika --speed 12")
        sheet.get_by_label("tier").fill("9")
        gm.keyboard.press("Enter")
        expect(said).to_contain_text("1 to 4")
        expect(sheet.get_by_label("tier")).to_have_value("1")

    with step("typing on confirms no death"):
        drawn(gm, table("set Pika --current-hp 40"))
        gm.keyboard.type("200\n")
        read_the_question(gm)
        expect(button(gm, "Let it happen")).to_be_focused()
        with in_no_time(gm):
            gm.keyboard.type("j12\n")
        answer(gm, "Cancel")
        expect(said).to_contain_text("Cancelled")
        assert table["Pika"]["hp"] == 40

    with step("nor does a held or a double Enter"):
        gm.keyboard.type("200")
        gm.keyboard.down("Enter")
        read_the_question(gm)
        expect(gm.locator("#question")).to_have_text("This kills Pika.")
        expect(button(gm, "Let it happen")).to_be_focused()
        gm.keyboard.down("Enter")  # A repeat, since it has not come up.
        gm.keyboard.up("Enter")
        answer(gm, "Cancel")
        expect(said).to_contain_text("Cancelled")
        with in_no_time(gm):
            gm.keyboard.type("201\n")
            expect(gm.locator("#ask")).to_be_visible()
            gm.keyboard.press("Enter")
        read_the_question(gm)
        assert table["Pika"]["hp"] == 40
        gm.keyboard.press("Enter")
        expect(row(gm, "Pika")).to_contain_text("dead")
        drawn(gm, table("undo"))

    with step("only a death asks for confirmation"):
        gm.keyboard.type("60\n")
        expect(row(gm, "Pika")).to_contain_text("down")
        gm.keyboard.type("90\n")
        expect(gm.locator("#ask[open] #question")).to_have_text("This kills Pika.")
        answer(gm, "Cancel")
        expect(said).to_contain_text("Cancelled")
        gm.keyboard.type("91\n")
        answer(gm, "Let it happen")
        expect(row(gm, "Pika")).to_contain_text("dead")
        assert table["Pika"]["hp"] == -20 - 91

    with step("a name stays text"):
        name = "<img src=x onerror=alert(1)> '\"&"
        table("remove all", ["add", name, "--hp", "40"])
        row(gm, name).locator(".name").click()
        gm.keyboard.type("3\n")
        expect(row(gm, name)).to_contain_text("37/40")
        expect(gm.locator("main img, footer img")).to_have_count(0)

    with step("healing is previewed before Heal is pressed"):
        table("add A --hp 100 --speed 2", "add B --hp 99", "damage B 30")
        drawn(gm, table("battle start A B"))
        press(gm, "B", "#table")
        gm.keyboard.type("10")
        expect(row(gm, "B").locator(".preview")).to_have_text("59/99")
        expect(row(gm, "B")).to_contain_text("or healed: 79/99")
        button(gm, "Heal").hover()
        expect(row(gm, "B").locator(".preview")).to_have_text("79/99")
        press(gm, "Heal")
        expect(newest(gm)).to_contain_text("heal B 10")

    with step("the full form starts from what was typed"):
        gm.keyboard.type("12")
        gm.locator("#blow").get_by_label("kind").select_option("direct")
        press(gm, "Damage, with more choices")
        dialog.get_by_label("take this off first").fill("2")
        press(gm, "Damage", "#dialog")
        expect(newest(gm)).to_contain_text("damage B 12 --by A --kind direct --defense 2")
        expect(gm.locator("#amount")).to_have_value("")

    with step("a note from a form is text"):
        on_the_sheet(gm, "Note…")
        dialog.get_by_label("party").check()
        dialog.get_by_label("Note", exact=True).fill("—wary")
        press(gm, "Write a note", "#dialog")
        expect(newest(gm)).to_contain_text("Note on A: —wary")
        expect(dialog).to_be_hidden()

    with step("no letter before the digits is dropped"):
        gm.keyboard.type("h20\n")
        expect(said).to_contain_text("not an amount")
        gm.keyboard.type("d20\n")
        expect(newest(gm)).to_contain_text("d20: the dice show")
        expect(outbox(gm)).to_be_empty()

    with step("the heavily injured are asked about their action"):
        drawn(gm, table("undo", "set A --injuries 5"))
        gm.keyboard.type("n")
        answer(gm, "Yes: −5 HP")
        expect(gm.locator("#top")).to_contain_text("Up B")
        assert table["A"]["hp"] == 45
