"""A blow with no Attack deals its d10, doubled with no Shell."""

import pytest


@pytest.fixture
def lines(odyssey):
    odyssey("add A --hp 40 --mp 20 --initiative 9", "add B --hp 40 --initiative 7 --row back")
    odyssey("add F --hp 40 --side foe --initiative 5", "add G --hp 40 --side foe --row back")
    return odyssey


@pytest.fixture
def fight(lines):
    lines("battle start")
    return lines


def test_melee_needs_both_in_front_unless_it_is_free_or_plain(fight):
    fight.refuses("use A attack G", "G is in the back row")
    fight("use A attack G --free --roll 2", "strike A G --roll 2", "next")
    fight.expect("G", hp=32)
    fight.refuses("use B attack F", "B is in the back row")


def test_a_melee_ability_for_all_takes_the_front_row_even_as_a_group(fight):
    fight("learn A Sweep --strike --all --keyword melee", "use A Sweep --roll 1")
    fight("use A Sweep foes --roll 1")
    assert [fight[it]["hp"] for it in "FG"] == [36, 40]


def test_in_a_first_strike_everybody_is_in_front(lines):
    lines("battle start --first-strike party", "next", "use B attack G --roll 2")
    lines.expect("G", hp=36, row="front")
    lines("next")
    lines.expect("G", row="back")


def test_a_change_of_row_costs_an_ap_and_more_in_a_web(fight):
    fight("move A")
    fight.expect("A", ap=1, row="back")
    fight('set F --trait "spun web"')
    fight.refuses("move A", "that takes 2")
    fight('set A --trait "forest walk"', "status A petrified", "move A")
    fight.expect("A", ap=0, row="front")


def test_a_side_advances_only_on_an_empty_front_row(fight):
    fight.refuses("advance party", "F still stands")
    fight("damage F 40", "advance party")
    assert [fight[it]["row"] for it in "BG"] == ["back", "front"]


def test_one_who_flees_is_gone_with_the_round_unless_downed(fight):
    fight.refuses("flee A", "front row")
    fight("move A", "flee A", "next", "flee B", "damage B 40")
    assert fight.turns(3) == ["1 F", "1 G", "2 F"]
    assert fight.battle["order"] == ["B", "F", "G"]


def test_players_see_a_foes_row(fight):
    seen = {it["name"]: it["row"] for it in fight.campaign.view(player=True)["creatures"]}
    assert seen == {"A": "front", "B": "back", "F": "front", "G": "back"}


def test_granted_ap_last_for_the_turn(fight):
    fight("learn A Orders", "use A Orders B", "use B attack F --free --roll 9")
    fight.expect("B", ap=1)
    fight.refuses("use A Orders B", "no use of Orders left")
    fight("next F")
    fight.expect("B", ap=0)


def test_a_lost_coin_costs_nothing_and_the_next_use_needs_none(fight):
    fight("status A confused", "use A attack F --roll 2")
    fight.expect("A", ap=2)
    fight("use A attack A --roll 3", "use A attack F --roll 1 --roll 4")
    assert [fight[it]["hp"] for it in "AF"] == [34, 32]


def test_fate_fixes_the_die_and_a_knockout_counts_it_as_1(fight):
    fight("set A --physical-accuracy 3", "use A attack F --fate 10")
    fight("use A attack F --nonlethal --roll 7")
    assert (fight["F"]["hp"], fight["A"]["anima"]) == (40 - 20 - 2, 4)
    fight.refuses('use A "Novice Mend" --fate 1', "would do nothing")


def test_an_ally_who_is_knocked_out_does_not_roll_for_its_life(fight):
    fight("set B --side ally --current-hp 1", "use F attack B --free --nonlethal --roll 5")
    fight("battle end --roll 3")
    fight.expect("B", condition="up", injuries=1)


def test_a_called_held_turn_comes_when_the_turn_ends(fight):
    fight("hold A", "next", "hold A --call", "hold A --call")
    assert fight.turns(4) == ["1 A held", "1 F", "1 G", "2 A"]


def test_a_role_for_the_next_round_waits_for_it(fight):
    fight("role A striker --next-round")
    fight.expect("A", role=None)
    fight.turns(4)
    fight.expect("A", role="striker")


def test_risk_steps_forward_and_advances(odyssey):
    odyssey("add A --hp 90 --initiative 9 --row back", "add F --hp 9 --side foe --row back")
    deeds = [it.words for it in odyssey("risk --fights 1 --seed 1 --replay").replay]
    assert deeds[1:3] == ["advance party", "advance foes"]
    assert deeds[3].startswith("use A attack F")
    odyssey("set F --row front --initiative 20", "add B --hp 90")
    assert "move A" in [it.words for it in odyssey("risk --fights 1 --seed 1 --replay").replay]


def test_the_odds_count_no_attack_from_out_of_reach(fight):
    fight("set B --current-hp 1")
    assert fight("odds B --use F:attack").odds["down"] == 0
    assert fight("odds B --strike F").odds["down"] == pytest.approx(0.7)


def test_in_risk_nobody_steps_forward_once_no_enemy_is_in_front(odyssey):
    odyssey("add A --hp 90 --initiative 9 --row back --ap 3", "add B --hp 90")
    odyssey("add F --hp 1 --side foe --evasion -9", "learn A Zap --spell", "battle start")
    deeds = [it.words for it in odyssey("risk --fights 1 --seed 1 --replay").replay]
    assert [it.partition(" --")[0] for it in deeds] == ["use A Zap F", "battle end"]
