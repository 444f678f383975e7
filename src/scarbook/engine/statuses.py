"""Giving way to statuses, and ending them."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from scarbook.engine.creatures import Creature, Status
from scarbook.engine.events import NothingToCure, StatusesEnded, WorseIsThere
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table

CURE_WORDS = ("all", "persistent", "volatile")
S = TypeVar("S", bound=Status)


def status_named(statuses: Iterable[S], name: str) -> S | None:
    return next((status for status in statuses if status.name == name), None)


def bear(scene: Scene[Any, Any], bearer: Creature, status: Status) -> None:
    """Lay a new status on a creature, or count one that it has as given again."""
    if any(it is status for it in bearer.statuses):
        stacks = scene.table.definition(status.name).stacks
        status.count = min(status.count + 1, stacks - 1) if stacks else 0
    else:
        bearer.statuses = [*bearer.statuses, status]
    scene.bearers.watch(bearer)


def end_statuses(
    scene: Scene[Any, Any], rule: str, creature: Creature, which: Callable[[Any], bool]
) -> bool:
    if not creature.statuses:
        return False
    if ended := {id(status): status.name for status in creature.statuses if which(status)}:
        creature.statuses = [status for status in creature.statuses if id(status) not in ended]
        names = list(dict.fromkeys(ended.values()))
        scene.emit(StatusesEnded(creature, names, rule))
        scene.referee.statuses_ended(scene, creature, names)
    return bool(ended)


def end_status(scene: Scene[Any, Any], rule: str, creature: Creature, name: str) -> None:
    end_statuses(scene, rule, creature, lambda status: status.name == name)


def is_cured_by(table: Table[Any], status: Status, name: str) -> bool:
    """`name` is a status's, or one of `CURE_WORDS`."""
    definition = table.definition_of(status)
    sort = "persistent" if definition.persistent else "volatile"
    return name in definition.names or (name in (sort, "all") and not definition.is_mark)


def cure(scene: Scene[Any, Any], rule: str, creature: Creature, name: str) -> None:
    if not end_statuses(scene, rule, creature, lambda it: is_cured_by(scene.table, it, name)):
        scene.emit(NothingToCure(creature, name, rule))


def make_way_for(scene: Scene[Any, Any], rule: str, bearer: Creature, name: str) -> bool:
    """End the milder status that this one replaces. False if a worse one keeps it out."""
    for status in bearer.statuses:
        if scene.table.definition_of(status).replaces == name:
            scene.emit(WorseIsThere(bearer, name, status.name, rule))
            return False
    end_status(scene, rule, bearer, scene.table.definition(name).replaces)
    return True


def names_in_use(table: Table[Any]) -> set[str]:
    return {name for it in table for name in (*it.traits, *(status.name for status in it.statuses))}


def end_statuses_with(
    scene: Scene[Any, Any], rule: str, creature: Creature, property_: str
) -> None:
    definition_of = scene.table.definition_of
    end_statuses(scene, rule, creature, lambda it: property_ in definition_of(it).properties)


def end_volatile(scene: Scene[Any, Any], rule: str, creature: Creature) -> None:
    end_statuses(scene, rule, creature, lambda status: not scene.table.is_persistent(status))


def defined_name(table: Table[Any], written: str) -> str:
    return table.catalog().name_for(written) or written.lower()
