import pytest


@pytest.mark.parametrize(("stage", "stat"), [("+1", 20), ("+9", 37), ("-1", 15), ("-9", 6)])
def test_stages_in_ptu(ptu, stage, stat):
    ptu("add A --hp 9 --special-attack 17", f"stage A special attack {stage}")
    assert ptu["A"]["stats"]["special-attack"] == stat


@pytest.mark.parametrize(("stage", "stat"), [("+1", 16), ("+9", 34), ("-1", 4), ("-9", 0)])
def test_stages_in_pte(pte, stage, stat):
    pte("add A --hp 9 --tier 2 --defense 10", f"stage A defense {stage}")
    assert pte["A"]["stats"]["defense"] == stat


def test_the_stages_of_a_status_add_within_the_bounds_and_leave_with_it(ptu):
    ptu("add A --hp 9 --speed 20", "stage A speed -3", "status A paralyzed")
    assert ptu["A"]["stats"]["speed"] == 8
    ptu("cure A paralyzed")
    assert (ptu["A"]["stats"]["speed"], ptu["A"]["speed"]) == (14, 20)


@pytest.mark.parametrize("end", ["battle end", "battle leave A", "breather A"])
def test_what_ends_stages(ptu, end):
    ptu("add A --hp 9 --attack 10", "stage A attack +1", "battle start")
    assert ptu["A"]["stats"]["attack"] == 12
    ptu(end)
    assert ptu["A"]["stats"]["attack"] == 10


@pytest.mark.parametrize(
    ("status", "kind"),
    [
        ("burned", "fire"),
        ("poisoned", "poison"),
        ("poisoned", "steel"),
        ("paralyzed", "electric"),
        ("frozen", "ice"),
    ],
)
def test_a_type_is_immune_to_its_own_status(ptu, pte, status, kind):
    for game in (ptu, pte):
        assert "immune" in game(f"add A --hp 9 --type {kind}", f"status A {status}").text
        game.expect("A", statuses=[])


@pytest.mark.parametrize(
    ("before", "needed"), {"set A --type fire": 11, "weather sun": 12, "weather hail": 18}.items()
)
def test_the_save_against_freezing(ptu, before, needed):
    ptu(
        "add A --hp 90",
        "battle start",
        before,
        "status A frozen",
        f"save A frozen --roll {needed - 1}",
    )
    ptu.expect("A", statuses=["frozen"])
    ptu(f"save A frozen --roll {needed}")
    ptu.expect("A", statuses=[])


def test_confusion_counts_its_own_attack_and_defense(ptu):
    ptu("add A --hp 90 --type ghost --attack 12 --defense 3", "status A confused")
    ptu("save A confused --roll 1 --roll 5")
    ptu.expect("A", hp=90 - (11 + 12 - 3) // 2)


def test_weather_bites_last_spares_its_types_and_runs_out(ptu):
    ptu("add A --hp 50 --speed 9 --type ice", "add B --hp 50 --trainer", "battle start")
    ptu("status B aqua ring", "weather hail --rounds 2", *["next"] * 3)
    assert (ptu["A"]["hp"], ptu["B"]["hp"], ptu.battle["weather"]) == (50, 45, "hail")
    ptu("next")
    assert ptu.battle["weather"] is None


def test_weather_runs_out_although_the_one_who_brought_it_has_left(ptu):
    ptu("add A --hp 50 --speed 9", "add B --hp 50", "battle start", "weather rain --rounds 3")
    ptu("battle leave A", "next", "next")
    assert ptu.battle["weather"] == "rain"
    ptu("next")
    assert ptu.battle["weather"] is None


def test_weather_is_of_a_battle(ptu):
    ptu.refuses("weather rain", "no battle")
    ptu("add A --hp 9", "battle start", "weather rain", "weather sun")
    ptu.refuses("weather fog", "takes hail")
    assert (ptu.battle["weather"], ptu("weather clear") and ptu.battle["weather"]) == ("sun", None)


@pytest.mark.parametrize(
    ("then", "rate"),
    {
        "heal A 0": 50,
        "set A --current-hp 30": 65,
        "set A --current-hp 20": 80,
        "set A --current-hp 10 --evolutions 2": 105,
        "set A --current-hp 1 --evolutions 0": 100,
        "set A --trait shiny --trait legendary": 10,
        "set A --injuries 1": 55,
        "status A burned": 60,
        "status A asleep": 55,
        "status A stuck": 60,
        "status A seeded": 50,
        "set A --bars 2": None,
        "set A --side ally": None,
        "damage A 40": None,
    }.items(),
)
def test_the_capture_rate(ptu, then, rate):
    ptu("add A --hp 40 --side foe --level 10", then)
    ptu.expect("A", capture_rate=rate)


def test_a_sheet_shows_only_its_own_games_fields(ptu, pte):
    def labels(game):
        game("add A --hp 9 --side foe")
        return {it.label for it in game("show A").board.sections[0].rows[0].details}

    assert labels(pte) - labels(ptu) == {"Tier", "Size", "Boldness"}
