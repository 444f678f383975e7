import pytest


@pytest.fixture
def duel(odyssey):
    odyssey(
        "add A --hp 40 --mp 40 --initiative 9", "add F --hp 40 --mp 9 --side foe", "battle start"
    )
    return odyssey


def ap_in_the_next_rounds(duel, count):
    for _ in range(count):
        duel("next", "next")
        yield duel["A"]["ap"]


@pytest.mark.parametrize(("status", "ap"), [("hasted", 3), ("slowed", 1)])
def test_ap_change_for_three_rounds_after_this_one(duel, status, ap):
    duel(f"status A F {status}", "next")
    duel.expect("F", ap=2)
    duel("undo")
    assert list(ap_in_the_next_rounds(duel, 4)) == [ap, ap, ap, 2]
    duel.expect("A", statuses=[])


def test_haste_given_again_starts_over(duel):
    duel("status A hasted", *["next"] * 4, "status A hasted")
    assert list(ap_in_the_next_rounds(duel, 4)) == [3, 3, 3, 2]


def test_fatigue_doubles_the_mp_of_attacks_but_not_of_spend(duel):
    duel("status A fatigued", "strike A F --mp 2", "sleight A F blinded --mp 3", "spend A --mp 1")
    duel.expect("A", mp=40 - 4 - 6 - 1)


@pytest.mark.parametrize(
    ("status", "blocked", "other"), [("shielded", "strike", "spell"), ("barred", "spell", "strike")]
)
def test_a_ward_takes_the_next_hit_of_its_kind(duel, status, blocked, other):
    duel(f"status A {status}", f"{blocked} F A --roll 10", f"{other} F A --roll 1 --times 0")
    duel.expect("A", statuses=[status])
    duel(f"{blocked} F A --roll 5")
    duel.expect("A", hp=40, statuses=[])


def test_undeath_works_once_in_a_battle(duel):
    duel("set A --trait undeath", "damage A 99")
    duel.expect("A", hp=1)
    duel("battle leave A", "battle join A", "damage A 1")
    duel.expect("A", condition="down")
    duel("battle end", "battle start", "damage A 99")
    duel.expect("A", hp=1, condition="up")


def test_prayer_is_for_the_whole_side(duel):
    duel(
        "add Pal --hp 9 --mp 9 --side ally --join",
        *(f"spend {it} --mp 5" for it in ("A", "F", "Pal")),
    )
    duel("status A prayer", "next", "next", "next")
    assert [duel[it]["mp"] for it in ("A", "Pal", "F")] == [36, 5, 4]


def test_at_the_end_of_a_round_losses_come_before_healing(duel):
    duel("set A --current-hp 4", "status A F regenerate", "status A F poisoned", "next", "next")
    assert (duel["A"]["condition"], duel["F"]["hp"]) == ("down", 40)


def test_a_held_turn_runs_no_steps(duel):
    duel('define status raw --turn-start "lose 1" --turn-end "lose 2"', "status A raw", "hold A")
    assert duel.turns(3) == ["1 F", "1 A held", "2 A"]
    duel.expect("A", hp=40 - 2 - 1)


def test_a_modifier_comes_after_the_halving(duel):
    duel('define status nimble --modify "Evasion +3"', "set A --evasion 5")
    duel("status A nimble", "status A petrified")
    assert duel["A"]["stats"]["evasion"] == 2 + 3


def test_your_own_lingering_status(duel):
    duel("define status plague --persistent", "status A plague", "battle end")
    duel.expect("A", statuses=["plague"])
    duel("doctor")
    duel.expect("A", statuses=[])


@pytest.mark.parametrize(
    ("grade", "amount", "revived"), [("novice", 10, 1), ("standard", 20, 17), ("expert", 30, 35)]
)
def test_the_items(odyssey, grade, amount, revived):
    odyssey("add A --hp 40 --mp 40", "add B --hp 9", "injure A --roll 1")
    odyssey(
        "set A --current-hp 1 --current-mp 0", f"use B {grade} mend A", f"use A {grade} fortify"
    )
    odyssey.expect("A", hp=1 + amount, mp=amount)
    odyssey("set A --current-hp 0")
    odyssey.refuses(f"use B {grade} mend A", "down")
    odyssey(f"use B {grade} defibrillate A")
    odyssey.expect("A", hp=revived)


def test_an_item_costs_an_ap_and_the_frostbitten_use_none(duel):
    duel("use A novice mend")
    duel.expect("A", ap=1)
    duel.refuses("use F novice mend", "0 AP")
    duel("status A frostbitten")
    duel.refuses("use A novice mend", "frostbitten")
    duel("use A novice mend --free")
    duel.expect("A", ap=1)


def test_the_steps_of_this_game(duel):
    steps = ["lose 2*magical-attack", "shell 4", "charm evasion", "hex resistance", "injure 1"]
    duel(["define", "item", "brew", *(word for it in steps for word in ("--does", it))])
    duel("set A --magical-attack 3", "use A brew F --roll 2")
    duel.expect("F", hp=34, shell=4, injury_list=["max-mp"])
    assert (duel["F"]["stats"]["evasion"], duel["F"]["stats"]["resistance"]) == (1, -1)
