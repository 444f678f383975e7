"""One action being played out: a scratch copy of the table, the dice, and who listens."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct

from scarbook.engine.amounts import Amount
from scarbook.engine.battle import ShownTurn
from scarbook.engine.creatures import C, Creature
from scarbook.engine.definitions import Step
from scarbook.engine.dice import Dice, Pool, Throw
from scarbook.engine.events import AmountRolled, Cause, Event, TurnBegan, Unreported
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


class Origin(Struct, Generic[C], frozen=True, gc=False):
    """Where some steps come from."""

    cause: Cause
    bearer: C | None = None
    """Whose status or trait it is; None for something that is used."""

    @property
    def source(self) -> C | None:
        return cast("C | None", self.cause.source)


class Landing(Struct, Generic[C], frozen=True, gc=False):
    """A step as it falls on one creature."""

    step: Step
    target: C
    number: int
    """What the step's amount comes to, or its count."""
    origin: Origin[C]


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
        self.waived: set[str] = set()
        """The ids of the rules that the GM has set aside for this action."""
        self.memory: dict[Hashable, Any] = {}
        """For what a game's rules must remember until this action is over."""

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
            raise Refused("Time does not pass during a battle. Use `battle end` first.")

    def size_of(self, amount: Amount, faces: int, target: C, user: C | None = None) -> int:
        """What an amount comes to for one target, once its dice have shown `faces`."""
        if amount.unit:
            return self.referee.units_of(self, amount, target, user or target)
        return amount.total(faces, target.max_hp, target.hp if target.up else 0)

    def amount(
        self, amount: Amount, kind: str, whose: C | None = None, user: C | None = None
    ) -> Callable[[C], int]:
        """Roll an amount once, and give what it comes to for each target."""
        faces = self.roll(kind, amount.pool, whose) if amount.pool else 0
        if amount.pool:
            self.emit(AmountRolled(amount, faces, max(0, faces + amount.flat)))
        return lambda target: self.size_of(amount, faces, target, user)

    def take_step(self, step: Step, targets: Sequence[C], origin: "Origin[C]") -> None:
        """Its dice are rolled once for all of the targets, if there is any that it can touch."""
        targets = [each for each in targets if self.referee.can_take(self.table, step, each)]
        if not targets:
            return
        amount, name = step.amount, origin.cause.effect or "move"
        size = amount and self.amount(amount, name, origin.bearer or origin.source, origin.source)
        for target in targets:
            number = max(step.least, size(target)) * step.times if size else step.count
            self.referee.steps[step.verb](self, Landing(step, target, number, origin))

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

    steps: Mapping[str, Callable[[Any, Landing[Any]], None]] = {}
    """By its verb, what each step of the game does."""

    def rank(self, table: T, creature: C) -> tuple[int, int]:
        """Where a creature belongs in the order: the highest goes first."""
        return (0, 0)

    def extra_ranks(self, creature: C, rank: tuple[int, int]) -> list[tuple[int, int]]:
        """For one that has several turns in a round."""
        return []

    def round_begins(self, scene: Scene[T, C]) -> None:
        """Nobody has had a turn of it yet."""

    def place_reached(self, scene: Scene[T, C]) -> None:
        """The order has moved on, and nobody has been given the turn yet."""

    def joined(self, scene: Scene[T, C], creature: C) -> None:
        """It has been given a place."""

    def leaving(self, scene: Scene[T, C], creature: C) -> None:
        """The battle is over for it; it still has its place."""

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

    def units_of(self, scene: Scene[T, C], amount: Amount, target: C, user: C) -> int:
        """What an amount comes to that counts in one of the game's own units."""
        raise NotImplementedError

    def can_take(self, table: T, step: Step, target: C) -> bool:
        """A step that cannot apply is skipped."""
        return not target.up if step.verb == "revive" else target.up


AnyScene = Scene[Any, Any]
