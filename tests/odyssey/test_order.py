import pytest


def test_injuries_count_and_the_order_then_stays_fixed(odyssey):
    odyssey("add A --hp 9 --initiative 5", "add B --hp 9 --initiative 5", "injure A --roll 3")
    odyssey("battle start", "set A --initiative 9", "charm A initiative")
    assert odyssey.turns(3) == ["1 A", "2 B", "2 A"]


@pytest.mark.parametrize(
    ("call", "first"),
    [
        ("", "A"),
        ("A=1 --roll 9", "A"),
        ("A=2 --roll 5", "A"),
        ("A=4 --roll 5", "A"),
        ("A=6 --roll 5", "Cop"),
    ],
)
def test_calls_settle_ties_against_foes(odyssey, call, first):
    odyssey("add Cop --hp 9 --initiative 5 --side foe", "add A --hp 9 --initiative 5")
    odyssey(f"battle start {'--call' * bool(call)} {call}")
    assert odyssey.battle["turn"] == first


@pytest.mark.parametrize(
    ("hero", "foe", "call", "first"),
    [(5, 7, 4, "A"), (5, 8, 4, "Cop"), (4, 6, 4, "Cop"), (4, 6, 1, "A")],
)
def test_a_match_is_half_as_much_again_unrounded(odyssey, hero, foe, call, first):
    odyssey(f"add Cop --hp 9 --initiative {foe} --side foe", f"add A --hp 9 --initiative {hero}")
    odyssey(f"battle start --call A={call} --roll {call}")
    assert odyssey.battle["turn"] == first


def test_ties_among_heroes_go_by_the_order_added_whatever_they_called(odyssey):
    odyssey("add A --hp 9", "add B --hp 9", "battle start --call A=9 --call B=1 --roll 5")
    assert odyssey.battle["order"] == ["A", "B"]


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("Cop=3", "only heroes"),
        ("A=11", "1 to 10"),
        ("A", "NAME=K"),
        ("A=2 --call A=3", "one call"),
    ],
)
def test_bad_calls(odyssey, calls, reason):
    odyssey("add A --hp 9", "add Cop --hp 9 --side foe")
    odyssey.refuses(f"battle start --call {calls}", reason)


def test_a_first_strike_is_a_round_0_with_one_ap_no_holding_and_no_poison(odyssey):
    odyssey("add A --hp 20 --initiative 1", "add B --hp 20 --initiative 3 --side ally --tier 9")
    odyssey("add Cop --hp 9 --initiative 9 --side foe", "status A poisoned")
    odyssey("battle start --first-strike party")
    odyssey.expect("B", ap=1)
    odyssey.refuses("hold B", "first strike")
    assert odyssey.turns(2) == ["0 A", "1 Cop"]
    odyssey.expect("A", hp=20)


def test_the_d10_is_rolled_only_for_calls_and_a_matched_2_loses_ties(odyssey):
    odyssey("add Cop --hp 9 --initiative 6 --side foe", "add A --hp 9 --initiative 4")
    assert odyssey("battle start --preview").rolls == ()
    odyssey.refuses("battle start --call A=2 --roll 11", "1 to 10")
    odyssey("battle start --call A=2 --roll 2")
    assert odyssey.battle["order"] == ["Cop", "A"]
