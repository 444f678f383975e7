"""Setting triggers off, and running them.

A trigger that interrupts runs at once. Any other waits in the scene until what set it off is over.
Nothing can loop: what a trigger does sets off no offer, and no trigger that has run for that cause.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from msgspec import structs

from scarbook.effects import offers
from scarbook.effects.events import AsideTold, TableRolled, Triggered
from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import MOMENTS, Occasion, reaches
from scarbook.effects.steps import Origin, cause_of, cause_of_move, take_step
from scarbook.engine.bearers import REACHES_OTHERS, Quality
from scarbook.engine.creatures import C, Creature, Effect, Held
from scarbook.engine.definitions import Definition, Step, Steps, Trigger, any_step
from scarbook.engine.events import Cause, Reminded
from scarbook.engine.scene import AnyScene, Scene
from scarbook.engine.statuses import end_status
from scarbook.engine.table import Table

_WITH_THE_FALLEN = ("hit", "damaged", "downed")
"""What these set off happens even if its bearer has just gone down."""


def effects_of(table: Table[Any], bearer: Creature) -> list[Effect]:
    """Its traits, its statuses, and those of its moves that wait to be offered."""
    return [*table.effects_on(bearer), *map(Effect, table.offered_moves(bearer))]


def in_play(scene: Scene[Any, C], parties: Sequence[C | None]) -> list[Held[C]]:
    """The effects of those involved, in their order, and then those of onlookers."""
    bearers = scene.bearers
    involved: dict[int, C] = {}
    found: list[Held[C]] = []
    for party in parties:
        if party is not None and party.id not in involved:
            involved[party.id] = party
            if party.id in bearers:
                found += bearers.holdings(party).active
    onlookers = bearers.having(_reaching_others(scene.passes_over))
    if onlookers or bearers.is_on_all:
        _add_from_afar(scene, involved, onlookers, found)
    return found


@lru_cache(maxsize=4)
def _reaching_others(passes_over: Callable[[Trigger], bool] | None) -> Quality:
    """By more than offers that would not be made."""

    def reaches_others(it: Definition) -> bool:
        assert passes_over
        if not it.reaches_others or it.properties:
            return it.reaches_others
        heeded = (each for each in it.triggers if not (each.is_offer and passes_over(each)))
        return structs.replace(it, triggers=tuple(heeded)).reaches_others

    return reaches_others if passes_over else REACHES_OTHERS


def _add_from_afar(
    scene: Scene[Any, C], involved: dict[int, C], onlookers: list[C], found: list[Held[C]]
) -> None:
    table, bearers = scene.table, scene.bearers
    if not any(map(table.in_battle, involved.values())):
        return
    for other in onlookers:
        if not (other.up and table.in_battle(other)):
            continue
        for held in bearers.holdings(other).far:
            if held.effect.definition.is_shared:
                friends = (it for it in involved.values() if it.in_party == other.in_party)
                have = [it.bearer for it in found if it.effect.name == held.effect.name]
                found += [Held(it, held.effect) for it in friends if it not in have]
            elif other.id not in involved:
                found.append(held)
    if bearers.is_on_all:
        found += [Held(it, each) for each in table.surroundings() for it in involved.values()]


def may_be_awaited(scene: AnyScene, moments: Iterable[str], *parties: Creature | None) -> bool:
    """By any effect that `in_play` would find."""
    bearers = scene.bearers
    if not bearers or bearers.is_on_all:
        return bearers.is_on_all
    for it in (*parties, *bearers.having(_reaching_others(scene.passes_over))):
        if it and it.id in bearers and not bearers.moments_of(it).isdisjoint(moments):
            return True
    return False


def is_awaited(moment: str, occasion: Occasion[Any]) -> bool:
    """Most moments are not, and this is much quicker than finding that out by `_answering`."""
    for held in occasion.effects:  # noqa: SIM110  `any` takes twice as long.
        if moment in held.effect.definition.moments:
            return True
    return False


def _answering(
    scene: AnyScene, moment: str, about: Creature, occasion: Occasion[Any], interrupts: bool
) -> Iterator[tuple[Held[Any], Trigger]]:
    """The conditions of each are read only when its turn comes."""
    for held in occasion.effects:
        if occasion.ignored and occasion.ignores(held):
            continue
        for trigger in held.effect.definition.triggers:
            is_now = trigger.when == moment and trigger.interrupts == interrupts
            if is_now and _answers(scene, held, trigger, about, occasion):
                yield held, trigger


def _answers(
    scene: AnyScene, held: Held[Any], trigger: Trigger, about: Creature, occasion: Occasion[Any]
) -> bool:
    """A move's offers stand while it is known, and its other triggers while it is used."""
    table, definition = scene.table, held.effect.definition
    if definition.sort == "move" and trigger.is_offer == held.is_in_use:
        return False
    if trigger.is_offer and scene.passes_over and scene.passes_over(trigger):
        return False
    if definition.sort == "weather" and definition.immune_among(
        table.vocabulary.types_of(table, held.bearer)
    ):
        return False
    view = Viewpoint(table, held, occasion)
    return (
        reaches(trigger.reach, held, about, occasion)
        and view.holds(trigger.conditions)
        and (
            not offers.why_not(table, held, trigger, offers.cost_of(view, trigger))
            or offers.is_paid_for(scene, offers.as_taken(scene, held, trigger, about))
        )
    )


def interrupt(scene: AnyScene, moment: str, about: Creature, occasion: Occasion[Any]) -> None:
    """Before something happens. What blocks it leaves nothing for later triggers, or any offer."""
    if not is_awaited(moment, occasion):
        return
    answering = _answering(scene, moment, about, occasion, interrupts=True)
    was_dodged, untaken = occasion.is_dodged, []

    def goes_on() -> bool:
        return not occasion.is_blocked and occasion.is_dodged == was_dodged

    while goes_on() and (found := next(answering, None)):
        held, trigger = found
        if occasion.redirected_to and any_step(trigger.does, "redirect"):
            continue
        taken = offers.as_taken(scene, held, trigger, about) if trigger.is_offer else None
        if trigger.is_offer and not taken:
            untaken.append(found)
            continue
        if offers.is_paid_for(scene, taken):
            steps = scene.memory[offers.TAKEN, taken]
        else:
            steps = begin(scene, held, trigger, occasion, free=bool(taken and taken.is_free))
        if taken:
            scene.memory[offers.TAKEN, taken] = steps
        verbs = scene.table.vocabulary.verbs
        occasion.changes += tuple((held, change) for change in trigger.changes)
        run(scene, held, trigger, occasion, [it for it in steps if verbs[it.verb].interrupts])
        later = [it for it in steps if not verbs[it.verb].interrupts]
        if later and not occasion.ignores(held) and _is_first_time(scene, held, trigger):
            scene.waiting.append(partial(_run_in_turn, scene, held, trigger, occasion, later))
    for held, trigger in untaken if goes_on() else ():
        offers.make(scene, held, trigger, about, occasion)


def would_block(scene: AnyScene, moment: str, about: Creature, occasion: Occasion[Any]) -> bool:
    """For one who is choosing a move: whether it is sure to come to nothing, time after time."""
    for held in occasion.effects:
        definition = held.effect.definition
        for it in definition.triggers:
            if it.when == moment and it.interrupts and not (it.is_offer or it.limit):
                is_sure = not definition.charges and any_step(it.does, "block")
                if is_sure and _answers(scene, held, it, about, occasion):
                    return True
    return False


def follow(scene: AnyScene, moment: str, about: Creature, occasion: Occasion[Any]) -> None:
    """After something has happened."""
    if not is_awaited(moment, occasion):
        return
    for held, trigger in _answering(scene, moment, about, occasion, interrupts=False):
        if trigger.is_offer:
            offers.make(scene, held, trigger, about, occasion)
        elif not _is_first_time(scene, held, trigger):
            continue
        elif held.is_in_use:
            run(scene, held, trigger, occasion, begin(scene, held, trigger, occasion))
        else:
            scene.waiting.append(partial(_run_in_turn, scene, held, trigger, occasion))


def happens(scene: AnyScene, moment: str, about: Creature) -> None:
    """For a moment that involves nobody else."""
    if may_be_awaited(scene, (moment,), about):
        follow(scene, moment, about, Occasion(target=about, effects=in_play(scene, [about])))


def _is_first_time(scene: AnyScene, held: Held[Any], trigger: Trigger) -> bool:
    which = held.bearer.id, held.effect.name, trigger
    is_echo = scene.is_settling and which in scene.have_run
    scene.have_run.add(which)
    return not is_echo


def _run_in_turn(
    scene: AnyScene,
    held: Held[Any],
    trigger: Trigger,
    occasion: Occasion[Any],
    steps: Sequence[Step] | None = None,
) -> None:
    if not (held.bearer.up or trigger.when in _WITH_THE_FALLEN):
        return
    if steps is None:
        cost = offers.cost_of(Viewpoint(scene.table, held, occasion), trigger)
        if offers.why_not(scene.table, held, trigger, cost):
            return
        steps = begin(scene, held, trigger, occasion)
    run(scene, held, trigger, occasion, steps)


def begin(
    scene: AnyScene,
    held: Held[Any],
    trigger: Trigger,
    occasion: Occasion[Any],
    cost: int | None = None,
    *,
    free: bool = False,
) -> Steps:
    """Pay for a trigger and roll its die. Gives the steps that it then has."""
    bearer, effect = held.bearer, held.effect
    only_alters = trigger.interrupts and not (trigger.is_offer or trigger.limit or trigger.cost)
    if trigger.is_offer or not (held.is_in_use or only_alters or MOMENTS[trigger.when].is_timed):
        scene.emit(Triggered(bearer, effect.definition, trigger.is_offer))
    if trigger.is_offer and effect.definition.sort != "move":
        tell_what_is_left(scene, held)
    if not free:
        if cost is None:
            cost = offers.cost_of(Viewpoint(scene.table, held, occasion), trigger)
        offers.spend(scene, held, trigger, cost)
        if effect.is_used_up:
            scene.waiting.append(partial(_end_used_up, scene, effect))
    if trigger.die is None:
        return trigger.does
    faces = scene.roll(effect.name, trigger.die, bearer)
    if most := trigger.at_most:
        needed = most.flat + Viewpoint(scene.table, held, occasion).terms(most)
        scene.emit(TableRolled(bearer, effect.name, trigger.die, faces, needed))
        return trigger.does if faces <= needed else ()
    scene.emit(TableRolled(bearer, effect.name, trigger.die, faces))
    rows = (it.does for it in trigger.results if it.lowest <= faces <= it.highest)
    return (*trigger.does, *next(rows, ()))


def tell_what_is_left(scene: AnyScene, held: Held[Any]) -> None:
    definition = held.effect.definition
    if definition.left_to_the_gm:
        cause = cause_of(definition, "triggers", is_used=True)
        scene.emit(Reminded(held.bearer, definition.left_to_the_gm, cause))
    if definition.aside:
        scene.emit(AsideTold(held.bearer, definition))


def _end_used_up(scene: AnyScene, effect: Effect) -> None:
    if not effect.is_used_up:
        return
    for bearer in list(scene.bearers.values()):
        if any(it is effect.status for it in bearer.statuses):
            end_status(scene, "triggers", bearer, effect.name)
    scene.referee.used_up(scene, effect.status)


def _recipients(view: Viewpoint, trigger: Trigger) -> list[Any]:
    table, held, to = view.table, view.held, trigger.to
    if to == "self" and table.vocabulary.on_others in held.effect.definition.properties:
        to = "side"
    if to in ("target", "named") and view.occasion.all_targets:
        return list(view.occasion.all_targets)
    to = "target" if to == "named" else to
    if to in ("self", "attacker", "target", "source"):
        return list(filter(None, [view.who(to)]))
    return [it for it in table.fighters() if reaches(to, held, it, view.occasion)]


def _is_among_them(view: Viewpoint, trigger: Trigger, recipient: Creature) -> bool:
    if not trigger.only:
        return True
    on_it: Occasion[Any] = Occasion(attacker=view.held.bearer, target=recipient)
    return Viewpoint(view.table, view.held, on_it).holds(trigger.only)


def _cause(scene: AnyScene, view: Viewpoint, trigger: Trigger, step: Step, rule: str) -> Cause:
    held, definition = view.held, view.held.effect.definition
    if held.is_in_use:
        return cause_of_move(held.bearer, view.occasion.move, step, view.occasion)
    # What falls on others is its bearer's doing, and what a status does to it is the giver's.
    source = view.who("source") if trigger.to == "self" else held.bearer
    if held.bearer.unseen and trigger.to != "self" and step.verb != "remind":
        return Cause(rule, "", source, is_open=False)
    return cause_of(definition, rule, source, is_used=False)


def run(
    scene: AnyScene,
    held: Held[Any],
    trigger: Trigger,
    occasion: Occasion[Any],
    steps: Iterable[Step],
    rule: str = "triggers",
) -> None:
    """No trigger gets a creature up again, unless it revives."""
    view, was_up = Viewpoint(scene.table, held, occasion), held.bearer.up
    for step in steps:
        if was_up and not held.bearer.up and not held.is_in_use:
            return
        verb = scene.table.vocabulary.verbs[step.verb]
        touched = [
            each
            for each in ([held.bearer] if step.is_own else _recipients(view, trigger))
            if (each.up or verb.helps != "care" or step.verb == "revive")
            and (step.is_own or _is_among_them(view, trigger, each))
        ]
        origin = Origin(_cause(scene, view, trigger, step, rule), held, occasion)
        take_step(scene, step, touched, origin)


def due(
    scene: AnyScene, bearer: Creature, effect: Effect, moment: str
) -> Iterator[tuple[Held[Any], Trigger, Steps]]:
    """For a moment that the order brings. A game runs these in its own order, with `run_timed`."""
    held = Held(bearer, effect)
    if moment in effect.definition.moments and is_in_force(scene.table, held):
        occasion = Occasion(effects=[held])
        for _, trigger in _answering(scene, moment, bearer, occasion, interrupts=False):
            if trigger.is_offer:
                offers.make(scene, held, trigger, bearer, occasion)
            else:
                yield held, trigger, begin(scene, held, trigger, occasion)


def is_in_force(table: Table[Any], held: Held[Any]) -> bool:
    bearer, status = held.bearer, held.effect.status
    still_there = status is None or any(it.status is status for it in table.effects_on(bearer))
    return still_there and bearer.up and table.in_battle(bearer)


def run_timed(
    scene: AnyScene, held: Held[Any], trigger: Trigger, steps: Iterable[Step], rule: str
) -> None:
    """Each is a cause of its own, whose consequences are over before the next begins."""
    if held.bearer.up:
        scene.waiting.appendleft(partial(run, scene, held, trigger, Occasion(), steps, rule))
        scene.settle()
