"""Gaining and curing statuses, and what they do as turns and rounds go by."""

from collections.abc import Sequence
from itertools import product

from msgspec import structs

from scarbook.effects import guards, triggers
from scarbook.engine import timers
from scarbook.engine.creatures import Effect
from scarbook.engine.definitions import Step, any_step
from scarbook.engine.statuses import (
    CURE_WORDS,
    bear,
    end_statuses,
    is_cured_by,
    make_way_for,
    status_named,
)
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import (
    Immune,
    StatusGained,
    StatusNeedsAnother,
    StatusTooWeak,
)
from scarbook.games.pokemon.moves import LOSSES
from scarbook.games.pokemon.properties import Property, is_affliction
from scarbook.games.pokemon.rules import damage, stages
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonScene

IDLE = "idle"
"""In a scene's memory: the turn that ends had no Standard Action."""
_MOST_DOUBLINGS = 20


def afflict(
    scene: PokemonScene,
    bearer: Pokemon,
    given: Affliction,
    ignored: tuple[str, ...] = (),
) -> None:
    """`given` is the status as a first one would be. `ignored` is as for the hit that gives it."""
    table, definition = scene.table, scene.table.definition(given.name)
    if immune := definition.immune_among(table.types_of(bearer)):
        scene.emit(Immune(bearer, given.name, immune[0]))
        return
    if definition.needs and not (
        bearer.has(definition.needs) or (definition.is_mark and not given.source)
    ):
        scene.emit(StatusNeedsAnother(bearer, definition))
        return
    if Property.IS_A_DECOY in definition.properties:
        given.amount = bearer.max_hp // 4 + 1
    source = table.creatures.get(given.source or 0)
    gaining = guards.before_change(
        scene, "gaining-status", bearer, source, status=given.name, ignored=ignored
    )
    if gaining.is_blocked or not make_way_for(scene, "status", bearer, given.name):
        return
    timer = given.timer or timers.usual_timer(table, bearer, given.name)
    is_shared = Property.ONE_FOR_EACH_GIVER not in definition.properties
    status = status_named(
        (it for it in bearer.statuses if is_shared or it.source == given.source), given.name
    )
    if status is None:
        status = structs.replace(given, timer=timer)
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
        status.for_the_battle |= given.for_the_battle
        status.amount = given.amount
        is_replaced = bearer.turns > 1 or Property.HAS_NAMED_TYPES in definition.properties
        status.named = tuple(dict.fromkeys((() if is_replaced else status.named) + given.named))
        bearer.statuses = list(bearer.statuses)  # So that what lies on it is worked out anew.
    bear(scene, bearer, status)
    scene.emit(StatusGained(bearer, status))
    triggers.follow(scene, "gaining-status", bearer, gaining)


def cure_afflictions(scene: PokemonScene, rule: str, bearer: Pokemon, name: str) -> bool:
    """What is no affliction is cured only by its own name."""

    def is_cured(status: Affliction) -> bool:
        is_reached = name not in CURE_WORDS or is_affliction(scene.table.definition_of(status))
        return is_reached and is_cured_by(scene.table, status, name)

    if name == "stages" and bearer.stages:
        stages.end_stages(scene, bearer)
        return True
    return end_statuses(scene, rule, bearer, is_cured)


def run_effects(scene: PokemonScene, bearer: Pokemon, *moments: str) -> None:
    """Traits come first, and the weather last."""
    table, bearers = scene.table, scene.bearers
    if bearer.id not in bearers or (
        bearers.moments_of(bearer).isdisjoint(moments) and not bearers.is_on_all
    ):
        return
    effects = [it.effect for it in bearers.holdings(bearer).all]
    if weather := table.weather():
        effects.append(Effect(weather))
    if not (effects := [it for it in effects if not it.definition.moments.isdisjoint(moments)]):
        return
    with then_morale(scene, bearer):
        for effect, moment in product(effects, moments):
            for held, trigger, steps in triggers.due(scene, bearer, effect, moment):
                rule = "weather" if effect.definition is weather else "status"
                if trigger.to == "self":
                    steps = tuple(_due(scene, bearer, effect, moment, steps))
                triggers.run_timed(scene, held, trigger, steps, rule)


def _due(
    scene: PokemonScene, bearer: Pokemon, effect: Effect, moment: str, steps: Sequence[Step]
) -> Sequence[Step]:
    properties = effect.definition.properties
    is_idle = moment == "turn-end" and IDLE in scene.memory
    is_waived = (is_idle and Property.ONLY_WHEN_IT_ACTS in properties) or (
        Property.NOT_WHILE_IT_CANNOT_ACT in properties and scene.table.what_stops(bearer)
    )
    due = () if is_waived else past_guard(scene, bearer, effect, steps)
    if effect.status and Property.LOSS_DOUBLES in properties and any_step(steps, *LOSSES):
        turns = effect.status.doublings
        effect.status.doublings = min(turns + 1, _MOST_DOUBLINGS) if any_step(due, *LOSSES) else 0
        return [structs.replace(it, times=2**turns) if it.verb in LOSSES else it for it in due]
    return due


def past_guard(
    scene: PokemonScene, bearer: Pokemon, effect: Effect, steps: Sequence[Step]
) -> Sequence[Step]:
    """Without the steps that cost HP, for one that loses none to statuses."""
    if effect.definition.sort == "move" or Property.PASSES_GUARDS in effect.definition.properties:
        return steps
    harmless = [step for step in steps if step.verb not in (*LOSSES, "struggle")]
    if len(harmless) == len(steps) or not scene.table.effect_with(
        bearer, Property.NO_INDIRECT_LOSS
    ):
        return steps
    damage.name_protection(scene, bearer, Property.NO_INDIRECT_LOSS)
    return harmless
