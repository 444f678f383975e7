"""The table's own arithmetic, on the many states of one Pokémon at once."""

from typing import Literal

from msgspec import Struct

from scarbook.analysis.prospect import Fate, State
from scarbook.analysis.rounds import Size
from scarbook.engine.amounts import Multiplier
from scarbook.engine.dice import Pool
from scarbook.engine.numbers import Array, Truths, and_not, anywhere, greater, lesser, only_if
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import Body, DamageKind

When = Literal["always", "up", "asleep", "awake"]
"""The last two are for one that is up. Asleep stands for any status that a hit ends."""


def _applies(when: When, state: State) -> Truths:
    hp, _, _, alive, asleep = state
    if when == "always":
        return alive > 0
    return hp > 0 if when == "up" else (hp > 0) & (asleep > 0 if when == "asleep" else asleep < 1)


class _Blow(Struct, frozen=True, kw_only=True):
    """A state is (HP, injuries, temporary HP, alive, asleep)."""

    body: Body
    size: Size
    chance: float = 1.0
    when: When = "up"

    @property
    def pool(self) -> Pool | None:
        return self.size.amount.pool


class Attack(_Blow, frozen=True, kw_only=True):
    kind: DamageKind = "loss"
    defense: int | None = None
    times: Multiplier | None = None
    wakes: bool = False

    def land(self, state: State, faces: Array) -> State:
        hp, injuries, temp_hp, alive, asleep = state
        amount = arithmetic.final_damage(self.size.of(faces, hp), self.defense, self.times)
        amount = only_if(_applies(self.when, state), amount)
        if self.wakes:
            asleep = only_if(amount == 0, asleep)
        hit = arithmetic.wound(self.body, hp, injuries, temp_hp, amount, self.kind)
        temp_hp, killed = temp_hp - hit.soaked, hit.kills
        drain = arithmetic.drain(self.kind, amount, injuries, hit)
        if anywhere(drain > 0):
            hit = arithmetic.wound(self.body, hit.hp, hit.injuries, temp_hp, drain, "loss")
            temp_hp, killed = temp_hp - hit.soaked, killed | hit.kills
        return _unless_killed((hit.hp, hit.injuries, temp_hp, alive, asleep), killed)


def _unless_killed(state: State, killed: Truths) -> State:
    """The dead differ only by their injuries, which keeps the states few."""
    if not anywhere(killed):
        return state
    hp, injuries, temp_hp, alive, asleep = state
    lives = and_not(True, killed)
    return only_if(lives, hp), injuries, only_if(lives, temp_hp), only_if(lives, alive), asleep


class Injuring(_Blow, frozen=True, kw_only=True):
    def land(self, state: State, faces: Array) -> State:
        hp, injuries, temp_hp, alive, asleep = state
        count = only_if(_applies(self.when, state), self.size.of(faces, hp))
        hit = arithmetic.wound(
            self.body, hp, injuries, temp_hp, only_if(False, count), "loss", count
        )
        return _unless_killed((hit.hp, hit.injuries, temp_hp, alive, asleep), hit.kills)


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
        hp, injuries, _, alive, _ = state
        return [Fate((hp <= 0) | self.stays_down, alive == 0, injuries)]
