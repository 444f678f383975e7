"""Holding a player's command to the creatures that are theirs to name."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import structs

from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import find, named, select
from scarbook.engine.table import Table
from scarbook.errors import Forbidden
from scarbook.language.command import Command
from scarbook.language.meaning import spelt_out
from scarbook.wording import listed

K = TypeVar("K", bound=Command)


def team_of(known: Table[Any], name: str) -> list[Creature]:
    """Those whom a player may touch, out of those whom players know of."""
    leader = named(known, name)
    if leader is None or not leader.in_party:
        return []
    return [each for each in known.team(leader) if each.in_party]


def within_team(known: Table[Any], command: K, leader: str) -> K:
    team = {each.id for each in team_of(known, leader)}
    return _held_to(known, command, lambda it: it.id in team, "This link is for your own team")


def on_own_side(known: Table[Any], command: K) -> K:
    """For an answer that must not rest on a foe's numbers: no flag may name one either."""
    rule = "Players get odds and forecasts from their own side's numbers"

    def ours(name: str) -> str:
        if not (creature := find(known, name)).in_party:
            raise Forbidden(f"{rule}, not for {creature.name}.")
        return str(creature.name)

    return _held_to(known, command.renamed(ours), lambda it: it.in_party, rule)


def _held_to(known: Table[Any], command: K, allowed: Callable[[Creature], bool], rule: str) -> K:
    """Names and groups are settled among those known, so no hidden creature is matched or told."""
    command = spelt_out(known, command)
    groups = {}
    for field, value in command.given():
        if field.positional and field.kind.names_creatures:
            targets = select(known, value if field.mark.many else [value])
            if others := [each.name for each in targets if not allowed(each)]:
                raise Forbidden(f"{rule}, not for {listed(others)}.")
            if field.mark.many:
                groups[field.name] = tuple(each.name for each in targets)
    return structs.replace(command, **groups)
