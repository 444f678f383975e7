"""Gaining statuses, and what they do as turns and rounds go by."""

from collections.abc import Sequence

from scarbook.engine import timers
from scarbook.engine.creatures import Effect, Timer
from scarbook.engine.definitions import LOSSES, Moment, Step
from scarbook.engine.statuses import make_way_for, status_named
from scarbook.engine.steps import is_in_force, run_effect
from scarbook.games.odyssey.events import StatusAlreadyThere, StatusGained
from scarbook.games.odyssey.state import Ailment, Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.vocabulary import Property


def afflict(
    scene: OdysseyScene,
    victim: Character,
    name: str,
    timer: Timer | None = None,
    source: Character | None = None,
) -> None:
    table, before = scene.table, scene.table.totals(victim)
    if not make_way_for(scene, "statuses", victim, name):
        return
    timer, is_news = timer or timers.usual_timer(table, victim, name), True
    status = status_named(victim.statuses, name)
    if status is None:
        this_round = table.battle.round if table.battle else 0
        status = Ailment(name=name, timer=timer, gained_in=this_round)
        victim.statuses.append(status)
    else:
        is_news = timers.prolong(table, status, timer) or status.sleeping
    status.sleeping = False
    status.source = source.id if source else status.source
    scene.emit(
        StatusGained(victim, status, before) if is_news else StatusAlreadyThere(victim, name)
    )


def touched_by(table: OdysseyTable, bearer: Character, effect: Effect) -> list[Character]:
    if Property.WHOLE_SIDE not in effect.definition.properties:
        return [bearer]
    return [each for each in table.fighters() if each.in_party == bearer.in_party]


def _run(scene: OdysseyScene, bearer: Character, effect: Effect, steps: Sequence[Step]) -> None:
    if steps and is_in_force(scene.table, bearer, effect):
        run_effect(
            scene, bearer, effect, steps, "statuses", touched_by(scene.table, bearer, effect)
        )


def run_effects(scene: OdysseyScene, bearer: Character, moment: Moment) -> None:
    for effect in scene.table.effects_on(bearer):
        _run(scene, bearer, effect, effect.definition.steps_at(moment))


def _phase(step: Step) -> int:
    return 0 if step.verb in LOSSES else 1 if step.verb == "heal" else 2


def end_round(scene: OdysseyScene) -> None:
    """All losses come first, then all healing, then the rest."""
    table = scene.table
    due = [
        (each, it)
        for each in table.fighters()
        for it in table.effects_on(each)
        if it.definition.round_end
    ]
    for phase in range(3):
        for bearer, effect in due:
            _run(
                scene,
                bearer,
                effect,
                [it for it in effect.definition.round_end if _phase(it) == phase],
            )


def more_ap(table: OdysseyTable, character: Character, this_round: int) -> int:
    """A status changes AP from the round after the one in which it came."""
    effects = table.effects_on(character)
    return sum(
        it.definition.ap for it in effects if not it.status or it.status.gained_in < this_round
    )


def mp_cost(table: OdysseyTable, character: Character, mp: int) -> int:
    return 2 * mp if table.effect_with(character, Property.DOUBLE_MP) else mp
