import pytest


@pytest.fixture
def trio(odyssey):
    odyssey(
        *(f"add {name} --hp 20 --initiative {n}" for name, n in zip("ABC", (9, 7, 5), strict=True))
    )
    return odyssey


@pytest.mark.parametrize(
    ("traits", "ap"), [("--tier 5", 2), ("--tier 6", 3), ("--tier 6 --ap 1", 1), ("--ap +2", 4)]
)
def test_a_turn_brings_ap_by_tier_and_its_end_takes_them(trio, traits, ap):
    trio(f"set A {traits}", "battle start")
    assert [trio[name]["ap"] for name in "AB"] == [ap, 0]
    trio("next")
    assert [trio[name]["ap"] for name in "AB"] == [0, 2]


def test_spending_needs_enough_and_does_not_end_the_turn(trio):
    trio("set A --mp 3", "battle start")
    trio.refuses("spend A --ap 1 --mp 4", "has 3 MP")
    trio.refuses("spend B --ap 1", "own turn")
    trio("spend A --ap 2 --mp 3 --anima 1", "restore A --mp 9 --anima 9")
    trio.expect("A", ap=0, mp=3, anima=10)
    trio.refuses("hold A", "no AP left")
    assert trio.battle["turn"] == "A"


def test_held_turns_follow_the_round_in_order(trio):
    trio("battle start")
    trio.refuses("hold B", "own turn")
    trio("hold A")
    trio.refuses("hold A", "one held turn")
    trio("next", "hold B")
    assert trio.turns(2) == ["1 C", "1 A held"]
    trio.expect("A", ap=1)
    trio.refuses("hold A", "one held turn")
    assert trio.turns(2) == ["1 B held", "2 A"]
    trio("hold A")


def test_a_held_turn_taken_early_leaves_the_order_where_it_was(trio):
    trio("battle start", "hold A", "next")
    trio.refuses("next --held C", "not holding")
    trio("next --held A")
    assert (trio.battle["turn"], trio.battle["held"]) == ("A", True)
    assert trio.turns(2) == ["1 C", "2 A"]


@pytest.mark.parametrize(
    ("lines", "turns"),
    [
        pytest.param(["damage C 20", "revive C"], ["1 B", "1 C", "2 A"], id="place still ahead"),
        pytest.param(["next", "damage A 20", "revive A"], ["1 C", "2 A"], id="turn was over"),
        pytest.param(
            ["spend A --ap 2", "damage A 20", "revive A"], ["1 B", "1 C", "2 A"], id="all spent"
        ),
        pytest.param(["damage A 20", "revive A"], ["1 B", "1 C", "1 A held", "2 A"], id="unspent"),
        pytest.param(
            ["hold A", "next", "damage A 20", "revive A"], ["1 C", "1 A held", "2 A"], id="held"
        ),
        pytest.param(["damage B 20", "next", "revive B"], ["1 B held", "2 A"], id="turn lost"),
        pytest.param(
            ["option lost-turn-is-ap off", "damage B 20", "next", "revive B"],
            ["2 A"],
            id="option off",
        ),
        pytest.param(
            ["next", "damage A 20", "next", "next", "revive A"],
            ["2 C", "3 A"],
            id="lost a later round's",
        ),
        pytest.param(
            ["damage B 20", "next", "next", "revive B"],
            ["2 B", "2 C", "2 B held"],
            id="a round later",
        ),
        pytest.param(
            ["damage A 20", "next", "revive A", "hold B"],
            ["1 C", "1 B held", "1 A held"],
            id="last of all",
        ),
        pytest.param(
            ["damage A 20", "revive A", "damage A 1", "revive A"],
            ["1 B", "1 C", "1 A held", "2 A"],
            id="downed twice",
        ),
        pytest.param(
            ["damage A 20", "set A --current-hp 5"], ["1 B", "1 C", "2 A"], id="set is no revival"
        ),
    ],
)
def test_the_revived_keep_their_place_and_get_back_an_ap_if_they_had_one(trio, lines, turns):
    trio("battle start", *lines)
    assert trio.turns(len(turns)) == turns


def test_the_revival_ap_is_the_rounds_one_held_turn_and_never_early(trio):
    trio("battle start", "damage B 20", "next", "next", "revive B", "next")
    trio.refuses("hold B", "one held turn")
    trio.refuses("next --held B", "never early")


def test_round_0_gives_no_revival_ap(trio):
    trio(
        "battle start --first-strike party", "damage A B 20", "revive A", "next", "next", "revive B"
    )
    assert trio.turns(3) == ["1 B", "1 C", "2 A"]


def test_holding_takes_one_ap(trio):
    trio("set A --tier 6", "battle start", "hold A")
    trio.expect("A", ap=2)


def test_a_correction_refills_only_what_it_sets_and_ap_only_on_ones_turn(trio):
    trio(
        "set A --mp 9", "battle start", "spend A --ap 1 --mp 4", "set A --evasion 1", "set B --ap 4"
    )
    assert (trio["A"]["ap"], trio["A"]["mp"], trio["B"]["ap"]) == (1, 5, 0)
    trio("set A --ap 5 --mp 7")
    trio.expect("A", ap=5, mp=7)
    trio("set A --current-hp 0")
    trio.expect("A", ap=0, condition="down")


def test_a_turn_that_was_already_over_is_not_lost_to_a_later_place(trio):
    trio("battle start", "next C", "spend C --ap 2", "next", "damage C 20", "next", "revive C")
    assert trio.turns(3) == ["2 B", "2 C", "3 A"]


def test_mp_and_anima_are_restored_each_alone(trio):
    trio("set A --mp 5", "spend A --mp 4 --anima 3")
    anima = trio["A"]["anima"]
    trio("restore A --mp 2")
    trio.expect("A", mp=3, anima=anima)
    trio("restore A --anima 1")
    trio.expect("A", mp=3, anima=anima + 1)
    trio.refuses("restore A", "needs --mp or --anima")
