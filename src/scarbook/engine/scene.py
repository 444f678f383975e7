"""One action being played out: a scratch copy of the table, the dice, and who listens."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, Generic, TypeVar

from msgspec import Struct

from scarbook.engine.amounts import Amount
from scarbook.engine.battle import ShownTurn
from scarbook.engine.bearers import Bearers
from scarbook.engine.creatures import C, Creature, Status
from scarbook.engine.definitions import Trigger
from scarbook.engine.dice import Dice, Edges, Pool, Tape, Throw
from scarbook.engine.events import AmountRolled, Event, TurnBegan, Unreported
from scarbook.engine.lookup import Obstacle, find, select
from scarbook.engine.table import Table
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
        self.sit_at(table)
        self._dice = dice
        self._new_ids = new_ids or (lambda _: count(table.next_id))
        self._listener = listener
        self.turn_due: DueTurn | None = None
        self.waived: set[str] = set()
        """The ids of the rules that the GM has set aside for this action."""
        self.memory: dict[Hashable, Any] = {}
        """For what a game's rules must remember until this action is over."""
        self.waiting: deque[Callable[[], None]] = deque()
        self.is_settling = False
        """Whether what happens now is the work of a trigger."""
        self.have_run: set[Hashable] = set()
        """The triggers that the present cause has set off."""
        self.tape: Tape | None = None
        self.passes_over: Callable[[Trigger], bool] | None = None
        """In a fight that nobody watches, the offers that would not be taken, and are not made."""
        self.sifted: dict[Hashable, Any] = {}
        """For each move, what is known of which effects have a say in it."""

    def sit_at(self, table: T) -> None:
        self.table = table
        self.bearers: Bearers[C] = Bearers(table)
        """While it is empty, no rule looks for an effect."""

    def emit(self, event: Event) -> None:
        if self._listener:
            self._listener(event)

    def roll(
        self, kind: str, pool: Pool, whose: Creature | None = None, edges: Edges | None = None
    ) -> int:
        """`kind` reads as "Onix's morale"."""
        if self.tape:
            throw = Throw(kind, pool, whose.id if whose else 0)
            return self.tape.roll(throw, lambda: self.throw(kind, pool, whose, None))
        return self.throw(kind, pool, whose, edges)

    def throw(self, kind: str, pool: Pool, whose: Creature | None, edges: Edges | None) -> int:
        return self._dice.roll(
            Throw(kind, pool, whose.id, whose.name) if whose else Throw(kind, pool)
        )

    def admit(self, newcomers: Sequence[C]) -> None:
        offered = self._new_ids([creature.name for creature in newcomers])
        # An action that admits twice is offered the same ones again.
        ids = (it for it in offered if it not in self.table.creatures)
        for creature, new_id in zip(newcomers, ids, strict=False):
            creature.id = creature.batch = new_id
            self.table.admit(creature)
            self.bearers.watch(creature)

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
            raise Refused("Time does not pass during a battle. Use `battle end` first.")

    def size_of(self, amount: Amount, faces: int, target: C) -> int:
        """What an amount comes to for one target, once its dice have shown `faces`."""
        if amount.unit:
            return self.referee.units_of(self, amount, target)
        return amount.total(faces, target.max_hp, target.hp if target.up else 0)

    def amount(self, amount: Amount, kind: str, whose: C | None = None) -> Callable[[C], int]:
        """Roll an amount once, and give what it comes to for each target."""
        faces = self.roll(kind, amount.pool, whose) if amount.pool else 0
        if amount.pool:
            self.emit(AmountRolled(amount, faces, amount.total(faces, 0, 0)))
        return lambda target: self.size_of(amount, faces, target)

    def land(self, run: Callable[[Any, Any], object], landing: Any) -> None:
        """A step falls on one creature. The short cut of the odds notes it instead."""
        run(self, landing)

    def settle(self) -> None:
        """Run what triggers have left waiting, in the order in which they were set off."""
        if self.is_settling:
            return
        self.is_settling = True
        while self.waiting:
            self.waiting.popleft()()
        self.is_settling = False
        self.have_run.clear()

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
        listener = self._listener
        self._listener = listener and (lambda event: listener(Unreported(event)))
        yield
        self._listener = listener


class Referee(Generic[T, C]):
    """The points at which a game's own rules enter the shared machinery."""

    def rank(self, table: T, creature: C) -> tuple[int, int]:
        """Where a creature belongs in the order: the highest goes first."""
        return (0, 0)

    def extra_ranks(self, creature: C, rank: tuple[int, int]) -> list[tuple[int, int]]:
        """For one that has several turns in a round."""
        return []

    def round_begins(self, scene: Scene[T, C]) -> None:
        """Nobody has had a turn of it yet."""

    def action_done(self, scene: Scene[T, C]) -> None:
        """For what must hold after any command, such as one that corrects or removes."""

    def place_reached(self, scene: Scene[T, C]) -> None:
        """The order has moved on, and nobody has been given the turn yet."""

    def joined(self, scene: Scene[T, C], creature: C) -> None:
        """It has been given a place."""

    def about_to_leave(self, scene: Scene[T, C], creature: C) -> None:
        """It still has all its statuses."""

    def leaving(self, scene: Scene[T, C], creature: C) -> None:
        """The battle is over for it; it still has its place."""

    def status_runs_out(self, scene: Scene[T, C], creature: C, status: Status) -> None:
        """Its time is up in the course of a battle. It has not ended yet."""

    def statuses_ended(self, scene: Scene[T, C], creature: C, names: Sequence[str]) -> None:
        """For what cannot outlast them."""

    def used_up(self, scene: Scene[T, C], status: Status) -> None:
        """For one with charges that no creature bears as its own."""

    def may_act(self, table: T, creature: C) -> bool:
        return creature.up

    def turn_begins(self, scene: Scene[T, C], creature: C) -> None:
        scene.emit(TurnBegan(creature, scene.show_turn(creature)))

    def turn_ends(self, scene: Scene[T, C], creature: C) -> None:
        """Not called for one that leaves on its turn."""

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


AnyScene = Scene[Any, Any]
