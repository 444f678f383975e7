"""The forms between battles, each used a second time."""

from playwright.sync_api import expect

from ..screens import after_a_moment, button, command, drawn, newest, outbox, press, row, step


def test_pokemon_rest_and_are_treated(serve, relay, visit):
    table = serve("pte", "add Mon --hp 40 --injuries 2 --count 6")
    gm = visit(network := relay(table), table.gm)

    with step("six hurt creatures leave the party in sight"):
        expect(row(gm, "Mon 6")).to_contain_text("Center: fit in 2h")
        expect(row(gm, "Mon 6")).to_be_in_viewport(ratio=1)
        drawn(gm, table("remove all", "add Ash --hp 40 --trainer --pp 9"))

    with step("a second rest is as long as the first"):
        gm.get_by_label("For", exact=True).fill("2h")
        for time in ("10:00", "12:00"):
            gm.keyboard.press("Enter")
            expect(gm.locator("#top")).to_contain_text(time)
            expect(gm.locator("#said.done")).to_be_visible()

    with step("the buttons of rest heed Not in Downtime"):
        for caption, words in [("4h", "4h"), ("To 07:00", "--until 07:00")]:
            gm.get_by_label("Not in Downtime").check()
            press(gm, caption)
            expect(newest(gm)).to_contain_text(f"rest {words} --no-downtime")
            expect(outbox(gm)).to_be_empty()

    with step("a second Treat is for the same patient, and never for the next"):
        drawn(gm, table("add A --hp 40 --injuries 1", "add B --hp 40 --injuries 2"))
        patient = gm.get_by_label("Patient")
        patient.select_option(label="B (2 injuries)")
        for left in ("B (1 injury)", "Choose…"):
            press(gm, "Treat")
            expect(patient.locator(":checked")).to_have_text(left)
            expect(outbox(gm)).to_be_empty()
            after_a_moment(gm)
        press(gm, "Treat")
        expect(outbox(gm)).to_be_empty()
        assert (table["A"]["injuries"], table["B"]["injuries"], table["Ash"]["pp"]) == (1, 0, 7)
        drawn(gm, table("undo 2"))

    with step("another patient waits behind the first"):
        network.stall()
        for label in ("A (1 injury)", "B (2 injuries)"):
            after_a_moment(gm)
            patient.select_option(label=label)
            press(gm, "Treat")
        network.flow()
        expect(row(gm, "B").get_by_role("img", name="1 injury")).to_be_visible()
        expect(newest(gm)).to_contain_text("treat B")
        assert (table["A"]["injuries"], table["B"]["injuries"]) == (0, 1)

    with step("a forecast that is behind starts nothing"):
        start = button(gm, "Start: Center for B")
        expect(start).to_be_visible()
        gm.route("**/forecast", lambda route: route.abort())
        drawn(gm, table("wait 23h"))
        start.click()
        expect(gm.locator("#said")).to_contain_text("has changed")
        gm.unroute("**/forecast")

    with step("a way that has been taken leaves the row"):
        table("center")
        expect(row(gm, "B")).to_contain_text("40/40")
        expect(row(gm, "B")).not_to_contain_text("fit in")

    with step("what is typed while a form opens goes into it"):
        press(gm, "Ash", "#table")
        network.stall()
        gm.keyboard.type("sbu")
        network.flow()
        expect(gm.locator("#dialog")).to_be_visible()
        gm.keyboard.type("rned\n")
        expect(newest(gm)).to_contain_text("status Ash burned")

    with step("house rules show what is in force, and Esc saves nothing"):
        press(gm, "More")
        press(gm, "House rules")
        limit = gm.get_by_label("Injuries healed in a day")
        for typed in ("5", "many"):
            limit.fill(typed)
            limit.press("Enter")
            expect(newest(gm)).to_contain_text("3 → 5")
            expect(limit).to_have_value("5")
        expect(gm.locator("#dialog > .problem")).to_contain_text("whole number")
        table("option injuries-per-day 4")
        expect(limit).to_have_value("4")
        limit.fill("9")
        limit.press("Escape")
        expect(gm.locator("#dialog")).to_be_hidden()
        command(gm, "option dice ask")
        expect(newest(gm)).to_contain_text("dice")
        assert "is 4" in table("option injuries-per-day").text


def test_heroes_see_the_doctor_and_make_camp(serve, relay, visit):
    table = serve("odyssey", "add Aria --hp 20", "add Bo --hp 20", "add Doc --hp 20", "purse 500")
    table("injure Aria Bo --count 2" + " --roll 4" * 4)
    gm = visit(network := relay(table), table.gm)
    doctor = gm.get_by_role("form", name="Doctor")

    with step("nothing is paid before its price shows"):
        expect(doctor).to_contain_text("costs 50 coins")
        network.stall()
        doctor.get_by_label("Who").select_option(label="The party")
        doctor.get_by_label("Who").press("Enter")
        expect(doctor).not_to_contain_text("costs")
        network.flow()
        expect(doctor).to_contain_text("costs 150 coins: purse 500 → 350")
        assert table("show").table["purse"] == 500

    with step("the doctor shows the total, and a second Pay is for the same patient"):
        doctor.get_by_label("Days").fill("2")
        expect(doctor).to_contain_text("costs 300 coins")
        doctor.get_by_label("Who").select_option(label="Bo")
        expect(doctor).to_contain_text("costs 100 coins")
        press(gm, "Pay")
        expect(doctor).to_contain_text("costs 50 coins: purse 400 → 350")
        after_a_moment(gm)
        press(gm, "Pay")
        expect(gm.locator("#top")).to_contain_text("350 coins")
        drawn(gm, table("box Bo"))
        expect(button(gm, "Pay")).to_be_disabled()
        drawn(gm, table("undo 3"))

    with step("a job in camp stays with its patient, and hunger is for one night"):
        job = gm.get_by_label("Doc Treats")
        job.select_option(label="Bo: injury")
        drawn(gm, table("mend Aria --count 2", "set Bo --name 'Bo: Jr'"))
        expect(job.locator(":checked")).to_have_text("Bo: Jr: injury")
        gm.get_by_label("Aria Unfed").check()
        press(gm, "Make camp")
        expect(gm.locator("#top")).to_contain_text("Day 2")
        expect(gm.get_by_label("Aria Unfed")).not_to_be_checked()
        gm.reload()
        press(gm, "Make camp")
        expect(job.locator(":checked")).to_have_text("Nobody")
        assert (table["Aria"]["injuries"], table["bojr"]["injuries"]) == (1, 0)

    with step("so is the weather"):
        gm.get_by_label("Weather").select_option(label="thunderstorm")
        after_a_moment(gm)
        press(gm, "Make camp")
        expect(row(gm, "Doc").get_by_role("img", name="1 injury")).to_be_visible()
        expect(gm.get_by_label("Weather")).to_have_value("")
