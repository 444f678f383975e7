"""The dice of an entry that is played again."""

from collections import defaultdict, deque
from collections.abc import Container, Iterable

from scarbook.engine.dice import Dice, KeptRoll, Roll, Throw

_ANYBODY = -1


class KeptDice(Dice):
    """Each stored roll serves the throw that it was made for. A typed result takes its place.

    Any other throw goes to `fresh`. Without that, or if it is for none of those in `only_for`, it
    shows its lowest, which will do for a trial.
    """

    def __init__(
        self,
        entry: int,
        stored: Iterable[KeptRoll],
        fresh: Dice | None,
        typed: deque[int] | None = None,
        *,
        only_for: Container[int] | None = None,
        for_anybody: Iterable[KeptRoll] = (),
    ) -> None:
        super().__init__((), self._result)
        self.entry, self.fresh, self.typed, self.only_for = entry, fresh, typed, only_for
        self._newly_needed: list[Roll] = []
        self._stored: dict[tuple[str, int, str], deque[KeptRoll]] = defaultdict(deque)
        loose = set(map(id, for_anybody))
        for roll in stored:
            whose = _ANYBODY if id(roll) in loose else roll.whose
            self._stored[roll.kind, whose, roll.dice].append(roll)

    def _matters(self, whose: int) -> bool:
        return self.only_for is None or whose in self.only_for

    def _result(self, throw: Throw) -> int:
        kind, dice = throw.kind, str(throw.pool)
        alike = self._stored[kind, throw.whose, dice] or self._stored[kind, _ANYBODY, dice]
        stored = alike.popleft() if alike else None
        if self.typed:
            return self.typed.popleft()
        if stored:
            return stored.result
        if self.fresh is None or not self._matters(throw.whose):
            return throw.pool.lowest
        result = self.fresh.roll(Throw(f"{throw.purpose} in entry {self.entry}", throw.pool))
        self._newly_needed.append(Roll(throw.purpose, dice, result))
        return result

    def unused(self) -> list[KeptRoll]:
        return [roll for alike in self._stored.values() for roll in alike]

    def news(self) -> list[str]:
        dropped = (roll for roll in self.unused() if self._matters(roll.whose))
        return [
            *(f"Entry {self.entry} now needs {_told(roll)}." for roll in self._newly_needed),
            *(f"Entry {self.entry} no longer needs {_told(roll)}." for roll in dropped),
        ]


def _told(roll: Roll) -> str:
    return f"{roll.dice} for {roll.purpose} ({roll.result})"
