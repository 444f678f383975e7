"""Whatever is defined, play ends, can be undone, and goes in `risk` as it would at the table."""

from random import Random

import pytest
from msgspec import structs
from random_effects import CAST, random_battle
from random_games import attempt
from seeds import seeds
from sitting import Sitting

from scarbook import games
from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import matchup_of
from scarbook.analysis.risk.tally import Tally
from scarbook.engine.dice import Dice, ask
from scarbook.language.meaning import spelt_out


@pytest.mark.parametrize("seed", seeds(10, at_most=20))
@pytest.mark.parametrize("rules", games.names())
def test_play_with_offers_is_undone_and_amended_whole(rules, seed):
    random = Random(seed)
    with Sitting.of(rules) as sitting:
        random_battle(sitting, random)
        campaign, steps = sitting.campaign, 0
        start, first = campaign.table, campaign.revision
        sitting("note A first")
        for _ in range(25):
            who, whom = random.sample(CAST, 2)
            lines = [
                f"use {who} X {whom} --free",
                f"damage {whom} 7 --by {who}",
                "next",
                f"heal {who} 3",
            ]
            lines += [f'use {it["who"]} "{it["name"]}"' for it in sitting.battle["offers"]] * 4
            steps += bool(attempt(campaign, random.choice(lines)))
        played = sitting.table
        sitting(f"amend {first + 1} note A second", "check", "undo")
        assert sitting.table == played
        sitting("redo")
        assert [it | {"notes": []} for it in sitting.table["creatures"]] == [
            it | {"notes": []} for it in played["creatures"]
        ]
        sitting(f"undo {steps + 2}")
        assert campaign.table == start


@pytest.mark.parametrize("seed", seeds(10, at_most=20))
@pytest.mark.parametrize("rules", games.names())
def test_a_fight_of_risk_typed_in_gives_the_same_table(rules, seed):
    with Sitting.of(rules) as sitting:
        random_battle(sitting, Random(f"risk {seed}"))
        campaign = sitting.campaign
        sitting("add Y --hp 30 --join", "add Z --hp 30 --side foe --join")
        sitting("learn Y Z X " + ("--strike" if rules == "odyssey" else "--dice 9"))
        risk = campaign.language.parse("risk").command
        fights = Fights(matchup_of(campaign.game, risk, 1, campaign.table, ()))
        played, table = fights.play(0, Tally()), campaign.table
        for request in map(campaign.language.parse, fights.script(0)):
            dice = Dice(request.rolls, ask)
            table = campaign.game.rehearse(table, spelt_out(table, request.command), dice)
            dice.finish()
        assert played == structs.replace(table, creatures=played.creatures)
        assert played.creatures == table.creatures
