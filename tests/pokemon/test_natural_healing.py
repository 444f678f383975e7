import pytest
from hypothesis import given
from hypothesis import strategies as st
from sitting import Sitting


@pytest.mark.parametrize(
    ("wait", "left"), [("23h59m", 3), ("1d", 2), ("1d23h59m", 2), ("3650d", 0)]
)
def test_each_24_hours_heal_one_boxed_or_not(pte, wait, left):
    pte("wait 5h", "add Pika --hp 40 --injuries 3", "box Pika", f"wait {wait}")
    pte.expect("Pika", injuries=left, hp=28)


@pytest.mark.parametrize(
    ("then", "left"),
    [
        ("injure Pika", 4),
        ("set Pika --injuries 4", 4),
        ("set Pika --injuries 2", 1),
        ("mend Pika", 1),
    ],
)
def test_only_a_new_injury_restarts_the_count(pte, then, left):
    pte("add Pika --hp 40 --injuries 3", "wait 23h", then, "wait 1h")
    pte.expect("Pika", injuries=left)


def test_a_mend_past_the_daily_limit_is_refused_unless_uncapped(pte):
    pte("add Pika --hp 40 --injuries 9", "mend Pika --uncapped", "mend Pika --count 2")
    pte.refuses("mend Pika --count 2", "1 injury more today")
    pte("mend Pika", "wait 15h59m")
    pte.refuses("mend Pika", "0 injuries more today")
    pte("wait 1m", "mend Pika --count 3")
    pte.expect("Pika", injuries=2)


def test_mend_heals_as_many_as_there_are(pte):
    pte("add Pika --hp 40 --injuries 2", "mend Pika --count 9")
    pte.expect("Pika", injuries=0)
    pte.refuses("mend Pika", "no injuries")


def test_natural_healing_uses_the_allowance_and_waits_for_midnight(pte):
    pte("option injuries-per-day 1", "add Pika --hp 40 --injuries 6", "wait 17h", "mend Pika")
    pte("wait 22h59m")
    pte.expect("Pika", injuries=5)
    pte("wait 1m")
    pte.refuses("mend Pika", "of 1 a day")
    pte("wait 23h59m")
    pte.expect("Pika", injuries=4)
    pte("wait 1m")
    pte.expect("Pika", injuries=3)


@given(
    st.sampled_from(["wait {}m", "rest {}m", "rest {}m --no-downtime"]),
    st.lists(
        st.sampled_from([0, 1, 29, 60, 239, 240, 959, 1439]) | st.integers(0, 4000), min_size=2
    ),
    st.tuples(st.integers(1, 300), st.integers(0, 9), st.integers(-40, 40), st.integers(1, 90)),
    st.sampled_from(
        [
            ("pte", "pp", "option extended-rest-hp ticks"),
            ("pte", "pp", "heal A 0"),
            ("ptu", "ap", "bandage A"),
        ]
    ),
)
def test_time_in_pieces_equals_time_at_once(command, pieces, creature, edition):
    rules, points, last = edition
    max_hp, injuries, hp, pace = creature
    setup = [
        f"add A --hp {max_hp} --{points} 2 --daily X --rest-every {pace}m --injuries 3",
        *("use A X", f"spend A --{points} 1", "status A burned", "wait 17h", "mend A --count 3"),
        f"set A --injuries {injuries} --current-hp {hp}",
        last,
    ]
    with Sitting.of(rules, *setup) as at_once, Sitting.of(rules, *setup) as in_pieces:
        at_once(command.format(sum(pieces)))
        in_pieces(*map(command.format, pieces))
        assert in_pieces.campaign.table == at_once.campaign.table


def test_another_correction_does_not_restart_the_count(pte):
    pte("add Pika --hp 40 --injuries 1", "wait 23h", "set Pika --speed 3", "wait 1h")
    pte.expect("Pika", injuries=0)


def test_a_boxed_foe_heals_without_a_line(pte):
    pte("add Rat --hp 40 --side foe --injuries 2", "add Vee --hp 40 --injuries 1", "box all")
    told = pte("wait 1d").text
    assert ("Rat" in told, "Vee heals naturally" in told) == (False, True)
    pte.expect("Rat", injuries=1)
