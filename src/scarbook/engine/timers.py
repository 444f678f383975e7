"""Statuses that run out: after some rounds, or with a creature's turn."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter, is_
from typing import Any

from msgspec import structs

from scarbook.engine.battle import Battle
from scarbook.engine.creatures import Creature, Status, Timer
from scarbook.engine.scene import Scene
from scarbook.engine.statuses import end_statuses
from scarbook.engine.table import Table

_STATUSES = attrgetter("statuses")


def start_timer(table: Table[Any], rounds: int | None) -> Timer | None:
    if not rounds:
        return None
    battle = table.battle
    if battle is None:
        return Timer(rounds, 1 + rounds, None)
    acting = table.whose_turn()
    place = battle.reached
    if acting and all(it.id != place for it in battle.places_of(acting.id)):
        place = battle.place_of(acting).id  # It has cut in.
    return Timer(rounds, battle.round + rounds, place)


def until_turn(table: Table[Any], other: Creature, *, at_end: bool) -> Timer:
    """To the start or the end of the first turn of `other` that begins from now on."""
    battle = table.battle
    place = battle.place_of(other).id if battle and table.in_battle(other) else None
    return Timer(1, 0, place, turn_of=other.id, at_end=at_end)


def usual_timer(table: Table[Any], bearer: Creature, name: str) -> Timer | None:
    """For a status that is given with no end of its own."""
    lasts = table.definition(name).lasts
    if isinstance(lasts, int):
        this_round = table.battle.round if table.battle else 0
        return Timer(max(1, lasts), this_round + lasts + 1, None)
    if lasts == "this turn" and (acting := table.whose_turn()):
        return structs.replace(until_turn(table, acting, at_end=True), turn_has_begun=True)
    return until_turn(table, bearer, at_end=True) if lasts else None


def start_missing(scene: Scene[Any, Any]) -> None:
    """For statuses that were given before their definitions said how long they last."""
    table = scene.table
    for bearer in filter(table.in_battle, filter(_STATUSES, scene.bearers.values())):
        for status in bearer.statuses:
            status.timer = status.timer or usual_timer(table, bearer, status.name)


def prolong(table: Table[Any], status: Status, timer: Timer | None) -> bool:
    """Given again, a status lasts to the later of its two ends. True if that is the new one."""
    if status.timer is None:
        return False
    if timer and _runs_out(table, timer) <= _runs_out(table, status.timer):
        return False
    status.timer = timer
    return True


def awaited_place(battle: Battle, timer: Timer) -> int | None:
    """The next at which that creature has a turn, or else where it last stood."""
    places = battle.places_of(timer.turn_of)
    ahead = (it for it in battle.places_ahead() if it in places and battle.is_waiting(it))
    return next((it.id for it in (*ahead, *places)), timer.place)


def _runs_out(table: Table[Any], timer: Timer) -> tuple[int, int, bool]:
    """When a timer ends, in a form that compares: round, place, and whether after its turn."""
    battle = table.battle
    if battle is None:
        return (1, 0, timer.at_end) if timer.turn_of else (timer.round, -1, False)
    position, now = battle.position(awaited_place(battle, timer)), battle.position(battle.reached)
    if timer.turn_of is None:
        return timer.round, position, False
    if timer.turn_has_begun:
        return battle.round, now, True
    this_round = position > now and (
        not battle.places[position].creature or battle.is_waiting(battle.places[position])
    )
    return battle.round + (0 if this_round else 1), position, timer.at_end


def rounds_left(table: Table[Any], timer: Timer) -> int:
    if (battle := table.battle) is None:
        return timer.rounds
    last_round, position, _ = _runs_out(table, timer)
    this_round = 1 if position > battle.position(battle.reached) else 0
    return min(timer.rounds, last_round - battle.round + this_round)


def timed(scene: Scene[Any, Any]) -> list[Creature]:
    found = []
    for bearer in scene.bearers.values():  # Plain loops, since each turn asks several times.
        for status in bearer.statuses:
            if status.timer:
                found.append(bearer)
                break
    return found


def timers_of(creatures: Iterable[Creature]) -> list[Timer]:
    return [status.timer for each in creatures for status in each.statuses if status.timer]


def has_run_out(table: Table[Any], battle: Battle, timer: Timer) -> bool:
    """As the order comes to the place that it has just reached."""
    if timer.turn_of is None:
        return timer.place == battle.reached and timer.round <= battle.round
    if not (places := battle.places_of(timer.turn_of)):
        return timer.place == battle.reached
    return not table.creatures[timer.turn_of].up and any(it.id == battle.reached for it in places)


def turn_begins(scene: Scene[Any, Any], creature: Creature) -> None:
    if not (bearers := timed(scene)):
        return
    for timer in timers_of(bearers):
        timer.turn_has_begun = timer.turn_of == creature.id
    run_out(scene, bearers, lambda timer: timer.turn_has_begun and not timer.at_end)


def turn_is_over(scene: Scene[Any, Any]) -> None:
    if bearers := timed(scene):
        run_out(scene, bearers, lambda timer: timer.turn_has_begun)


def run_out(
    scene: Scene[Any, Any], bearers: list[Creature], which: Callable[[Timer], bool]
) -> None:
    """As the battle goes on, so that what a status does at its end comes about."""
    for bearer in bearers:
        for status in bearer.statuses:
            if status.timer and which(status.timer) and not bearer.dead:
                scene.referee.status_runs_out(scene, bearer, status)
    end_timers(scene, bearers, which)
    scene.settle()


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
                    rule = scene.table.definition(status.name).rule or "timed"
                    end_statuses(scene, rule, creature, partial(is_, status))
