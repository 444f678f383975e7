"""The Spider Queen has 12 HP, then 39. Her Leg Stab deals (4 + d10) × 2."""

import pytest


@pytest.fixture
def boss(odyssey):
    odyssey("add A --hp 40 --initiative 10 --body 3 --mind 2 --spirit 1 --eidolon striker")
    odyssey("add B --hp 40 --anima 2", 'add Queen --from "spider queen" --side foe --anima 6')
    odyssey("battle start")
    return odyssey


def test_a_form_has_its_own_numbers_and_keeps_name_and_anima(boss):
    boss.refuses("form Queen", "only the downed")
    boss.refuses("form A", "no Antagonist")
    boss("damage Queen 99", "form Queen")
    boss.expect("Queen", hp=39, shell=21, mp=55, anima=6, form=2, element="earth")
    assert "Leg Stab" not in boss["Queen"]["moves"]
    boss("damage Queen 99")
    boss.refuses("form Queen", "no Form left")
    boss("undo 2")
    boss.expect("Queen", form=1, condition="down")


def test_a_faster_form_still_has_its_turn_in_the_round_that_begins(boss):
    boss("damage Queen 99", "next", "next", "form Queen")
    assert boss.turns(4) == ["2 Queen", "2 B", "3 Queen", "3 A"]


def test_ones_own_forms_follow_each_other_out_of_the_box(odyssey):
    odyssey("add A --hp 9", "add Last --hp 70 --side foe", "box Last")
    odyssey("add Next --hp 50 --side foe --antagonist villain --next-form Last")
    odyssey.refuses("add Duke --hp 9 --antagonist villain --next-form Next", "`box` Next first")
    odyssey("box Next", "add Duke --hp 9 --side foe --antagonist villain --next-form Next")
    odyssey("battle start", "damage Duke 9", "form Duke", "damage Duke 50")
    odyssey.refuses("form Duke", "one paradigm action")
    odyssey("next", "form Duke")
    odyssey.expect("Duke", hp=70, form=3)


def test_an_interrupt_is_one_action_and_its_anima_goes_to_the_poorest(boss):
    boss("interrupt Queen", 'use Queen "Leg Stab" A --roll 3')
    assert (boss["A"]["hp"], boss["B"]["anima"], boss["Queen"]["anima"]) == (26, 3, 5)
    boss.refuses('use Queen "Leg Stab" A', "0 AP")
    boss("interrupt Queen", "next B")
    boss.refuses('use Queen "Leg Stab" A', "0 AP")


def test_a_monster_revives_for_5_without_its_shell(boss):
    boss("spend Queen --mp 9", "damage Queen 99", "revive Queen --anima")
    boss.expect("Queen", hp=12, mp=30, shell=0, anima=1)
    boss.expect("B", anima=7)


def test_the_anima_of_a_kill_cannot_undo_it(boss):
    boss("damage B 40", "kill B --by Queen")
    boss.expect("B", anima=5)
    boss.refuses("revive B --anima", "B has 2 Anima that did not come of their death")


def test_no_anima_passes_without_an_antagonist(odyssey):
    odyssey("add A --hp 9", "add Wolf --side foe", "battle start", "spend A --anima 2")
    odyssey.expect("Wolf", anima=0)


def test_an_eidolon_fights_in_the_partys_place_and_keeps_its_wounds(boss):
    boss("summon A", "use . attack Queen --roll 4")  # Body 3 + tier 1 + Body 3 − 2 + 4.
    assert (boss["Queen"]["shell"], boss["Queen"]["anima"], boss["A"]["anima"]) == (9, 9, 2)
    assert boss.turns(1) == ["1 Queen"]
    boss.refuses('use Queen "Leg Stab" A', "cannot be targeted")
    boss('damage "A\'s Eidolon" 10')
    assert boss.turns(1) == ["2 A's Eidolon"]
    boss("dismiss A")
    boss.expect("A", anima=1, ap=2)
    assert boss.turns(3) == ["2 Queen", "2 B", "3 A"]
    boss("set A --anima 3", "summon A")
    boss.expect("A's Eidolon", hp=(3 + 1 + 1) * 5 - 10)


def test_a_downed_eidolon_leaves_for_the_battle_and_is_restored_after_it(boss):
    boss("set A --anima 9", "summon A", "damage . 99")
    boss.expect("A's Eidolon", hp=1, boxed=True)
    boss.refuses("summon A", "in this battle")
    boss("battle end", 'use "A\'s Eidolon" "Full Restore"')
    assert (boss["A's Eidolon"]["hp"], boss["A"]["anima"]) == (25, 5)


def test_an_antagonist_sends_an_eidolon_away_for_the_round(boss):
    boss("summon A", "dismiss A --by Queen")
    boss.expect("A", anima=5 - 3 + 1)
    boss.refuses("summon A", "in this round")


def test_only_the_eidolon_has_a_capstone(boss):
    boss('set A --rank "striker 10"', "role A striker")
    boss.refuses("use A Dragonslayer Queen", "eidolon")
    boss("summon A", "use . Dragonslayer Queen --roll 1")  # (7 − 2 + 1) × 4 breaks the Shell of 18.
    assert (boss["Queen"]["shell"], boss["A"]["anima"]) == (0, 1)


def test_an_egg_hatches_when_the_round_ends(boss):
    boss("next", 'use Queen "Lay Egg"')
    boss.expect("Egg 1", hp=20, side="foe")
    boss("next", "next")
    assert sorted(boss.battle["order"]) == ["A", "B", "Queen", "Spiderling 1"]


def test_risk_plays_the_forms_and_spends_the_anima(boss):
    boss("set A --physical-attack 60 --physical-accuracy 20 --max-hp 900 --current-hp 900")
    deeds = [it.words for it in boss("risk --fights 1 --seed 1 --replay").replay]
    assert [it for it in deeds if it.startswith(("form", "revive"))] == [
        "form Queen",
        "revive Queen --anima",
    ]
    boss("set A --physical-attack 0")
    deeds = [it.words for it in boss("risk --fights 1 --seed 1 --replay").replay]
    assert "interrupt Queen" in deeds


def test_an_eidolon_is_summoned_on_its_heros_turn_and_stays_in_front(boss):
    boss("summon A")
    boss.refuses("move .", "always in the front row")
    boss("dismiss A", "next Queen")
    boss.refuses("summon A", "only on their own turn")
