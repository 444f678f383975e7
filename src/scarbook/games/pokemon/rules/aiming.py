"""The numbers of an attack against one target."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct, structs

from scarbook.effects.changes import Changes, Parts, changed
from scarbook.effects.hits import Hit
from scarbook.engine.amounts import ONCE, Amount, Multiplier, exactly, multiplied
from scarbook.games.pokemon.amounts import damage_base
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, SET_DAMAGE, DamageKind
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import STRUGGLE, Pokemon, PokemonMove, PokemonScene, PokemonTable
from scarbook.games.pokemon.type_chart import IMMUNE, effectiveness

OWN_TYPE_BONUS = 2
STAT_NAMES = {False: ("attack", "defense"), True: ("special-attack", "special-defense")}
"""By whether a move is special."""
Told = Literal["hit", "critical"]
"""What the GM has said in place of the d20."""
PokemonHit = Hit[Pokemon]


class Adjustments(Struct, frozen=True, omit_defaults=True):
    """What the GM has said of one use."""

    accuracy: int = 0
    bonus: int = 0
    times: Multiplier | None = None
    told: Told | None = None
    damage_base: int | None = None
    free: bool = False


class Typed(Struct, frozen=True, omit_defaults=True):
    """What the GM has said of damage that they typed."""

    kind: DamageKind = "attack"
    defense: int | None = None
    times: Multiplier | None = None
    has_class: bool = False


class Aim(Struct, frozen=True, gc=False):
    """Each number already has its changes, apart from the two that wait for the dice."""

    times: Multiplier
    defense: int | None
    reduction: int = 0
    attack: int = 0
    bonus: int = 0
    ac: int | None = None
    accuracy: int = 0
    evasion: int = 0
    crit_on: int = 21
    damage_base: int = 0
    """Without the 2 for the type."""
    effect_range: int = 0
    to_damage: Parts = ()
    to_damage_taken: Parts = ()
    parts: tuple[tuple[str, Parts], ...] = ()
    """By number, all the changes."""

    @property
    def needs(self) -> int:
        """The least natural roll that hits. A 1 always misses, and a 20 always hits."""
        if self.ac is None:
            return 0
        needed = self.ac + self.evasion - self.accuracy
        return 2 if needed < 2 else 20 if needed > 20 else needed

    def after_defense(self, rolled: int) -> int:
        """It may be under 1, which the damage never is once a defence is taken off."""
        total = rolled + self.attack + self.bonus
        total = changed(total, self.to_damage) if self.to_damage else total
        return total - (self.defense or 0) - self.reduction

    def damage(self, rolled: int) -> int:
        total, least = self.after_defense(rolled), 0 if self.defense is None else 1
        total = (total if total > least else least) * self.times.over // self.times.under
        if self.to_damage_taken and self.times.over:
            return max(0, changed(total, self.to_damage_taken))
        return total


def as_used(move: PokemonMove, adjusted: Adjustments) -> PokemonMove:
    base = adjusted.damage_base
    return structs.replace(move, damage_base=base, dice=None) if base else move


def rolls_d20(move: PokemonMove) -> bool:
    return move.ac is not None or move.on is not None or move.damage_base > 0


def aim_of_move(scene: PokemonScene, hit: PokemonHit) -> Aim:
    table, adjusted, move = scene.table, hit.attack.terms, hit.move
    user, target, edition = hit.attacker, hit.target, table.edition
    assert user
    on_user = table.changing(user) if user.statuses or user.traits else ()
    on_target = table.changing(target) if target.statuses or target.traits else ()
    attack, defense_name = STAT_NAMES[move.special]
    defense, evasion = table.stat(target, defense_name, on_target), 0
    if target.up:
        speed = table.stat(target, "speed", on_target)
        evasion = edition.evasion(speed, defense if move.has_class else 0)
    aim = Aim(
        adjusted.times or effectiveness(move.type, tuple(target.types)),
        defense,
        target.reduction,
        table.stat(user, attack, on_user),
        adjusted.bonus,
        move.ac,
        adjusted.accuracy
        + (table.stage(user, "accuracy", on_user) if on_user or user.stages else 0),
        evasion,
        move.crit_on if edition.has_damage_bases else 21,
        move.damage_base,
    )
    return _changed_by_effects(scene, hit, aim) if hit.effects else aim


def _changed_by_effects(scene: PokemonScene, hit: PokemonHit, aim: Aim) -> Aim:
    sums = _Sums(hit.changes_in(scene))
    aim = structs.replace(
        aim,
        accuracy=sums.of("accuracy", aim.accuracy),
        evasion=_evasion(scene.table, hit, aim, sums),
        crit_on=21 - sums.of("critical-range", 21 - aim.crit_on),
        damage_base=aim.damage_base and max(1, sums.of("damage-base", aim.damage_base)),
        effect_range=sums.of("effect-range", 0),
        attack=sums.of("attack-used", aim.attack),
        defense=sums.of("defense-used", aim.defense or 0),
    )
    hit.is_critical = is_critical(hit, aim)
    return _with_damage_changed(hit, aim, sums, by_type=hit.attack.terms.times is None)


def is_critical(hit: PokemonHit, aim: Aim) -> bool:
    natural = 20 if hit.attack.terms.told == "critical" else hit.roll or 1
    return natural >= aim.crit_on and hit.move.is_damaging and hit.though_missed != "graze"


class _Sums:
    """Remembers the parts of each number that it works out."""

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self.parts: list[tuple[str, Parts]] = []
        self.numbers = changes.by_number

    def parts_of(self, number: str) -> Parts:
        if parts := self._changes.to(number):
            self.parts.append((number, parts))
        return parts

    def of(self, number: str, plain: int) -> int:
        return changed(plain, self.parts_of(number)) if number in self.numbers else plain


def _evasion(table: PokemonTable, hit: PokemonHit, aim: Aim, sums: _Sums) -> int:
    target, edition = hit.target, table.edition
    if not target.up:
        return 0
    evasion = aim.evasion
    if "speed-evasion" in sums.numbers:
        by_speed = sums.of("speed-evasion", edition.evasion(table.stat(target, "speed"), 0))
        evasion = max(by_speed, edition.evasion(0, aim.defense or 0) if hit.move.has_class else 0)
    evasion = max(0, sums.of("evasion", evasion))
    if effect := table.effect_with(target, Property.NO_EVASION):
        evasion = evasion // 2 if target.is_spared_by(effect.definition) else 0
    return min(evasion, edition.most_evasion or evasion)


def _with_damage_changed(hit: PokemonHit, aim: Aim, sums: _Sums, *, by_type: bool) -> Aim:
    times, reduction = aim.times, aim.reduction
    if by_type and (steps := sums.of("effectiveness", 0) - sums.of("resistance", 0)):
        times = effectiveness(hit.move.type, tuple(hit.target.types), steps)
    if aim.defense is not None:
        reduction = max(0, sums.of("reduction", reduction))
    return structs.replace(
        aim,
        times=times,
        reduction=reduction,
        to_damage=sums.parts_of("damage"),
        to_damage_taken=sums.parts_of("damage-taken"),
        parts=tuple(sums.parts),
    )


def aim_of_typed(scene: PokemonScene, hit: PokemonHit) -> Aim:
    """A bare number is final. Effects change one only if the GM has said what sort it is."""
    typed, move, target = hit.attack.terms, hit.move, hit.target
    defense, reduction = typed.defense, 0
    if defense is None and typed.has_class and typed.kind != "direct":
        defense, reduction = scene.table.stat(target, STAT_NAMES[move.special][1]), target.reduction
    by_type = effectiveness(move.type, tuple(target.types))
    if typed.kind == "direct" and by_type != IMMUNE:
        by_type = ONCE
    aim = Aim(typed.times or by_type, defense, reduction)
    is_worked_out = typed.kind == "attack" and (typed.has_class or move.type)
    if hit.effects and (is_worked_out or hit.changes):
        if not is_worked_out:
            hit = structs.replace(hit, effects=())
        sums = _Sums(hit.changes_in(scene))
        aim = _with_damage_changed(hit, aim, sums, by_type=typed.times is None)
    return aim


def dice_of(
    table: PokemonTable, user: Any, move: PokemonMove, aim: Aim, strikes: int = 1, times: int = 1
) -> Amount:
    """`times` is for a critical hit, which multiplies the dice and their constant as one roll."""
    if move.dice:
        return multiplied(move.dice, strikes * times)
    gains = move.type in user.types and move.name.title() != STRUGGLE.name
    base = aim.damage_base + (strikes - 1) * move.damage_base + (OWN_TYPE_BONUS if gains else 0)
    return _of_base(base, table.options.has_set_damage, times)


@cache
def _of_base(base: int, is_set: bool, times: int) -> Amount:
    base = min(max(1, base), len(DAMAGE_BASES))
    return multiplied(exactly(SET_DAMAGE[base - 1]) if is_set else damage_base(base), times)
