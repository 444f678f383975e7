"""Eidolons, Forms and the coin, when the GM corrects, removes or asks in between."""

import pytest

EIDOLON = '"Aria\'s Eidolon"'


@pytest.fixture
def fight(odyssey):
    odyssey("add Aria --hp 30 --mp 20 --initiative 20 --body 3 --spirit 2 --eidolon striker")
    odyssey("add Bo --hp 30 --mp 20 --initiative 15 --eidolon healer --move Heal", "role Bo healer")
    odyssey('add Queen --from "spider queen" --side foe --anima 6', "battle start")
    return odyssey


def order(sitting):
    return [it.name for it in sitting.campaign.table.fighters()]


@pytest.mark.parametrize(
    "line",
    [f"set {EIDOLON} --current-hp 0", f"remove {EIDOLON}", "battle leave Aria", "remove Aria"],
)
def test_an_eidolon_goes_when_it_or_its_hero_does(fight, line):
    fight("summon Aria", line)
    assert "Aria's Eidolon" not in order(fight)
    assert fight.campaign.table.whose_turn()
    fight("next Bo", "summon Bo")
    assert "Bo's Eidolon" in order(fight)


def test_only_a_summons_brings_an_eidolon_on(fight):
    fight("summon Aria", "dismiss Aria", "battle end --keep", "unbox boxed", "battle start")
    assert order(fight) == ["Aria", "Bo", "Queen"]


def test_nothing_but_full_restore_reaches_an_eidolon_that_waits(fight):
    fight("summon Aria", "damage . 20", "dismiss Aria")
    fight.refuses(f'use Aria "novice mend" {EIDOLON}', "not summoned")
    fight.refuses(f"use Bo Heal {EIDOLON}", "not summoned")


def test_risk_aims_at_no_eidolon_that_has_gone_unpaid(fight):
    fight("learn Queen Sweep --strike --all --times 9", "set Queen --anima 0 --max-hp 999")
    fight("set Aria --anima 3 --body 99", "summon Aria")
    told = fight("risk --fights 1 --seed 1 --replay").as_json()["replay"]
    fight(*(it["words"] for it in told))
    assert fight.campaign.table.battle is None


def test_a_taunt_lets_go_when_its_source_has_left(fight):
    fight("add Imp --hp 9 --side foe --join", 'status Aria "taunted (mock)" --by Imp')
    fight("battle leave Imp", "use Aria attack Queen --roll 1")
    assert fight["Queen"]["shell"] < 18


def test_one_who_flees_cannot_summon(fight):
    fight("set Aria --row back", "flee Aria")
    fight.refuses("summon Aria", "fleeing")


def test_a_plain_spell_and_the_odds_spare_those_behind_an_eidolon(fight):
    fight("set Bo --current-hp 2", "summon Aria", "spell Queen party --roll 3")
    assert (fight["Aria"]["hp"], fight["Bo"]["hp"]) == (30, 2)
    assert fight('odds Bo --use "Queen:Magic Spear"').as_json()["odds"]["down"] == 0


def test_the_odds_say_when_a_row_keeps_an_attack_off(fight):
    fight("set Bo --row back")
    assert "back row" in str(fight("odds Bo --use Queen:attack").as_json()["odds"]["assumed"])


def test_risk_plays_on_from_a_form_that_has_fallen(fight):
    fight("damage Queen 100")
    assert fight("risk --fights 50 --seed 1").as_json()["risk"]["lose"] > 0


def test_another_ability_does_not_win_a_lost_coin_back(fight):
    fight("learn Aria Jab --strike --ap 0", "status Aria confused")
    fight("use Aria attack Queen --roll 2", "use Aria Jab Queen --roll 1 --roll 10")
    fight("use Aria attack Bo --roll 3")
    assert fight["Bo"]["hp"] == 30 - 2 * 3


def test_a_rank_can_be_taken_away(odyssey):
    odyssey('add A --hp 9 --rank "defender 2" --rank "healer 1"', "set A --no-rank healer")
    assert odyssey["A"]["moves"] == ["Guard", "Taunt"]


def test_a_dismissal_as_the_round_begins_costs_nobody_a_turn(fight):
    fight("set Queen --initiative 17", "battle end --keep", "battle start", "next", "next")
    fight("summon Bo", "next", "dismiss Bo --by Queen")
    turns = [fight.campaign.table.whose_turn().name]
    for _ in range(2):
        fight("next")
        turns.append(fight.campaign.table.whose_turn().name)
    assert (turns, fight.campaign.table.battle.round) == (["Queen", "Aria", "Bo"], 2)


def test_a_free_repeat_leaves_the_spell_slot_on_offer(odyssey):
    odyssey('add S --hp 9 --mp 20 --initiative 9 --archetype sage --move "Magic Chain"')
    odyssey("role S caster", "add F --hp 99 --side foe --shell 1 --count 2", "battle start")
    odyssey('use S "Magic Chain" f1 --roll 1', 'use S "Magic Chain" f2 --roll 1', "use S Grimoire")
    assert odyssey["S"]["mp"] == 20


def test_risk_names_what_a_hero_without_a_role_cannot_use(odyssey):
    odyssey('add A --hp 9 --rank "striker 1"', "add Wolf --side foe")
    assert "Not played: A's Strike." in odyssey("risk --fights 1").text


def test_a_move_that_is_no_longer_defined_does_not_stop_an_amendment(odyssey, tmp_path):
    (file := tmp_path / "own.toml").write_text("[move.jab]\nstrike = true\n")
    odyssey.refuses("add A --hp 9 --move Jab", 'no move "Jab"')
    odyssey(f"define --file {file}", "add A --hp 9 --move Jab", "amend 1 --drop")
    assert odyssey["A"]["moves"] == ["Jab"]
