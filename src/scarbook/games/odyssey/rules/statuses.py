"""Gaining statuses, and what they do as turns and rounds go by."""

from scarbook.effects import guards, triggers
from scarbook.engine import timers
from scarbook.engine.creatures import Timer
from scarbook.engine.definitions import Step
from scarbook.engine.statuses import bear, end_status, end_statuses, make_way_for, status_named
from scarbook.games.odyssey.events import StackSpent, StatusAlreadyThere, StatusGained
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.state import Ailment, Character, OdysseyScene, OdysseyTable


def afflict(
    scene: OdysseyScene,
    victim: Character,
    name: str,
    timer: Timer | None = None,
    source: Character | None = None,
) -> None:
    table, before = scene.table, scene.table.totals(victim)
    gaining = guards.before_change(scene, "gaining-status", victim, source, status=name)
    if gaining.is_blocked or not make_way_for(scene, "statuses", victim, name):
        return
    if source and Property.ONE_AT_A_TIME in table.definition(name).properties:
        for other in [it for it in table if it is not victim and it.statuses]:
            end_statuses(
                scene, "statuses", other, lambda it: (it.name, it.source) == (name, source.id)
            )
    timer, is_news = timer or timers.usual_timer(table, victim, name), True
    status = status_named(victim.statuses, name)
    if status is None:
        this_round = table.battle.round if table.battle else 0
        status = Ailment(name=name, timer=timer, gained_in=this_round)
    else:
        is_news = timers.prolong(table, status, timer) or status.sleeping
    status.sleeping, count = False, status.count
    bear(scene, victim, status)
    is_news |= status.count != count
    status.source = source.id if source else status.source
    scene.emit(
        StatusGained(victim, status, before) if is_news else StatusAlreadyThere(victim, name)
    )
    triggers.follow(scene, "gaining-status", victim, gaining)


def spend_stack(scene: OdysseyScene, bearer: Character, name: str) -> None:
    if (status := status_named(bearer.statuses, name)) and status.count:
        status.count -= 1
        scene.emit(StackSpent(bearer, name, status.count + 1))
    else:
        end_status(scene, "statuses", bearer, name)


def _phase(scene: OdysseyScene, step: Step) -> int:
    is_loss = scene.table.vocabulary.verbs[step.verb].harms == "loss"
    return 0 if is_loss else 1 if step.verb == "heal" else 2


def end_round(scene: OdysseyScene) -> None:
    """All losses come first, then all healing, then the rest."""
    table = scene.table
    due = [
        found
        for each in (table.fighters() if scene.bearers else ())
        for effect in triggers.effects_of(table, each)
        for found in triggers.due(scene, each, effect, "round-end")
    ]
    for phase in range(3):
        for held, trigger, steps in due:
            now = [it for it in steps if _phase(scene, it) == phase]
            if now and triggers.is_in_force(table, held):
                triggers.run_timed(scene, held, trigger, now, "statuses")


def more_ap(table: OdysseyTable, character: Character, this_round: int) -> int:
    """A status changes AP from the round after the one in which it came, or else for one turn."""
    return sum(
        it.definition.ap
        for it in table.effects_on(character)
        if not it.status or it.status.gained_in < this_round or it.definition.lasts == "next turn"
    )


def mp_cost(table: OdysseyTable, character: Character, mp: int) -> int:
    return 2 * mp if mp and table.effect_with(character, Property.DOUBLE_MP) else mp
