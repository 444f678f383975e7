"""What has come of many fights."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

Outcome = Literal["win", "lose", "draw"]


class Ending(Struct, frozen=True, order=True):
    outcome: Outcome
    round: int
    worst_injuries: int
    """The most that any survivor in the party then has."""


class Tally(Struct):
    """Its size does not depend on the number of fights."""

    attacks: int = 0
    with_a_death: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    first: dict[Ending, int] = {}
    """The number of the first fight that ended so."""
    down: Counter[int] = field(default_factory=Counter)
    """By id; likewise `dead` and `injuries`."""
    dead: Counter[int] = field(default_factory=Counter)
    injuries: Counter[int] = field(default_factory=Counter)

    @property
    def fights(self) -> int:
        return self.endings.total()

    @property
    def typical_fight(self) -> int:
        """One with the commonest outcome, and of the commonest sort with that outcome."""
        outcomes = Counter[Outcome]()
        for ending, count in self.endings.items():
            outcomes[ending.outcome] += count
        ranked = max(self.endings, key=lambda it: (outcomes[it.outcome], self.endings[it], it))
        return self.first[ranked]

    @property
    def fight_of_usual_harm(self) -> int:
        mean = sum(it.worst_injuries * count for it, count in self.endings.items()) / self.fights
        return self.first[min(self.endings, key=lambda it: (abs(it.worst_injuries - mean), it))]

    def add(self, later: "Tally") -> None:
        self.attacks += later.attacks
        self.with_a_death += later.with_a_death
        self.first = later.first | self.first
        for name in ("endings", "down", "dead", "injuries"):
            getattr(self, name).update(getattr(later, name))
