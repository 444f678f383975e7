from playwright.sync_api import expect

from .screens import after_a_moment, newest, press, row

BATTLE = ("add Pika --hp 40 --speed 9", "add Onix --hp 60 --side foe", "battle start")


def test_the_status_form_says_what_each_does_and_so_does_the_chip(serve, visit):
    table = serve("ptu", *BATTLE, 'define status bleeding --turn-start "lose 1/8"')
    page = visit(table, table.gm)
    press(page, "Status")
    offers = page.locator(".picks [role=option]")
    expect(offers.filter(has=page.get_by_text("cursed", exact=True))).to_contain_text(
        "loses 2 Ticks"
    )
    page.keyboard.type("bleex")
    expect(page.get_by_text("Nothing here has that name")).to_be_visible()
    page.keyboard.press("Backspace")
    expect(offers).to_have_count(1)
    after_a_moment(page)
    offers.click()
    page.keyboard.press("Enter")
    line = "At the start of its turn it loses 1/8 of max HP."
    expect(row(page, "Pika").locator(".chip.status")).to_have_attribute("title", line)
    expect(page.locator("#sheet")).to_contain_text(line)


def test_a_save_appears_with_its_turn_and_is_rolled_once(serve, visit):
    table = serve("ptu", *BATTLE, "status Onix paralyzed")
    page = visit(table, table.gm)
    reminders = page.locator("#reminders")
    expect(reminders).to_be_hidden()
    page.keyboard.press("n")
    expect(reminders).to_contain_text("A save of 5")
    reminders.get_by_role("button", name="Roll the save").dblclick()
    expect(newest(page)).to_contain_text("the save against paralyzed")
    expect(reminders.get_by_role("button", name="Roll the save")).to_have_count(0)
    expect(page.locator(".entry").filter(has_text="the save against")).to_have_count(1)


def test_a_reminder_can_be_cured_and_is_not_for_players(serve, visit):
    table = serve("odyssey", "add Aria --hp 9", "status Aria confused", "battle start")
    table('define status confused --turn-start "remind A coin decides."', "next")
    page, phone = visit(table, table.gm), visit(table, table.invite("Aria"), phone=True)
    expect(phone.locator("#table")).to_contain_text("confused")
    assert "coin" not in phone.content()
    expect(page.locator("#reminders")).to_contain_text("A coin decides")
    press(page, "Cure", "#reminders")
    expect(page.locator("#reminders")).to_be_hidden()
    expect(row(page, "Aria").locator(".chip.status")).to_have_count(0)


def test_the_web_table_reads_no_file_of_definitions(serve):
    table = serve("ptu")
    assert table.post("define --file own.toml").status_code == 403
    assert table.post("define").status_code == 200


def test_an_offer_is_a_button_for_the_gm_and_for_its_own_team(serve, visit):
    table = serve("ptu", *BATTLE, "add Misty --hp 9", "set Pika --trait static --move Protect")
    page = visit(table, table.gm)
    own, other = (visit(table, table.invite(it), phone=True) for it in ("Pika", "Misty"))
    table("next")
    table("use Onix Struggle Pika --roll 10 --roll 4")
    expect(page.locator("#reminders")).to_contain_text("Pika may use z Protect x Static")
    expect(other.locator("#table")).to_contain_text("hits Pika for 10 → 30")
    expect(other.locator(".offer")).to_have_count(0)
    own.get_by_role("button", name="HP").click()
    after_a_moment(own)
    own.get_by_role("button", name="Use Protect").dblclick()
    expect(row(page, "Pika")).to_contain_text("40/40")
    expect(page.locator("#reminders")).to_be_hidden()
    expect(own.locator(".offer")).to_have_count(0)


def test_a_second_press_does_not_take_the_offer_that_has_moved_there(serve, visit):
    table = serve("ptu", *BATTLE, "set Pika --trait static --move Protect", "next")
    table("use Onix Struggle Pika --roll 10 --roll 4")
    page = visit(table, table.gm)
    page.get_by_role("button", name="Use Static").click()
    expect(page.get_by_role("button", name="Use Static")).to_have_count(0)
    protect = page.get_by_role("button", name="Use Protect")
    expect(protect).to_have_css("pointer-events", "none")
    expect(protect).to_have_css("pointer-events", "auto")


def test_a_chosen_ability_has_a_card_and_a_move_says_what_else_it_brings(serve, visit, tmp_path):
    (own := tmp_path / "own.toml").write_text(
        'trait.rally.offer = { when = "chosen", does = "stage attack +1" }\n'
        'trait.thorns.trigger = { when = "hit", to = "attacker", does = "lose 99" }\n'
        'trait.tag.forbid = { if = "move is water", for = "attacker" }\n'
    )
    table = serve("ptu", *BATTLE, f"define --file {own}", "set Pika --trait rally")
    table("set Onix --trait thorns --trait tag", "learn Pika Jab --db 2 --ac 5")
    table("learn Pika Squirt --db 2 --type water")
    page = visit(table, table.gm)
    row(page, "Onix").click()
    cards = page.locator("#moves")
    expect(cards.get_by_role("button", name="Squirt")).to_contain_text("forbidden")
    cards.get_by_role("button", name="Jab").click()
    expect(row(page, "Onix")).to_contain_text("80% that Pika is downed")
    cards.get_by_role("button", name="Rally").click()
    page.locator("#use").click()
    expect(page.locator("#entries")).to_contain_text("Pika uses Rally")


def test_a_figure_on_the_gms_screen_carries_what_it_left_out(serve, visit):
    slam = 'learn Onix Slam --dice 1 --does "lose 1d6+30" --does "remind It is pushed."'
    table = serve("ptu", *BATTLE, slam, "use Onix Slam Pika --roll 1")
    page = visit(table, table.gm)
    expect(row(page, "Pika")).to_contain_text("100% down, without what Slam leaves to the GM")
