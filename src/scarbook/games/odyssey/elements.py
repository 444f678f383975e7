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
_MULTIPLIERS = {1: ratio(1, 4), 2: ratio(1, 2), 4: ONCE, 8: ratio(2), 16: ratio(4)}
_SLEIGHT_NEEDS = {1: -math.inf, 2: 3, 4: 5, 8: 7, 16: math.inf}


@lru_cache(maxsize=256)
def _quarters(attack: str, target: str) -> int:
    """A Shell's element is any text, and one that is not on the chart counts as colorless."""
    is_charted = attack in CHART and key(target) in CHART
    return CHART[attack][ELEMENTS.index(key(target))] if is_charted else 4


def multiplier(attack: str, target: str) -> Multiplier:
    return _MULTIPLIERS[_quarters(attack, target)]


def sleight_works_up_to(status: str, target: str) -> float:
    """Without end for one that always works, or never."""
    return _SLEIGHT_NEEDS[_quarters(status, target)]
