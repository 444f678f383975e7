from .markup import Reader


def test_a_strike_is_remembered_too(serve):
    table = serve("odyssey", "add A --hp 20", "add Cop --hp 9 --side foe --physical-attack 3")
    table("battle start", "strike Cop A --roll 10", "set Cop --name Rex")
    assert "another such hit: 10% down" in table.get("/").text


def test_a_row_tells_the_risk_of_another_such_hit_and_opens_its_chart(serve):
    table = serve("pte", "add Pika --hp 100", "battle start", "set Pika --current-hp 8")
    table("damage Pika 1d10 --roll 1")
    gm = Reader(table)
    dialog = gm.press("another such hit: 40% down")
    bars = dialog.named("Pika: down").all("g")
    # 15 of the 100 pairs add up to less than 7.
    assert [it.text for it in bars[:2]] == ["round 1 40%", "round 2 85%"]
    assert bars[0].one(".share")["width"] == "8.8%"
    assert "Change the question" in dialog.texts("summary")
    assert dialog.control("Damage")["value"] == "1d10"
    again = gm.submit(dialog, {"Chance to hit": "50", "Rounds": "1"}, "Ask again")
    assert again.named("Pika: down").texts("g") == ["round 1 20%"]
    assert "another such hit" not in table.get("/", table.player).text


def test_a_row_gives_the_quickest_way_and_all_ways_are_a_click_away(serve):
    table = serve("pte", "add Ash --hp 40 --trainer --pp 3", "add Pika --hp 40 --injuries 2")
    gm = Reader(table)
    forecast = gm.page("forecast")
    assert "Center: fit in 2h" in forecast  # An hour, and half for each.
    ways = gm.press("All ways for Pika", forecast)
    assert "Fit in 2d" in ways.named("Rest")
    steps = ways.named("Treatment").all("li")
    assert sum("Treatment: Pika, by Ash" in it for it in steps) == 2
    gm.press("Start: Center for Pika", forecast)
    assert "40/40" in gm.row("Pika")
    assert "fit in" not in gm.page("forecast")


def test_a_way_that_the_purse_cannot_pay_is_not_the_best(serve):
    table = serve("odyssey", "add A --hp 20", "injure A --count 3 --roll 5 --roll 5 --roll 5")
    assert "Doctor: fit in 1 day" in Reader(table).page("forecast")
    table("purse 10")
    assert "Inn: fit in 3 days" in Reader(table).page("forecast")


def test_the_forecast_says_why_a_way_never_makes_fit(serve):
    gm = Reader(serve("odyssey", "add Aria --hp 20", "purse 500", "status Aria poisoned"))
    ways = gm.press("All ways for Aria", gm.page("forecast"))
    assert "Never fit, still poisoned" in ways.named("Inn")


def test_the_doctor_is_not_recommended_to_a_purse_that_would_run_out(serve):
    table = serve("odyssey", "add Aria --hp 9", f"injure Aria --count 8{' --roll 8' * 8}")
    assert "<b>Doctor" in table.get("/forecast").text
    table("purse 69")
    assert "<b>Doctor" not in table.get("/forecast").text
