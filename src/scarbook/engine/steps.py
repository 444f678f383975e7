"""Running the steps of statuses and traits, and the steps that mean the same in every game.

Nothing can loop. The effects of a moment are listed before any of them runs, so a status that a
step gives waits for the next such moment.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from scarbook.engine.creatures import C, Creature, Effect
from scarbook.engine.definitions import Definition, Move, Step, Steps
from scarbook.engine.events import Cause, Reminded
from scarbook.engine.scene import AnyScene, Landing, Origin, Scene
from scarbook.engine.table import Table


def is_in_force(table: Table[Any], bearer: Creature, effect: Effect) -> bool:
    still_there = effect.status is None or any(it is effect.status for it in bearer.statuses)
    return still_there and bearer.up and table.in_battle(bearer)


def cause_of(definition: Definition, rule: str, source: Creature | None = None) -> Cause:
    effect, is_used = definition.noun or definition.name, definition.sort == "item"
    return Cause(definition.rule or rule, effect, source, is_open=is_used)


def run_effect(
    scene: AnyScene,
    bearer: Creature,
    effect: Effect,
    steps: Iterable[Step],
    rule: str,
    targets: Sequence[Creature] = (),
) -> None:
    """The steps fall on the bearer, unless there are other targets, and stop if it goes down."""
    source = scene.table.creatures.get(effect.status.source) if effect.status else None
    origin = Origin(cause_of(effect.definition, rule, source), bearer)
    for step in steps:
        if bearer.up:
            scene.take_step(step, targets or [bearer], origin)


def drinker(table: Table[Any], landing: Landing[C]) -> C | None:
    """Who is healed by a drain. An item can be used outside battle too."""
    source, is_used = landing.origin.source, landing.origin.bearer is None
    return source if source and source.up and (is_used or table.in_battle(source)) else None


def remind(scene: AnyScene, it: Landing[Any]) -> None:
    scene.emit(Reminded(it.target, it.step.name, it.origin.cause))


def run_move_steps(
    scene: Scene[Any, C], user: C, move: Move, steps: Steps, targets: Sequence[C]
) -> None:
    """Players read what their own side suffers, which must not name a hidden user's move."""
    for step in steps:
        name = "" if user.unseen and step.verb != "remind" else move.name
        scene.take_step(step, targets, Origin(Cause("move", name, user, move.name)))
