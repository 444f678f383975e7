"""Who at a table may have an effect, so that no rule need look at the others."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from typing import Generic

from msgspec import Struct

from scarbook.engine.creatures import C, Creature, Effect, Held
from scarbook.engine.definitions import Definition, Move
from scarbook.engine.table import Table

Quality = Callable[[Definition], bool]
REACHES_OTHERS: Quality = attrgetter("reaches_others")


@cache
def _awaits(moment: str) -> Quality:
    return lambda definition: moment in definition.moments


class Holdings(Struct, Generic[C], gc=False):
    """A creature's effects, ready for the rules. The first three are what it was made from."""

    creature: C
    effects: Sequence[Effect]
    moves: Sequence[Move]
    all: list[Held[C]]
    """Its traits, its statuses, and those of its moves that wait to be offered."""
    active: list[Held[C]]
    far: list[Held[C]]
    """Those that reach others."""
    moments: frozenset[str]


class Bearers(dict[int, C]):
    """By id, in the table's order. Under a weather, that is everybody.

    One that loses its effects stays, which only costs a look.
    """

    def __init__(self, table: Table[C]) -> None:
        self.is_on_all = is_on_all = table.has_effects_on_all()
        super().__init__({it.id: it for it in table if is_on_all or it.bears_effects})
        self._table = table
        self._having: dict[Quality, list[C]] = {}
        self._definitions: dict[int, list[Definition]] = {}
        self._holdings: dict[int, Holdings[C]] = {}

    def holdings(self, creature: C) -> Holdings[C]:
        effects, was = self._table.effects_on(creature), self._holdings.get(creature.id)
        is_known = was and was.creature is creature and was.moves is creature.moves
        if was and is_known and (was.effects is effects or was.effects == effects == []):
            return was
        if was and is_known:
            offered = was.all[len(was.effects) :]
        else:
            offered = [Held(creature, Effect(it)) for it in self._table.offered_moves(creature)]
        now: Holdings[C] = Holdings(creature, effects, creature.moves, [], [], [], frozenset())
        now.all = [Held(creature, it) for it in effects] + offered
        for held in now.all:
            if not (definition := held.effect.definition).is_inert:
                now.active.append(held)
                now.moments |= definition.moments
                if definition.reaches_others:
                    now.far.append(held)
        self._holdings[creature.id] = now
        return now

    def watch(self, creature: C) -> None:
        """It has come by an effect, or to the table."""
        if creature.id not in self:
            known = {it.id: it for it in self._table if it.id in self or it is creature}
            self.clear()
            self.update(known)
        had = {id(it): it for it in self._definitions.pop(creature.id, ())}
        own = self._definitions_on(creature) if self._having else []
        if not (gained := [it for it in own if id(it) not in had]):
            return
        self._having = {
            quality: found
            for quality, found in self._having.items()
            if any(it is creature for it in found) or not any(map(quality, gained))
        }

    def having(self, quality: Quality) -> list[C]:
        """Those who may have an effect of some sort."""
        if (found := self._having.get(quality)) is None:
            found = self._having[quality] = [
                it for it in self.values() if any(map(quality, self._definitions_on(it)))
            ]
        return found

    def await_(self, moment: str) -> bool:
        """Whether anybody may have a trigger for it."""
        return self.is_on_all or bool(self and self.having(_awaits(moment)))

    def bear_on(self, *parties: Creature | None) -> bool:
        """Whether an effect could have a say in what passes between these."""
        for party in parties:
            if party and party.id in self:
                return True
        return bool(self.having(REACHES_OTHERS))

    def _definitions_on(self, creature: Creature) -> list[Definition]:
        if (found := self._definitions.get(creature.id)) is None:
            found = self._definitions[creature.id] = self._table.all_definitions_on(creature)
        return found
