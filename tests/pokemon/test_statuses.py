import pytest


def tier_of(sitting):
    return sitting.campaign.creature("Pika").statuses[0].tier


@pytest.mark.parametrize(
    ("first", "second", "tier"), [(1, 1, 2), (2, 2, 3), (4, 4, 4), (1, 3, 3), (3, 2, 3)]
)
def test_tiers(pte, first, second, tier):
    pte("add Pika --hp 40", *(f"status Pika burned --tier {n}" for n in (first, second)))
    assert tier_of(pte) == tier


@pytest.mark.parametrize("leaving", ["battle end", "battle leave Pika"])
def test_only_the_persistent_outlast_the_battle(pte, leaving):
    lasting = ["asleep", "burned", "frozen", "paralyzed", "poisoned"]
    pte("add Pika --hp 40", "battle start", *(f"status Pika {name}" for name in lasting))
    pte("status Pika Confused", "status Pika cursed --persistent", leaving)
    pte.expect("Pika", statuses=sorted([*lasting, "cursed"]))


@pytest.mark.parametrize(
    ("status", "hp"),
    [
        ("burned", 36),
        ("poison", 36),
        ("paralyzed", 40),
        ("seeded --ticks 2", 32),
        ("burned --ticks 0", 40),
    ],
)
def test_ticks_are_lost_at_the_end_of_the_bearers_turn(pte, status, hp):
    pte("add Fast --hp 9 --speed 9", "add Pika --hp 40", "battle start", f"status Pika {status}")
    pte("next")
    pte.expect("Pika", hp=40)
    pte("next")
    pte.expect("Pika", hp=hp)


def test_each_bites_in_the_order_applied_while_the_bearer_is_up(pte):
    pte("add Pika --hp 40", "set Pika --current-hp 5", "battle start")
    pte("status Pika seeded --ticks 2", "status Pika burned", "next")
    pte.expect("Pika", hp=-3)


def test_leaving_on_ones_turn_brings_no_tick(pte):
    pte("add Pika --hp 40", "status Pika burned", "battle start", "battle leave Pika")
    pte.expect("Pika", hp=40)


def test_a_likely_misspelling_is_pointed_out(pte):
    assert "If you meant poisoned" in pte("add Pika --hp 40", "status Pika posioned").text


def test_a_daily_move_is_spent_until_restored_and_others_are_not(pte):
    pte('add Pika --hp 40 --daily "Volt Tackle" --daily Thunder', "use Pika volttackle")
    pte("use Pika Growl", "use Pika Growl")
    pte.expect("Pika", daily_spent=["Volt Tackle"])
    pte.refuses('use Pika "volt tackle"', "has spent Volt Tackle")
    pte("center", "use Pika VoltTackle")


def test_a_new_list_of_daily_moves_remembers_what_is_spent(pte):
    pte("add Pika --hp 40 --daily A --daily B", "use Pika A", "use Pika B")
    pte("set Pika --daily b --daily C")
    pte.expect("Pika", daily_spent=["b"])
    pte("set Pika --no-daily")
    pte.expect("Pika", daily_spent=[])
