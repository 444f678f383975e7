"""A strike deals Attack − Defense + d10, doubled with no Shell. A spell is doubled with one."""

import pytest


@pytest.fixture
def fight(odyssey):
    odyssey("add A --hp 60 --mp 20 --initiative 9 --physical-defense 2 --move Guard --move Counter")
    odyssey("add B --hp 40", "add F --hp 40 --mp 20 --side foe --initiative 5 --physical-attack 3")
    odyssey(
        "role A defender",
        "learn F Sweep --spell --all",
        "learn F Spark --spell --mp 3",
        "battle start",
    )
    return odyssey


def hp(sitting):
    return [sitting[it]["hp"] for it in "ABF"]


def test_guard_takes_an_allys_blows_until_the_next_ordinary_turn(fight):
    fight.refuses("use A Guard", "cannot be used")
    fight("use A Guard B", "hold A", "next", "use F attack B --roll 4")
    assert (hp(fight), fight["A"]["mp"]) == ([50, 40, 40], 15)
    fight("use F Sweep --roll 4")
    assert hp(fight) == [46, 40, 40]
    fight("next --held A", "strike F B --roll 4")
    assert hp(fight) == [36, 40, 40]
    fight("next", "next", "strike F B --roll 4")
    assert hp(fight) == [36, 26, 40]


def test_a_guard_who_is_downed_guards_nobody(fight):
    fight("use A Guard B", "damage A 60", "next", "use F attack B --roll 4", "use F Sweep --roll 4")
    assert hp(fight) == [0, 22, 40]


def test_counter_turns_each_strike_on_its_maker_too(fight):
    fight("use A Counter", "next", "use F attack A --roll 4", "spell F A --roll 2")
    assert hp(fight) == [48, 40, 26]
    fight("status A paralyzed", "strike F A --roll 4")
    assert hp(fight) == [38, 40, 26]


def test_guard_and_counter_count_in_the_odds(fight):
    fight("set B --current-hp 1", "use A Guard B")
    rounds = fight("odds B --strike F --rounds 2").odds["by_round"]
    assert [it["down"] for it in rounds] == pytest.approx([0, 0.7])
    fight("use A Counter", "set F --current-hp 1", "set A --current-hp 17")
    # Any hit downs F, and no single one deals more than 16.
    assert fight("odds A --strike F --strike F").odds["down"] == 0


def test_risk_guards_and_counters(fight):
    deeds = [entry.words for entry in fight("risk --fights 1 --seed 1 --replay").replay]
    assert deeds[:2] == ["use A Guard B", "use A Counter A"]
    assert fight.last.risk["left_out"]["moves"] == {}


def test_an_offer_has_its_cost_and_the_caster_pays_all_the_same(fight):
    offer = """{ when = "using", for = "enemies", if = "move is a spell",
        does = "block", mp = "2*mp-cost" }"""
    fight.define(f"trait.counterspell.offer = {offer}")
    fight("set A --trait counterspell --current-mp 7", "next", "use F Spark B --roll 4")
    assert hp(fight) == [60, 36, 40]
    fight("use A Counterspell")
    assert (hp(fight), fight["A"]["mp"], fight["F"]["mp"], fight["F"]["ap"]) == (
        [60, 40, 40],
        1,
        17,
        1,
    )
    fight("use F Spark B --roll 4")
    assert fight.battle["offers"] == []


def test_two_attacks_have_a_die_each(fight):
    fight.define('move.flurry = { strike = true, times = 0.75, change = { attacks = "=2" } }')
    fight("learn F Flurry", "next", "use F Flurry B --roll 1 --roll 5")
    assert (hp(fight), fight["F"]["ap"]) == ([60, 40 - 6 - 12, 40], 1)


def test_absorption_and_a_threshold(fight):
    fight.define(
        """trait.hide.trigger = [
            { when = "damaged", if = "move is water", does = ["block", "heal damage"] },
            { when = "damaged", if = "damage under 5", does = "block" }]""",
    )
    fight("set F --trait hide", "spell A F --roll 4", "damage F 4", "spell A F --roll 7")
    assert fight["F"]["hp"] == 33
    fight("spell A F --element water --roll 3")
    assert fight["F"]["hp"] == 36


def test_changes_show_in_the_sums(fight):
    fight.define('trait.keen.change = { damage = "+2", final-damage = "+1", mp-cost = "-2" }')
    fight.define('trait.plate.change = { damage-taken = "x1/2", physical-defense = "+1" }')
    fight("set F --trait keen", "set B --trait plate", "next")
    text = fight("use F attack B --roll 4").text
    assert fight["B"]["hp"] == 40 - ((3 - 1 + 4 + 2) * 2 // 2 + 1)
    assert all(it in text for it in ("+2 Keen", "+1 Keen", "×1/2 Plate"))
    fight("use F Spark B --roll 9")
    assert fight["F"]["mp"] == 19


def test_multipliers_are_rounded_once_to_the_nearest_and_come_before_what_is_added(fight):
    fight.define('trait.keen.change = [{ final-damage = "+1" }, { final-damage = "x3" }]')
    fight.define('trait.plate.change = [{ damage-taken = "-3" }, { damage-taken = "x1/2" }]')
    fight("set F --trait keen", "set B --trait plate")
    assert "×3 Keen ×1/2 Plate is 11, +1 Keen, −3 Plate is 9" in fight("spell F B --roll 7").text
    assert fight["B"]["hp"] == 31


def test_a_sleight_says_how_long_its_status_lasts(fight):
    fight("""learn A Taunt --sleight "taunted until the user's next turn starts" """)
    fight("use A Taunt F --roll 1", "next", "next")
    fight.expect("F", statuses=["taunted"])
    fight("next")
    fight.expect("F", statuses=[])


def test_an_offer_on_a_sweep_is_paid_for_once(fight):
    fight.define('trait.boost.offer = { when = "hitting", mp = 3, change = { damage = "+5" } }')
    fight("set F --trait boost", "next", "use F Sweep --roll 4", "use F boost")
    assert (hp(fight), fight["F"]["mp"]) == ([51, 31, 40], 17)


def test_the_odds_count_an_allys_aura_before_the_battle_too(odyssey):
    odyssey.define('trait.ward.change = { damage-taken = "x0", for = "allies" }')
    odyssey("add A --hp 10", "add W --hp 10 --trait ward", "add F --hp 20 --side foe")
    assert odyssey("odds A --strike F").odds["down"] == 0


def test_risk_gives_a_chosen_good_status_to_its_own_side(odyssey):
    odyssey.define(
        'trait.cheer.offer = { when = "chosen", to = "target", does = "status shielded" }'
    )
    odyssey("add A --hp 20 --initiative 9 --trait cheer", "add F --hp 20 --side foe")
    fight = odyssey("risk --fights 20 --seed 1 --replay").replay
    assert "use A cheer A" in [entry.words for entry in fight]
