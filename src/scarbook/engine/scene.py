"""One action being played out: a scratch copy of the table, the dice, and who listens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, Generic, TypeVar

from msgspec import Struct

from scarbook.engine.amounts import Amount
from scarbook.engine.dice import Dice, Pool, Throw
from scarbook.engine.events import AmountRolled, Event, TurnBegan
from scarbook.engine.lookup import Obstacle, find, select
from scarbook.engine.table import C, Creature, ShownTurn, Status, Table
from scarbook.errors import Refused

T = TypeVar("T", bound=Table[Any])


class DueTurn(Struct, frozen=True):
    """Where a turn goes when an entry is played again: to whoever had it then."""

    round: int
    creature: int | None
    ahead_of: int | None
    """It cuts in before this one, who is still to have a turn."""


NewIds = Callable[[Sequence[str]], Iterable[int]]
"""Gives an id for each of these newcomers' names."""


Listener = Callable[[Event], None]


class Scene(Generic[T, C]):
    def __init__(
        self,
        referee: "Referee[T, C]",
        table: T,
        dice: Dice,
        new_ids: NewIds | None = None,
        listener: Listener | None = None,
    ) -> None:
        self.referee = referee
        self.table = table
        self._dice = dice
        self._new_ids = new_ids or (lambda _: count(table.next_id))
        self._listener = listener
        self.turn_due: DueTurn | None = None

    def emit(self, event: Event) -> None:
        if self._listener:
            self._listener(event)

    def roll(self, kind: str, pool: Pool, whose: Creature | None = None) -> int:
        """`kind` reads as "Onix's morale"."""
        return self._dice.roll(
            Throw(kind, pool, whose.id, whose.name) if whose else Throw(kind, pool)
        )

    def admit(self, newcomers: Sequence[C]) -> None:
        ids = self._new_ids([creature.name for creature in newcomers])
        for creature, new_id in zip(newcomers, ids, strict=False):
            creature.id = creature.batch = new_id
            self.table.admit(creature)

    def one(self, name: str, *obstacles: Obstacle[C]) -> C:
        creature: C = find(self.table, name)
        for obstacle in obstacles:
            if reason := obstacle(creature):
                raise Refused(reason)
        return creature

    def each(self, who: Sequence[str], *obstacles: Obstacle[C]) -> list[C]:
        return select(self.table, who, *obstacles)

    def unless_outside(self, creature: Creature) -> str | None:
        return None if self.table.in_battle(creature) else f"{creature.name} is not in a battle."

    def need_peace(self) -> None:
        if self.table.battle:
            raise Refused("Time does not pass during a battle. `battle end` first.")

    def amount(self, amount: Amount, kind: str, whose: C | None = None) -> Callable[[C], int]:
        """Roll an amount once, and give what it comes to for each target."""
        faces = self.roll(kind, amount.pool, whose) if amount.pool else 0
        if amount.pool:
            self.emit(AmountRolled(amount, faces, max(0, faces + amount.flat)))

        def for_target(creature: C) -> int:
            units = self.referee.units_of(self, amount, creature) if amount.unit else 0
            return max(0, faces + amount.fixed(creature.max_hp)) + units

        return for_target

    def show_turn(self, creature: Creature, kind: str = "turn") -> bool:
        """True if it opens a round for the players, who hear of none during a hidden turn."""
        battle = self.table.battle
        assert battle is not None
        opens_round = battle.shown is not None and battle.shown.round < battle.round
        if not creature.hidden:
            battle.shown = ShownTurn(battle.round, creature.id, kind)
        return opens_round

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """What happens inside is not worth reporting."""
        listener, self._listener = self._listener, None
        yield
        self._listener = listener


class Referee(Generic[T, C]):
    """The points at which a game's own rules enter the shared machinery."""

    def rank(self, table: T, creature: C) -> tuple[int, int]:
        """Where a creature belongs in the order: the highest goes first."""
        return (0, 0)

    def joined(self, scene: Scene[T, C], creature: C) -> None:
        """It has been given a place."""

    def leaving(self, scene: Scene[T, C], creature: C) -> None:
        """The battle is over for it; it still has its place."""

    def may_act(self, table: T, creature: C) -> bool:
        return creature.up

    def turn_begins(self, scene: Scene[T, C], creature: C) -> None:
        scene.emit(TurnBegan(creature, scene.show_turn(creature)))

    def turn_skipped(self, scene: Scene[T, C], creature: C) -> None:
        """Its place came up while it could not act."""

    def closing_turn(self, scene: Scene[T, C], only: C | None = None) -> bool:
        """Begin a turn that follows the last place of the round, if there is one."""
        return False

    def round_ends(self, scene: Scene[T, C]) -> None:
        """Every turn of the round is over."""

    def units_of(self, scene: Scene[T, C], amount: Amount, target: C) -> int:
        """What an amount comes to that counts in one of the game's own units."""
        raise NotImplementedError

    def timer_rule(self, status: Status) -> str:
        """The rule to cite when a status runs out."""
        return "timed"
