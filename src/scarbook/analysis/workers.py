"""Sharing many fights out among the computer's cores."""

import gc
import os
import pickle
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache
from time import perf_counter

from scarbook.analysis.fights import Fights
from scarbook.analysis.matchup import Matchup
from scarbook.analysis.tally import Tally
from scarbook.errors import Refused

# All in seconds.
_FIRST_LOOK = 0.05
_WORTH_PROCESSES = 0.4
_BATCH = 0.15
_IDLE = 30


def growing_tallies(matchups: Sequence[Matchup], count: int) -> Iterator[list[Tally]]:
    """A tally for each matchup, again and again, until each has so many fights."""
    cases = [Fights(each) for each in matchups]
    totals, done, began = [Tally() for _ in cases], 0, perf_counter()
    while done < count and (not done or perf_counter() - began < _FIRST_LOOK):
        for case, total in zip(cases, totals, strict=True):
            case.play(done, total)
        done += 1
    yield totals
    each_takes = max(perf_counter() - began, 1e-6) / done
    size = max(1, int(_BATCH / each_takes))
    batches = (range(first, min(count, first + size)) for first in range(done, count, size))
    if (count - done) * each_takes > _WORTH_PROCESSES:
        results = _elsewhere(matchups, batches)
    else:
        results = ([case.tally(batch) for case in cases] for batch in batches)
    for tallies in results:
        for total, tally in zip(totals, tallies, strict=True):
            total.add(tally)
        yield totals


def _elsewhere(matchups: Sequence[Matchup], batches: Iterator[range]) -> Iterator[list[Tally]]:
    """Few batches are handed out ahead, so that the work stops soon after its reader does."""
    import cloudpickle  # Small questions do without these.
    import loky

    cores, packed = loky.cpu_count(), cloudpickle.dumps(matchups)
    waiting: deque[Future[list[Tally]]] = deque()
    try:
        pool = loky.get_reusable_executor(cores, timeout=_IDLE, initializer=_stand_back)
        for batch in batches:
            waiting.append(pool.submit(_play, packed, batch))
            if len(waiting) > 2 * cores:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except (loky.BrokenProcessPool, OSError) as error:
        raise Refused("The processes that play the fights have failed. Ask again.") from error
    finally:
        for future in waiting:
            future.cancel()


def _stand_back() -> None:
    """The table and the phones come first, and Ctrl-C is for whoever asked."""
    gc.set_threshold(50_000)  # The fights leave no cycles for it to find.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> list[Fights]:
    return [Fights(each) for each in pickle.loads(packed)]


def _play(packed: bytes, batch: range) -> list[Tally]:
    return [case.tally(batch) for case in _unpacked(packed)]
