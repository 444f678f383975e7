"""What time does to wounds. It passes from event to event, never minute by minute."""

from collections.abc import Collection

from scarbook.games.pokemon import harm
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.kernel.clock import DAY, HOUR, day_of, duration, moment
from scarbook.kernel.statuses import end_statuses, end_timers
from scarbook.kernel.wording import injuries, listed

EXTENDED_REST = 4 * HOUR


def allowance(table: PokemonTable, patient: Pokemon, minute: int) -> int:
    """How many more injuries may heal on the day of that minute."""
    used = patient.healed if patient.healed_on == day_of(minute) else 0
    return max(0, table.options.injuries_per_day - used)


def use_allowance(patient: Pokemon, count: int, minute: int) -> None:
    if patient.healed_on != day_of(minute):
        patient.healed_on, patient.healed = day_of(minute), 0
    patient.healed += count


def lose_injuries(scene: PokemonScene, patient: Pokemon, count: int, rule: str, how: str) -> None:
    """`how` opens the line, and reads as "Ash treats Pika"."""
    had, cap = patient.injuries, patient.hp_cap
    patient.injuries -= count
    raised = f" Max HP is now {patient.hp_cap}." if patient.hp_cap != cap else ""
    scene.say(rule, f"{how}: {had} → {injuries(patient.injuries)}.{raised}", patient)


def restore_moves(scene: PokemonScene, creature: Pokemon, rule: str) -> None:
    if creature.daily_spent:
        scene.say(rule, f"{creature.name} can use {listed(creature.daily_spent)} again.", creature)
        creature.daily_spent = {}


def pass_time(
    scene: PokemonScene, minutes: int, resting: Collection[Pokemon] = (), downtime: bool = True
) -> None:
    if not minutes:
        return
    table, resters = scene.table, {creature.id for creature in resting}
    end_timers(scene, table)
    for creature in table:
        if not creature.dead:
            _live(scene, creature, table.now + minutes, creature.id in resters, downtime)
    table.now += minutes


def _live(scene: PokemonScene, creature: Pokemon, end: int, resting: bool, downtime: bool) -> None:
    now = scene.table.now
    if not resting:
        creature.break_rest()
    # An injury that heals goes before a rest hour that ends in the same minute.
    while creature.injuries and creature.heals_at <= end:
        if resting:
            _rest(scene, creature, creature.heals_at - 1 - now, downtime)
            now = creature.heals_at - 1
        _heal_naturally(scene, creature)
    if resting:
        _rest(scene, creature, end - now, downtime)


def _heal_naturally(scene: PokemonScene, patient: Pokemon) -> None:
    now = patient.heals_at
    if allowance(scene.table, patient, now):
        use_allowance(patient, 1, now)
        patient.heals_at += DAY
        how = f"{patient.name} heals naturally on {moment(now)}"
        lose_injuries(scene, patient, 1, "natural", how)
    else:
        patient.heals_at = day_of(now) * DAY
        text = f"{patient.name} has healed all that a day allows: the next waits for midnight."
        scene.say("daily-limit", text, patient)


def _rest(scene: PokemonScene, creature: Pokemon, minutes: int, downtime: bool) -> None:
    """A stretch of rest in which the creature's injuries do not change."""
    if not minutes:
        return
    name, every = creature.name, creature.rest_every
    spells = (creature.rested + minutes) // every - creature.rested // every
    creature.rested += minutes
    creature.downtime = creature.downtime + minutes if downtime else 0
    if spells and creature.hp < creature.hp_cap:
        if creature.heavily_injured:
            scene.say("rest", f"{name} is Heavily Injured: rest brings no HP.", creature)
        elif each := creature.rest_ticks * creature.tick:
            how = f"rests {duration(spells * every)} at {each} HP every {duration(every)}"
            harm.regain(scene, creature, spells * each, "rest", how)
    if creature.downtime >= EXTENDED_REST:
        _extended_rest(scene, creature)


def _extended_rest(scene: PokemonScene, creature: Pokemon) -> None:
    rule, missing = "extended-rest", creature.hp_cap - creature.hp
    end_statuses(scene, rule, creature, lambda it: it.persistent and it.tier <= creature.tier)
    restore_moves(scene, creature, rule)
    if creature.points < creature.max_points:
        text = f"{creature.name}'s PP are restored: {creature.points} → {creature.max_points}."
        creature.points = creature.max_points
        scene.say(rule, text, creature)
    if missing and scene.table.options.extended_rest_hp == "full" and not creature.heavily_injured:
        harm.regain(scene, creature, missing, rule, "has an Extended Rest")
