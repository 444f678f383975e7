"""The answer to a question of odds. Its figures never travel without what they left out."""

from collections.abc import Iterable

from msgspec import Struct

from scarbook.analysis.chances import margin


class OddsAnswer(Struct):
    down: list[float]
    """After each round; likewise `dead`."""
    dead: list[float]
    injuries: dict[int, float] = {}
    samples: int = 0
    """How many plays it rests on; 0 if every way was counted."""
    uncounted: list[str] = []
    assumed: list[str] = []

    @classmethod
    def blank(cls, rounds: int) -> "OddsAnswer":
        return cls([0.0] * rounds, [0.0] * rounds)

    @property
    def margin(self) -> float:
        """The widest of any of its chances, at 95%."""
        shares = (*self.down, *self.dead, *self.injuries.values())
        return max(margin(min(1, it), self.samples) for it in shares) if self.samples else 0.0

    def add(self, part: "OddsAnswer", chance: float) -> None:
        self.down = [min(1, a + chance * b) for a, b in zip(self.down, part.down, strict=True)]
        self.dead = [min(1, a + chance * b) for a, b in zip(self.dead, part.dead, strict=True)]
        for count, share in part.injuries.items():
            self.injuries[count] = min(1, self.injuries.get(count, 0) + chance * share)

    def note(self, uncounted: Iterable[str] = (), assumed: Iterable[str] = ()) -> None:
        self.uncounted = list(dict.fromkeys([*self.uncounted, *uncounted]))
        self.assumed = list(dict.fromkeys([*self.assumed, *assumed]))
