"""What of a matchup cannot be played."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from scarbook.analysis.fight import Fight
from scarbook.analysis.risk.kits import kit_of
from scarbook.analysis.risk.matchup import Matchup
from scarbook.effects.sifting import effects_of_move
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Definition, label, statuses_in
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
    offers: list[str] = []
    """Effects with a choice that no tactic takes."""


def omissions(matchup: Matchup) -> Omissions:
    table, fighters = matchup.sample, matchup.fighters()
    fight, reminders = matchup.fight(), []
    idle: dict[str, list[str]] = {}
    statuses: list[str] = []
    of_moves: list[Definition] = [it.definition for it in table.surroundings()]
    for fighter in (shape for each in fighters for shape in fight.shapes_of(each)):
        moves = enumerate(fighter.moves)
        barred = {place for place, it in moves if fight.lacks_the_training(fighter, it)}
        used = set(kit_of(fight, fighter).played) - barred
        played = [move for place, move in enumerate(fighter.moves) if place in used]
        unused = [move.name for place, move in enumerate(fighter.moves) if place not in used]
        if unused and unused not in idle.values():
            idle[fighter.name] = list(dict.fromkeys([*idle.get(fighter.name, ()), *unused]))
        reminders += [
            move.name for move in played if move.has_step("remind") or move.left_to_the_gm
        ]
        statuses += fight.statuses_in_play(fighter)
        for move in played:
            statuses += [*fight.statuses_given(fighter, move), *statuses_in(move.self_steps)]
            of_moves += (it.effect.definition for it in effects_of_move(table, fighter, move))
    definitions = _with_what_they_give(table, [*map(table.definition, statuses), *of_moves])
    reminders += [it.name for it in definitions if it.left_to_the_gm or it.has_step("remind")]
    return Omissions(
        idle,
        list(dict.fromkeys(reminders)),
        [it.name for it in definitions if it == label(it.name)],
        [each.name for each in _absent(table, fighters)],
        [it.name for it in definitions if _is_passed_over(fight, it)],
    )


def _is_passed_over(fight: Fight[Any, Any], it: Definition) -> bool:
    untaken = (
        not fight.would_choose(it, each) if each.when == "chosen" else fight.passes_over(each)
        for each in it.triggers
        if each.is_offer
    )
    return any(untaken)


def _with_what_they_give(table: Table[Any], definitions: list[Definition]) -> list[Definition]:
    found = list(dict.fromkeys(definitions))
    for it in found:  # It grows on the way.
        given = dict.fromkeys(map(table.definition, statuses_in(it.all_steps)))
        found += [each for each in given if each not in found]
    return found


def _absent(table: Table[Any], fighters: Sequence[Creature]) -> Iterator[Creature]:
    present = {each.id for each in (*fighters, *table.fighters())}
    return (each for each in table if each.up and not each.boxed and each.id not in present)
