"""The elements, and what each does against the others."""

import math
from functools import lru_cache

from scarbook.engine.amounts import ONCE, Multiplier, ratio
from scarbook.engine.names import key

COLORLESS = "colorless"
# For each element of attack, its multiplier in quarters against each element, in the same order.
CHART = {
    "fire": (4, 2, 4, 1, 4, 16, 8, 4, 4),
    "water": (8, 4, 2, 16, 1, 4, 4, 4, 4),
    "earth": (4, 8, 4, 2, 16, 1, 4, 4, 4),
    "wind": (16, 1, 8, 8, 4, 8, 2, 16, 1),
    "thunder": (4, 16, 1, 4, 4, 8, 8, 2, 2),
    "ice": (1, 4, 16, 8, 2, 4, 8, 2, 4),
    "wood": (2, 4, 4, 8, 2, 2, 4, 8, 8),
    "light": (4, 4, 4, 1, 8, 8, 2, 2, 16),
    "shadow": (4, 4, 4, 16, 8, 4, 2, 1, 4),
}
ELEMENTS = (*CHART, COLORLESS)
MOST_WEAKNESS = 2
"""Weakness is counted in doublings, so that −2 is a quarter."""
MULTIPLIERS = {-2: ratio(1, 4), -1: ratio(1, 2), 0: ONCE, 1: ratio(2), 2: ratio(4)}
SLEIGHT_WORKS_UP_TO = {-2: -math.inf, -1: 3, 0: 5, 1: 7, 2: math.inf}
"""Without end for one that always works, or never."""


@lru_cache(maxsize=256)
def weakness(attack: str, target: str) -> int:
    """A Shell's element is any text, and one that is not on the chart counts as colorless."""
    is_charted = attack in CHART and key(target) in CHART
    return int(math.log2(CHART[attack][ELEMENTS.index(key(target))] / 4)) if is_charted else 0


def multiplier(attack: str, target: str) -> Multiplier:
    return MULTIPLIERS[weakness(attack, target)]
