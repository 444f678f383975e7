"""Saves against statuses. The turn reminds the GM of them, and never rolls one unasked."""

from collections.abc import Sequence

from scarbook.effects import triggers
from scarbook.effects.changes import changed, own_parts
from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import Occasion
from scarbook.engine.creatures import Effect, Held
from scarbook.engine.definitions import Save, Trigger
from scarbook.engine.dice import dice
from scarbook.engine.statuses import end_status
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import SaveIsDue, SaveRolled
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.statuses import past_guard
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable


def save_against(table: PokemonTable, bearer: Pokemon, status: Affliction) -> Save | None:
    save = table.definition_of(status).save
    if save is None:
        return None
    if bearer.has(save.unless) and not bearer.is_spared_by(table.definition(save.unless)):
        return None
    for effect in table.effects_on(bearer):
        if "saving" in effect.definition.moments and _is_barred(table, bearer, effect, status):
            return None
    return save


def _is_barred(table: PokemonTable, bearer: Pokemon, effect: Effect, status: Affliction) -> bool:
    view = Viewpoint(table, Held(bearer, effect), Occasion(target=bearer, status=status.name))
    barring = (it for it in effect.definition.triggers if it.when == "saving" and it.interrupts)
    return any(view.holds(it.conditions) for it in barring)


def _bonus(table: PokemonTable, bearer: Pokemon) -> int:
    return changed(0, own_parts(table, bearer, "save"))


def number_needed(table: PokemonTable, bearer: Pokemon, status: Affliction, save: Save) -> int:
    """A save that is rolled after its turn has ended still has that turn's number."""
    turn = status.turns if table.whose_turn() is bearer else max(0, status.turns - 1)
    by_type = (needed for each, needed in save.needs_by_type if each in table.types_of(bearer))
    needed, weather = (
        min(by_type, default=save.needs[min(turn, len(save.needs) - 1)]),
        table.weather(),
    )
    needed -= _bonus(table, bearer)
    return needed - (dict(save.in_weather).get(weather.name, 0) if weather else 0)


def _unrolled(table: PokemonTable, bearer: Pokemon) -> list[tuple[Affliction, Save]]:
    """Those of the turn that it has, in the order in which they come."""
    statuses = bearer.statuses if bearer.up and table.whose_turn() is bearer else ()
    found = ((it, save_against(table, bearer, it)) for it in statuses if not it.has_saved)
    return sorted(((it, save) for it, save in found if save), key=lambda it: it[1].at == "turn_end")


def due_before_acting(table: PokemonTable, bearer: Pokemon) -> list[Affliction]:
    if not bearer.statuses or table.has_done_something(bearer) or table.what_stops(bearer):
        return []
    return [it for it, save in _unrolled(table, bearer) if save.at == "turn_start"]


def due_on_cutting_in(table: PokemonTable, bearer: Pokemon) -> list[Affliction]:
    found = ((it, save_against(table, bearer, it)) for it in bearer.statuses)
    return [it for it, save in found if save and save.at == "turn_start"]


def due_before_ending(table: PokemonTable, bearer: Pokemon) -> list[Affliction]:
    """One that only lets it act is of no more use."""
    early = due_before_acting(table, bearer)
    return [
        status
        for status, save in _unrolled(table, bearer)
        if not save.lets_it_act and (save.at == "turn_end" or status in early)
    ]


def roll_saves(scene: PokemonScene, bearer: Pokemon, statuses: Sequence[Affliction]) -> None:
    for status in statuses:
        save = save_against(scene.table, bearer, status)
        if save and bearer.up and bearer.has(status.name):
            roll_save(scene, bearer, status, save)


def _is_for_another_turn(table: PokemonTable, boss: Pokemon, status: Affliction) -> bool:
    """It keeps to the first turn that the boss has under it."""
    battle = table.battle
    if battle is None or Property.ONE_TURN_OF_A_BOSS not in table.definition_of(status).properties:
        return False
    if all(it.id != status.place for it in battle.places_of(boss.id)):
        status.place = battle.reached
    return status.place != battle.reached


def turn_begins(scene: PokemonScene, bearer: Pokemon) -> None:
    for status in scene.table.bearing(bearer).to_save_against:
        status.has_saved = bearer.turns > 1 and _is_for_another_turn(scene.table, bearer, status)
        if (
            bearer.up
            and not status.has_saved
            and (save := save_against(scene.table, bearer, status))
        ):
            needed = number_needed(scene.table, bearer, status, save)
            scene.emit(SaveIsDue(bearer, status.name, save, needed))


def turn_ends(scene: PokemonScene) -> None:
    """A failed save holds for the turn in which it was rolled."""
    for creature in scene.bearers.values():
        for status in creature.statuses:
            if status.stops_turn or status.last_save:
                status.stops_turn, status.last_save = False, 0


def count_turn(scene: PokemonScene, bearer: Pokemon) -> None:
    """For a status whose saves get easier, and which ends after the last."""
    for status in scene.table.bearing(bearer).to_save_against:
        save = scene.table.definition_of(status).save
        if save and len(save.needs) > 1 and not bearer.dead:
            status.turns += 1
            if status.turns >= len(save.needs):
                end_status(scene, "save", bearer, status.name)


def roll_save(scene: PokemonScene, bearer: Pokemon, status: Affliction, save: Save) -> None:
    table, needed = scene.table, number_needed(scene.table, bearer, status, save)
    d20 = scene.roll(f"save against {status.name}", dice(1, 20), bearer)
    passes, total = d20 >= needed, d20 + _bonus(table, bearer)
    has_mishap = not passes and total <= save.mishap_on
    status.has_saved, status.last_save = True, max(1, total)
    saving: Occasion[Pokemon] = Occasion(
        target=bearer, status=status.name, effects=triggers.in_play(scene, [bearer])
    )
    status.stops_turn = table.in_battle(bearer) and (
        has_mishap or (save.lets_it_act and not passes)
    )
    is_turn_spent = status.stops_turn or (not passes and save.at == "turn_end")
    if is_turn_spent and table.battle and table.whose_turn() is bearer:
        table.battle.note_action(bearer)  # So that switching out and in brings no second try.
    scene.emit(SaveRolled(bearer, status, save, d20, needed))
    if passes and not save.lets_it_act:
        end_status(scene, "save", bearer, status.name)
    elif has_mishap:
        effect = Effect(table.definition_of(status), status)
        with then_morale(scene, bearer):
            steps = past_guard(scene, bearer, effect, save.mishap)
            triggers.run_timed(scene, Held(bearer, effect), Trigger(when=""), steps, "save")
    triggers.follow(scene, "saving", bearer, saving)
    scene.settle()
