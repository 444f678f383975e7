"""Carrying a probability through the rounds, over the states that can be reached.

A blow's outcomes are worked out once for each state, the first time that the state has any chance,
and kept as a table of successors. After that a round is one `bincount`.
"""

from collections import defaultdict

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from scarbook import limits
from scarbook.analysis.chances import spread
from scarbook.analysis.prospect import Blow, Prospect, State
from scarbook.checkpoints import checkpoint
from scarbook.errors import TooLarge

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]

_AT_ONCE = 100_000
"""Cells worked out in one go, which bounds the arrays that a rule makes on its way."""
_LEAST_COST = 2_000
"""The smallest step takes as long as this many cells."""
_LARGEST = 2**31


class Figures(Struct):
    down: list[float]
    """After each round; likewise `dead`."""
    dead: list[float]
    injuries: dict[int, float]


class Budget:
    """Shared by all the parts of one question."""

    def __init__(self) -> None:
        self.work = limits.ODDS_WORK


def _too_large(what: str, limit: int) -> TooLarge:
    return TooLarge(
        f"That question is too large: it needs more than {limit:,} {what}. "
        "Ask about fewer rounds, attacks or dice."
    )


class _States:
    def __init__(self, start: tuple[int, ...]) -> None:
        self.values = np.array(start, dtype=np.int64)[:, None]
        """A column for each state."""
        self.numbers = {self.values.tobytes(): 0}
        """By the bytes of its column, which are quicker to make and to hash than a tuple."""

    def __len__(self) -> int:
        return len(self.numbers)

    def columns(self, first: int, end: int) -> State:
        """What is the same in all of these states stays one number, which saves most sums on it."""
        block = self.values[:, first:end]
        varies = (block != block[:, :1]).any(axis=1).tolist()
        firsts = block[:, 0].tolist()
        return tuple(block[at, :, None] if it else firsts[at] for at, it in enumerate(varies))

    def number(self, state: State, shape: tuple[int, int]) -> Indices:
        """The index of each of these states, giving new ones to those not met before."""
        varying = [at for at, it in enumerate(state) if at == 0 or not isinstance(it, int)]
        grid = np.empty((len(varying), *shape), dtype=np.int64)
        for row, at in enumerate(varying):
            grid[row] = state[at]
        cells = grid.reshape(len(varying), -1)
        samples, inverse = _distinct(*_keys(cells))
        distinct = np.empty((len(state), len(samples)), dtype=np.int64)
        for at, values in enumerate(state):
            distinct[at] = cells[varying.index(at)].take(samples) if at in varying else values
        numbers, known = self.numbers, len(self.numbers)
        as_bytes = distinct.T.copy().view(f"V{8 * len(state)}").ravel().tolist()
        found = np.array([numbers.setdefault(it, len(numbers)) for it in as_bytes])
        if len(numbers) > limits.ODDS_STATES:
            raise _too_large("states", limits.ODDS_STATES)
        self.values = np.concatenate([self.values, distinct[:, found >= known]], axis=1)
        successors: Indices = found.take(inverse).reshape(shape)
        return successors


def _keys(cells: Indices) -> tuple[Indices, int]:
    """A number for each column that tells it from all others, and how many there could be."""
    lows, highs = cells.min(axis=1).tolist(), cells.max(axis=1).tolist()
    keys, span = cells[0] - lows[0], highs[0] - lows[0] + 1
    for row in range(1, len(cells)):
        if highs[row] > lows[row]:
            keys += (cells[row] - lows[row]) * span
            span *= highs[row] - lows[row] + 1
    if span >= 2**62 or max(-lows[0], *highs[1:], 0) >= _LARGEST:
        raise _too_large("HP or injuries", _LARGEST)
    return keys, span


def _distinct(keys: Indices, span: int) -> tuple[Indices, Indices]:
    """One position for each distinct key, and for each key which of those it equals."""
    if span > 16 * len(keys):
        _, samples, inverse = np.unique(keys, return_index=True, return_inverse=True)
        return samples, inverse
    # Keys are usually dense, and then a table finds them several times as fast as a sort.
    slots = np.full(span, -1)
    slots[keys] = np.arange(len(keys))
    used = (slots >= 0).nonzero()[0]
    samples = slots[used]
    slots[used] = np.arange(len(used))
    return samples, slots.take(keys)


class _Transitions:
    def __init__(self, blow: Blow) -> None:
        self.blow = blow
        weights = [
            it.chance * np.array(spread(it.pool) if it.pool else [1.0]) for it in blow.branches
        ]
        lowest = [it.mark + (it.pool.lowest if it.pool else 0) for it in blow.branches]
        self.weights = np.concatenate(weights)
        self.faces = np.concatenate(
            [np.arange(len(it)) + low for it, low in zip(weights, lowest, strict=True)]
        )
        self.misses = max(0.0, 1 - sum(it.chance for it in blow.branches))
        self.successors: Indices = np.empty((0, len(self.weights)), dtype=np.intp)
        """A row for each state in turn, as far as they have been met."""

    def learn(self, states: _States, known: int) -> None:
        width = len(self.weights)
        blocks, rows = [self.successors], max(1, _AT_ONCE // width)
        for first in range(len(self.successors), known, rows):
            checkpoint()
            end = min(known, first + rows)
            after = self.blow.land(states.columns(first, end), self.faces)
            blocks.append(states.number(after, (end - first, width)))
        self.successors = np.concatenate(blocks)

    def carry(self, chances: Floats, known: int) -> Floats:
        landed = np.dot(chances[:, None], self.weights[None, :]).ravel()
        summed = np.bincount(self.successors[: len(chances)].ravel(), landed, known)
        after = summed.astype(np.float64, copy=False)
        after[: len(chances)] += self.misses * chances
        return after


def work_out(prospect: Prospect, budget: Budget) -> Figures:
    states, chances = _States(prospect.start), np.ones(1)
    tables: dict[Blow, _Transitions] = {}
    figures, unread = Figures([], [], {}), []
    for done, blows in enumerate(prospect.rounds):
        for blow in blows:
            checkpoint()
            table = tables.get(blow) or tables.setdefault(blow, _Transitions(blow))
            cells = len(chances) * len(table.weights)
            # No later round is smaller than this one, so a hopeless question ends early.
            if cells * (len(prospect.rounds) - done) > budget.work:
                raise _too_large("steps", limits.ODDS_WORK)
            budget.work -= max(cells, _LEAST_COST)
            if len(table.successors) < len(chances):
                others = sum(it.successors.size for it in tables.values() if it is not table)
                if others + cells > limits.ODDS_CELLS:
                    raise _too_large("pairs of a state and a roll", limits.ODDS_CELLS)
                table.learn(states, len(chances))
            chances = table.carry(chances, len(states))
        unread.append(chances)
        if len(unread) * len(chances) > 10 * _AT_ONCE or done + 1 == len(prospect.rounds):
            _read(prospect, states, unread, figures)
            unread = []
    return figures


def _read(prospect: Prospect, states: _States, rounds: list[Floats], figures: Figures) -> None:
    """Add these rounds to the figures. The states are judged once for many rounds."""
    chances = np.zeros((len(rounds), len(states)))
    for row, after in zip(chances, rounds, strict=True):
        row[: len(after)] = after
    down, dead = np.zeros(len(rounds)), np.zeros(len(rounds))
    injuries: dict[int, float] = defaultdict(float)
    for fate in prospect.verdict(tuple(states.values)):
        down += fate.chance * chances @ np.broadcast_to(fate.down, len(states))
        dead += fate.chance * chances @ np.broadcast_to(fate.dead, len(states))
        counts, which = np.unique(np.broadcast_to(fate.injuries, len(states)), return_inverse=True)
        for number, share in zip(counts.tolist(), np.bincount(which, chances[-1]), strict=True):
            injuries[number] += fate.chance * float(share)
    figures.down += np.minimum(1, down).tolist()
    figures.dead += np.minimum(1, dead).tolist()
    figures.injuries = {number: min(1.0, share) for number, share in injuries.items() if share}
