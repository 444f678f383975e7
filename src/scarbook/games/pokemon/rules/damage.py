"""Putting a wound on a creature. The sums are in `arithmetic`."""

from functools import lru_cache, partial
from typing import Any

from msgspec import structs

from scarbook.effects import guards
from scarbook.effects.occasions import Occasion
from scarbook.engine.clock import DAY
from scarbook.engine.definitions import Definition
from scarbook.engine.events import Cause
from scarbook.engine.statuses import end_statuses
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DamageKind, Wound
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import (
    BandageRuined,
    BarsLost,
    CapLowered,
    Damaged,
    DecoyHurt,
    Died,
    Downed,
    Fatal,
    HeavilyInjured,
    Injured,
    MarkersReached,
    MassivelyDamaged,
    Protected,
    SparedByRobust,
    SparedFromDeath,
    TicksCounted,
    Unharmed,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules.healing import end_temp_hp
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable


def blow(
    scene: PokemonScene,
    victim: Pokemon,
    amount: int,
    kind: DamageKind,
    cause: Cause,
    other_injuries: int = 0,
    attack_type: str = "",
) -> int:
    """Damage and all that follows from it but morale. Gives what triggers have left of it."""
    if not amount and not other_injuries:
        scene.emit(Unharmed(victim, cause))
        return 0
    if not guards.is_guarded(scene, victim, cause):
        _wound(scene, victim, amount, kind, cause, other_injuries, attack_type)
        return amount
    was_up, downs = victim.up, partial(_downs, scene.table, victim, kind, cause)
    harm = guards.before_harm(scene, victim, amount, cause, downs)
    if harm.damage or other_injuries:
        _wound(scene, victim, harm.damage, kind, cause, other_injuries, attack_type)
    guards.after_harm(scene, harm, was_up)
    return harm.damage


def _downs(
    table: PokemonTable, victim: Pokemon, kind: DamageKind, cause: Cause, amount: int
) -> bool:
    if amount < victim.hp:
        return False
    body = table.body_of(victim, cause.hit)
    wounds = victim.hp, victim.injuries, victim.temp_hp, victim.bars
    return _outcome(body, *wounds, amount, kind, 0)[0].hp <= 0


def _wound(
    scene: PokemonScene,
    victim: Pokemon,
    amount: int,
    kind: DamageKind,
    cause: Cause,
    other_injuries: int,
    attack_type: str,
) -> None:
    hp, had, body = victim.hp, victim.injuries, scene.table.body_of(victim, cause.hit)
    was_up = victim.up
    wound, drains = _outcome(
        body, hp, had, victim.temp_hp, victim.bars, amount, kind, other_injuries
    )
    if amount:
        victim.hp, victim.temp_hp = wound.hp_struck, victim.temp_hp - wound.soaked
        scene.emit(Damaged(victim, amount, kind, cause, hp, wound.soaked))
    if wound.endured:
        name_protection(scene, victim, Property.ENDURES)
    if victim.hp < hp:
        _disturb(scene, victim)
    if body.is_injurable:
        is_large = amount >= body.least_massive and kind in arithmetic.CAN_BE_MASSIVE
        _injuries(scene, victim, wound, hp, amount if is_large else 0, cause)
        if other_injuries:
            _gain(scene, victim, other_injuries)
            scene.emit(Injured(victim, other_injuries, cause))
    elif other_injuries or hp > 0 >= victim.hp:
        name_protection(scene, victim, Property.SOULLESS)
    is_harmed = victim.hp < hp or victim.injuries > had
    if wound.bars < victim.bars:
        _lose_bars(scene, victim, wound, cause)
    if is_harmed:
        _settle(scene, victim, body, wound, was_up, had, cause)
    if victim.statuses and amount and kind in arithmetic.SETS_OFF_DRAIN and not victim.dead:
        shake_off(scene, victim, attack_type, cause.hit)
    if drains:
        cause = Cause("drain", "", cause.source, cause.move, cause.is_open)
        _wound(scene, victim, victim.injuries, "loss", cause, 0, "")


@lru_cache(maxsize=16_384)
def _outcome(
    body: arithmetic.Body,
    hp: int,
    injuries: int,
    temp_hp: int,
    bars: int,
    amount: int,
    kind: DamageKind,
    other_injuries: int,
) -> tuple[Wound[int], bool]:
    """The wound, and whether a drain follows. `risk` asks the same again and again."""
    wound = arithmetic.wound(body, hp, injuries, temp_hp, bars, amount, kind, other_injuries)
    return wound, arithmetic.drain(kind, amount, injuries, wound) > 0


def injure(scene: PokemonScene, victim: Pokemon, count: int, cause: Cause) -> None:
    """Injuries that come without damage."""
    blow(scene, victim, 0, "loss", cause, other_injuries=count)


def name_protection(scene: PokemonScene, victim: Pokemon, property_: Property) -> None:
    if effect := scene.table.effect_with(victim, property_):
        scene.emit(Protected(victim, effect.name, property_))


def _injuries(
    scene: PokemonScene,
    victim: Pokemon,
    wound: Wound[int],
    hp_before: int,
    large_blow: int,
    cause: Cause,
) -> None:
    if wound.massive:
        _gain(scene, victim, 1)
        scene.emit(MassivelyDamaged(victim, large_blow, cause))
    elif large_blow:
        name_protection(scene, victim, Property.NO_MASSIVE_INJURY)
    if victim.all_bars == 1 and (victim.robust or wound.injuries > victim.injuries):
        _markers(scene, victim, hp_before, cause)


def _lose_bars(scene: PokemonScene, victim: Pokemon, wound: Wound[int], cause: Cause) -> None:
    lost, is_injured = victim.bars - wound.bars, wound.injuries > victim.injuries
    victim.bars, victim.hp = wound.bars, wound.hp
    if is_injured:
        _gain(scene, victim, 1)
    scene.emit(BarsLost(victim, lost, is_injured, cause))


def _is_ended_by_hit(victim: Pokemon, definition: Definition, attack_type: str) -> bool:
    by_any = Property.ENDS_WHEN_HIT in definition.properties and not victim.is_spared_by(definition)
    return by_any or attack_type in definition.ended_by


def shake_off(
    scene: PokemonScene, victim: Pokemon, attack_type: str = "", hit: Occasion[Any] | None = None
) -> None:
    """End the statuses that do not outlast the damage of an attack or a move."""
    definition_of, ignored = scene.table.definition_of, hit.ignored if hit else ()
    end_statuses(
        scene,
        "status",
        victim,
        lambda it: (
            it.name not in ignored and _is_ended_by_hit(victim, definition_of(it), attack_type)
        ),
    )


def faint(scene: PokemonScene, victim: Pokemon, hp: int, cause: Cause) -> None:
    """Its HP are set to so few, whatever protects it."""
    end_temp_hp(scene, victim)
    if victim.hp > hp:
        was_up, harm = victim.up, guards.before_harm(scene, victim, 0, cause, lambda _: False)
        _wound(scene, victim, victim.hp - hp, "loss", cause, 0, "")
        guards.after_harm(scene, harm, was_up)


def hurt_decoy(scene: PokemonScene, bearer: Pokemon, decoy: Affliction, amount: int) -> None:
    decoy.amount = max(0, decoy.amount - amount)
    scene.emit(DecoyHurt(bearer, decoy, amount))
    if not decoy.amount:
        end_statuses(scene, "status", bearer, lambda it: it is decoy)


def _disturb(scene: PokemonScene, victim: Pokemon) -> None:
    victim.break_rest()
    if victim.bandaged_until:
        victim.bandaged_until = None
        scene.emit(BandageRuined(victim))


def _markers(scene: PokemonScene, victim: Pokemon, hp_before: int, cause: Cause) -> None:
    first, end = _passed(hp_before, victim.hp, victim.max_hp, victim.robust)
    if end > first:
        _gain(scene, victim, end - first)
        scene.emit(MarkersReached(victim, first, end - first, cause))
    if victim.robust and len(set(_passed(hp_before, victim.hp, victim.max_hp, False))) > 1:
        scene.emit(SparedByRobust(victim))


@lru_cache(maxsize=4_096)
def _passed(hp_before: int, hp: int, max_hp: int, robust: bool) -> tuple[int, int]:
    reached = arithmetic.markers_reached
    return reached(hp_before, max_hp, robust), reached(hp, max_hp, robust)


def _gain(scene: PokemonScene, victim: Pokemon, count: int) -> None:
    victim.injuries += count
    restart_healing(scene.table, victim)


def restart_healing(table: PokemonTable, creature: Pokemon) -> None:
    creature.heals_at = table.now + DAY


def _settle(
    scene: PokemonScene,
    victim: Pokemon,
    body: arithmetic.Body,
    wound: Wound[int],
    was_up: bool,
    injuries_before: int,
    cause: Cause,
) -> None:
    """After losing HP or gaining an injury: the cap, death, fainting."""
    table, hp_struck = scene.table, victim.hp
    victim.hp = wound.hp
    if victim.injuries > injuries_before:
        scene.emit(CapLowered(victim, hp_struck))
    if wound.kills and (fatal := cause_of_death(table, victim)):
        victim.dead, victim.bandaged_until = True, None
        scene.emit(Died(victim, fatal, cause))
        return
    if injuries_before < arithmetic.HEAVY_INJURIES <= victim.injuries:
        scene.emit(HeavilyInjured(victim))
    if victim.hp <= 0:
        victim.wakes_at = None
    if was_up and not victim.up:
        scene.emit(Downed(victim))
        end_statuses(scene, "faint", victim, table.is_cured_by_fainting)
    if body.hp_kills or not body.is_injurable:
        return  # No house rule or friendly battle has spared it.
    if fatal := _fatal_wounds(structs.replace(body, injuries_kill=True, hp_kills=True), victim):
        scene.emit(SparedFromDeath(victim, fatal))


def cause_of_death(table: PokemonTable, creature: Pokemon) -> Fatal | None:
    return _fatal_wounds(table.body_of(creature), creature)


def _fatal_wounds(body: arithmetic.Body, creature: Pokemon) -> Fatal | None:
    if arithmetic.is_fatal(body, 1, creature.injuries):
        return "injuries"
    if arithmetic.is_fatal(body, creature.hp, 0):
        return "hp"
    return None


def count_ticks(scene: PokemonScene, creature: Pokemon, count: int) -> int:
    amount = count * creature.tick
    scene.emit(TicksCounted(creature, count, amount))
    return amount
