from math import sqrt
from random import Random

import pytest
from msgspec import structs
from random_games import attempt, random_lines
from seeds import seeds
from sitting import Sitting, parsed

from scarbook import games, limits
from scarbook.analysis.chances import margin
from scarbook.analysis.risk import workers
from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import matchup_of
from scarbook.analysis.risk.tally import Tally
from scarbook.engine.dice import Dice, ask
from scarbook.language.meaning import spelt_out
from scarbook.views.risk import risk_in_brief

DUEL = ("add A --hp 1 --initiative 9 --ap 1", "add B --hp 1 --side foe --initiative 1 --ap 1")


def fights_of(sitting, line="risk"):
    campaign = sitting.campaign
    risk = campaign.language.parse(line).command
    return Fights(matchup_of(campaign.game, risk, 1, campaign.table, risk.if_))


def near(chance, fights):
    """Within four standard errors."""
    return pytest.approx(chance, abs=4 * sqrt(max(0, chance * (1 - chance)) / fights) + 1e-9)


def test_a_duel_against_the_sum_on_paper(odyssey):
    odyssey(*DUEL)
    before = odyssey.table, odyssey.campaign.revision
    risk = odyssey("risk --fights 1500 --seed 1").risk
    # Each hits on 7 of 10 and A goes first: 0.7 / (1 − 0.3²).
    assert risk["win"] == near(70 / 91, 1500)
    assert risk["lose"] == risk["each"][0]["down"] == risk["each"][0]["injuries"]
    assert (risk["rounds"], risk["any_death"], risk["draw"]) == (1, 0, 0)
    assert risk["attacks"] / 1500 == pytest.approx(1 / 0.7, abs=0.08)
    assert (odyssey.table, odyssey.campaign.revision) == before


@pytest.mark.parametrize(
    ("rules", "setup"),
    [
        ("ptu", ["learn F X --db 5 --ac 6 --crit-on 17 --type fire", "set A --type grass"]),
        ("ptu", ["learn F X --db 6 --ac 3", "status A tox", "weather hail --rounds 2"]),
        ("pte", ["learn F X --dice 2d6+6 --ac 5", "status A burned", "learn A Y --dice 1"]),
        ("odyssey", ["learn F X --strike --times 2", "status A poisoned", "shell A 9"]),
    ],
)
def test_risk_agrees_with_the_exact_odds_round_by_round(rules, setup):
    speed = "--ap 1 --initiative" if rules == "odyssey" else "--speed"
    cast = [f"add A --hp 60 {speed} 1", f"add F --hp 99999 --side foe {speed} 9", "battle start"]
    with Sitting.of(rules, *cast, *setup) as sitting:
        exact = sitting("odds A --use F:X --rounds 8").odds["by_round"]
        endings = fights_of(sitting).tally(range(1500)).endings
    assert any(0.2 < each["down"] < 0.8 for each in exact)
    for number, each in enumerate(exact, 1):
        lost = sum(n for it, n in endings.items() if it.outcome == "lose" and it.round <= number)
        assert lost / 1500 == near(each["down"], 1500)


@pytest.mark.parametrize("seed", seeds(10, at_most=25))
@pytest.mark.parametrize("rules", games.names())
def test_a_replayed_fight_typed_in_gives_the_same_table(rules, seed):
    jab = "--strike --ap 0" if rules == "odyssey" else "--dice 2d6 --ac 3"
    with Sitting.of(rules) as sitting:
        campaign = sitting.campaign
        for line in random_lines(campaign, Random(seed), 130):
            attempt(campaign, line)
        sitting("add Hero --hp 50", "add Ogre --hp 50 --side foe", f"learn Hero Ogre Jab {jab}")
        sitting('learn Hero Aid --does "heal 1d8"', 'learn Ogre Lift --does "revive 1/2"')
        attempt(campaign, "battle join Hero Ogre")
        fights = fights_of(sitting, 'risk --if "damage Ogre 1d4"')
        for number in range(4):
            played, script = fights.play(number, Tally()), fights.script(number)
            table = campaign.table
            for line in script:
                table = typed_in(campaign.game, table, parsed(campaign.game, line))
            kept = {each: table.creatures[each] for each in played.creatures}
            assert played == structs.replace(table, creatures=kept)


def typed_in(game, table, request):
    dice = Dice(request.rolls, ask)
    table, _ = game.perform(table, spelt_out(table, request.command), dice)
    dice.finish()
    return table


@pytest.mark.parametrize("rules", games.names())
def test_the_typical_fight_can_be_run_as_a_script(rules):
    with Sitting.of(rules, *games.load(rules).demo.strip().splitlines()) as sitting:
        reply = sitting('risk --fights 40 --seed 2 --replay --if "add Z --hp 9 --side foe --join"')
        assert reply.replay[0].words.startswith("add Z")
        sitting("option dice ask")
        for entry in reply.replay:
            assert sitting.campaign.do(entry.words, answers=[]).lines == entry.lines
        assert sitting.battle is None


def test_the_same_seed_gives_the_same_answer_on_any_number_of_cores(odyssey, monkeypatch):
    odyssey(*DUEL, "set A --max-hp +20", "set B --max-hp +20")
    question = 'risk --fights 300 --seed 5 --replay --if "damage B 1d6"'
    monkeypatch.setattr(workers, "_WORTH_PROCESSES", 1000)
    here = odyssey(question)
    monkeypatch.setattr(workers, "_FIRST_LOOK", 0)
    monkeypatch.setattr(workers, "_BATCH", 0.01)
    monkeypatch.setattr(workers, "_WORTH_PROCESSES", 0)
    assert odyssey(question) == here
    assert odyssey(question.replace("--seed 5", "--seed 6")).risk["attacks"] != here.risk["attacks"]


def test_an_answer_without_a_seed_names_one_that_repeats_it(odyssey):
    first = odyssey(*DUEL, "risk --fights 50")
    assert odyssey(f"risk --fights 50 --seed {first.risk['seed']}") == first


def test_progress_is_told_and_then_cleared(odyssey, monkeypatch):
    monkeypatch.setattr(workers, "_FIRST_LOOK", 0)
    odyssey(*DUEL)
    told = []
    odyssey.campaign.do("risk --fights 9", progress=told.append)
    assert told[0].startswith("1 of 9 fights: the party wins")
    assert told[-1] == ""


def test_the_sentence_and_the_days_of_rest(ptu):
    ptu("add Pika --hp 100 --speed 1", "add Onix --hp 99 --side foe --speed 9")
    # Massive damage and the markers at 50% and 0%: three injuries, and one heals each day.
    reply = ptu("learn Onix Slam --dice 100", "risk --fights 2000")
    assert reply.lines[0].text == (
        "The party wins 0% (±0.2) and loses 100%. The fight is over in about 1 round. Nobody dies, "
        "unless the foes finish off the fallen. Pika goes down in 100%, and the party carries out "
        "3.0 injuries: about 3 days of rest."
    )


def test_an_ally_may_die_at_the_end_and_the_dead_do_not_die_again(odyssey):
    odyssey("add Old --hp 5", "kill Old", "add A --hp 1 --side ally --ap 0")
    risk = odyssey("add B --hp 9 --side foe", "risk --fights 800").risk
    assert risk["any_death"] == risk["each"][1]["dead"] == near(0.5, 800)
    assert risk["each"][0] == {"name": "Old", "down": 1, "dead": 1, "injuries": 0}


def test_a_fight_that_nobody_can_win_is_a_draw_after_30_rounds(ptu):
    ptu("add A --hp 9 --type ghost --speed 2", "add B --hp 9 --type ghost --side foe")
    risk = ptu("risk --fights 5").risk
    assert (risk["draw"], risk["rounds"], risk["attacks"]) == (1, 30, 5 * 60)


def test_ifs_are_done_in_order_and_set_beside_the_plain_answer(odyssey):
    odyssey(*DUEL)
    risk = odyssey('risk --fights 900 --if "add C --like B" --if "set C --max-hp +9999"').risk
    assert (risk["win"], risk["plain"]["win"]) == (0, near(70 / 91, 900))
    assert len(odyssey.table["creatures"]) == 2


def test_an_if_that_rolls_is_rolled_for_each_fight(odyssey):
    odyssey("add A --hp 1 --ap 0", "add B --hp 6 --side foe --ap 0", "battle start")
    odyssey('define status doom --round-end "lose 1"')
    reply = odyssey('risk --fights 600 --if "damage B 1d4" --if "status B doom"')
    assert [bar.label for bar in reply.charts[-1].bars] == [f"round {n}" for n in (2, 3, 4, 5)]


def test_with_an_if_there_need_be_no_foe_yet(odyssey):
    odyssey("add A --hp 9")
    odyssey.refuses("risk", "Nobody is up to fight for the foes")
    reply = odyssey('risk --fights 9 --if "add B --hp 9 --side foe"')
    assert reply.risk["plain"] is None
    assert "nothing to compare" in reply.text


def test_what_cannot_be_played_is_named(odyssey):
    odyssey(*DUEL, 'learn B Howl --does "remind It calls for help."', "status A resonant")
    odyssey('learn A Cut --strike --does "remind It bleeds."', "status B soggy", "battle start")
    assert odyssey('risk --fights 1 --if "add C --like B"').risk["left_out"] == {
        "moves": {"B": ["Howl"]},
        "reminders": ["Cut", "resonant"],
        "labels": ["soggy"],
        "absent": ["C"],
        "offers": [],
    }
    assert "C would take no part" in odyssey.last.lead[-1].text


def test_refusals(pte, monkeypatch):
    pte("add A --hp 9", "add B --hp 9 --side foe", "learn A X --dice 3")
    pte.refuses("risk", "Nobody who fights for the foes has an attack")
    pte("learn B X --dice 3")
    pte.refuses("risk --if show", "changes the table")
    pte.refuses('risk --if "damage Z 1"', "Nobody is called")
    pte.refuses(f"risk --fights {limits.RISK_FIGHTS + 1}", "1,000,000")
    pte.refuses('risk --fights 999999 --if "add C --like B --count 30"', "--fights 625000 at most")
    pte.refuses('risk --if "add C --like B --count 199"', "201 actions in a round")
    pte.refuses("risk" + ' --if "heal A 1"' * 21, "at most 20")


def test_the_margin():
    assert margin(0.5, 10_000) == pytest.approx(0.0098, abs=1e-5)
    assert margin(1, 200) == pytest.approx(1.96**2 / (200 + 1.96**2))


@pytest.mark.parametrize("tie", [9, 8])
def test_what_the_first_turn_begins_with_is_counted(ptu, tie):
    ptu("add A --hp 100 --speed 20 --injuries 9", "set A --current-hp 5", "status A vortex")
    ptu("add B --hp 1 --side foe --speed 9")
    assert ptu("risk --fights 5").risk["lose"] == 1
    risk = ptu(f"add C --hp 99 --speed {tie}", "risk --fights 5").risk
    assert (risk["any_death"], risk["each"][0]["injuries"]) == (1, 1)


@pytest.mark.parametrize("seed", range(4))
def test_an_if_that_may_end_the_fight_is_no_refusal(ptu, seed):
    ptu("add A --hp 1", "add B --hp 11 --side foe --speed 9", "learn B Zap --dice 9")
    assert ptu(f'risk --fights 400 --seed {seed} --if "damage B 1d20"').risk["win"] == near(
        0.5, 400
    )


@pytest.mark.parametrize(
    ("moment", "turns", "hp", "ending"),
    [
        ("--turn-end", 1, 2, (1, 2)),
        ("--round-end", 1, 2, (1, 2)),
        ("--turn-start", 1, 2, (1, 2)),
        ("--turn-end", 2, 2, (1, 2)),
        ("--round-end", 1, 30, (1, 30)),
        ("--turn-start", 1, 31, (0, 30)),
    ],
)
def test_the_round_in_which_a_status_decides_it(ptu, moment, turns, hp, ending):
    ptu("add A --hp 9 --type ghost", f"add B --hp {hp} --side foe --speed 9 --type ghost")
    ptu(f'define status doom {moment} "lose 1"', "status B doom", f"set B --turns {turns}")
    risk = ptu("risk --fights 2").risk
    assert (risk["win"], risk["rounds"]) == ending


def test_two_who_revive_each_other_for_ever_are_a_draw(odyssey):
    odyssey("add A --hp 10 --initiative 9", "add C --like A", "add B --hp 99 --side foe --ap 0")
    odyssey('learn A C Gift --ap 0 --does "revive 1" --self "lose 100%"', "battle start")
    assert odyssey("damage A 10", "risk --fights 2").risk["draw"] == 1


def test_newcomers_after_a_roll_are_numbered_as_at_the_table(ptu):
    ptu("add A --hp 100 --speed 9", "add W --hp 10 --side foe --count 2", "box W1")
    ifs = '--if "damage A 1d4" --if "add W --hp 5 --side foe --count 2"'
    assert not any("W 1" in it.words for it in ptu(f"risk --fights 5 --replay {ifs}").replay)


def test_a_brief_answer_names_what_was_not_played(ptu):
    ptu("add A --hp 50", 'add F --hp 20 --side foe --move "Doom --type dark"')
    told = risk_in_brief(ptu("risk --fights 50 --seed 1").risk)
    assert "(±" in told
    assert told.endswith("Not played: F's Doom.")
