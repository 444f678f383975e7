"""A campaign as the tests speak to it."""

import pytest

from scarbook import Campaign, ScarbookError
from scarbook.campaign.commands.reference import rules_by_id


class Sitting:
    def __init__(self, campaign):
        self.campaign = campaign
        self.last = None

    @classmethod
    def of(cls, rules, *lines):
        sitting = cls(Campaign.in_memory(rules, seed=0))
        sitting(*lines)
        return sitting

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.campaign.close()

    def __call__(self, *lines):
        """Do the commands, and give the last one's reply."""
        for line in lines:
            self.last = self.campaign.do(line)
            assert self.cited <= {None, *rules_by_id(self.campaign.game)}
        return self.last

    @property
    def cited(self):
        return {line.rule for line in self.last.lines}

    @property
    def table(self):
        return self.campaign.view()

    @property
    def battle(self):
        return self.table["battle"]

    def __getitem__(self, name):
        return next(each for each in self.table["creatures"] if each["name"] == name)

    def expect(self, name, /, **facts):
        creature = self[name]
        assert {fact: creature[fact] for fact in facts} == facts

    def define(self, toml):
        return self(["define", "text", " ".join(toml.split())])

    def turns(self, count):
        """Who gets each of the next turns, as "2 Pika", or "2 Pika held"."""
        taken = []
        for _ in range(count):
            self("next")
            battle = self.battle
            taken.append(f"{battle['round']} {battle['turn']}" + " held" * battle.get("held", 0))
        return taken

    def refuses(self, line, saying):
        before = self.campaign.table, self.campaign.do("log --all")
        with pytest.raises(ScarbookError) as caught:
            self.campaign.do(line)
        assert saying in str(caught.value)
        assert (self.campaign.table, self.campaign.do("log --all")) == before
        return caught.value
