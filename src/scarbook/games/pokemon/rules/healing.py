"""Regaining HP, and healing injuries within the daily limit."""

from scarbook.engine.clock import day_of
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.wording import injuries, listed


def allowance(table: PokemonTable, patient: Pokemon, minute: int) -> int:
    """How many more injuries may heal on the day of that minute."""
    used = patient.healed if patient.healed_on == day_of(minute) else 0
    return max(0, table.options.injuries_per_day - used)


def use_allowance(patient: Pokemon, count: int, minute: int) -> None:
    if patient.healed_on != day_of(minute):
        patient.healed_on, patient.healed = day_of(minute), 0
    patient.healed += count


def heal_one(scene: PokemonScene, patient: Pokemon, minute: int, rule: str, how: str) -> bool:
    """Heal an injury if there is one, and the day allows it."""
    if not (patient.healable and allowance(scene.table, patient, minute)):
        return False
    use_allowance(patient, 1, minute)
    lose_injuries(scene, patient, 1, rule, how)
    return True


def lose_injuries(scene: PokemonScene, patient: Pokemon, count: int, rule: str, how: str) -> None:
    """`how` opens the line, and reads as "Ash treats Pika"."""
    had, cap = patient.injuries, patient.hp_cap
    patient.injuries -= count
    raised = f" Max HP is now {patient.hp_cap}." if patient.hp_cap != cap else ""
    scene.say(rule, f"{how}: {had} → {injuries(patient.injuries)}.{raised}", patient)


def restore_moves(scene: PokemonScene, creature: Pokemon, rule: str, used_by: int) -> None:
    """Those that were spent on that day or before."""
    if moves := [move for move, day in creature.daily_spent.items() if day <= used_by]:
        scene.say(rule, f"{creature.name} can use {listed(moves)} again.", creature)
    for move in moves:
        del creature.daily_spent[move]


def regain(scene: PokemonScene, patient: Pokemon, amount: int, rule: str, how: str) -> None:
    """Raise HP, as far as the cap. `how` reads as "Pika heals 20"."""
    hp = patient.hp
    patient.hp = min(patient.hp_cap, hp + amount)
    text = f"{patient.name} {how}: {hp} → {patient.hp}."
    scene.say(rule, text, patient, vaguely=f"{patient.name} recovers, and looks {patient.health}.")
    if hp + amount > patient.hp_cap and patient.hp_cap < patient.max_hp:
        text = f"With {injuries(patient.injuries)}, HP stops at {patient.hp_cap}."
        scene.say("cap", text, patient)
    if hp <= 0 < patient.hp:
        scene.announce("faint", f"{patient.name} is up again.", patient)
