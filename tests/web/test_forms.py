"""Forms, used a second time."""

import pytest
from playwright.sync_api import expect

from .screens import after_a_moment, drawn, newest, on_the_sheet, press, row

HEROES = ["add Aria --hp 20", "add Bo --hp 20", "add Doc --hp 20", "purse 500"]
HURT = ["injure Aria Bo --count 2" + " --roll 4" * 4]


def test_a_second_treat_is_for_the_same_patient_and_never_for_the_next(serve, visit):
    patients = ["add A --hp 40 --injuries 1", "add B --hp 40 --injuries 2"]
    table = serve("pte", "add Ash --hp 40 --trainer --pp 9", *patients)
    gm = visit(table, table.gm)
    gm.get_by_label("Patient").select_option(label="B (2 injuries)")
    for left in ("B (1 injury)", "Choose…"):
        press(gm, "Treat")
        expect(gm.get_by_label("Patient").locator(":checked")).to_have_text(left)
        after_a_moment(gm)
    press(gm, "Treat")
    drawn(gm, table("note A x"))
    assert (table["A"]["injuries"], table["B"]["injuries"], table["Ash"]["pp"]) == (1, 0, 7)


def test_the_doctor_shows_the_total_and_a_second_pay_is_for_the_same_patient(serve, visit):
    table = serve("odyssey", *HEROES, *HURT)
    gm = visit(table, table.gm)
    doctor = gm.get_by_role("form", name="Doctor")
    doctor.get_by_label("Who").select_option(label="The party")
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
    expect(gm.get_by_role("button", name="Pay")).to_be_disabled()


def test_a_camp_job_stays_with_its_patient_and_hunger_is_for_one_night(serve, visit):
    table = serve("odyssey", *HEROES, *HURT)
    gm = visit(table, table.gm)
    job = gm.get_by_label("Doc Treats")
    job.select_option(label="Bo: injury")
    drawn(gm, table("mend Aria --count 2", "set Bo --name 'Bo: Jr'"))
    expect(job.locator(":checked")).to_have_text("Bo: Jr: injury")
    gm.get_by_label("Aria Unfed").check()
    press(gm, "Make camp")
    expect(gm.locator("#top")).to_contain_text("Day 2")
    expect(gm.get_by_label("Aria Unfed")).not_to_be_checked()
    gm.reload()
    after_a_moment(gm)
    press(gm, "Make camp")
    expect(job.locator(":checked")).to_have_text("Nobody")
    assert (table["Aria"]["injuries"], table["bojr"]["injuries"]) == (1, 0)


@pytest.mark.parametrize(("button", "words"), [("4h", "4h"), ("To 07:00", "--until 07:00")])
def test_the_buttons_of_rest_heed_not_in_downtime(serve, visit, button, words):
    table = serve("pte", "add A --hp 40")
    gm = visit(table, table.gm)
    gm.get_by_label("Not in Downtime").check()
    press(gm, button)
    expect(newest(gm)).to_contain_text(f"rest {words} --no-downtime")


def test_house_rules_show_what_is_in_force_and_esc_saves_nothing(serve, visit):
    table = serve("pte")
    gm = visit(table, table.gm)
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
    gm.keyboard.type("/option dice ask\n")
    expect(newest(gm)).to_contain_text("dice")
    assert "is 4" in table("option injuries-per-day").text


def test_a_double_or_held_enter_confirms_no_death(serve, visit):
    table = serve("pte", "add Pika --hp 40")
    gm = visit(table, table.gm)
    gm.keyboard.type("200")
    gm.keyboard.down("Enter")
    expect(gm.locator("#question")).to_have_text("This kills Pika.")
    expect(gm.get_by_role("button", name="Let it happen")).to_be_focused()
    gm.keyboard.down("Enter")  # A repeat, since it has not come up.
    gm.keyboard.up("Enter")
    press(gm, "Cancel", "#ask")
    gm.clock.install()
    gm.clock.pause_at(10**10)
    gm.keyboard.type("201\n")
    expect(gm.locator("#ask")).to_be_visible()
    gm.keyboard.press("Enter")
    gm.clock.run_for(1000)
    assert table["Pika"]["hp"] == 40
    gm.keyboard.press("Enter")
    expect(row(gm, "Pika")).to_contain_text("dead")


def test_a_double_click_never_presses_what_lay_beneath(serve, visit):
    table = serve("pte", "add Hurt --hp 40 --injuries 2 --count 12")
    gm = visit(table, table.gm)
    press(gm, "Roster")
    gm.get_by_label("or cells").fill("name,hp\nVee,9")
    button = gm.get_by_role("button", name="Import", exact=True)
    expect(button).to_be_enabled()
    box = button.bounding_box()
    gm.mouse.move(box["x"] + 5, box["y"] + 5)
    gm.evaluate(
        "document.addEventListener('click', ({target}) => (window.clicked = target.textContent))"
    )
    gm.mouse.down()
    gm.mouse.up()
    expect(gm.locator("#dialog")).to_be_hidden()
    gm.mouse.down(click_count=2)
    gm.mouse.up(click_count=2)
    assert gm.evaluate("window.clicked") == "Import"


def test_a_forecast_that_is_behind_starts_nothing(serve, visit):
    table = serve("pte", "add A --hp 40 --injuries 1")
    gm = visit(table, table.gm)
    cell = gm.get_by_role("button", name="Start: Center for A")
    expect(cell).to_be_visible()
    gm.route("**/forecast", lambda route: route.abort())
    drawn(gm, table("wait 23h"))
    cell.click()
    expect(gm.locator("#said")).to_contain_text("has changed")


def test_a_roster_is_mended_chosen_again_and_removed(serve, visit, tmp_path):
    table, file = serve("pte", "add Ash --hp 40"), tmp_path / "team.csv"
    gm = visit(table, table.gm)
    press(gm, "Roster")
    preview = gm.get_by_label("Preview")
    for hp, said in [("lots", "whole number"), ("9", "Vee belongs to Ash, and is poisoned.")]:
        file.write_text(f"name,hp,owner,status\nVee,{hp},Ash,poisoned")
        gm.get_by_label("files").set_input_files(file)
        expect(preview).to_contain_text(said)
    expect(gm.get_by_label("files")).to_have_value("")
    press(gm, "Remove team.csv")
    expect(preview).to_be_hidden()
    expect(gm.get_by_role("button", name="Import", exact=True)).to_be_disabled()


@pytest.fixture
def duel(serve, visit):
    table = serve("pte", "add A --hp 99 --speed 2", "add B --hp 99", "damage B 30", "battle start")
    gm = visit(table, table.gm)
    press(gm, "B")
    return gm


def test_the_full_form_starts_from_what_was_typed(duel):
    duel.keyboard.type("12")
    duel.get_by_label("kind").select_option("direct")
    press(duel, "Damage, with more choices")
    duel.locator("#dialog").get_by_label("take this off first").fill("2")
    press(duel, "Damage", "#dialog")
    expect(newest(duel)).to_contain_text("damage B 12 --by A --kind direct --defense 2")
    expect(duel.locator("#amount")).to_have_value("")


def test_healing_is_previewed_before_heal_is_pressed(duel):
    duel.keyboard.type("10")
    expect(row(duel, "B").locator(".preview")).to_have_text("59/99")
    expect(row(duel, "B")).to_contain_text("or healed: 79/99")
    duel.get_by_role("button", name="Heal", exact=True).hover()
    expect(row(duel, "B").locator(".preview")).to_have_text("79/99")
    press(duel, "Heal")
    expect(newest(duel)).to_contain_text("heal B 10")


@pytest.mark.parametrize(
    ("typed", "said"), [("d20", "d20: the dice show"), ("h20", "not an amount")]
)
def test_no_letter_before_the_digits_is_dropped(duel, typed, said):
    duel.keyboard.type(f"{typed}\n")
    expect(duel.locator("#said, .entry").filter(has_text=said).first).to_be_attached()


def test_a_note_from_a_form_is_text(duel):
    on_the_sheet(duel, "Note…")
    duel.locator("#dialog").get_by_label("party").check()
    duel.locator("#dialog").get_by_label("Note", exact=True).fill("—wary")
    press(duel, "Write a note", "#dialog")
    expect(newest(duel)).to_contain_text("Note on A: —wary")


def test_the_forecast_says_why_a_way_never_makes_fit(serve, visit):
    table = serve("odyssey", *HEROES, "status Aria poisoned")
    gm = visit(table, table.gm)
    press(gm, "All ways for Aria")
    expect(gm.get_by_role("region", name="Inn")).to_contain_text("Never fit, still poisoned")


def test_nothing_is_paid_before_its_price_shows(serve, visit, relay):
    table = serve("odyssey", *HEROES, *HURT)
    network = relay(table)
    gm = visit(network, table.gm)
    doctor = gm.get_by_role("form", name="Doctor")
    expect(doctor).to_contain_text("costs 50 coins")
    network.stall()
    doctor.get_by_label("Who").select_option(label="The party")
    doctor.get_by_label("Who").press("Enter")
    expect(doctor).not_to_contain_text("costs")
    network.flow()
    expect(doctor).to_contain_text("costs 150 coins: purse 500 → 350")
    assert table("show").table["purse"] == 500


def test_another_patient_waits_behind_the_first(serve, visit, relay):
    patients = ["add A --hp 40 --injuries 1", "add B --hp 40 --injuries 2"]
    table = serve("pte", "add Ash --hp 40 --trainer --pp 9", *patients)
    network = relay(table)
    gm = visit(network, table.gm)
    network.stall()
    for patient in ("A (1 injury)", "B (2 injuries)"):
        gm.get_by_label("Patient").select_option(label=patient)
        press(gm, "Treat")
        after_a_moment(gm)
    network.flow()
    expect(newest(gm)).to_contain_text("treat B")
    assert (table["A"]["injuries"], table["B"]["injuries"]) == (0, 1)


def test_typing_on_confirms_no_death(serve, visit):
    table = serve("pte", "add Pika --hp 40")
    gm = visit(table, table.gm)
    gm.keyboard.type("200\n")
    expect(gm.get_by_role("button", name="Let it happen")).to_be_focused()
    gm.keyboard.type("j12\n")
    press(gm, "Cancel", "#ask")
    assert table["Pika"]["hp"] == 40


def test_an_action_off_turn_leaves_the_question_of_the_drain(serve, visit):
    cast = ["add Ash --hp 40 --speed 9", "add Hurt --hp 90 --speed 1 --injuries 5"]
    table = serve("pte", *cast, "battle start", "act Hurt", "next")
    gm = visit(table, table.gm)
    gm.keyboard.type("n")
    expect(gm.locator("#question")).to_contain_text("Standard Action")


def test_an_amended_entry_offers_its_new_words(serve, visit):
    table = serve("pte", "add Onix --hp 60", "damage Onix 5")
    gm = visit(table, table.gm)
    entry = gm.locator(".entry", has_text="Onix takes").last
    entry.locator("summary").first.click()
    amount = gm.locator("#dialog").get_by_label("Amount")
    press(gm, "Correct entry 2")
    amount.fill("7")
    gm.keyboard.press("Enter")
    expect(row(gm, "Onix")).to_contain_text("53/60")
    after_a_moment(gm)
    press(gm, "Correct entry 2")
    expect(amount).to_have_value("7")
    press(gm, "Close")
    drawn(gm, table("undo"))
    after_a_moment(gm)
    press(gm, "Correct entry 2")
    expect(amount).to_have_value("5")


def test_a_second_rest_is_as_long_as_the_first(serve, visit):
    table = serve("pte", "add Ash --hp 40")
    gm = visit(table, table.gm)
    gm.get_by_label("For", exact=True).fill("2h")
    for time in ("10:00", "12:00"):
        gm.keyboard.press("Enter")
        expect(gm.locator("#top")).to_contain_text(time)
        expect(gm.locator("#said.done")).to_be_visible()


def test_what_is_typed_while_a_form_opens_goes_into_it(serve, visit, relay):
    table = serve("pte", "add Ash --hp 40")
    network = relay(table)
    gm = visit(network, table.gm)
    network.stall()
    gm.keyboard.type("sbu")
    network.flow()
    expect(gm.locator("#dialog")).to_be_visible()
    gm.keyboard.type("rned\n")
    expect(newest(gm)).to_contain_text("status Ash burned")
