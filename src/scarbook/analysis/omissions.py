"""What of a matchup cannot be played."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from scarbook.analysis.matchup import Matchup
from scarbook.analysis.tactics import kit_of
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import label
from scarbook.engine.table import Table


class Omissions(Struct, frozen=True):
    """Each holds names."""

    moves: dict[str, list[str]]
    """By creature, those that no tactic uses. Of several that are alike, only the first is here."""
    reminders: list[str]
    """Moves and statuses that are played, apart from what they leave to the GM."""
    labels: list[str]
    absent: list[str]
    """Creatures that are up and at the table, but take no part."""


def omissions(matchup: Matchup) -> Omissions:
    table, fighters = matchup.sample, matchup.fighters()
    fight, reminders = matchup.fight(), []
    idle: dict[str, list[str]] = {}
    statuses: list[str] = []
    for fighter in fighters:
        kit = kit_of(fight, fighter)
        used = {*kit.attacks, *kit.healings, *kit.revivals}
        played = [move for place, move in enumerate(fighter.moves) if place in used]
        unused = [move.name for place, move in enumerate(fighter.moves) if place not in used]
        if unused and unused not in idle.values():
            idle[fighter.name] = unused
        reminders += [move.name for move in played if move.has_step("remind")]
        statuses += fight.statuses_in_play(fighter, played)
    definitions = list(map(table.definition, dict.fromkeys(statuses)))
    reminders += [it.name for it in definitions if it.left_to_the_gm or it.has_step("remind")]
    return Omissions(
        idle,
        list(dict.fromkeys(reminders)),
        [it.name for it in definitions if it == label(it.name)],
        [each.name for each in _absent(table, fighters)],
    )


def _absent(table: Table[Any], fighters: Sequence[Creature]) -> Iterator[Creature]:
    present = {each.id for each in (*fighters, *table.fighters())}
    return (each for each in table if each.up and not each.boxed and each.id not in present)
