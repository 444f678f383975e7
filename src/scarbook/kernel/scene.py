"""One action being played out: a scratch copy of the table, the dice, and what gets said."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct, structs

from scarbook.kernel import limits
from scarbook.kernel.amounts import read_amount
from scarbook.kernel.dice import Dice
from scarbook.kernel.errors import Refused, TooLarge
from scarbook.kernel.lookup import Obstacle, find, select
from scarbook.kernel.table import C, Creature, Table

if TYPE_CHECKING:
    from scarbook.kernel.game import Game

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


class Scene(Generic[T, C]):
    def __init__(self, game: "Game[T, C]", table: T, dice: Dice) -> None:
        self.game = game
        self.table = table
        self.roll = dice.roll
        self.lines: list[LogLine] = []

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

    def amount(self, text: int | str, purpose: str) -> Callable[[C], int]:
        """Roll an amount once, and give what it comes to for each target."""
        amount = read_amount(str(text))
        faces = self.roll(purpose, amount.pool) if amount.pool else 0
        if amount.pool:
            total = max(0, faces + amount.flat)
            modified = f", for {total}" * (total != faces)
            self.secret("dice", f"{amount.text}: the dice show {faces}{modified}.")

        def for_target(creature: C) -> int:
            ticks = self.game.ticks(self, creature, amount.ticks) if amount.ticks else 0
            return max(0, faces + amount.fixed(creature.max_hp)) + ticks

        return for_target

    def say(self, rule: str, text: str, *about: Creature, vaguely: str | bool = False) -> None:
        """A line with numbers. Players read it of their own side, and `vaguely` of a foe."""
        ours = all(creature.in_party for creature in about)
        self._write(rule, text, about, ours or vaguely)

    def announce(self, rule: str, text: str, *about: Creature, publicly: str = "") -> None:
        """A line that anyone may read, or may read as `publicly`."""
        self._write(rule, text, about, publicly or True)

    def secret(self, rule: str, text: str, *about: Creature) -> None:
        """A line for the GM alone."""
        self._write(rule, text, about, False)

    def call_turn(self, rule: str, creature: Creature, turn: str = "turn", more: str = "") -> None:
        called = f"{creature.name}'s {turn}"
        self.say(rule, f"{called}{more}.", creature, vaguely=f"{called}.")
        self.lines[-1] = structs.replace(self.lines[-1], routine=True)

    def _write(self, rule: str, text: str, about: Sequence[Creature], public: str | bool) -> None:
        if len(self.lines) == limits.LOG_LINES:
            raise TooLarge(f"That would write over {limits.LOG_LINES:,} lines. Do it in parts.")
        unseen = any(creature.hidden for creature in about)
        ids = tuple(creature.id for creature in about)
        self.lines.append(LogLine(text, rule, ids, False if unseen else public))
