"""What a fight keeps in order to be quick is what it would find by looking afresh."""

from random import Random

import pytest
from random_effects import random_battle
from sitting import Sitting

from scarbook import games
from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import matchup_of
from scarbook.analysis.risk.tactics import Tactics
from scarbook.effects import taking_back
from scarbook.engine.bearers import REACHES_OTHERS, Bearers

FIGHTS = range(4)


def fights_at(sitting):
    campaign = sitting.campaign
    risk = campaign.language.parse("risk").command
    return Fights(matchup_of(campaign.game, risk, 1, campaign.table, ()))


@pytest.fixture(params=[(rules, seed) for rules in games.names() for seed in range(12)], ids=str)
def fights(request):
    """Y and Z begin with no effect, and give out some."""
    rules, seed = request.param
    attack, step = (
        ("--strike", "hex evasion") if rules == "odyssey" else ("--dice 9", "stage defense -1")
    )
    with Sitting.of(rules) as sitting:
        random_battle(sitting, Random(f"kept {seed}"))
        sitting("add Y --hp 60 --join", "add Z --hp 60 --side foe --join")
        sitting(f'learn Y X {attack} --does "status odd"', f'learn Z X {attack} --does "{step}"')
        return fights_at(sitting)


def test_a_worth_that_is_remembered_is_the_one_that_holds(fights, monkeypatch):
    remembered = Tactics._worths

    def checked(tactics, user, kit, target):
        worths, moves = remembered(tactics, user, kit, target), fights.fight.moves_of(user)
        assert worths == {it: fights.fight.worth(user, moves[it], target) for it in worths}
        return worths

    monkeypatch.setattr(Tactics, "_worths", checked)
    fights.tally(FIGHTS)


def test_the_bearers_are_never_too_few(fights):
    scene = fights.fight.scene

    def check(_):
        afresh = Bearers(scene.table)
        assert [it for it in scene.bearers if it in afresh] == list(afresh)
        assert all(
            it in scene.bearers.having(REACHES_OTHERS) for it in afresh.having(REACHES_OTHERS)
        )

    scene.hear = check
    fights.tally(FIGHTS)


def test_no_offer_is_lost_where_an_attack_is_not_kept_on_record(fights, monkeypatch):
    scripts = list(map(fights.script, FIGHTS))
    monkeypatch.setattr(taking_back, "_could_be_changed", lambda *_: True)
    assert list(map(fights.script, FIGHTS)) == scripts


def test_two_without_effects_are_weighed_once_and_no_effect_is_read_for_them(ptu, monkeypatch):
    ptu("add A --hp 60", "add F --hp 60 --side foe --fearless", "learn A F X --dice 2d6")
    ptu("add T --hp 9 --trainer --trait blaze")
    fights, weighed, read = fights_at(ptu), [], []
    worth, holdings = fights.fight.worth, Bearers.holdings
    monkeypatch.setattr(fights.fight, "worth", lambda *it: weighed.append(it) or worth(*it))
    monkeypatch.setattr(Bearers, "holdings", lambda *it: read.append(it[1]) or holdings(*it))
    assert fights.tally(FIGHTS).attacks > 20
    assert len(weighed) == 4  # X and Struggle, each way.
    assert {it.name for it in read} == {"T"}
