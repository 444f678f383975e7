import pytest


@pytest.mark.parametrize(
    ("max_hp", "injuries", "cap"),
    [(90, 3, 63), (55, 1, 49), (47, 4, 28), (47, 5, 23), (47, 6, 23), (47, 9, 23), (1, 5, 1)],
)
def test_each_of_five_injuries_costs_a_tenth(pte, max_hp, injuries, cap):
    pte(f"add Pika --hp {max_hp} --injuries {injuries}")
    pte.expect("Pika", hp=cap, hp_cap=cap, max_hp=max_hp)


def test_healing_stops_at_the_cap(pte):
    pte("add Pika --hp 50 --injuries 1", "damage Pika 5", "heal Pika 100")
    pte.expect("Pika", hp=45)


def test_dropping_to_the_cap_reaches_no_marker_and_mending_gives_no_hp(pte):
    pte("add Pika --hp 40", "injure Pika --count 5")
    pte.expect("Pika", hp=20, injuries=5)
    pte("mend Pika")
    pte.expect("Pika", hp=20, hp_cap=24)


@pytest.mark.parametrize(
    ("max_hp", "amount", "damage"), [(59, "2t", 10), (9, "1t", 1), (55, "25%", 13), (3, "10%", 0)]
)
def test_ticks_and_shares_use_the_real_maximum(pte, max_hp, amount, damage):
    pte(f"add Pika --hp {max_hp} --injuries 2")
    cap = pte["Pika"]["hp_cap"]
    pte(f"damage Pika {amount} --kind loss")
    pte.expect("Pika", hp=cap - damage)


@pytest.mark.parametrize(
    ("flags", "damage"),
    [
        ("20 --defense 13", 7),
        ("13 --defense 13", 1),
        ("5 --defense 13 --times 2", 2),
        ("20 --defense 13 --times 1.5", 10),
        ("5 --defense 13 --times 0.5", 0),
        ("100 --times 0.29", 29),
        ("21 --times 1/4", 5),
        ("20 --times 0", 0),
    ],
)
def test_defense_leaves_one_and_the_multiplier_rounds_down(pte, flags, damage):
    pte("add Pika --hp 200", f"damage Pika {flags}")
    pte.expect("Pika", hp=200 - damage)
