"""Amounts and multipliers. Each keeps the text that it was given as."""

from functools import lru_cache

from msgspec import Struct, structs

from scarbook.engine.dice import Pool
from scarbook.engine.numbers import N, greater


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

    def __mul__(self, other: "Multiplier") -> "Multiplier":
        return Multiplier(f"{self} × {other}", self.over * other.over, self.under * other.under)

    def __le__(self, other: "Multiplier") -> bool:
        return self.over * other.under <= other.over * self.under


ONCE = Multiplier("1", 1, 1)


class Amount(Struct, frozen=True, omit_defaults=True):
    text: str
    pool: Pool | None = None
    flat: int = 0
    share: Multiplier | None = None
    of_current_hp: bool = False
    """Whether the share is of the HP that are left, and not of max HP."""
    unit: str = ""
    """One of the game's own, of which it is `count`."""
    count: int = 0

    def __str__(self) -> str:
        return self.text

    def total(self, faces: N, max_hp: int, hp: N) -> N:
        """What it comes to for one target, apart from units."""
        if self.share is None:
            return greater(faces + self.flat, 0)
        if self.of_current_hp:
            return self.share.rounded_down(greater(hp, 0))
        return faces + self.share.rounded_down(max_hp)


def exactly(number: int) -> Amount:
    return Amount(str(number), flat=number)


def ratio(over: int, under: int = 1) -> Multiplier:
    text = f"{over / under:g}" if over >= under or not over else f"{over}/{under}"
    return Multiplier(text, over, under)


@lru_cache(maxsize=256)
def doubled(amount: Amount) -> Amount:
    if amount.share or amount.unit:
        share = amount.share and amount.share * ratio(2)
        return structs.replace(amount, text=f"2 × {amount}", share=share, count=2 * amount.count)
    if amount.pool is None:
        return exactly(2 * amount.flat)
    pool = Pool(tuple((2 * count, sides) for count, sides in amount.pool.dice))
    return Amount(f"{pool}{2 * amount.flat:+}".removesuffix("+0"), pool, 2 * amount.flat)
