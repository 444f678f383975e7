"""Regaining HP, and healing injuries within the daily limit."""

from scarbook.engine.clock import day_of
from scarbook.engine.events import Cause
from scarbook.games.pokemon.events import GotUp, Healed, InjuriesHealed, MovesRestored
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable


def allowance(table: PokemonTable, patient: Pokemon, minute: int) -> int:
    """How many more injuries may heal on the day of that minute."""
    used = patient.healed if patient.healed_on == day_of(minute) else 0
    return max(0, table.options.injuries_per_day - used)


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
    scene: PokemonScene, patient: Pokemon, count: int, rule: str, minute: int | None = None
) -> None:
    cap = patient.hp_cap
    patient.injuries -= count
    scene.emit(InjuriesHealed(patient, count, cap, rule, minute or scene.table.now))


def restore_moves(scene: PokemonScene, creature: Pokemon, rule: str, used_by: int) -> None:
    """Those that were spent on that day or before."""
    if moves := [move for move, day in creature.daily_spent.items() if day <= used_by]:
        scene.emit(MovesRestored(creature, moves, rule))
    for move in moves:
        del creature.daily_spent[move]


def regain(scene: PokemonScene, patient: Pokemon, amount: int, cause: Cause) -> None:
    """Raise HP, as far as the cap."""
    hp = patient.hp
    patient.hp = min(patient.hp_cap, hp + amount)
    scene.emit(Healed(patient, amount, hp, cause))
    if hp <= 0 < patient.hp:
        scene.emit(GotUp(patient))
