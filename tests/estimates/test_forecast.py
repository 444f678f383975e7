from collections import Counter
from functools import partial
from itertools import product
from random import Random

import pytest
from msgspec import json
from seeds import seeds
from sitting import Sitting

from scarbook import games
from scarbook.analysis.chances import every_way
from scarbook.campaign.service import language_of
from scarbook.engine.lookup import named
from scarbook.language.durations import read_duration

POKEMON = [name for name in games.names() if name != "odyssey"]
MILESTONES = {
    "hp_full": lambda it: it.hp == it.hp_cap,
    "injuries_gone": lambda it: not it.injury_count,
    "fit": lambda it: it.hp == it.hp_cap and not it.injury_count and not it.statuses,
}


def ways(sitting, line="forecast A"):
    return {way["way"]: way for way in sitting(line).forecast[0]["ways"]}


@pytest.mark.parametrize("seed", seeds(5, at_most=10))
@pytest.mark.parametrize("rules", POKEMON)
def test_a_pokemon_forecast_is_what_passing_that_time_gives(rules, seed):
    random = Random(seed)
    setup = [
        f"add Ash --hp 40 --trainer --{'pp' if rules == 'pte' else 'ap'} {random.randint(2, 5)}",
        f"add A --hp {random.randint(20, 200)} --owner Ash --injuries {random.randint(1, 7)}",
        f"wait {random.randint(0, 46) * 30}m",
        f"set A --current-hp {random.randint(-20, 15)}",
        "rest 30m",
    ]
    with Sitting.of(rules, *setup) as sitting:
        forecast = ways(sitting)
    assert list(forecast) == ["rest", "Center", "treatment"]
    for way in forecast.values():
        with Sitting.of(rules, *setup) as sitting:
            began, seen = sitting.campaign.table.now, {}
            for verb, *words in way["steps"]:
                # Every time here is a multiple of half an hour, so such pieces miss nothing.
                pieces = (
                    ["rest 30m"] * (read_duration(words[-1]) // 30)
                    if verb == "rest"
                    else [[verb, *words]]
                )
                for piece in pieces:
                    sitting(piece)
                    table = sitting.campaign.table
                    for name, holds in MILESTONES.items():
                        if holds(named(table, "A")):
                            seen.setdefault(name, {table.now - began: 1.0})
            assert seen == {name: way[name] for name in MILESTONES}


def test_the_three_ways_for_six_injuries(pte):
    pte("add Ash --hp 40 --trainer --pp 9", "add A --hp 60 --injuries 6", "damage A 1 --kind loss")
    forecast = ways(pte)
    day, hour = 24 * 60, 60
    assert (forecast["rest"]["hp_full"], forecast["rest"]["fit"]) == ({2 * day: 1}, {6 * day: 1})
    assert (forecast["Center"]["fit"], forecast["Center"]["cost"]) == ({18.5 * hour: 1}, "2 visits")
    assert (forecast["treatment"]["injuries_gone"], forecast["treatment"]["cost"]) == (
        {18 * hour: 1},
        "6 PP",
    )


def test_what_never_heals_and_who_needs_no_forecast(pte):
    pte(
        "option extended-rest-hp ticks",
        "add A --hp 40 --rest-ticks 0",
        "damage A 1",
        "add B --hp 9",
    )
    pte("add C --hp 9", "injure C --count 10", "battle start")
    text = pte("forecast").text
    assert "A, rest: HP full never" in text
    assert "B is fit.\nC is dead." in text


def test_camp_with_a_healer_is_a_run_of_d10s(odyssey):
    odyssey("add A --hp 20", "add Doc --hp 9 --spirit 6 --healer-rank 4", "add C --hp 9")
    odyssey("injure A --count 2 --roll 4 --roll 4")
    camp = ways(odyssey)["camp"]
    second_success_on = {day: (day - 1) * 0.4**2 * 0.6 ** (day - 2) for day in range(2, 12)}
    assert {day: camp["fit"][day] for day in range(2, 12)} == pytest.approx(second_success_on)
    assert "C is no Healer" in odyssey("forecast A --healer C").text
    odyssey("set Doc --healer-rank 0")
    assert ways(odyssey, "forecast A --healer C")["camp"]["fit"] == {2: 1}
    odyssey.refuses("forecast A --healer A", "cannot treat themselves")


def test_the_inn_the_doctor_and_their_cost(odyssey):
    odyssey("add A --hp 20", "injure A --count 5" + " --roll 4" * 5, "damage A 1", "purse 0")
    forecast = ways(odyssey)
    assert (forecast["inn"]["hp_full"], forecast["inn"]["fit"], forecast["inn"]["cost"]) == (
        {1: 1},
        {6: 1},
        "6 coins",
    )
    assert (forecast["doctor"]["fit"], forecast["doctor"]["cost"]) == (
        {1: 0.5, 2: 0.5},
        "about 75 coins",
    )
    assert forecast["camp"]["fit"] == {}


def test_a_poisoned_stay_is_what_every_roll_of_those_nights_gives(odyssey):
    odyssey("add A --hp 20", "injure A --roll 4", "status A poisoned", "damage A 1")
    inn, fit_on = ways(odyssey)["inn"], Counter()
    for rolls in product([(1, 0.4), (5, 0.1), (6, 0.5)], repeat=3):
        chance, first, asleep = 1.0, None, False
        for night, (roll, share) in enumerate(rolls, 1):
            odyssey([*inn["steps"][0], *([] if asleep else ["--roll", str(roll)])])
            chance, asleep = chance * share, asleep or roll > 5
            first = first or (
                night if MILESTONES["injuries_gone"](odyssey.campaign.creature("A")) else None
            )
        fit_on[first] += chance
        odyssey("undo 3")
    assert [inn["injuries_gone"].get(day, 0) for day in (1, 2, 3)] == pytest.approx(
        [fit_on[day] for day in (1, 2, 3)]
    )


def test_in_battle_it_counts_the_injury_that_the_end_will_bring(odyssey):
    odyssey("add A --hp 20", "add Cop --hp 9 --side foe", "battle start", "damage all 20")
    assert ways(odyssey)["inn"]["injuries_gone"] == pytest.approx({2: 1})
    assert "until `revive`" in odyssey("forecast Cop").text


def test_the_only_healer_is_never_told_to_let_another_treat_her(odyssey):
    odyssey("add A --hp 20 --healer-rank 4", "add Kael --hp 9", "injure A")
    assert "Kael" not in str(odyssey("forecast A").forecast)


def test_a_lasting_status_is_not_fit(odyssey, pte):
    odyssey("add A --hp 20", "add B --hp 9", "status A poisoned")
    assert {name: way["fit"] for name, way in ways(odyssey).items()} == {
        "camp": {1: 1},
        "inn": {},
        "doctor": {1: 1},
    }
    assert "fit never (still poisoned)" in odyssey.last.text
    pte("add A --hp 20", "status A burned")
    assert [way["fit"] for way in ways(pte).values()] == [{240: 1}, {60: 1}]
    pte("status A burned")
    assert (ways(pte)["rest"]["fit"], ways(pte)["rest"]["steps"]) == ({}, [])


def test_a_downed_ally_may_never_recover(odyssey):
    odyssey("add A --hp 20 --side ally", "battle start", "damage A 20")
    assert sum(ways(odyssey)["doctor"]["fit"].values()) == pytest.approx(0.5)
    assert "dies on a d10 of 5 or less" in odyssey.last.text


def followed(sitting, title):
    """Do the first step of each fresh forecast until A is fit, and give the steps."""
    steps = []
    while sitting("forecast A").forecast[0]["ways"]:
        steps.append(ways(sitting)[title]["steps"][0])
        sitting(steps[-1])
        assert len(steps) < 100
    return steps


@pytest.mark.parametrize("seed", seeds(6, at_most=12))
@pytest.mark.parametrize("rules", POKEMON)
def test_following_each_fresh_pokemon_forecast_arrives_as_first_promised(rules, seed):
    random, points = Random(seed), "pp" if rules == "pte" else "ap"
    setup = [
        f"option injuries-per-day {random.choice([1, 3, 3])}",
        *(f"add {it} --hp 40 --trainer --{points} {random.randint(2, 5)}" for it in ("Ash", "Bo")),
        f"add A --hp {random.randint(20, 200)} {random.choice(['', '--owner Bo', '--trainer'])}",
        f"wait {random.randint(0, 1440)}m",
        f"set A --injuries {random.randint(1, 9)} --current-hp {random.randint(-20, 99)}",
        f"set Ash --current-hp {random.choice([-3, 40])}",
        random.choice(["status A poisoned", "box A", "mend A", "rest 10m"]),
    ]
    with Sitting.of(rules, *setup) as sitting:
        began = sitting.campaign.table.now
        for title, way in ways(sitting).items():
            steps = followed(sitting, title)
            assert (steps, {sitting.campaign.table.now - began: 1}) == (way["steps"], way["fit"])
            sitting(f"undo {len(steps)}")


def nights_to_fit(game, table, title, most):
    """The chance of each length of stay, over every roll of each fresh forecast's command."""
    language, waiting, fit_on = language_of(game), {json.encode(table): 1.0}, Counter()
    for night in range(1, most + 1):
        later = Counter()
        for state, chance in waiting.items():
            table = json.decode(state, type=game.table_type)
            fresh = language.parse("forecast").command.ways(game, table, named(table, "A"))
            action = language.parse(next(it for it in fresh if it.way == title).steps[0]).command
            for share, (after, _) in every_way(partial(game.perform, table, action)):
                if MILESTONES["fit"](named(after, "A")):
                    fit_on[night] += chance * share
                else:
                    later[json.encode(after)] += chance * share
        waiting = later
    return fit_on


@pytest.mark.parametrize("seed", range(8))
def test_following_each_fresh_odyssey_forecast_arrives_as_first_promised(odyssey, seed):
    random = Random(seed)
    odyssey("add A --hp 30 --mp 5", "add C --hp 9")
    odyssey(f"add Doc --hp 9 --spirit 8 --healer-rank {random.choice([0, 4])}")
    odyssey(f"injure A --count {random.randint(1, 4)}", f"damage A {random.randint(0, 9)}")
    odyssey(f"{random.choice(['status', 'cure'])} A {random.choice(['burned', 'frostbitten'])}")
    campaign = odyssey.campaign
    for title, way in ways(odyssey).items():
        promised = {night: chance for night, chance in way["fit"].items() if night <= 5}
        assert nights_to_fit(campaign.game, campaign.table, title, 5) == pytest.approx(promised)


def test_the_inn_costs_what_its_forecast_says(odyssey):
    odyssey("add A --hp 20", "add B --hp 9 --count 3", "injure A --roll 4", "damage A 1", "purse 9")
    assert ways(odyssey)["inn"]["cost"] == "2 coins"
    followed(odyssey, "inn")
    assert odyssey.table["purse"] == 7


@pytest.mark.parametrize(("coins", "is_short"), [(69, True), (149, True), (150, False)])
def test_a_way_that_the_purse_may_not_see_through_says_so(odyssey, coins, is_short):
    """Two days of 1d4+2 heal fewer than 8 injuries 3 times in 16, and three days never do."""
    odyssey("add Aria --hp 9", f"injure Aria --count 8{' --roll 8' * 8}", f"purse {coins}")
    doctor = odyssey("forecast").forecast[0]["ways"][-1]
    assert bool(doctor["shortfall"]) == is_short == ("which pays for" in odyssey.last.text)
