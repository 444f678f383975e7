"""The odds are held to the commands, and their short cut to the rules, for each word there is."""

from collections import Counter
from contextlib import contextmanager
from functools import cache, partial
from random import Random

import pytest
from msgspec import json
from random_effects import NAMES, Author, words_of
from sitting import Sitting, parsed

from scarbook import games
from scarbook.analysis.chances import every_way
from scarbook.analysis.odds.asking import Case
from scarbook.analysis.odds.chain import Budget
from scarbook.analysis.odds.rounds import Rounds
from scarbook.analysis.odds.short_cut import plan_of
from scarbook.effects.offers import open_offers
from scarbook.engine.lookup import named
from scarbook.errors import Refused
from scarbook.language.meaning import spelt_out
from scarbook.language.words import quote

WORDS = [(rules, word) for rules in ("ptu", "odyssey") for word in words_of(rules)]
WORDS += [("pte", word) for word in words_of("pte") if word[0] in ("verb", "property")]
ROUNDS = 2


def cast(rules, pick):
    """M has the turn and is out of harm's way. B attacks A."""
    if rules == "odyssey":
        yield from ("add M --hp 9999 --initiative 99", f"add A --hp {pick([9, 24])} --mp 4")
        yield "add B --hp 12 --side foe --initiative 5"
        yield f"shell A {pick([0, 0, 5])} --element wood"
        yield f"learn B X {pick(['--strike', '--spell'])} --element fire --ap 0"
    else:
        yield from ("option morale off", "add M --hp 9999 --speed 99")
        yield f"add A --hp {pick([14, 30])} --speed 10 --defense 3 --bars {pick([1, 1, 2])}"
        yield "add B --hp 20 --side foe --speed 5 --attack 4"
        damage = pick(["--dice 1d2+6", "--dice 9"])
        if rules == "ptu":
            yield "option damage set"
            damage = pick([damage, "--db 2"])
        yield f"learn B X {damage} --type fire --keyword melee {pick(['', '', '--ac 6'])}"
    yield "battle start M A B"
    yield f'define status "{NAMES[1]}" --round-end "lose 1"'


@contextmanager
def set_up(rules, random, word):
    """Gives the campaign, and the definition with the word in it and who bears that."""
    pick = random.choice
    with Sitting.copy_of(rules, *cast(rules, pick)) as sitting:
        sort = "status" if word == ("moment", "expiring") else pick(["status", "trait"])
        line = Author(sitting.campaign, random, word).define(sort, NAMES[0])
        who = pick("AAB")
        sitting(
            f"status {who} odd --by {pick('AB')}" if sort == "status" else f"set {who} --trait odd"
        )
        yield sitting.campaign, (line, who)


class Commands:
    """Every way that some commands can go, with each offer taken."""

    def __init__(self, campaign):
        self.game, table = campaign.game, campaign.table
        table.battle.offers = []
        self.tables = {json.encode(table): 1.0}

    def each(self):
        return ((json.decode(it, type=self.game.table_type), p) for it, p in self.tables.items())

    def meant(self, table, line):
        return spelt_out(table, parsed(self.game, line).command)

    def do(self, table, action, dice):
        table = self.game.rehearse(table, action, dice)
        if waiting := open_offers(table):
            offer = max(waiting, key=lambda it: it.trigger.interrupts)
            line = f"use {table.creatures[offer.who].name} {quote(offer.name)}"
            return self.do(table, self.meant(table, line), dice)
        return table

    def attack(self, table):
        action = cache(partial(self.meant, table, "use B X A"))

        def one_way(dice):
            try:
                return table if named(table, "A").dead else self.do(table, action(), dice)
            except Refused:
                return table

        return one_way

    def go_round(self, table):
        def one_way(dice):
            later = table
            while later.battle.round == table.battle.round:
                later = self.do(later, self.meant(later, "next"), dice)
            return later

        return one_way

    def play(self, deed):
        later = Counter()
        for table, chance in self.each():
            for share, after in every_way(deed(table), 50_000):
                later[json.encode(after)] += chance * share
        self.tables = later

    def down(self):
        return sum(chance for table, chance in self.each() if not named(table, "A").up)


def answer_of(campaign, line, **how):
    table = campaign.table
    odds = spelt_out(table, parsed(campaign.game, line).command)
    case = Case(campaign.game, odds, named(table, "A"))
    case.add(1.0, campaign.table)
    return case.answer(Budget(), 10**6, **how)


def is_cut_short(campaign, line):
    table = campaign.table
    odds = spelt_out(table, parsed(campaign.game, line).command)
    rounds = Rounds(campaign.game, table, type(odds), odds.threats(table), named(table, "A"))
    return plan_of(rounds, odds.rounds) is not None


@pytest.mark.parametrize(("rules", "word"), WORDS, ids=str)
def test_the_odds_are_those_of_the_commands(rules, word):
    with set_up(rules, Random(str(word)), word) as (campaign, told):
        answer = answer_of(campaign, f"odds A --use B:X --rounds {ROUNDS}")
        commands, down = Commands(campaign), []
        for _ in range(ROUNDS):
            commands.play(commands.attack)
            commands.play(commands.go_round)
            down.append(commands.down())
        assert not answer.samples
        # These commands make no other attack in between, and are lent no AP.
        if "cannot use" not in str(answer.assumed) and "ap-cost" not in told[0]:
            assert answer.down == pytest.approx(down, abs=1e-9), told


@pytest.mark.parametrize("one_will_do", [True, pytest.param(False, marks=pytest.mark.more_seeds)])
@pytest.mark.parametrize(("rules", "word"), WORDS, ids=str)
def test_the_short_cut_gives_what_the_rules_give(rules, word, one_will_do):
    line = "odds A --use B:X --attack 1d2 --hit 50 --rounds 3"
    for seed in range(3):
        with set_up(rules, Random(f"{word} {seed}"), word) as (campaign, told):
            if is_cut_short(campaign, line):
                short, long = (answer_of(campaign, line, short_cut=it) for it in (True, False))
                for figure in ("down", "dead", "injuries"):
                    assert getattr(short, figure) == pytest.approx(getattr(long, figure)), told
                assert short.uncounted == long.uncounted
                if one_will_do:
                    break


@pytest.mark.parametrize("rules", games.names())
def test_the_short_cut_is_taken_where_it_can_be(rules):
    with Sitting.of(rules, "add A --hp 30", "status A poisoned") as sitting:
        assert is_cut_short(sitting.campaign, "odds A --attack 2d6 --rounds 9")
        sitting('define status poisoned --round-end "lose 1d2"')
        assert not is_cut_short(sitting.campaign, "odds A --attack 2d6 --rounds 9")
