"""What effects do to a named number, as labelled parts of its sum."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from msgspec import Struct

from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import Occasion, reaches
from scarbook.effects.vocabulary import Number
from scarbook.engine.amounts import Multiplier
from scarbook.engine.creatures import Creature, Effect, Held
from scarbook.engine.definitions import Change
from scarbook.engine.dice import Pool
from scarbook.engine.table import Table

ATTACKS = Number(
    "Attacks", "attacker", "How often the whole attack is made, each with its own dice."
)


class Part(Struct, frozen=True, gc=False):
    label: str
    bearer: int
    """Whose effect it is, which decides who may read of it."""
    plus: int = 0
    becomes: int | None = None
    times: Multiplier | None = None


Parts = tuple[Part, ...]
Roll = Callable[[str, Pool, Creature], int]
"""For the dice of a change, given its label and its bearer."""


def changed(number: int, parts: Parts) -> int:
    """An `=` takes the number's place. Then comes what is added, and then each multiplier."""
    if not parts:
        return number
    added = 0
    for part in parts:
        number = number if part.becomes is None else part.becomes
        added += part.plus
    number += added
    for part in parts:
        number = part.times.rounded_down(number) if part.times else number
    return number


def _as_applied(part: Part) -> tuple[bool, bool]:
    return part.becomes is None, part.times is not None


def as_additions(number: int, parts: Parts) -> list[tuple[str, int]]:
    """What each part adds in the end, by its label."""
    in_order = sorted(parts, key=_as_applied)
    totals = [changed(number, tuple(in_order[:count])) for count in range(len(parts) + 1)]
    return [
        (it.label, new - old) for it, (old, new) in zip(in_order, pairwise(totals), strict=True)
    ]


def _part(view: Viewpoint, change: Change, faces: int = 0) -> Part:
    held = view.held
    if change.amount is None:
        return Part(held.effect.name, held.bearer.id, times=change.times)
    amount = change.amount
    size = (amount.total(faces, 0, 0) if amount.pool else amount.flat) + view.terms(amount)
    if change.how == "=":
        return Part(held.effect.name, held.bearer.id, becomes=size)
    return Part(held.effect.name, held.bearer.id, plus=size if change.how == "+" else -size)


def own_parts(
    table: Table[Any], creature: Creature, number: str, effects: Iterable[Effect] | None = None
) -> Parts:
    """For a number of the creature's sheet."""
    parts: Parts = ()
    for effect in table.effects_on(creature) if effects is None else effects:
        for change in effect.definition.changes:
            if change.number == number:
                view = Viewpoint(table, Held(creature, effect))
                if view.holds(change.conditions):
                    parts += (_part(view, change),)
    return parts


class Changes:
    """Those that could bear on one hit. A number's conditions are read when it is asked for."""

    def __init__(self, table: Table[Any], hit: Occasion[Any], roll: Roll | None = None) -> None:
        self._table, self._hit, self._roll = table, hit, roll
        self.by_number: dict[str, list[tuple[Held[Any], Change]]] = {}
        for held in hit.effects:
            changes = held.effect.definition.changes
            if not changes or held.is_idle or (hit.ignored and hit.ignores(held)):
                continue
            for change in changes:
                self.by_number.setdefault(change.number, []).append((held, change))
        for held, change in hit.changes:
            self.by_number.setdefault(change.number, []).append((held, change))

    def to(self, number: str, of_the_move: bool | None = None) -> Parts:
        """`of_the_move` keeps only the move's own changes, or only all others."""
        if number not in self.by_number:
            return ()
        table, hit = self._table, self._hit
        owner = getattr(hit, table.vocabulary.numbers[number].of)
        found = []
        for held, change in self.by_number[number]:
            if of_the_move is not None and of_the_move != (held.effect.definition.sort == "move"):
                continue
            # A move's own change, and a trigger's, is to this attack, whosever number it is.
            is_to_attack = held.is_in_use or (hit.changes and (held, change) in hit.changes)
            if is_to_attack or reaches(change.reach, held, owner, hit):
                view = Viewpoint(table, held, hit)
                if not change.conditions or view.holds(change.conditions):
                    found.append((view, change))
        if len(found) < 2:
            return (self._rolled_part(*found[0]),) if found else ()
        overruled = [it for it in found if it[1].how == "="][:-1]
        parts = (self._rolled_part(*it) for it in found if it not in overruled)
        return tuple(sorted(parts, key=_as_applied))

    def _rolled_part(self, view: Viewpoint, change: Change) -> Part:
        amount, name = change.amount, view.held.effect.name
        if amount is None or amount.pool is None or self._roll is None:
            return _part(view, change)
        return _part(view, change, self._roll(name, amount.pool, view.held.bearer))
