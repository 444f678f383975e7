"""Where the parts of an HP bar go, in percent of its width."""

from msgspec import Struct

from scarbook.views.board import Vitals

_BELOW_ZERO = 22.0
"""The stretch below zero is longer than max HP, and is squeezed into this much."""


class Bar(Struct, frozen=True):
    zero: float
    hp: float
    cap: float
    extra: float
    markers: list[float]


def drawn(vitals: Vitals) -> Bar:
    scale, top = vitals.scale, max(vitals.max, vitals.cap)
    zero = _BELOW_ZERO if scale.lowest else 0.0

    def at(hp: float) -> float:
        if hp < 0:
            return round(zero * max(0, 1 - hp / (scale.lowest or -1)), 2)
        return round(zero + (100 - zero) * min(1, hp / top), 2)

    return Bar(zero, at(vitals.hp), at(vitals.cap), at(scale.extra), list(map(at, scale.markers)))
