"""The dice of an entry that is played again."""

from collections import defaultdict, deque
from collections.abc import Iterable

from scarbook.kernel.dice import Dice, KeptRoll, Roll, Throw


class KeptDice(Dice):
    """Each stored roll serves the throw that it was made for. A typed result takes its place.

    Any other throw goes to `fresh`. Without that it shows its lowest, which will do for a trial.
    """

    def __init__(
        self,
        entry: int,
        stored: Iterable[KeptRoll],
        fresh: Dice | None,
        typed: deque[int] | None = None,
    ) -> None:
        super().__init__((), self._result)
        self.entry, self.fresh, self.typed = entry, fresh, typed
        self.newly_needed: list[str] = []
        self.stored: dict[tuple[str, int, str], deque[KeptRoll]] = defaultdict(deque)
        for roll in stored:
            self.stored[roll.known_by].append(roll)

    def _result(self, throw: Throw) -> int:
        alike = self.stored[throw.kind, throw.whose, str(throw.pool)]
        stored = alike.popleft() if alike else None
        if self.typed:
            return self.typed.popleft()
        if stored:
            return stored.result
        if self.fresh is None:
            return throw.pool.lowest
        result = self.fresh.roll(Throw(f"{throw.purpose} in entry {self.entry}", throw.pool))
        needed = Roll(throw.purpose, str(throw.pool), result)
        self.newly_needed.append(f"Entry {self.entry} now needs {_told(needed)}.")
        return result

    def no_longer_needed(self) -> list[str]:
        spare = (roll for alike in self.stored.values() for roll in alike)
        return [f"Entry {self.entry} no longer needs {_told(roll)}." for roll in spare]


def _told(roll: Roll) -> str:
    return f"{roll.dice} for {roll.purpose} ({roll.result})"
