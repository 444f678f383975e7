"""Ending statuses: by a cure, or when their rounds run out."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from scarbook.engine.events import NothingToCure, StatusesEnded
from scarbook.engine.scene import Scene
from scarbook.engine.table import Battle, Creature, Status, Table, Timer

S = TypeVar("S", bound=Status)


def status_named(statuses: Iterable[S], name: str) -> S | None:
    return next((status for status in statuses if status.name == name), None)


def end_statuses(
    scene: Scene[Any, Any], rule: str, creature: Creature, which: Callable[[Any], bool]
) -> bool:
    ended = [status.name for status in creature.statuses if which(status)]
    if ended:
        creature.statuses = [status for status in creature.statuses if status.name not in ended]
        scene.emit(StatusesEnded(creature, ended, rule))
    return bool(ended)


def cure(scene: Scene[Any, Any], rule: str, creature: Creature, name: str) -> None:
    """End the status with this name, or with "all" every one."""
    if not end_statuses(scene, rule, creature, lambda status: name in (status.name, "all")):
        scene.emit(NothingToCure(creature, name, rule))


def start_timer(table: Table[Any], rounds: int | None) -> Timer | None:
    if not rounds:
        return None
    battle = table.battle
    if battle is None:
        return Timer(rounds, 1 + rounds, None)
    acting = table.whose_turn()
    place = battle.place_of(acting).id if acting else battle.reached
    return Timer(rounds, battle.round + rounds, place)


def prolong(table: Table[Any], status: Status, rounds: int | None) -> bool:
    """Given again, a status lasts to the later of its two ends. True if that is the new one."""
    timer = start_timer(table, rounds)
    if status.timer is None:
        return False
    if timer and _runs_out(table.battle, timer) <= _runs_out(table.battle, status.timer):
        return False
    status.timer = timer
    return True


def _runs_out(battle: Battle | None, timer: Timer) -> tuple[int, int]:
    """When a timer ends, in a form that compares."""
    return timer.round, battle.position(timer.place) if battle else -1


def rounds_left(battle: Battle | None, timer: Timer) -> int:
    if battle is None:
        return timer.rounds
    ahead = battle.position(timer.place) > battle.position(battle.reached)
    return min(timer.rounds, timer.round - battle.round + ahead)


def round_ends_left(battle: Battle | None, timer: Timer) -> int:
    return timer.round - battle.round if battle else timer.rounds


def turns_left(table: Table[Any], bearer: Creature, timer: Timer) -> int:
    """How many of its turns the bearer will end before the timer runs out."""
    battle = table.battle
    if battle is None or not table.in_battle(bearer):
        return rounds_left(battle, timer)
    this_round = battle.turn == bearer.id or battle.turn_to_come(bearer)
    last_round = battle.position(battle.place_of(bearer).id) < battle.position(timer.place)
    return round_ends_left(battle, timer) - 1 + this_round + last_round


def end_timers(
    scene: Scene[Any, Any],
    creatures: Iterable[Creature],
    which: Callable[[Timer], bool] = lambda _: True,
) -> None:
    """The dead keep what they had, so theirs end only if they come back."""
    for creature in creatures:
        for status in creature.statuses:
            if status.timer and (status.timer.over or which(status.timer)):
                status.timer.over = True
                if not creature.dead:
                    cure(scene, scene.referee.timer_rule(status), creature, status.name)
