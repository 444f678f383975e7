import pytest


@pytest.fixture
def hurt(pte):
    pte("add Pika --hp 100 --tier 2 --pp 3 --daily Thunder", "set Pika --current-hp 10")
    return pte


@pytest.mark.parametrize(("length", "hp"), [("59m", 10), ("1h", 20), ("1h59m", 20), ("3h", 40)])
def test_each_full_hour_heals_a_tick(hurt, length, hp):
    hurt(f"rest {length}")
    hurt.expect("Pika", hp=hp)


@pytest.mark.parametrize(
    ("between", "healed"),
    [
        ([], 10),
        (["wait 0m", "heal Pika 0", "injure Pika"], 10),
        (["temp Pika 5", "damage Pika 5"], 10),
        (["wait 1m"], 0),
        (["damage Pika 1", "heal Pika 1"], 0),
        (["battle start", "battle end"], 0),
        (["add B --hp 9", "battle start B", "battle end"], 10),
        (["add B --hp 9", "rest B 1m"], 0),
    ],
)
def test_what_breaks_a_rest(hurt, between, healed):
    hurt("rest 30m", *between, "rest 30m")
    hurt.expect("Pika", hp=10 + healed)


def test_a_pace_of_its_own(hurt):
    hurt("set Pika --rest-every 30m --rest-ticks 2", "rest 1h29m")
    hurt.expect("Pika", hp=50)


@pytest.mark.parametrize(("injuries", "hp"), [(4, 5), (5, -5)])
def test_the_down_rest_but_the_heavily_injured_do_not(hurt, injuries, hp):
    hurt(f"set Pika --current-hp -5 --injuries {injuries}", "rest 1h")
    hurt.expect("Pika", hp=hp)


def test_an_injury_heals_before_the_hour_that_ends_with_it(hurt):
    hurt("set Pika --injuries 5", "wait 23h", "rest 1h")
    hurt.expect("Pika", injuries=4, hp=20)


@pytest.mark.parametrize(("until", "day"), [("08:01", 1), ("08:00", 2), ("7:00", 2)])
def test_until_is_the_next_time_the_clock_shows_it(hurt, until, day):
    hurt(f"rest Pika --until {until}")
    assert (hurt.table["day"], hurt.table["time"]) == (day, until.zfill(5))


@pytest.mark.parametrize(
    ("until", "time"), [("7am", "07:00"), ("12am", "00:00"), ("12:30PM", "12:30")]
)
def test_times_of_day_as_people_say_them(hurt, until, time):
    hurt(f"wait --until {until}")
    assert hurt.table["time"] == time


def test_an_extended_rest_comes_with_the_fourth_hour(hurt):
    hurt("status Pika burned --tier 2", "status Pika frozen --tier 3", "status Pika confused")
    hurt("use Pika Thunder", "spend Pika --pp 2", "rest 3h59m")
    hurt.expect("Pika", hp=40, pp=1, daily_spent=["Thunder"])
    hurt("rest 1m")
    hurt.expect("Pika", hp=100, pp=3, daily_spent=[], statuses=["confused", "frozen"])


def test_all_four_hours_must_be_in_downtime(hurt):
    hurt("rest 3h", "rest 1h --no-downtime", "rest 3h")
    hurt.expect("Pika", hp=80)
    hurt("rest 1h")
    hurt.expect("Pika", hp=100)


def test_its_benefits_hold_while_the_rest_goes_on(hurt):
    hurt("set Pika --injuries 5", "spend Pika --pp 1", "rest 23h59m")
    hurt.expect("Pika", hp=10, pp=3)
    hurt("use Pika Thunder", "rest 1m")
    hurt.expect("Pika", hp=60, injuries=4, daily_spent=[])


def test_the_house_rule_leaves_hp_to_the_ticks(hurt):
    hurt("option extended-rest-hp ticks", "spend Pika --pp 3", "rest 4h")
    hurt.expect("Pika", hp=50, pp=3)


def test_the_party_rests_but_not_foes_or_the_boxed(hurt):
    hurt(
        "add Rat --hp 100 --side foe", "add Box --hp 100", "damage Rat Box 10", "box Box", "rest 1h"
    )
    assert [each["hp"] for each in hurt.table["creatures"]] == [20, 90, 90]


@pytest.mark.parametrize("line", ["rest 1h", "wait 1h", "center", "treat Pika --by Pika"])
def test_the_clock_stands_during_a_battle(hurt, line):
    hurt("battle start")
    hurt.refuses(line, "during a battle")


def test_not_a_minute_outside_downtime_counts(hurt):
    hurt("rest 1h --no-downtime", "rest 3h59m")
    hurt.expect("Pika", hp=50)


def test_the_hour_just_before_an_injury_heals_is_still_too_early(hurt):
    hurt("set Pika --injuries 5", "wait 22h59m", "rest 1h1m")
    hurt.expect("Pika", injuries=4, hp=10)


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("rest 8 hours", "16:00"),
        ("rest party 8h 30m", "16:30"),
        ("wait 1 hour and 5 minutes", "09:05"),
        ("wait 1.5 hrs", "09:30"),
        ("wait 1 day, 90 min", "09:30"),
        ("rest --until 9 pm", "21:00"),
        ("rest ８ｈ", "16:00"),
    ],
)
def test_durations_as_people_say_them(pte, words, time):
    pte("add A --hp 9 --rest-every 30 minutes", words)
    assert pte.table["time"] == time


@pytest.mark.parametrize("words", ["8", "8h 2d", "0.01h", "and"])
def test_what_is_no_duration(pte, words):
    pte.refuses(f"wait {words}", "")
