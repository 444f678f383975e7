"""The numbers of an attack against one target."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, cast

from msgspec import Struct, structs

from scarbook import limits
from scarbook.effects.changes import Changes, Part, Parts, changed
from scarbook.effects.hits import Hit
from scarbook.effects.occasions import Occasion
from scarbook.engine.amounts import ONCE, Amount, Multiplier, exactly, multiplied, ratio
from scarbook.engine.creatures import Held
from scarbook.games.pokemon.amounts import damage_base
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, SET_DAMAGE, DamageKind
from scarbook.games.pokemon.bearing import Bearing
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.type_chart import IMMUNE, effectiveness

OWN_TYPE_BONUS = 2
D20S, OWN_BASE, STEPPED = "d20s", "own base", "stepped"
"""Among what a hit has rolled: its several d20s, its move's Damage Base before abilities, and its
percent by type after the steps on the chart so far."""
_MOST_WIDENING = 6
"""Of a critical range or an effect range."""
ROLLED_FACTS = ("critical", "in its effect range")
_OF_THE_ROLL = frozenset(("roll", "rolls-hit", *ROLLED_FACTS))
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
    pick: str = ""


class Typed(Struct, frozen=True, omit_defaults=True):
    """What the GM has said of damage that they typed."""

    kind: DamageKind = "attack"
    defense: int | None = None
    times: Multiplier | None = None
    has_class: bool = False


class Aim(Struct, gc=False):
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
    type_bonus: int = 0
    rolls: int = 1
    """How many d20s are rolled."""
    to_damage_left: Parts = ()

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
        if self.to_damage_left:
            total = changed(total, self.to_damage_left)
        total = (total if total > least else least) * self.times.over // self.times.under
        if self.to_damage_taken and self.times.over:
            return max(0, changed(total, self.to_damage_taken))
        return total


def as_used(move: PokemonMove, adjusted: Adjustments) -> PokemonMove:
    base = adjusted.damage_base
    return structs.replace(move, damage_base=base, dice=None) if base else move


def rolls_d20(move: PokemonMove) -> bool:
    return move.ac is not None or move.on is not None or move.damage_base > 0


def by_chart(table: PokemonTable, hit: Occasion[Any]) -> Multiplier:
    return effectiveness(hit.move.type, tuple(table.types_of(hit.target)) if hit.target else ())


def aim_of_move(scene: PokemonScene, hit: PokemonHit) -> Aim:
    table, adjusted, move = scene.table, hit.attack.terms, hit.move
    user, target, edition = hit.attacker, hit.target, table.edition
    assert user
    attack, defense_name = STAT_NAMES[move.special]
    on_user, on_target = table.bearing(user), table.bearing(target)
    defense, evasion = table.stat(target, defense_name, on_target), 0
    if is_dodging := target.up and target is not user and move.aim != "ally":
        evasion = edition.evasion(
            table.stat(target, "speed", on_target), defense if move.has_class else 0
        )
    own_types = on_user.types(user.types) if on_user.retyping else user.types
    types = on_target.types(target.types) if on_target.retyping else target.types
    aim = Aim(
        adjusted.times or effectiveness(move.type, tuple(types)),
        defense,
        target.reduction,
        table.stat(user, attack, on_user),
        adjusted.bonus,
        move.ac,
        adjusted.accuracy
        + (table.stage(user, "accuracy", on_user) if user.stages or on_user.changing else 0),
        evasion,
        move.crit_on if edition.has_damage_bases else 21,
        move.damage_base,
    )
    if move.type in own_types and not move.is_struggle:
        aim.type_bonus = OWN_TYPE_BONUS
    if not (
        hit.effects or "evasion" in target.stages or Property.NO_EVASION in on_target.properties
    ):
        return aim
    sums = _Sums(hit.changes_in(scene))
    if is_dodging:
        aim.evasion = _evasion(table, hit, aim, sums, on_target)
    if sums.numbers:
        _change(table, hit, aim, sums)
    hit.is_critical = is_critical(hit, aim)
    return aim


def aim_again(scene: PokemonScene, hit: PokemonHit) -> Aim:
    for held in hit.effects:
        if hit.changes or not _OF_THE_ROLL.isdisjoint(held.effect.definition.asked_by_changes):
            return aim_of_move(scene, hit)
    hit.is_critical = is_critical(hit, hit.aim)
    return cast("Aim", hit.aim)


def _is_keen_eyed(table: PokemonTable, attacker: Pokemon | None) -> bool:
    return bool(attacker and table.effect_with(attacker, Property.KEEN_EYED))


def _change(table: PokemonTable, hit: PokemonHit, aim: Aim, sums: "_Sums") -> None:
    numbers = sums.numbers
    if "accuracy" in numbers:
        is_keen = _is_keen_eyed(table, hit.attacker)
        aim.accuracy = sums.of("accuracy", aim.accuracy, lambda it: it.plus >= 0 or not is_keen)
    if "ac" in numbers and sums.parts_of("ac"):
        aim.ac = max(0, changed(aim.ac or 0, sums.parts[-1][1])) or None
    if "critical-range" in numbers:
        parts = sums.parts_of("critical-range")
        beyond = max(0, sum(it.plus for it in parts) - _MOST_WIDENING)
        aim.crit_on = 21 - changed(21 - aim.crit_on - beyond, parts)
    hit.is_critical = is_critical(hit, aim)
    if aim.damage_base and "damage-base" in numbers:
        if not hit.attack.terms.damage_base:
            aim.damage_base = changed(aim.damage_base, sums.parts_of("damage-base", True))
        hit.rolled[OWN_BASE, hit.target.id] = aim.damage_base
        aim.damage_base = max(1, changed(aim.damage_base, sums.parts_of("damage-base", False)))
    aim.type_bonus = sums.of("type-bonus", aim.type_bonus)
    aim.effect_range = min(sums.of("effect-range", 0), _MOST_WIDENING)
    aim.rolls = min(max(1, sums.of("attack-rolls", 1)), limits.STRIKES)
    aim.attack = sums.of("attack-used", aim.attack)
    aim.defense = sums.of("defense-used", aim.defense or 0)
    _change_damage(table, hit, aim, sums)


def d20s_from(hit: PokemonHit, least: int = 0) -> int:
    """How many of its d20s hit, with so much or more. Those that were not rolled all hit."""
    if hit.aim is None:
        return 1
    rolled = [hit.rolled.get((D20S, it), hit.roll) for it in range(hit.aim.rolls)]
    return sum(it is None or it >= max(least, hit.aim.needs) for it in rolled)


def is_in_effect_range(table: PokemonTable, hit: Occasion[Any]) -> bool:
    move, roll, aim = hit.move, hit.roll, getattr(hit, "aim", None)
    if move.on is None or roll is None or (move.on_even and roll % 2):
        return False
    dust = None
    if hit.target and not hit.all_targets and move.is_damaging:
        dust = table.effect_with(hit.target, Property.NO_SIDE_EFFECTS)
    if dust and not hit.ignores(Held(hit.target, dust)):
        return False
    return bool(roll >= move.on - (aim.effect_range if aim else 0))


def is_critical(hit: PokemonHit, aim: Aim) -> bool:
    natural = 20 if hit.attack.terms.told == "critical" else hit.roll or 1
    return natural >= aim.crit_on and hit.move.is_damaging and hit.though_missed != "graze"


class _Sums:
    """Remembers the parts of each number that it works out."""

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self.parts: list[tuple[str, Parts]] = []
        self.numbers = changes.by_number

    def parts_of(self, number: str, of_the_move: bool | None = None) -> Parts:
        if number not in self.numbers:
            return ()
        if parts := self._changes.to(number, of_the_move):
            self.parts.append((number, parts))
        return parts

    def of(self, number: str, plain: int, counts: Callable[[Part], bool] | None = None) -> int:
        if number not in self.numbers:
            return plain
        if parts := tuple(filter(counts, self._changes.to(number))):
            self.parts.append((number, parts))
        return changed(plain, parts)


def _evasion(
    table: PokemonTable, hit: PokemonHit, aim: Aim, sums: _Sums, on_target: Bearing
) -> int:
    target, edition, evasion = hit.target, table.edition, aim.evasion
    stage = table.stage(target, "evasion", on_target)
    if stage or "evasion" in sums.numbers or "speed-evasion" in sums.numbers:
        is_keen = _is_keen_eyed(table, hit.attacker)
        counts = (lambda it: it.plus <= 0) if is_keen else None
        if "speed-evasion" in sums.numbers:
            by_speed = edition.evasion(table.stat(target, "speed"), 0)
            by_defense = edition.evasion(0, aim.defense or 0) if hit.move.has_class else 0
            evasion = max(sums.of("speed-evasion", by_speed, counts), by_defense)
        evasion = max(
            0, sums.of("evasion", evasion + (min(stage, 0) if is_keen else stage), counts)
        )
        aim.parts = tuple(sums.parts)
    if effect := on_target.properties.get(Property.NO_EVASION):
        evasion = evasion // 2 if target.is_spared_by(effect.definition) else 0
    return min(evasion, edition.most_evasion or evasion)


def _change_damage(table: PokemonTable, hit: PokemonHit, aim: Aim, sums: _Sums) -> None:
    if hit.attack.terms.times is None:
        hit.rolled.pop((STEPPED, hit.target.id), None)
        heeds_immunity, steps = sums.of("immunity", 1) > 0, 0
        for number, way in (("resistance", -1), ("effectiveness", 1)):
            if (more := sums.of(number, 0)) or not heeds_immunity:
                steps += way * more
                types = tuple(table.types_of(hit.target))
                aim.times = effectiveness(hit.move.type, types, steps, heeds_immunity)
                hit.rolled[STEPPED, hit.target.id] = aim.times.rounded_down(100)
        if "type-percent" in sums.numbers:
            percent = aim.times.rounded_down(100)
            if (new := max(0, sums.of("type-percent", percent))) != percent:
                aim.times = ratio(new, 100)
    if aim.defense is not None:
        aim.reduction = max(0, sums.of("reduction", aim.reduction))
    aim.to_damage = sums.parts_of("damage")
    aim.to_damage_left = sums.parts_of("damage-left")
    aim.to_damage_taken = sums.parts_of("damage-taken")
    aim.parts = tuple(sums.parts)


def aim_of_typed(scene: PokemonScene, hit: PokemonHit) -> Aim:
    """A bare number is final. Effects change one only if the GM has said what sort it is."""
    typed, move, target = hit.attack.terms, hit.move, hit.target
    defense, reduction = typed.defense, 0
    if defense is None and typed.has_class and typed.kind != "direct":
        defense, reduction = scene.table.stat(target, STAT_NAMES[move.special][1]), target.reduction
    by_type = by_chart(scene.table, hit)
    if typed.kind == "direct" and by_type != IMMUNE:
        by_type = ONCE
    aim = Aim(typed.times or by_type, defense, reduction)
    is_worked_out = typed.kind == "attack" and (typed.has_class or move.type)
    if hit.effects and (is_worked_out or hit.changes):
        if not is_worked_out:
            hit = structs.replace(hit, effects=())
        _change_damage(scene.table, hit, aim, _Sums(hit.changes_in(scene)))
    return aim


def dice_of(
    table: PokemonTable, move: PokemonMove, aim: Aim, strikes: int = 1, times: int = 1
) -> Amount:
    """`times` is for a critical hit, which multiplies the dice and their constant as one roll."""
    if move.dice:
        return multiplied(move.dice, strikes * times)
    base = aim.damage_base + (strikes - 1) * move.damage_base + aim.type_bonus
    return _of_base(base, table.options.has_set_damage, times)


@cache
def _of_base(base: int, is_set: bool, times: int) -> Amount:
    base = min(max(1, base), len(DAMAGE_BASES))
    return multiplied(exactly(SET_DAMAGE[base - 1]) if is_set else damage_base(base), times)
