"""Weighing a creature's prospects at every table that a question covers."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from scarbook.analysis.chain import Budget, Figures, work_out
from scarbook.analysis.prospect import Odds, Prospect
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.errors import Refused

Futures = Iterable[tuple[float, Table[Any]]]
Prospects = dict[Prospect, float]


def prospects_of(odds: Odds, creatures: list[Creature], futures: Futures) -> dict[int, Prospects]:
    """By creature. No table is kept, since there may be thousands."""
    prospects: dict[int, Prospects] = {each.id: defaultdict(float) for each in creatures}
    for chance, table in futures:
        for creature in creatures:
            if creature.id not in table.creatures:
                raise Refused(f"{creature.name} would not be at the table.")
            prospects[creature.id][odds.prospect(table, table.creatures[creature.id])] += chance
    return prospects


def mixed_figures(prospects: Prospects, rounds: int, budget: Budget) -> Figures:
    if len(prospects) == 1:
        return work_out(next(iter(prospects)), budget)
    mixed = Figures([0.0] * rounds, [0.0] * rounds, defaultdict(float))
    for prospect, chance in prospects.items():
        part = work_out(prospect, budget)
        for index in range(rounds):
            mixed.down[index] += chance * part.down[index]
            mixed.dead[index] += chance * part.dead[index]
        for count, share in part.injuries.items():
            mixed.injuries[count] += chance * share
    return mixed
