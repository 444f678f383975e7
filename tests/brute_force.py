"""Odds found the slow way, to hold `odds` to."""

from collections import Counter

import pytest
from msgspec import json

from scarbook.analysis.chances import every_way
from scarbook.engine.lookup import named


def brute_force(sitting, rounds, each_round, at_the_end=()):
    """Every roll of the real commands. A line with a chance under 1 may also not happen."""
    campaign = sitting.campaign
    game, tables, by_round = campaign.game, {json.encode(campaign.table): 1.0}, []

    def decoded():
        return ((json.decode(it, type=game.table_type), chance) for it, chance in tables.items())

    def targets():
        return [(named(table, "A"), chance) for table, chance in decoded()]

    def after(line, lands=1.0, only_while_up=False):
        action, later = campaign.language.parse(line).command, Counter()
        for before, (table, chance) in zip(tables, decoded(), strict=True):
            target = named(table, "A")
            happens = 0 if target.dead or (only_while_up and not target.up) else lands
            later[before] += chance * (1 - happens)
            ways = every_way(lambda dice, table=table: game.rehearse(table, action, dice))
            for share, result in ways if happens else ():
                later[json.encode(result)] += chance * happens * share
        return +later

    for _ in range(rounds):
        for step in each_round:
            tables = after(*step)
        going_on = tables
        for line in at_the_end:
            tables = after(line)
        ends, tables = targets(), going_on
        down = sum(chance for it, chance in (targets() if at_the_end else ends) if not it.up)
        by_round.append({"down": down, "dead": sum(chance for it, chance in ends if it.dead)})
    injuries = Counter()
    for creature, chance in ends:
        injuries[str(creature.injury_count)] += chance
    return by_round, injuries


def agree(odds, by_round, injuries):
    assert odds["by_round"] == [pytest.approx(each, abs=1e-12) for each in by_round]
    assert odds["injuries"] == pytest.approx(injuries, abs=1e-12)
