import re

import pytest


@pytest.fixture
def duel(odyssey):
    odyssey("add A --hp 50 --mp 5 --physical-attack 4 --magical-attack 6 --physical-accuracy 1")
    odyssey("add Cop --hp 100 --side foe --physical-defense 1 --magical-defense 2 --evasion 2")
    odyssey("battle start")
    return odyssey


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        ("strike A Cop --roll 6", 18),
        ("strike A Cop --roll 7", 0),
        ("spell A Cop --roll 5", 9),
        ("spell A Cop --roll 6", 0),
    ],
)
def test_seven_or_less_hits_and_the_same_d10_is_the_damage(duel, attack, damage):
    duel(attack)
    duel.expect("Cop", hp=100 - damage)


def test_a_1_always_hits_for_at_least_1(duel):
    duel(
        "set Cop --evasion 20 --physical-defense 20",
        "strike A Cop --roll 2",
        "strike A Cop --roll 1",
    )
    duel.expect("Cop", hp=98)


@pytest.mark.parametrize(("verb", "damage"), [("strike", 4), ("spell", 10)])
def test_against_a_shell_spells_double_and_strikes_do_not(duel, verb, damage):
    duel("shell Cop 30", f"{verb} A Cop --roll 1")
    duel.expect("Cop", shell=30 - damage)


@pytest.mark.parametrize(
    ("defense", "times", "damage"),
    [(2, "0.5", 3), (2, "0.25", 1), (5, "0.25", 1), (6, "0.25", 0), (2, "8", 40), (2, "0", 0)],
)
def test_the_multiplier_rounds_half_up_and_may_give_0(duel, defense, times, damage):
    duel(f"set Cop --magical-defense {defense}", f"spell A Cop --roll 1 --times {times}")
    duel.expect("Cop", hp=100 - damage)


@pytest.mark.parametrize("times", ["100.1", "101"])
def test_the_multiplier_has_a_range(duel, times):
    duel.refuses(f"spell A Cop --times {times}", "0 to 100")


def test_one_d10_serves_all_targets(duel):
    duel("add Pup --hp 100 --side foe", "battle join Pup", "strike A foes --roll 8")
    assert [duel[name]["hp"] for name in ("Cop", "Pup")] == [100, 76]


@pytest.mark.parametrize(
    ("status", "stopped", "free"),
    [("paralyzed", "strike", "spell"), ("silenced", "spell", "strike")],
)
def test_some_statuses_make_it_miss_with_no_roll(duel, status, stopped, free):
    assert duel(f"status A {status}", f"{stopped} A Cop --ap 1").rolls == ()
    assert (duel["Cop"]["hp"], duel["A"]["ap"]) == (100, 1)
    assert len(duel(f"{free} A Cop").rolls) == 1


@pytest.mark.parametrize(("roll", "statuses"), [(6, ["blinded"]), (7, [])])
def test_a_sleight_works_on_five_or_less(duel, roll, statuses):
    duel(
        "set A --status-accuracy 3",
        "set Cop --resistance 2",
        f"sleight A Cop blinded --roll {roll}",
    )
    duel.expect("Cop", statuses=statuses)


def test_attacks_cost_only_what_is_said(duel):
    duel("strike Cop A --roll 10", "spell A Cop --mp 2 --roll 10")
    duel.expect("A", ap=2, mp=3)
    duel.refuses("spell A Cop --mp 4", "has 3 MP")


def test_a_1_hits_where_a_2_misses_and_the_least_shell_counts(duel):
    duel("set Cop --evasion 20", "shell Cop 1", "strike A Cop --roll 2")
    duel.expect("Cop", shell=1)
    assert "doubled" not in duel("strike A Cop --roll 1").text
    duel.expect("Cop", shell=0)


def test_an_attack_on_ones_own_turn_counts_as_acting(duel):
    duel("add Fast --hp 9 --initiative 9", "strike A Cop --roll 10", "switch A Fast")
    assert duel.battle["turn"] == "Cop"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("damage Dryad 613", "Dryad takes 613, but still looks healthy."),
        ("damage Dryad 100%", "Dryad takes damage."),
        ("damage Crab 13", "Crab's Shell takes 13."),
        ("damage Crab 9000", "Crab's Shell takes 9000, and breaks. Crab takes damage."),
        ("next", "Dryad takes damage, but still looks healthy."),
    ],
)
def test_players_are_told_the_damage_and_nothing_that_gives_away_hp(odyssey, line, told):
    odyssey("add Dryad --hp 7717 --side foe", "status Dryad poisoned", "battle start")
    odyssey("add Crab --hp 7717 --shell 444 --side foe --join", "next", line)
    assert told in odyssey("recap").text
    assert not re.search("771|7104|444|431|8556", odyssey.last.text)


def test_the_house_rule_keeps_a_foes_damage_from_them(odyssey):
    odyssey("option foe-damage hidden", "add Dryad --hp 7717 --shell 700 --side foe")
    assert "613" not in odyssey(*["damage Dryad 613"] * 3, "recap").text
