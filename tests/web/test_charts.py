from playwright.sync_api import expect

from .screens import after_a_moment, press, row


def test_a_row_tells_the_risk_of_another_such_hit_and_opens_its_chart(serve, visit):
    table = serve("pte", "add Pika --hp 100", "battle start", "set Pika --current-hp 8")
    table("damage Pika 1d10 --roll 1")
    gm = visit(table, table.gm)
    press(gm, "another such hit: 40% down")
    bars = gm.get_by_role("list", name="Pika: down").get_by_role("listitem")
    expect(bars.nth(0)).to_have_text("round 1 40%")
    expect(bars.nth(1)).to_have_text("round 2 85%")  # 15 of the 100 pairs add up to less than 7.
    expect(bars.nth(0).locator(".share")).to_have_attribute("width", "8.8%")
    gm.get_by_text("Change the question").click()
    expect(gm.get_by_role("textbox", name="Damage", exact=True)).to_have_value("1d10")
    gm.get_by_role("textbox", name="Chance to hit").fill("50")
    gm.get_by_label("Rounds").fill("1")
    press(gm, "Ask again")
    expect(bars).to_have_text(["round 1 20%"])
    assert "another such hit" not in table.get("/", table.player).text


def test_a_strike_is_remembered_too(serve):
    table = serve("odyssey", "add A --hp 20", "add Cop --hp 9 --side foe --physical-attack 3")
    table("battle start", "strike Cop A --roll 10", "set Cop --name Rex")
    assert "another such hit: 10% down" in table.get("/").text


def test_a_row_gives_the_quickest_way_and_all_ways_are_a_click_away(serve, visit):
    table = serve("pte", "add Ash --hp 40 --trainer --pp 3", "add Pika --hp 40 --injuries 2")
    gm = visit(table, table.gm)
    expect(row(gm, "Pika")).to_contain_text("Center: fit in 2h")  # An hour, and half for each.
    press(gm, "All ways for Pika")
    expect(gm.get_by_role("region", name="Rest", exact=True)).to_contain_text("Fit in 2d")
    steps = gm.get_by_role("region", name="Treatment").get_by_role("listitem")
    expect(steps).to_contain_text(["Treatment: Pika, by Ash"] * 2)
    press(gm, "Close")
    after_a_moment(gm)
    press(gm, "Start: Center for Pika")
    expect(row(gm, "Pika")).to_contain_text("40/40")
    expect(row(gm, "Pika")).not_to_contain_text("fit in")


def test_a_way_that_the_purse_cannot_pay_is_not_the_best(serve, visit):
    table = serve("odyssey", "add A --hp 20", "injure A --count 3 --roll 5 --roll 5 --roll 5")
    gm = visit(table, table.gm)
    expect(row(gm, "A")).to_contain_text("Doctor: fit in 1 day")
    table("purse 10")
    expect(row(gm, "A")).to_contain_text("Inn: fit in 3 days")


def test_six_hurt_creatures_leave_the_party_in_sight(serve, visit):
    table = serve("pte", "add Mon --hp 40 --injuries 2 --count 6")
    gm = visit(table, table.gm)
    expect(row(gm, "Mon 6")).to_contain_text("fit in")
    expect(row(gm, "Mon 6")).to_be_in_viewport(ratio=1)
