"""The odds and `risk` of moves that take two turns, go on, or ask for something."""

import pytest

from scarbook.analysis.odds.one_hit import odds_of_move
from scarbook.games.pokemon.odds import Odds


@pytest.fixture
def two(ptu):
    """Nobody has evasion, and a move of Damage Base N deals its set damage."""
    ptu("option damage set", "option morale off", "add A --hp 15 --speed 4")
    ptu("add X --hp 99 --side foe --speed 1")
    return ptu


def down(sitting, question):
    return [it["down"] for it in sitting(f"odds A {question}").as_json()["odds"]["by_round"]]


def of_one_use(sitting, move):
    campaign = sitting.campaign
    table = campaign.table
    target, user = table
    return odds_of_move(campaign.game, table, Odds, user, user.move_called(move), target)


@pytest.mark.parametrize("before", [[], ["battle start"], ["battle start", "next"]])
def test_a_move_that_is_set_up_hits_in_the_second_round_whosever_turn_it_is(two, before):
    two("learn X Solar Beam", *before)
    assert down(two, '--use "X:Solar Beam" --rounds 2') == pytest.approx([0, 0.95])


def test_a_rollout_goes_on_from_round_to_round(two):
    """9, 17 and 27 are needed together, each with AC 4. Criticals add at most 2 in 20 for each."""
    two("set A --max-hp 53", "heal A 99", "learn X Rollout")
    assert 0.85**3 <= down(two, "--use X:Rollout --rounds 3")[2] < 0.85**2


def test_a_card_has_the_odds_of_the_hit_and_not_of_the_set_up_or_a_graze(two):
    two("learn X Solar Beam", "learn X Blizzard", "learn X Future Sight", "battle start")
    assert of_one_use(two, "Solar Beam").hit == pytest.approx(0.95)
    assert of_one_use(two, "Blizzard").hit == pytest.approx(0.7)
    assert of_one_use(two, "Future Sight") is None


@pytest.mark.parametrize(("move", "flag"), [("Return", "--db 1"), ("Judgment", "--pick fire")])
def test_what_only_people_can_say_is_not_guessed(two, move, flag):
    two("set A --max-hp 99", f"learn X {move}", f"use X {move} A {flag} --roll 10 --free")
    assert Odds.another_such_hit(two.campaign.table, two.campaign.creature("A")) is None
    assert "Not counted" in two(f"odds A --use X:{move}").text


def test_risk_plays_borrowed_moves_for_as_long_as_they_last(two):
    two.define("""status.copying = { mark = true }""")
    two.define("""move.copy = { does = "borrow copying for 2 rounds" }""")
    two("set A --max-hp 200", "heal A 200", "learn X Tackle", "learn A Copy", "battle start")
    two("use A Copy X")
    script = str(two("risk --fights 3 --replay").as_json()["replay"])
    assert script.index("use A Tackle") < script.index("use A Struggle")
