"""Regaining HP, and healing injuries within the daily limit."""

from scarbook.engine.clock import day_of
from scarbook.engine.events import Cause
from scarbook.games.pokemon.events import (
    GotUp,
    Healed,
    InjuriesHealed,
    MovesRestored,
    Protected,
    TempHpEnded,
    TempHpGranted,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.wording import as_name


def healed_on_day(patient: Pokemon, minute: int) -> int:
    return patient.healed if patient.healed_on == day_of(minute) else 0


def allowance(table: PokemonTable, patient: Pokemon, minute: int) -> int:
    """How many more injuries may heal on the day of that minute."""
    return max(0, table.options.injuries_per_day - healed_on_day(patient, minute))


def use_allowance(patient: Pokemon, count: int, minute: int) -> None:
    if patient.healed_on != day_of(minute):
        patient.healed_on, patient.healed = day_of(minute), 0
    patient.healed += count


def heal_one(scene: PokemonScene, patient: Pokemon, minute: int, rule: str) -> bool:
    """Heal an injury if there is one, and the day allows it."""
    if not (patient.healable and allowance(scene.table, patient, minute)):
        return False
    use_allowance(patient, 1, minute)
    lose_injuries(scene, patient, 1, rule, minute)
    return True


def lose_injuries(
    scene: PokemonScene,
    patient: Pokemon,
    count: int,
    rule: str,
    minute: int | None = None,
    effect: str = "",
) -> None:
    cap = patient.hp_cap
    patient.injuries -= count
    scene.emit(InjuriesHealed(patient, count, cap, rule, minute or scene.table.now, effect))


def restore_moves(scene: PokemonScene, creature: Pokemon, rule: str, used_by: int) -> None:
    """Those that were last used on that day or before."""
    listed = [name for name, day in creature.daily_spent.items() if day <= used_by]
    learnt = [move for move in creature.moves if move.used and move.used_on <= used_by]
    for name in listed:
        del creature.daily_spent[name]
    for move in learnt:
        move.used = move.used_on = 0
    abilities, creature.used_today = map(as_name, creature.used_today), {}
    if names := list(dict.fromkeys([*listed, *(move.name for move in learnt), *abilities])):
        scene.emit(MovesRestored(creature, names, rule))


def regain(scene: PokemonScene, patient: Pokemon, amount: int, cause: Cause) -> None:
    """Raise HP, as far as the cap."""
    if effect := scene.table.effect_with(patient, Property.CANNOT_HEAL):
        scene.emit(Protected(patient, effect.name, Property.CANNOT_HEAL))
        return
    hp = patient.hp
    patient.hp = min(patient.hp_cap, hp + amount)
    scene.emit(Healed(patient, amount, hp, cause))
    if hp <= 0 and patient.up:
        scene.emit(GotUp(patient))


def wake(scene: PokemonScene, patient: Pokemon) -> None:
    """One whom an item has given HP need wait no longer."""
    if patient.wakes_at is not None:
        patient.wakes_at = None
        scene.emit(GotUp(patient))


def revive(scene: PokemonScene, patient: Pokemon, hp: int, effect: str = "") -> None:
    regain(scene, patient, max(0, max(1, hp) - patient.hp), Cause("faint", effect))
    wake(scene, patient)


def grant_temp_hp(scene: PokemonScene, bearer: Pokemon, granted: int) -> None:
    for barring in (Property.SOULLESS, Property.CANNOT_HEAL):
        if effect := scene.table.effect_with(bearer, barring):
            scene.emit(Protected(bearer, effect.name, barring))
            return
    old = bearer.temp_hp
    if granted >= old:
        bearer.temp_hp, bearer.temp_hp_age = granted, 0
    scene.emit(TempHpGranted(bearer, old, granted))


def end_temp_hp(scene: PokemonScene, bearer: Pokemon) -> None:
    if bearer.temp_hp:
        bearer.temp_hp = 0
        scene.emit(TempHpEnded(bearer))
