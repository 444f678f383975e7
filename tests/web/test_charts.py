from playwright.sync_api import expect

from .screens import press, row


def test_a_row_tells_the_risk_of_another_such_hit_and_opens_its_chart(serve, visit):
    table = serve("pte", "add Pika --hp 100", "battle start", "set Pika --current-hp 8")
    table("damage Pika 1d10 --roll 1")
    gm = visit(table, table.gm)
    press(gm, "another such hit: 40% down")
    bars = gm.get_by_role("list", name="Pika: down").get_by_role("listitem")
    expect(bars.nth(0)).to_have_text("round 1 40%")
    expect(bars.nth(1)).to_have_text("round 2 85%")  # 15 of the 100 pairs add up to less than 7.
    expect(bars.nth(0).locator(".share")).to_have_attribute("width", "8.8%")
    gm.get_by_label("The question").fill("odds Pika --attack 1d10 --hit 50")
    press(gm, "Ask again")
    expect(bars).to_have_text(["round 1 20%"])
    assert "another such hit" not in table.get("/", table.player).text


def test_a_strike_is_remembered_too(serve):
    table = serve("odyssey", "add A --hp 20", "add Cop --hp 9 --side foe --physical-attack 3")
    table("battle start", "strike Cop A --roll 10", "set Cop --name Rex")
    assert "another such hit: 10% down" in table.get("/").text


def test_the_grid_compares_the_ways_and_starts_one(serve, visit):
    table = serve("pte", "add Ash --hp 40 --trainer --pp 3", "add Pika --hp 40 --injuries 2")
    gm = visit(table, table.gm)
    cells = gm.get_by_role("row", name="Pika").locator("td button")
    expect(cells).to_contain_text(["in 2d", "in 2h", "2 PP"])
    cells.nth(1).click()
    expect(row(gm, "Pika")).to_contain_text("40/40")
    expect(gm.get_by_role("table")).to_have_count(0)
