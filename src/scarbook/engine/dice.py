"""Dice are handed in: typed from real ones, kept from an earlier entry, or rolled."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec import Struct

from scarbook.errors import Refused, ScarbookError
from scarbook.wording import listed


class Pool(Struct, frozen=True, cache_hash=True):
    """Dice that are thrown together, as (count, sides). A negative count subtracts."""

    dice: tuple[tuple[int, int], ...]

    def __str__(self) -> str:
        return "".join(f"{count:+}d{sides}" for count, sides in self.dice).removeprefix("+")

    @property
    def lowest(self) -> int:
        return sum(min(count, count * sides) for count, sides in self.dice)

    @property
    def highest(self) -> int:
        return sum(max(count, count * sides) for count, sides in self.dice)

    def throw(self, face: Callable[[int, int], int]) -> int:
        """The sum of the faces, each drawn with `face(1, sides)`."""
        return sum(
            face(1, sides) * (1 if count > 0 else -1)
            for count, sides in self.dice
            for _ in range(abs(count))
        )


def dice(count: int, sides: int) -> Pool:
    return Pool(((count, sides),))


class Throw(Struct, frozen=True):
    """A roll that a rule calls for. It is known by its kind and by whose it is."""

    kind: str
    pool: Pool
    whose: int = 0
    """A creature's id; 0 for one that serves the whole command."""
    name: str = ""

    @property
    def purpose(self) -> str:
        return f"{self.name}'s {self.kind}" if self.name else self.kind


class Roll(Struct, frozen=True):
    purpose: str
    dice: str
    result: int


class KeptRoll(Roll, frozen=True, omit_defaults=True):
    """A roll as the log keeps it."""

    kind: str = ""
    whose: int = 0

    @property
    def known_by(self) -> tuple[str, int, str]:
        return self.kind, self.whose, self.dice

    def told(self) -> Roll:
        return Roll(self.purpose, self.dice, self.result)


class RollNeeded(ScarbookError):
    """The table rolls real dice, and the command needs one more result."""

    def __init__(self, purpose: str, pool: Pool) -> None:
        super().__init__(f"Roll {pool} for {purpose}.")
        self.purpose = purpose
        self.pool = pool


Roller = Callable[[Throw], int]
Edges = Callable[[], Iterable[int] | None]
"""Gives the results at which a roll's outcome changes, so that the odds need try only those."""


def ask(throw: Throw) -> int:
    raise RollNeeded(throw.purpose, throw.pool)


def lowest(throw: Throw) -> int:
    return throw.pool.lowest


def highest(throw: Throw) -> int:
    return throw.pool.highest


class Dice:
    """Hands out the given results in order, and turns to the roller when they run out."""

    def __init__(self, given: Iterable[int], roller: Roller) -> None:
        self.given = deque(given)
        self.roller = roller
        self.made: list[KeptRoll] = []

    def roll(self, throw: Throw) -> int:
        purpose, pool = throw.purpose, throw.pool
        result = self.given.popleft() if self.given else self.roller(throw)
        if not pool.lowest <= result <= pool.highest:
            raise Refused(
                f"{pool} for {purpose} cannot show {result}. Give the sum of the faces, "
                f"without modifiers: {pool.lowest} to {pool.highest}."
            )
        self.made.append(KeptRoll(purpose, str(pool), result, throw.kind, throw.whose))
        return result

    def finish(self) -> None:
        if self.given:
            made = listed(f"{roll.dice} for {roll.purpose}" for roll in self.made)
            raise Refused(
                f"--roll {self.given[0]} was left unused: this command "
                + (f"rolls only {made}." if made else "makes no roll.")
            )


class Tape:
    """Notes the rolls of an attack. Played again, the attack gets the same ones, if they fit."""

    def __init__(self, earlier: Iterable[KeptRoll] = ()) -> None:
        self.unused = list(earlier)
        self.rolls: list[KeptRoll] = []

    def roll(self, throw: Throw, afresh: Callable[[], int]) -> int:
        wanted = throw.kind, throw.whose, str(throw.pool)
        if kept := next((it for it in self.unused if it.known_by == wanted), None):
            self.unused.remove(kept)
        self.rolls.append(kept or KeptRoll("", str(throw.pool), afresh(), throw.kind, throw.whose))
        return self.rolls[-1].result
