"""The sums of harm, in whole numbers. The table and the odds both run these very lines."""

from typing import Generic, Literal

from msgspec import Struct

from scarbook.engine.numbers import N, Truths, and_not, anywhere, greater, lesser, only_if

STATS = ("attack", "defense", "special-attack", "special-defense", "speed")
STAGED = (*STATS, "accuracy", "evasion")
TICK = "tick"
HEAVY_INJURIES = 5
FATAL_INJURIES = 10

DamageKind = Literal["attack", "direct", "hazard", "loss"]
CAN_BE_MASSIVE: tuple[DamageKind, ...] = ("attack", "hazard")
SETS_OFF_DRAIN: tuple[DamageKind, ...] = ("attack", "direct")


class Body(Struct, frozen=True, cache_hash=True):
    """All that decides what a blow does to a creature, besides its wounds so far."""

    max_hp: int
    robust: bool
    most_tenths_lost: int
    least_massive: int
    injuries_kill: bool
    hp_kills: bool
    is_injurable: bool = True
    massive_injures: bool = True
    endures: bool = False
    all_bars: int = 1


class Wound(Struct, Generic[N], frozen=True):
    soaked: N
    """By temporary HP."""
    hp_struck: N
    """After the damage, and before the cap."""
    endured: Truths
    massive: Truths
    injuries: N
    bars: N
    hp: N
    kills: Truths


def wound(
    body: Body,
    hp: N,
    injuries: N,
    temp_hp: N,
    bars: N,
    amount: N,
    kind: DamageKind,
    other_injuries: N | int = 0,
) -> Wound[N]:
    soaked = lesser(temp_hp, amount) if anywhere(temp_hp > 0) else temp_hp
    struck = hp - (amount - soaked)
    endured: Truths = False
    if body.endures and kind == "attack":
        is_full = hp >= hp_cap(body.max_hp, injuries, body.most_tenths_lost)
        endured = is_full & (hp > 1) & (struck <= 0)
        struck = struck + only_if(endured, 1 - struck)
    massive = body.massive_injures and kind in CAN_BE_MASSIVE and amount >= body.least_massive
    total = injuries
    if body.is_injurable:
        total = total + other_injuries
        if body.all_bars == 1:
            reached = [markers_reached(each, body.max_hp, body.robust) for each in (hp, struck)]
            total = (total - reached[0]) + reached[1]
        if anywhere(massive):
            total = total + only_if(massive, 1)
    capped = struck
    for _ in range(body.all_bars - 1):
        if not anywhere(ends := (hp > 0) & (capped <= 0) & (bars > 1)):
            break
        bars = bars - only_if(ends, 1)
        total = total + only_if(ends & (bars == body.all_bars // 2) & body.is_injurable, 1)
        capped = capped + only_if(ends, hp_cap(body.max_hp, total, body.most_tenths_lost))
    if anywhere(capped > 0):
        capped = lesser(capped, hp_cap(body.max_hp, total, body.most_tenths_lost))
    harmed = (amount > soaked) | massive | (other_injuries > 0)
    kills = harmed & is_fatal(body, capped, total)
    return Wound(soaked, struck, endured, massive, total, bars, capped, kills)


def drain(kind: DamageKind, amount: N, injuries_before: N, hit: Wound[N]) -> N:
    """The further HP that a hit costs the Heavily Injured, if they survive it."""
    is_heavy = injuries_before >= HEAVY_INJURIES
    if kind not in SETS_OFF_DRAIN or not anywhere(is_heavy):
        return only_if(False, injuries_before)
    return only_if(and_not(is_heavy & (amount > 0), hit.kills), hit.injuries)


def is_fatal(body: Body, hp: N, injuries: N) -> Truths:
    by_hp = body.hp_kills and hp <= death_line(body.max_hp)
    return by_hp | (body.injuries_kill and injuries >= FATAL_INJURIES)


def death_line(max_hp: int) -> int:
    return min(-50, -2 * max_hp)


def tick(max_hp: int) -> int:
    return max(1, max_hp // 10)


def hp_cap(max_hp: int, injuries: N, most_tenths_lost: int) -> N:
    return greater(max_hp * (10 - lesser(injuries, most_tenths_lost)) // 10, 1)


def least_massive(max_hp: int, percent: int) -> int:
    """The smallest hit that is this share of max HP or more."""
    return -(-percent * max_hp // 100)


def markers_reached(hp: N, max_hp: int, robust: bool) -> N:
    """How many markers stand at or above this HP."""
    first, gap = _marker_spacing(robust)
    return greater(((first + gap) * max_hp - 2 * hp) // (gap * max_hp), 0)


def marker_halves(index: int, robust: bool) -> int:
    """Where the marker with this index (the highest is 0) stands, in halves of max HP."""
    first, gap = _marker_spacing(robust)
    return first - gap * index


def _marker_spacing(robust: bool) -> tuple[int, int]:
    return (0, 2) if robust else (1, 1)


DAMAGE_BASES = (
    *("1d6+1", "1d6+3", "1d6+5", "1d8+6", "1d8+8", "2d6+8", "2d6+10"),
    *("2d8+10", "2d10+10", "3d8+10", "3d10+10", "3d12+10", "4d10+10", "4d10+15"),
    *("4d10+20", "5d10+20", "5d12+25", "6d12+25", "6d12+30", "6d12+35", "6d12+40"),
    *("6d12+45", "6d12+50", "6d12+55", "6d12+60", "7d12+65", "8d12+70", "8d12+80"),
)


SET_DAMAGE = (
    *(5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 30, 35, 40),
    *(45, 50, 60, 65, 70, 75, 80, 85, 90, 95, 100, 110, 120, 130),
)
