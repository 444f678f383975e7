"""Dice that are counted instead of rolled."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from scarbook import limits
from scarbook.checkpoints import checkpoint
from scarbook.engine.dice import Dice, Pool, Throw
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


def every_way(
    play: Callable[[Dice], R], most: int = limits.ODDS_BRANCHES
) -> Iterator[tuple[float, R]]:
    """Play something once for each way that its dice can fall, and give each with its chance."""
    script: list[int] = []
    for _ in range(most):
        pools: list[Pool] = []

        def roll(throw: Throw, pools: list[Pool] = pools) -> int:
            pools.append(throw.pool)
            if len(pools) > len(script):
                script.append(throw.pool.lowest)
            return script[len(pools) - 1]

        result, chance = play(Dice((), roll)), 1.0
        if pools and pools[0].highest - pools[0].lowest >= most:
            break
        for pool, faces in zip(pools, script, strict=True):
            chance *= spread(pool)[faces - pool.lowest]
        yield chance, result
        while script and script[-1] == pools[len(script) - 1].highest:
            script.pop()
        if not script:
            return
        script[-1] += 1
    raise TooLarge(
        f"Its dice can fall in more than {most:,} ways, which is the limit here. "
        "Fix some of them with --roll."
    )
