"""Who at a table may have an effect, so that no rule need look at the others."""

from collections.abc import Callable
from operator import attrgetter

from scarbook.engine.creatures import C, Creature
from scarbook.engine.definitions import Definition
from scarbook.engine.table import Table

Quality = Callable[[Definition], bool]
REACHES_OTHERS: Quality = attrgetter("reaches_others")


class Bearers(dict[int, C]):
    """By id, in the table's order. Under a weather, that is everybody.

    One that loses its effects stays, which only costs a look.
    """

    def __init__(self, table: Table[C]) -> None:
        is_on_all = table.has_effects_on_all()
        super().__init__({it.id: it for it in table if is_on_all or it.bears_effects})
        self._table = table
        self._having: dict[Quality, list[C]] = {}

    def watch(self, creature: C) -> None:
        """It has come by an effect, or to the table."""
        if creature.id not in self:
            known = {it.id: it for it in self._table if it.id in self or it is creature}
            self.clear()
            self.update(known)
        self._having = {
            quality: found
            for quality, found in self._having.items()
            if not self._has(creature, quality)
        }

    def having(self, quality: Quality) -> list[C]:
        """Those who may have an effect of some sort."""
        if (found := self._having.get(quality)) is None:
            found = self._having[quality] = [it for it in self.values() if self._has(it, quality)]
        return found

    def bear_on(self, *parties: Creature | None) -> bool:
        """Whether an effect could have a say in what passes between these."""
        for party in parties:
            if party and party.id in self:
                return True
        return bool(self.having(REACHES_OTHERS))

    def _has(self, creature: Creature, quality: Quality) -> bool:
        return any(map(quality, self._table.all_definitions_on(creature)))
