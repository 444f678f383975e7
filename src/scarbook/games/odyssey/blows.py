"""The table's own arithmetic, on the many states of one character at once.

A state is (HP, Shell, strikes blocked, spells blocked, times kept up at 1 HP).
"""

import math
from collections.abc import Sequence

from msgspec import Struct

from scarbook.analysis.prospect import Blow, Branch, Fate, State, followed_by
from scarbook.analysis.rounds import Size
from scarbook.engine.numbers import Array, and_not, greater, lesser, only_if
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.vocabulary import Property


class Loss(Struct, frozen=True):
    size: Size
    undying: bool
    chance: float = 1.0

    @property
    def branches(self) -> Sequence[Branch]:
        return [Branch(self.size.amount.pool, self.chance)]

    def land(self, state: State, faces: Array) -> State:
        return _hurt(state, self.size.of(faces, state[0]), self.undying)


class Attack(Struct, frozen=True):
    aim: arithmetic.Aim
    undying: bool
    blocks: float
    """How many such attacks its statuses can take in all. A trait takes them without end."""
    chance: float
    steps: tuple[Blow, ...] = ()

    @property
    def branches(self) -> Sequence[Branch]:
        return [Branch(D10, self.chance)]

    def land(self, state: State, faces: Array) -> State:
        hits = harms = self.aim.hits(faces)
        if self.blocks == math.inf:
            harms = False
        elif self.blocks:
            at = 2 if self.aim.school.blocked_by == Property.BLOCKS_STRIKE else 3
            is_blocked = hits & (state[at] < self.blocks)
            state = (*state[:at], state[at] + only_if(is_blocked, 1), *state[at + 1 :])
            harms = and_not(hits, is_blocked)
        state = _hurt(state, only_if(harms, self.aim.damage(faces, state[1])), self.undying)
        return followed_by(self.steps, state, hits)


class AllOf(Struct, frozen=True):
    """The steps of an ability that cannot miss."""

    steps: tuple[Blow, ...]
    chance: float

    @property
    def branches(self) -> Sequence[Branch]:
        return [Branch(None, self.chance)]

    def land(self, state: State, faces: Array) -> State:
        return followed_by(self.steps, state, True)


def _hurt(state: State, amount: Array, undying: bool) -> State:
    hp, shell, strikes, spells, kept_up = state
    shell, through = arithmetic.through_shell(hp, shell, only_if(hp > 0, amount))
    left = greater(hp - through, 0)
    if undying:
        saved = only_if((hp > 0) & (left < 1) & (kept_up < 1), 1)
        left, kept_up = left + saved, kept_up + saved
    return left, shell, strikes, spells, kept_up


class Gain(Struct, frozen=True):
    size: Size
    to_shell: bool
    cap: int | None
    chance: float = 1.0

    @property
    def branches(self) -> Sequence[Branch]:
        return [Branch(self.size.amount.pool, self.chance)]

    def land(self, state: State, faces: Array) -> State:
        hp, shell, *others = state
        gained = only_if(hp > 0, self.size.of(faces, hp))
        if self.to_shell:
            return hp, arithmetic.shell_after(shell, gained, self.cap), *others
        return lesser(hp + gained, self.cap or 0), shell, *others


class Verdict(Struct, frozen=True):
    injuries: int
    dead: bool
    injured_if_down: bool
    death_if_down: float

    def __call__(self, state: State) -> list[Fate]:
        down, fatal = state[0] == 0, self.death_if_down
        lives = Fate(
            down, self.dead, self.injuries + only_if(down & self.injured_if_down, 1), 1 - fatal
        )
        return [lives, Fate(down, down, self.injuries, fatal)]
