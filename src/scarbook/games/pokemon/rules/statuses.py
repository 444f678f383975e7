"""Gaining and curing statuses, and what they do as turns and rounds go by."""

from collections.abc import Sequence
from itertools import product

from msgspec import structs

from scarbook.engine import timers
from scarbook.engine.creatures import Effect
from scarbook.engine.definitions import LOSSES, Moment, Step, any_step
from scarbook.engine.statuses import (
    CURE_WORDS,
    end_statuses,
    is_cured_by,
    make_way_for,
    status_named,
)
from scarbook.engine.steps import is_in_force, run_effect
from scarbook.games.pokemon.events import BossHasStatus, Immune, StatusGained, StatusTooWeak
from scarbook.games.pokemon.rules import damage, stages
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Affliction, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.vocabulary import Property

IDLE = "idle"
"""In a scene's memory: the turn that ends had no Standard Action."""
_MOST_DOUBLINGS = 20


def afflict(
    scene: PokemonScene,
    bearer: Pokemon,
    given: Affliction,
) -> None:
    """`given` is the status as a first one would be."""
    table = scene.table
    if immune := [it for it in bearer.types if it in table.definition(given.name).immune]:
        scene.emit(Immune(bearer, given.name, immune[0]))
        return
    if not make_way_for(scene, "status", bearer, given.name):
        return
    timer = given.timer or timers.usual_timer(table, bearer, given.name)
    status = status_named(bearer.statuses, given.name)
    if status is None:
        status = structs.replace(given, timer=timer)
        bearer.statuses.append(status)
    elif given.tier < status.tier:
        scene.emit(StatusTooWeak(bearer, status))
        return
    else:
        status.tier = min(bearer.edition.top_status_tier, max(given.tier, status.tier + 1))
        timers.prolong(table, status, timer)
        status.turns = 0
        status.persistent |= given.persistent
        status.source = given.source or status.source
        status.own_ticks = status.own_ticks if given.own_ticks is None else given.own_ticks
    scene.emit(StatusGained(bearer, status))
    if (
        max(bearer.all_bars, bearer.turns) > 1
        and given.name in table.built_in().statuses
        and is_affliction(table, status)
    ):
        scene.emit(BossHasStatus(bearer))


def is_affliction(table: PokemonTable, status: Affliction) -> bool:
    return Property.NO_AFFLICTION not in table.definition_of(status).properties


def cure_afflictions(scene: PokemonScene, rule: str, bearer: Pokemon, name: str) -> bool:
    """What is no affliction is cured only by its own name."""

    def is_cured(status: Affliction) -> bool:
        is_reached = name not in CURE_WORDS or is_affliction(scene.table, status)
        return is_reached and is_cured_by(scene.table, status, name)

    if name == "stages" and bearer.stages:
        stages.end_stages(scene, bearer)
        return True
    return end_statuses(scene, rule, bearer, is_cured)


def run_effects(scene: PokemonScene, bearer: Pokemon, *moments: Moment) -> None:
    """Traits come first, and the weather last."""
    table = scene.table
    if not (bearer.statuses or bearer.traits or (table.battle and table.battle.weather)):
        return
    effects = table.effects_on(bearer)
    if (weather := table.weather()) and set(weather.immune).isdisjoint(bearer.types):
        effects.append(Effect(weather))
    with then_morale(scene, bearer):
        for effect, moment in product(effects, moments):
            if effect.definition.steps_at(moment) and is_in_force(table, bearer, effect):
                rule = "weather" if effect.definition is weather else "status"
                run_effect(scene, bearer, effect, _due(scene, bearer, effect, moment), rule)


def _due(scene: PokemonScene, bearer: Pokemon, effect: Effect, moment: Moment) -> Sequence[Step]:
    properties, steps = effect.definition.properties, effect.definition.steps_at(moment)
    is_idle = moment == "turn_end" and IDLE in scene.memory
    is_waived = (is_idle and Property.ONLY_WHEN_IT_ACTS in properties) or (
        Property.NOT_WHILE_IT_CANNOT_ACT in properties and scene.table.what_stops(bearer)
    )
    due = () if is_waived else past_guard(scene, bearer, steps)
    if effect.status and Property.LOSS_DOUBLES in properties and any_step(steps, *LOSSES):
        turns = effect.status.doublings
        effect.status.doublings = min(turns + 1, _MOST_DOUBLINGS) if any_step(due, *LOSSES) else 0
        return [structs.replace(it, times=2**turns) if it.verb in LOSSES else it for it in due]
    return due


def past_guard(scene: PokemonScene, bearer: Pokemon, steps: Sequence[Step]) -> Sequence[Step]:
    """Without the steps that cost HP, for one that loses none to statuses."""
    harmless = [step for step in steps if step.verb not in (*LOSSES, "struggle")]
    if len(harmless) == len(steps) or not scene.table.effect_with(
        bearer, Property.NO_INDIRECT_LOSS
    ):
        return steps
    damage.credit(scene, bearer, Property.NO_INDIRECT_LOSS)
    return harmless
