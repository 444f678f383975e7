"""Commands without a campaign's log, which is quicker, for tests that play a whole book."""

from random import Random

from msgspec import structs
from sitting import parsed

from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import matchup_of
from scarbook.analysis.risk.tally import Tally
from scarbook.common.game import GameScene, play
from scarbook.effects.offers import open_offers
from scarbook.engine.dice import Dice, ask
from scarbook.engine.table import copy_of
from scarbook.errors import Refused
from scarbook.language.meaning import spelt_out
from scarbook.language.words import quote


class QuickTable:
    def __init__(self, sitting, seed=0):
        campaign, random = sitting.campaign, Random(seed)
        self.game, self.table = campaign.game, campaign.table
        self.roll = lambda throw: throw.pool.throw(random.randint)

    def do(self, *lines):
        for line in lines:
            request = parsed(self.game, line)
            dice = Dice(request.rolls, self.roll)
            self.table = self.game.perform(
                self.table, spelt_out(self.table, request.command), dice
            )[0]

    def attempt(self, line):
        try:
            self.do(line)
        except Refused:
            return False
        for offer in open_offers(self.table)[:1]:
            self.attempt(f"use {quote(self.table.creatures[offer.who].name)} {quote(offer.name)}")
        return True

    def risk(self):
        """A fight's script, typed in, must give the table that the fight ended with."""
        question = parsed(self.game, "risk --fights 1").command
        fights = Fights(matchup_of(self.game, question, 0, self.table, []))
        played, table = fights.play(0, Tally()), copy_of(self.table)
        for line in [*fights.matchup.done, *fights.script(0)]:
            request = parsed(self.game, line)
            dice = Dice(request.rolls, ask)
            play(GameScene(self.game, table, dice), spelt_out(table, request.command))
            dice.finish()
        assert played == structs.replace(
            table, creatures={it: table.creatures[it] for it in played.creatures}
        )
