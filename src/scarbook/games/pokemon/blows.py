"""The table's own arithmetic, on the many states of one Pokémon at once."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from scarbook.analysis.prospect import Blow, Branch, Fate, State, followed_by
from scarbook.analysis.rounds import Size
from scarbook.engine.amounts import Multiplier
from scarbook.engine.dice import Pool
from scarbook.engine.numbers import (
    Array,
    Truths,
    and_not,
    anywhere,
    either,
    greater,
    lesser,
    only_if,
)
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import Aim, Body, DamageKind

When = Literal["always", "up", "asleep", "awake"]
"""The last two are for one that is up. Asleep stands for any status that a hit ends."""


def _applies(when: When, state: State) -> Truths:
    hp, _, _, alive, asleep, _ = state
    if when == "always":
        return alive > 0
    return hp > 0 if when == "up" else (hp > 0) & (asleep > 0 if when == "asleep" else asleep < 1)


class _Blow(Struct, frozen=True, kw_only=True):
    """A state is (HP, injuries, temporary HP, alive, asleep, bars)."""

    body: Body
    size: Size
    chance: float = 1.0
    when: When = "up"

    @property
    def branches(self) -> Sequence[Branch]:
        return [Branch(self.size.amount.pool, self.chance)]


class Attack(_Blow, frozen=True, kw_only=True):
    kind: DamageKind = "loss"
    defense: int | None = None
    times: Multiplier | None = None
    wakes: bool = False

    def land(self, state: State, faces: Array) -> State:
        amount = arithmetic.final_damage(self.size.of(faces, state[0]), self.defense, self.times)
        return _hurt(
            self.body, state, only_if(_applies(self.when, state), amount), self.kind, self.wakes
        )


def _hurt(body: Body, state: State, amount: Array, kind: DamageKind, wakes: bool) -> State:
    hp, injuries, temp_hp, alive, asleep, bars = state
    if wakes:
        asleep = only_if(amount == 0, asleep)
    hit = arithmetic.wound(body, hp, injuries, temp_hp, bars, amount, kind)
    temp_hp, killed = temp_hp - hit.soaked, hit.kills
    drain = arithmetic.drain(kind, amount, injuries, hit)
    if anywhere(drain > 0):
        hit = arithmetic.wound(body, hit.hp, hit.injuries, temp_hp, hit.bars, drain, "loss")
        temp_hp, killed = temp_hp - hit.soaked, killed | hit.kills
    return _unless_killed((hit.hp, hit.injuries, temp_hp, alive, asleep, hit.bars), killed)


_SPAN = 2**23
"""More than twice any sum of dice, so that one number holds both the d20 and that sum."""


class MoveBlow(Struct, frozen=True, kw_only=True):
    """A use of a move, with its misses and its critical hits."""

    body: Body
    asleep: Aim
    awake: Aim
    down: Aim
    has_d20: bool
    sizes: tuple[Size, Size] | None
    """Of a plain hit and of a critical one; None for a move that deals no damage."""
    crit_on: int
    on: int
    steps: tuple[Blow, ...]
    wakes: bool

    @property
    def branches(self) -> Sequence[Branch]:
        """The rolls of the d20 between two numbers that matter are one branch."""
        if not self.has_d20:
            return [Branch(self._pool(0))]
        numbers = {1, self.asleep.needs, self.awake.needs, self.down.needs, self.crit_on, self.on}
        edges = [*sorted(it for it in numbers if 1 <= it <= 20), 21]
        return [
            Branch(self._pool(low), (end - low) / 20, low * _SPAN) for low, end in pairwise(edges)
        ]

    def _pool(self, natural: int) -> Pool | None:
        return self.sizes[1 if natural >= self.crit_on else 0].amount.pool if self.sizes else None

    def land(self, state: State, faces: Array) -> State:
        hp, _, _, alive, asleep, _ = state
        natural = (faces + _SPAN // 2) // _SPAN
        faces, amount = faces - natural * _SPAN, only_if(False, faces)
        touched: Truths = False
        cases = (
            ((hp > 0) & (asleep > 0), self.asleep),
            ((hp > 0) & (asleep < 1), self.awake),
            ((hp <= 0) & (alive > 0), self.down),
        )
        for holds, aim in cases:
            hits = holds & (natural >= aim.needs)
            if self.sizes:
                plain, critical = (size.of(faces, hp) for size in self.sizes)
                amount = amount + only_if(
                    hits, aim.damage(either(natural >= self.crit_on, critical, plain))
                )
            touched = touched | (hits & (self.sizes is None or aim.times.over > 0))
        state = _hurt(self.body, state, amount, "attack", self.wakes)
        return followed_by(self.steps, state, touched & (natural >= self.on))


def _unless_killed(state: State, killed: Truths) -> State:
    """The dead differ only by their injuries, which keeps the states few."""
    if not anywhere(killed):
        return state
    hp, injuries, temp_hp, alive, asleep, bars = state
    lives = and_not(True, killed)
    return (
        only_if(lives, hp),
        injuries,
        only_if(lives, temp_hp),
        only_if(lives, alive),
        asleep,
        bars,
    )


class Injuring(_Blow, frozen=True, kw_only=True):
    def land(self, state: State, faces: Array) -> State:
        hp, injuries, temp_hp, alive, asleep, bars = state
        count = only_if(_applies(self.when, state), self.size.of(faces, hp))
        hit = arithmetic.wound(
            self.body, hp, injuries, temp_hp, bars, only_if(False, count), "loss", count
        )
        return _unless_killed((hit.hp, hit.injuries, temp_hp, alive, asleep, hit.bars), hit.kills)


class Healing(_Blow, frozen=True, kw_only=True):
    def land(self, state: State, faces: Array) -> State:
        hp, injuries, *others = state
        cap = arithmetic.hp_cap(self.body.max_hp, injuries, self.body.most_tenths_lost)
        healed = hp + only_if(_applies(self.when, state), self.size.of(faces, hp))
        return lesser(healed, cap), injuries, *others


class TempHp(_Blow, frozen=True, kw_only=True):
    def land(self, state: State, faces: Array) -> State:
        hp, injuries, temp_hp, *others = state
        granted = only_if(
            _applies(self.when, state) & self.body.is_injurable, self.size.of(faces, hp)
        )
        return hp, injuries, greater(temp_hp, granted), *others


BLOWS: dict[str, type[Attack | Injuring | Healing | TempHp]] = {
    "lose": Attack,
    "drain": Attack,
    "injure": Injuring,
    "heal": Healing,
    "temp": TempHp,
}


class Verdict(Struct, frozen=True):
    stays_down: bool

    def __call__(self, state: State) -> list[Fate]:
        hp, injuries, _, alive, *_ = state
        return [Fate((hp <= 0) | self.stays_down, alive == 0, injuries)]
