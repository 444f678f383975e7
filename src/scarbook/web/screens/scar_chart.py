"""Where the lines of a book of scars go, in a picture of a fixed size."""

from itertools import groupby
from math import ceil

from msgspec import Struct

from scarbook.views.scars import Book, Moment

LEFT, RIGHT, TOP, FLOOR, STRIP, BOTTOM = 44, 632, 10, 110, 134, 164
"""HP stand between the top and the floor, and injuries in a strip below them."""
_MOST_MOMENTS = 600
_MOST_DAYS_NAMED = 10


class ScarChart(Struct, frozen=True):
    hp: str
    depths: str
    cap: str
    injuries: str
    """Each of these is a list of points."""
    days: dict[int, float]
    most_hp: int
    most_injuries: int
    least_hp: int
    zero: float
    deaths: list[tuple[float, float]]


def scar_chart(book: Book) -> ScarChart:
    fatal = {id(book.moments[death.moment]) for death in book.deaths}
    first, last = book.moments[0].day, book.moments[-1].day
    day_width = (RIGHT - LEFT) / (last - first + 1)
    placed = [
        (LEFT + day_width * (day - first + index / len(moments)), moment)
        for day, moments in _by_day(book, fatal)
        for index, moment in enumerate(moments)
    ]
    most_hp = max(1, *(it.hp_cap for it in book.moments))
    least_hp = min(0, *(it.hp for it in book.moments))
    most_injuries = max(it.injuries for it in book.moments)

    def steps(heights: list[float]) -> str:
        edges = [x for x, _ in placed] + [RIGHT]
        corners = zip(edges, edges[1:], heights, strict=False)
        return " ".join(f"{left:.1f},{y:.1f} {right:.1f},{y:.1f}" for left, right, y in corners)

    def area(base: float, heights: list[float]) -> str:
        return f"{LEFT},{base} {steps(heights)} {RIGHT},{base}"

    def of_hp(hp: int) -> float:
        return round(FLOOR - (FLOOR - TOP) * (hp - least_hp) / (most_hp - least_hp), 1)

    def of_injuries(count: int) -> float:
        return BOTTOM - (BOTTOM - STRIP) * count / max(1, most_injuries)

    zero = of_hp(0)
    named = range(first, last + 1, ceil((last - first + 1) / _MOST_DAYS_NAMED))
    return ScarChart(
        area(zero, [of_hp(max(0, it.hp)) for _, it in placed]),
        area(zero, [of_hp(min(0, it.hp)) for _, it in placed]),
        steps([of_hp(it.hp_cap) for _, it in placed]),
        area(BOTTOM, [of_injuries(it.injuries) for _, it in placed]),
        {day: round(LEFT + day_width * (day - first), 1) for day in named},
        most_hp,
        most_injuries,
        least_hp,
        zero,
        [(round(x, 1), of_hp(it.hp)) for x, it in placed if id(it) in fatal],
    )


def _by_day(book: Book, fatal: set[int]) -> list[tuple[int, list[Moment]]]:
    """In a long campaign, only the worst and the last of each day, and all of one with a death."""
    days = [(day, list(it)) for day, it in groupby(book.moments, key=lambda it: it.day)]
    if len(book.moments) <= _MOST_MOMENTS:
        return days
    return [
        (day, [min(it, key=lambda each: each.hp), it[-1]] if fatal.isdisjoint(map(id, it)) else it)
        for day, it in days
    ]
