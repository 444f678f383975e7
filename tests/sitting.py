"""A campaign as the tests speak to it."""

from functools import cache, lru_cache

import pytest

from scarbook import Campaign, ScarbookError, games
from scarbook.campaign.commands.reference import rules_by_id
from scarbook.campaign.service import language_of
from scarbook.campaign.storage.store import Store

_language_of = cache(language_of)


@lru_cache(maxsize=20_000)
def parsed(game, line):
    """A line is read without a look at the table, and the tests type most lines many times."""
    return _language_of(game).parse(line)


@cache
def rule_ids(game):
    return set(rules_by_id(game))


@cache
def _file_after(game, lines):
    store = Store.create(None, game)
    with Sitting(Campaign(store, seed=0)) as sitting:
        sitting(*lines)
        return store.db.serialize()


class Sitting:
    def __init__(self, campaign):
        self.campaign = campaign
        self.last = None

    @classmethod
    def of(cls, rules, *lines):
        sitting = cls.copy_of(rules)
        sitting(*lines)
        return sitting

    @classmethod
    def copy_of(cls, rules, *lines):
        """For a set-up that many tests share. Its lines are done only for the first."""
        store = Store(None)
        store.db.deserialize(_file_after(games.load(rules), lines))
        return cls(Campaign(store, seed=0))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.campaign.close()

    def __call__(self, *lines):
        """Do the commands, and give the last one's reply."""
        game = self.campaign.game
        for line in lines:
            self.last = self.campaign.do(parsed(game, line) if isinstance(line, str) else line)
            assert self.cited - {None} <= rule_ids(game)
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
