import pytest


@pytest.mark.parametrize(
    ("traits", "roll", "rounds"),
    [("", 9, 0), ("", 8, 2), ("--tier 4", 6, 0), ("--tier 4", 5, 2), ("--boldness -2", 2, 10)],
)
def test_meeting_the_number_passes_and_each_point_short_is_a_round(pte, traits, roll, rounds):
    pte(f"add Rat --hp 40 --side foe {traits}", f"injure Rat --roll {roll}")
    pte.expect("Rat", frightened_rounds=rounds, statuses=["frightened"] * (rounds > 0))


def test_becoming_bloodied_calls_for_it_once(pte):
    pte("add Guide --hp 41 --side ally --robust")
    assert [len(pte(f"damage Guide {n}").rolls) for n in (20, 1, 1)] == [0, 1, 0]


@pytest.mark.parametrize(
    "lines",
    [
        ["add Rat --hp 40", "damage Rat 20"],
        ["add Rat --hp 40 --side foe --fearless", "damage Rat 20"],
        ["add Rat --hp 40 --side foe", "damage Rat 40"],
        ["add Rat --hp 40 --side foe", "damage Rat 20 --no-morale"],
        ["add Rat --hp 24 --side foe", "fall Rat --no-morale"],
        ["add Rat --hp 40 --side foe", "set Rat --injuries 2 --current-hp 3"],
        ["option morale off", "add Rat --hp 40 --side foe", "injure Rat"],
    ],
)
def test_who_does_not_roll(pte, lines):
    assert pte(*lines).rolls == ()


def test_one_command_is_one_check_however_much_it_does(pte):
    pte(
        "add Rat --hp 40 --side foe", "status Rat burned --ticks 5", "status Rat poisoned --ticks 1"
    )
    pte("battle start")
    assert pte("next --no-morale --preview").rolls == ()
    assert len(pte("next").rolls) == 1


def test_the_amount_is_rolled_first_then_morale_in_the_order_named(pte):
    pte("add Rat --hp 20 --side foe --count 2", "damage rat2 rat1 2d6 --roll 10 --roll 8 --roll 7")
    assert [pte[f"Rat {n}"]["frightened_rounds"] for n in (1, 2)] == [3, 2]


@pytest.fixture
def fight(pte):
    pte("add A --hp 40 --speed 9", "add B --hp 40 --speed 7", "add Rat --hp 40 --side foe")
    return pte


def turn_when_calm(sitting):
    while sitting["Rat"]["statuses"]:
        (turn,) = sitting.turns(1)
    return turn


def test_fright_ends_at_the_place_where_it_began(fight):
    fight("battle start", "next", "injure Rat --roll 8")
    assert turn_when_calm(fight) == "3 B"


@pytest.mark.parametrize(
    "gone", ["battle leave B", "remove B", "damage B 40", "order B --after Rat"]
)
def test_a_place_that_is_empty_or_skipped_still_counts(fight, gone):
    fight("battle start", "next", "injure Rat --roll 8", gone)
    assert turn_when_calm(fight) == "3 Rat"


def test_fright_from_before_the_battle_counts_from_the_top(fight):
    fight("injure Rat --roll 8", "battle start")
    assert turn_when_calm(fight) == "3 A"


@pytest.mark.parametrize(("roll", "rounds", "calm"), [(8, 3, "4 A"), (7, 3, "4 B"), (6, 4, "5 B")])
def test_a_new_fright_replaces_only_one_that_ends_sooner(fight, roll, rounds, calm):
    fight("battle start", "injure Rat --roll 7", "next", f"injure Rat --roll {roll}")
    fight.expect("Rat", frightened_rounds=rounds)
    assert turn_when_calm(fight) == calm


@pytest.mark.parametrize(
    "lines", [["wait 1m"], ["battle start", "battle end"], ["cure Rat frightened"]]
)
def test_other_ends_of_fright(fight, lines):
    fight("injure Rat --roll 2", *lines)
    fight.expect("Rat", statuses=[], frightened_rounds=0)


def test_the_dice_are_2d6(fight):
    fight.refuses("injure Rat --roll 13", "2 to 12")


def test_fright_from_somebody_who_cut_in_ends_at_their_place(fight):
    fight("battle start", "next Rat", "injure Rat --roll 8")
    assert turn_when_calm(fight) == "3 Rat"
    assert "frightened" in fight.cited
