"""Sharing many fights out among the computer's cores."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from time import perf_counter

from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import Matchup
from scarbook.analysis.risk.processes import cores, map_elsewhere
from scarbook.analysis.risk.tally import Tally
from scarbook.checkpoints import checkpoint

# All in seconds.
_FIRST_LOOK = 0.05
_WORTH_PROCESSES = 0.4
_BATCH = 0.15


def growing_tallies(matchups: Sequence[Matchup], count: int) -> Iterator[list[Tally]]:
    """A tally for each matchup, again and again, until each has so many fights."""
    here = _Cases(matchups)
    totals, done, began = [Tally() for _ in here.fights], 0, perf_counter()
    while done < count and (not done or perf_counter() - began < _FIRST_LOOK):
        for case, total in zip(here.fights, totals, strict=True):
            case.play(done, total)
        done += 1
    each_takes = max(perf_counter() - began, 1e-6) / done
    yield totals
    size = max(1, int(_BATCH / each_takes))
    batches = [range(first, min(count, first + size)) for first in range(done, count, size)]
    if (count - done) * each_takes > _WORTH_PROCESSES:
        results = map_elsewhere(_Cases(matchups).play, batches, min(cores(), len(batches)))
    else:
        results = (here.play(batch) for batch in batches)
    with closing(results):
        for tallies in results:
            checkpoint()
            for total, tally in zip(totals, tallies, strict=True):
                total.add(tally)
            yield totals


class _Cases:
    """Until it has played, it holds only the matchups, and can be sent to another process."""

    def __init__(self, matchups: Sequence[Matchup]) -> None:
        self._matchups = matchups

    @cached_property
    def fights(self) -> list[Fights]:
        return [Fights(each) for each in self._matchups]

    def play(self, batch: range) -> list[Tally]:
        return [case.tally(batch) for case in self.fights]
