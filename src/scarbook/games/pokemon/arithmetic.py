"""The sums of harm, in whole numbers and with no table in sight."""

HEAVY_INJURIES = 5
FATAL_INJURIES = 10


def tick(max_hp: int) -> int:
    return max(1, max_hp // 10)


def hp_cap(max_hp: int, injuries: int, most_tenths: int) -> int:
    """Each injury costs a tenth of max HP, until `most_tenths` are gone."""
    return max(1, max_hp * (10 - min(injuries, most_tenths)) // 10)


def least_massive(max_hp: int, percent: int) -> int:
    """The smallest hit that is this share of max HP or more."""
    return -(-percent * max_hp // 100)


def markers_reached(hp: int, max_hp: int, robust: bool) -> int:
    """How many markers stand at or above this HP."""
    first, gap = _marker_spacing(robust)
    return max(0, (first * max_hp - 2 * hp) // (gap * max_hp) + 1)


def marker_halves(index: int, robust: bool) -> int:
    """Where the marker with this index (the highest is 0) stands, in halves of max HP."""
    first, gap = _marker_spacing(robust)
    return first - gap * index


def _marker_spacing(robust: bool) -> tuple[int, int]:
    return (0, 2) if robust else (1, 1)


def death_line(max_hp: int) -> int:
    return min(-50, -2 * max_hp)


def after_defense(amount: int, defense: int) -> int:
    return max(1, amount - defense)
