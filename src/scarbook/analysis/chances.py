"""Dice that are counted instead of rolled."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import floor, prod, sqrt
from typing import TypeVar

from scarbook import limits
from scarbook.checkpoints import checkpoint
from scarbook.engine.dice import Dice, Edges, Pool
from scarbook.errors import TooLarge

R = TypeVar("R")


@lru_cache(maxsize=64)
def spread(pool: Pool) -> tuple[float, ...]:
    """The chance of each sum from the lowest up, counted exactly and divided once."""
    if pool.highest - pool.lowest >= limits.ODDS_SUMS:
        raise TooLarge(f"{pool} has too many sums to count: the limit is {limits.ODDS_SUMS:,}.")
    ways = [1]
    for count, sides in pool.dice:
        for _ in range(abs(count)):
            checkpoint()
            running = list(accumulate([0] * sides + ways + [0] * (sides - 1)))
            ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    total = sum(ways)
    return tuple(each / total for each in ways)


def sums_of(pool: Pool | None) -> Iterable[tuple[int, float]]:
    """Each sum of the faces, with its chance."""
    return enumerate(spread(pool), pool.lowest) if pool else [(0, 1.0)]


Draw = Callable[[Pool, Edges | None], int]


def drawing(random: Callable[[], float]) -> Draw:
    """Quick throws, from numbers that are at least 0 and under 1."""

    def draw(pool: Pool, _: Edges | None) -> int:
        total = 0
        for count, sides in pool.dice:
            faces = number = count if count > 0 else -count
            while number:
                faces += floor(random() * sides)
                number -= 1
            total += faces if count > 0 else -faces
        return total

    return draw


def _choices(pool: Pool, edges: Edges | None) -> list[tuple[int, float]]:
    """Results between two edges come to the same, so the lowest stands for them all."""
    chances, found = spread(pool), edges and edges()
    if found is None:
        return list(enumerate(chances, pool.lowest))
    inner = sorted({it - pool.lowest for it in found if pool.lowest < it <= pool.highest})
    bands = pairwise([0, *inner, len(chances)])
    return [(pool.lowest + low, sum(chances[low:end])) for low, end in bands]


def every_draw(play: Callable[[Draw], R], most: int) -> Iterator[tuple[float, R]]:
    """Play something once for each way that its dice can fall, and give each with its chance."""
    untried: list[list[tuple[int, float]]] = []
    """For each roll of the way that is being played. The last of each is the one in play."""
    depth = 0

    def draw(pool: Pool, edges: Edges | None) -> int:
        nonlocal depth
        if depth == len(untried):
            untried.append(_choices(pool, edges)[::-1])
        depth += 1
        return untried[depth - 1][-1][0]

    for done in range(most):
        depth = 0
        result = play(draw)
        if done + sum(len(it) - 1 for it in untried) >= most:
            break
        yield prod([it[-1][1] for it in untried]), result
        while untried and len(untried[-1]) == 1:
            untried.pop()
        if not untried:
            return
        untried[-1].pop()
    raise TooLarge(
        f"Its dice can fall in more than {most:,} ways, which is the limit here. "
        "Fix some of them with --roll."
    )


def every_way(
    play: Callable[[Dice], R], most: int = limits.ODDS_BRANCHES
) -> Iterator[tuple[float, R]]:
    """The same, for something that is handed dice."""
    return every_draw(lambda draw: play(Dice((), lambda throw: draw(throw.pool, None))), most)


_Z = 1.96
"""So many standard errors hold 95% of samples."""


def margin(share: float, samples: int) -> float:
    """To the further end of Wilson's interval, which leaves room even if all samples agree."""
    weight = _Z**2 / samples
    centre = (share + weight / 2) / (1 + weight)
    half = sqrt(max(0, weight * share * (1 - share)) + weight**2 / 4) / (1 + weight)
    return half + abs(centre - share)
