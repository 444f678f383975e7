"""Carrying a probability through the rounds, over the states that can be reached.

A blow's outcomes are worked out once for each state, the first time that the state has any chance,
and kept as a table of successors. After that a round is one `bincount`.
"""

from collections import defaultdict
from itertools import count

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from scarbook import limits
from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.wounds import State, Wounds
from scarbook.checkpoints import checkpoint
from scarbook.errors import TooLarge

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]

_AT_ONCE = 100_000
"""Cells worked out in one go, which bounds the arrays that a rule makes on its way."""
_LEAST_COST = 2_000
"""The smallest step takes as long as this many cells."""
_LARGEST = 2**31


class Blow(Struct, frozen=True, cache_hash=True):
    """One thing that may happen in a round. Equal blows are worked out only once."""

    what: str
    chances: tuple[float, ...]
    """Of each outcome. What they lack to 1 is the chance that it does not come."""
    amounts: tuple[tuple[int, ...], ...]
    """Of each outcome: one row for each stance, or one for them all."""


class Plan(Struct, frozen=True):
    """A creature as a few numbers, and what comes at it in each round."""

    wounds: Wounds
    start: tuple[int, ...]
    rounds: tuple[tuple[Blow, ...], ...]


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
        self.numbers = defaultdict(count(1).__next__, {self.values.tobytes(): 0})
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
        found = np.fromiter(map(numbers.__getitem__, as_bytes), np.intp, len(as_bytes))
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
    def __init__(self, wounds: Wounds, blow: Blow) -> None:
        self.wounds, self.what = wounds, blow.what
        if max(map(max, blow.amounts)) >= _LARGEST:
            raise _too_large("HP or injuries", _LARGEST)
        self.weights, self.amounts = np.array(blow.chances), np.array(blow.amounts, dtype=np.int64)
        self.misses = max(0.0, 1 - sum(blow.chances))
        self.misses *= self.misses > 1e-12
        self.successors: Indices = np.empty((0, len(self.weights)), dtype=np.intp)
        """A row for each state in turn, as far as they have been met."""

    def learn(self, states: _States, known: int) -> None:
        width = len(self.weights)
        blocks, rows = [self.successors], max(1, _AT_ONCE // width)
        for first in range(len(self.successors), known, rows):
            checkpoint()
            end = min(known, first + rows)
            state, amounts = states.columns(first, end), self.amounts[0]
            if len(self.amounts) > 1:
                amounts = self.amounts[np.ravel(self.wounds.stance_of(state))]
            after = self.wounds.land(self.what, state, amounts)
            blocks.append(states.number(after, (end - first, width)))
        self.successors = np.concatenate(blocks)

    def carry(self, chances: Floats, known: int) -> Floats:
        landed = np.dot(chances[:, None], self.weights[None, :]).ravel()
        summed = np.bincount(self.successors[: len(chances)].ravel(), landed, known)
        after = summed.astype(np.float64, copy=False)
        after[: len(chances)] += self.misses * chances
        return after


def carry(plan: Plan, budget: Budget) -> OddsAnswer:
    states, chances = _States(plan.start), np.ones(1)
    tables: dict[Blow, _Transitions] = {}
    answer, unread = OddsAnswer([], []), []
    for done, blows in enumerate(plan.rounds):
        for blow in blows:
            checkpoint()
            table = tables.get(blow) or tables.setdefault(blow, _Transitions(plan.wounds, blow))
            cells = len(chances) * len(table.weights)
            # No later round is smaller than this one, so a hopeless question ends early.
            if cells * (len(plan.rounds) - done) > budget.work:
                raise _too_large("steps", limits.ODDS_WORK)
            budget.work -= max(cells, _LEAST_COST)
            if len(table.successors) < len(chances):
                others = sum(it.successors.size for it in tables.values() if it is not table)
                if others + cells > limits.ODDS_CELLS:
                    raise _too_large("pairs of a state and a roll", limits.ODDS_CELLS)
                table.learn(states, len(chances))
            chances = table.carry(chances, len(states))
        unread.append(chances)
        if len(unread) * len(chances) > 10 * _AT_ONCE or done + 1 == len(plan.rounds):
            _read(plan, states, unread, answer)
            unread = []
    return answer


def _read(plan: Plan, states: _States, rounds: list[Floats], answer: OddsAnswer) -> None:
    """Add these rounds to the answer. The states are judged once for many rounds."""
    chances = np.zeros((len(rounds), len(states)))
    for row, after in zip(chances, rounds, strict=True):
        row[: len(after)] = after
    down, dead = np.zeros(len(rounds)), np.zeros(len(rounds))
    injuries: dict[int, float] = defaultdict(float)
    for ending in plan.wounds.endings(tuple(states.values)):
        weights = np.full(len(states), ending.chance)
        down += chances @ (weights * ending.down)
        dead += chances @ (weights * ending.dead)
        each = np.broadcast_to(ending.injuries, len(states))
        samples, which = _distinct(*_keys(each[None]))
        shares = np.bincount(which, chances[-1] * weights).tolist()
        for number, share in zip(each[samples].tolist(), shares, strict=True):
            injuries[number] += share
    answer.down += np.minimum(1, down).tolist()
    answer.dead += np.minimum(1, dead).tolist()
    answer.injuries = {number: min(1.0, share) for number, share in injuries.items() if share}
