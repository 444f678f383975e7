"""Amounts and multipliers. Each keeps the text that it was given as."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct, structs

from scarbook.engine.dice import Pool


class Multiplier(Struct, frozen=True, cache_hash=True):
    """An exact ratio, so that no float ever rounds a hit."""

    text: str
    over: int
    under: int

    def __str__(self) -> str:
        return self.text

    def rounded_down(self, number: int) -> int:
        return number * self.over // self.under

    def rounded_half_up(self, number: int) -> int:
        return (2 * number * self.over + self.under) // (2 * self.under)

    def __mul__(self, other: "Multiplier") -> "Multiplier":
        return Multiplier(f"{self} × {other}", self.over * other.over, self.under * other.under)

    def __le__(self, other: "Multiplier") -> bool:
        return self.over * other.under <= other.over * self.under


ONCE = Multiplier("1", 1, 1)


class Term(Struct, frozen=True, omit_defaults=True):
    """A part of an amount that is worked out from a creature or an attack: 2*target.speed."""

    figure: str
    whose: str = ""
    times: int = 1
    divided_by: int = 1


class Amount(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    text: str
    pool: Pool | None = None
    flat: int = 0
    share: Multiplier | None = None
    of_current_hp: bool = False
    """Whether the share is of the HP that are left, and not of max HP."""
    unit: str = ""
    """One of the game's own, of which it is `count`."""
    count: int = 0
    terms: tuple[Term, ...] = ()
    """They are added to the rest."""
    results: tuple[int, ...] = ()
    """A table to read the dice on, from their lowest sum up."""

    def __str__(self) -> str:
        return self.text

    def total(self, faces: int, max_hp: int, hp: int) -> int:
        """What it comes to for one target, apart from units and terms."""
        if self.results and self.pool:
            return self.results[faces - self.pool.lowest]
        if self.share is None:
            return total if (total := faces + self.flat) > 0 else 0
        if self.of_current_hp:
            return self.share.rounded_down(max(hp, 0))
        return faces + self.share.rounded_down(max_hp)


def exactly(number: int) -> Amount:
    return Amount(str(number), flat=number)


def ratio(over: int, under: int = 1) -> Multiplier:
    text = f"{over / under:g}" if over >= under or not over else f"{over}/{under}"
    return Multiplier(text, over, under)


@lru_cache(maxsize=256)
def multiplied(amount: Amount, times: int) -> Amount:
    """With so many times the dice, and so many times the constant."""
    if times == 1:
        return amount
    if amount.share or amount.unit:
        share, count = amount.share and amount.share * ratio(times), times * amount.count
        return structs.replace(amount, text=f"{times} × {amount}", share=share, count=count)
    if amount.pool is None or not times:
        return exactly(times * amount.flat)
    pool = Pool(tuple((times * count, sides) for count, sides in amount.pool.dice))
    return Amount(f"{pool}{times * amount.flat:+}".removesuffix("+0"), pool, times * amount.flat)


def added(one: Amount, other: Amount) -> Amount:
    """Of two that are only dice and a constant."""
    sides: Counter[int] = Counter()
    for pool in filter(None, (one.pool, other.pool)):
        for count, each in pool.dice:
            sides[each] += count
    flat, pool = one.flat + other.flat, Pool(tuple((n, each) for each, n in sides.items()))
    return Amount(f"{pool}{flat:+}".removesuffix("+0"), pool, flat) if sides else exactly(flat)
