"""A table on which nobody is asked anything and nothing is told."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import structs

from scarbook.analysis.chances import Draw
from scarbook.common.game import AnyGame, GameScene
from scarbook.effects.events import AsideTold, Landed, Offered, Stopped, TakenBack, Triggered
from scarbook.engine.creatures import C, Creature
from scarbook.engine.dice import Dice, Edges, Pool, lowest
from scarbook.engine.events import (
    AmountRolled,
    ConditionChanged,
    Event,
    RoundBegan,
    TurnBegan,
)
from scarbook.engine.scene import Scene, T

_ROUTINE = (
    AsideTold,
    AmountRolled,
    RoundBegan,
    TurnBegan,
    Landed,
    Triggered,
    Offered,
    Stopped,
    TakenBack,
)


class FightScene(GameScene[T, C]):
    """It draws its own dice, and keeps a roll only if a script is being written."""

    def __init__(self, game: AnyGame, table: T, routine: Collection[type[Event]] | None) -> None:
        super().__init__(game, table, Dice((), lowest))
        self.draw: Draw = lambda pool, _: pool.lowest
        self.rolls: list[int] | None = None
        self.news: list[tuple[int, set[int]]] = []
        """For each time that anybody went down or got up: the round, and who was up after it."""
        self.altered: set[int] = set()
        """Those whom anything but routine has happened to."""
        self._routine = None if routine is None else frozenset([*routine, *_ROUTINE])
        self._unremarkable: set[type[Event]] = set()
        self.hear: Callable[[Event], None] | None = None
        self.instead_of_landing: Callable[[Any, Any], None] | None = None

    def land(self, run: Callable[[Any, Any], object], landing: Any) -> None:
        if self.instead_of_landing:
            self.instead_of_landing(run, landing)
        else:
            run(self, landing)

    def begin_anew(self, table: T) -> None:
        """Whatever was under way may have been broken off."""
        self.sit_at(table)
        self.news, self.altered, self.is_settling, self.tape = [], set(), False, None
        self.waiting.clear()
        self.have_run.clear()

    def emit(self, event: Event) -> None:
        if self.hear:
            self.hear(event)
        if type(event) not in self._unremarkable:
            self._remark(event)

    def _remark(self, event: Event) -> None:
        """An event that names no creature may have altered any."""
        is_routine = self._routine is None or type(event) in self._routine
        if not is_routine:
            named = [it.id for it in structs.astuple(event) if isinstance(it, Creature)]
            self.altered.update(named or self.table.creatures)
        if isinstance(event, ConditionChanged):
            battle, up = self.table.battle, {it.id for it in self.table.creatures.values() if it.up}
            self.news.append((battle.round if battle else 0, up))
        elif is_routine:
            self._unremarkable.add(type(event))

    def throw(self, kind: str, pool: Pool, whose: Creature | None, edges: Edges | None) -> int:
        result = self.draw(pool, edges)
        if self.rolls is not None:
            self.rolls.append(result)
        return result


class QuietScene(Scene[T, C]):
    def throw(self, kind: str, pool: Pool, whose: Creature | None, edges: Edges | None) -> int:
        return (pool.lowest + pool.highest + 1) // 2
