"""Amounts and multipliers. Each keeps the text that it was given as."""

from msgspec import Struct

from scarbook.engine.dice import Pool
from scarbook.engine.numbers import N


class Amount(Struct, frozen=True):
    text: str
    pool: Pool | None = None
    flat: int = 0
    percent: int = 0
    unit: str = ""
    """One of the game's own, of which it is `count`."""
    count: int = 0

    def __str__(self) -> str:
        return self.text

    def fixed(self, max_hp: int) -> int:
        """What it comes to for one target, apart from dice and units."""
        return self.flat + max_hp * self.percent // 100


class Multiplier(Struct, frozen=True):
    """An exact ratio, so that no float ever rounds a hit."""

    text: str
    over: int
    under: int

    def __str__(self) -> str:
        return self.text

    def rounded_down(self, number: N) -> N:
        return number * self.over // self.under

    def rounded_half_up(self, number: N) -> N:
        return (2 * number * self.over + self.under) // (2 * self.under)

    def __le__(self, other: "Multiplier") -> bool:
        return self.over * other.under <= other.over * self.under


ONCE = Multiplier("1", 1, 1)
