"""Who at a table may have an effect, so that no rule need look at the others."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Generic

from msgspec import Struct

from scarbook.engine.creatures import C, Creature, Effect, Held
from scarbook.engine.definitions import Definition, Move
from scarbook.engine.table import Table

Quality = Callable[[Definition], bool]
REACHES_OTHERS: Quality = attrgetter("reaches_others")
_MOMENTS = attrgetter("moments")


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


class Bearers(dict[int, C]):
    """By id, in the table's order. Under a weather, that is everybody.

    One that loses its effects stays, and so does what is known of them, which only costs a look.
    """

    def __init__(self, table: Table[C]) -> None:
        self.is_on_all = is_on_all = table.has_effects_on_all()
        super().__init__({it.id: it for it in table if is_on_all or it.bears_effects})
        self._table = table
        self._having: dict[Quality, list[C]] = {}
        self._definitions: dict[int, dict[int, Definition]] = {}
        self._moments: dict[int, set[str]] = {}
        self._holdings: dict[int, Holdings[C]] = {}

    def holdings(self, creature: C) -> Holdings[C]:
        effects, was = self._table.effects_on(creature), self._holdings.get(creature.id)
        if was and was.creature is creature and was.moves is creature.moves:
            if was.effects is effects or was.effects == effects == []:
                return was
            offered = was.all[len(was.effects) :]
        else:
            offered = [Held(creature, Effect(it)) for it in self._table.offered_moves(creature)]
        now: Holdings[C] = Holdings(creature, effects, creature.moves, [], [], [])
        now.all = [Held(creature, it) for it in effects] + offered
        for held in now.all:
            if not (definition := held.effect.definition).is_inert:
                now.active.append(held)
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
            self._definitions.pop(creature.id, None)
            self._moments.pop(creature.id, None)
        if (had := self._definitions.get(creature.id)) is None:
            self._having = {}
            return
        for it in self._table.all_definitions_on(creature):
            if id(it) not in had:
                had[id(it)] = it
                self._moments[creature.id] |= it.moments
                for quality in [each for each in self._having if each(it)]:
                    del self._having[quality]

    def having(self, quality: Quality) -> list[C]:
        """Those who may have an effect of some sort."""
        if (found := self._having.get(quality)) is None:
            found = self._having[quality] = [
                it for it in self.values() if any(map(quality, self._definitions_on(it)))
            ]
        return found

    def moments_of(self, creature: C) -> set[str]:
        """Those at which it may have a trigger of its own."""
        if creature.id not in self._moments:
            self._definitions_on(creature)
        return self._moments[creature.id]

    def _definitions_on(self, creature: Creature) -> Iterable[Definition]:
        if (found := self._definitions.get(creature.id)) is None:
            definitions = self._table.all_definitions_on(creature)
            found = self._definitions[creature.id] = {id(it): it for it in definitions}
            self._moments[creature.id] = set().union(*map(_MOMENTS, definitions))
        return found.values()
