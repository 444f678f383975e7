"""Answering a question about one creature, at every table that it covers."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from scarbook.analysis.odds import chain
from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.by_the_rules import by_the_rules
from scarbook.analysis.odds.question import Odds
from scarbook.analysis.odds.rounds import Rounds
from scarbook.analysis.odds.short_cut import plan_of
from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.errors import Refused, TooLarge

Futures = Iterable[tuple[float, Table[Any]]]


class Case:
    """One creature's share of a question. No whole table is kept, since there may be thousands."""

    def __init__(self, game: AnyGame, odds: Odds, creature: Creature) -> None:
        self._game, self._odds, self._creature = game, odds, creature
        self._starts: dict[tuple[bytes, int], Rounds] = {}
        self._chances = defaultdict[tuple[bytes, int], float](float)

    def add(self, chance: float, table: Table[Any]) -> None:
        odds, target = self._odds, table.creatures.get(self._creature.id)
        if target is None:
            raise Refused(f"{self._creature.name} would not be at the table.")
        threats, player = odds.threats(table), odds.as_ == "player"
        rounds = Rounds(self._game, table, type(odds), threats, target, player=player)
        key = rounds.frozen(), len(table.defined)
        self._starts.setdefault(key, rounds)
        self._chances[key] += chance

    def answer(self, budget: chain.Budget, plays: int, *, short_cut: bool = True) -> OddsAnswer:
        count, whole = self._odds.rounds, OddsAnswer.blank(self._odds.rounds)
        known: dict[chain.Plan, OddsAnswer] = {}
        variance = 0.0
        for key, rounds in self._starts.items():
            chance = self._chances[key]
            part = _by_the_short_cut(rounds, count, budget, known) if short_cut else None
            if part is None:
                rounds.sit_at(key[0])
                share = max(chance, 1 / len(self._starts))
                part = by_the_rules(rounds, count, round(plays * share), share)
            whole.add(part, chance)
            whole.note(rounds.uncounted, rounds.assumed)
            variance += chance**2 / part.samples if part.samples else 0
        whole.samples = round(1 / variance) if variance else 0  # As many as would be as sure.
        return whole


def _by_the_short_cut(
    rounds: Rounds, count: int, budget: chain.Budget, known: dict[chain.Plan, OddsAnswer]
) -> OddsAnswer | None:
    try:
        if (plan := plan_of(rounds, count)) and plan not in known:
            known[plan] = chain.carry(plan, budget)
    except TooLarge:
        return None
    return known[plan] if plan else None
