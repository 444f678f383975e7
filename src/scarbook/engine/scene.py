"""One action being played out: a scratch copy of the table, the dice, and what gets said."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, Generic, TypeVar

from msgspec import Struct

from scarbook import limits
from scarbook.engine.amounts import Amount
from scarbook.engine.dice import Dice, Pool, Throw
from scarbook.engine.lookup import Obstacle, find, select
from scarbook.engine.table import C, Creature, ShownTurn, Status, Table
from scarbook.errors import Refused, TooLarge

T = TypeVar("T", bound=Table[Any])


class LogLine(Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str
    about: tuple[int, ...] = ()
    """Every creature that the line names."""
    public: str | bool = False
    """What players read: nothing, the same text (True), or other words."""
    routine: bool = False
    """A summary can do without it."""
    if_foe: str | bool = False
    """What is left of `public` if one that it names turns out to be a foe. True: all of it."""


class DueTurn(Struct, frozen=True):
    """Where a turn goes when an entry is played again: to whoever had it then."""

    round: int
    creature: int | None
    ahead_of: int | None
    """It cuts in before this one, who is still to have a turn."""


NewIds = Callable[[Sequence[str]], Iterable[int]]
"""Gives an id for each of these newcomers' names."""


class Scene(Generic[T, C]):
    def __init__(
        self, referee: "Referee[T, C]", table: T, dice: Dice, new_ids: NewIds | None = None
    ) -> None:
        self.referee = referee
        self.table = table
        self._dice = dice
        self._new_ids = new_ids or (lambda _: count(table.next_id))
        self.turn_due: DueTurn | None = None
        self.lines: list[LogLine] = []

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
            total = max(0, faces + amount.flat)
            modified = f", for {total}" * (total != faces)
            self.secret("dice", f"{amount.text}: the dice show {faces}{modified}.")

        def for_target(creature: C) -> int:
            units = self.referee.units_of(self, amount, creature) if amount.unit else 0
            return max(0, faces + amount.fixed(creature.max_hp)) + units

        return for_target

    def say(self, rule: str, text: str, *about: Creature, vaguely: str | bool = False) -> None:
        """A line with numbers. Players read it of their own side, and `vaguely` of a foe."""
        ours = all(creature.in_party for creature in about)
        self._write(rule, text, about, ours or vaguely, if_foe=vaguely if ours else True)

    def announce(self, rule: str, text: str, *about: Creature, publicly: str = "") -> None:
        """A line that anyone may read, or may read as `publicly`."""
        self._write(rule, text, about, publicly or True, if_foe=True)

    def secret(self, rule: str, text: str, *about: Creature) -> None:
        """A line for the GM alone."""
        self._write(rule, text, about, False)

    def call_turn(self, rule: str, creature: Creature, turn: str = "turn", more: str = "") -> None:
        """Players hear of a new round with its first turn that they see, so that no gap shows."""
        battle, called = self.table.battle, f"{creature.name}'s {turn}"
        assert battle is not None
        lead = (
            f"Round {battle.round}. " if battle.shown and battle.shown.round < battle.round else ""
        )
        if not creature.hidden:
            battle.shown = ShownTurn(battle.round, creature.id, turn)
        text, vaguely = f"{called}{more}.", f"{lead}{called}."
        public = lead + text if creature.in_party else vaguely
        self._write(rule, text, [creature], public, if_foe=vaguely, routine=not lead)

    @contextmanager
    def untold(self) -> Iterator[None]:
        """What happens inside is not worth a line."""
        told = len(self.lines)
        yield
        del self.lines[told:]

    def _write(
        self,
        rule: str,
        text: str,
        about: Sequence[Creature],
        public: str | bool,
        if_foe: str | bool = False,
        routine: bool = False,
    ) -> None:
        if len(self.lines) == limits.LOG_LINES:
            raise TooLarge(f"That would write over {limits.LOG_LINES:,} lines. Do it in parts.")
        if not public or any(creature.unseen for creature in about):
            public = if_foe = False
        # Kept short, since every line is stored.
        if_foe = bool(about) and (True if if_foe and if_foe == public else if_foe)
        ids = tuple(creature.id for creature in about)
        self.lines.append(LogLine(text, rule, ids, public == text or public, routine, if_foe))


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
        scene.call_turn("turns", creature)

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
