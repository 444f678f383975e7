from playwright.sync_api import expect

from .screens import after_a_moment, newest, on_the_sheet, press, row


def test_a_saved_move_is_picked_from_the_sheet_and_the_phone_learns_no_stat(serve, visit):
    table = serve(
        "ptu",
        "add Pika --hp 40 --speed 9 --special-attack 16",
        "add Onix --hp 60 --side foe --special-defense 13 --type water",
        "learn Pika Shock --dice 9 --special --type electric",
        "battle start",
    )
    gm, phone = visit(table, table.gm), visit(table, table.invite("Pika"), phone=True)
    on_the_sheet(gm, "Move…")
    gm.locator(".picks [role=option]").filter(has_text="Shock").click()
    gm.get_by_role("checkbox", name="Onix", exact=True).check()
    after_a_moment(gm)
    press(gm, "Use", "#dialog")
    expect(newest(gm)).to_contain_text("−13 Special Defense, ×1.5 against water: 18")
    expect(row(gm, "Onix")).to_contain_text("42/60")
    expect(phone.locator("body")).to_contain_text("Shock hits Onix")
    assert "13 Special Defense" not in phone.content()


def test_a_round_begins_with_the_offer_of_a_new_role(serve, visit):
    table = serve("odyssey", "add Aria --hp 9 --body 3", "role Aria healer", "battle start")
    gm = visit(table, table.gm)
    press(gm, "Aria: healer…", "#reminders")
    gm.locator("#dialog").get_by_label("role").select_option(label="Striker")
    after_a_moment(gm)
    press(gm, "Change role", "#dialog")
    expect(gm.locator("#reminders")).to_contain_text("Aria: striker")
    assert table["Aria"]["stats"]["physical-attack"] == 3


def test_the_weather_is_for_one_night(serve, visit):
    table = serve("odyssey", "add Aria --hp 9")
    gm = visit(table, table.gm)
    gm.get_by_label("Weather").select_option(label="thunderstorm")
    press(gm, "Make camp")
    expect(row(gm, "Aria").get_by_role("img", name="1 injury")).to_be_visible()
    expect(gm.get_by_label("Weather")).to_have_value("")


def test_a_stat_block_is_pasted(serve, visit):
    table = serve("odyssey")
    gm = visit(table, table.gm)
    press(gm, "Roster")
    gm.get_by_label("or cells").fill("Rat (Tier 1)\nHP\tShell\tAction Points\n12\t0\t2")
    expect(gm.get_by_label("Preview")).to_contain_text("Rat joins")
    press(gm, "Import")
    expect(row(gm, "Rat")).to_contain_text("12/12")


def test_the_definitions_are_listed_one_by_one(serve, visit):
    table = serve("ptu")
    gm = visit(table, table.gm)
    gm.keyboard.type("/define\n")
    expect(gm.locator("#dialog p").filter(has_text="rain (weather)")).to_contain_text("Damage +5")


def test_the_moves_on_offer_follow_the_user(serve, visit):
    cast = ("add A --hp 9 --speed 9", "add B --hp 9 --side foe", "battle start")
    table = serve("ptu", *cast, "learn A Peck --db 2", "learn B Bite --db 2")
    gm = visit(table, table.gm)
    row(gm, "B").get_by_role("button", name="B", exact=True).click()
    expect(gm.get_by_label("name")).to_have_value("B")
    press(gm, "More")
    after_a_moment(gm)
    press(gm, "Use", "#dialog")
    target = gm.locator("#dialog").get_by_role("checkbox", name="B", exact=True)
    expect(target).to_be_checked()
    gm.locator("#dialog select").first.select_option(label="B")
    expect(gm.locator(".picks")).to_contain_text("Bite")
    expect(gm.locator(".picks")).not_to_contain_text("Peck")
    expect(target).not_to_be_checked()
