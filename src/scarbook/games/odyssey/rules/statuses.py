"""Laying a status on a character."""

from scarbook.engine.statuses import prolong, start_timer, status_named
from scarbook.games.odyssey.events import StatusAlreadyThere, StatusGained
from scarbook.games.odyssey.state import HALVED_BY, Ailment, Character, OdysseyScene


def afflict(scene: OdysseyScene, victim: Character, name: str, rounds: int | None) -> None:
    halved = {stat: victim.total(stat) for stat, status in HALVED_BY.items() if status == name}
    status = status_named(victim.statuses, name)
    if status is None:
        status = Ailment(name=name, timer=start_timer(scene.table, rounds))
        victim.statuses.append(status)
    elif not prolong(scene.table, status, rounds) and not status.sleeping:
        scene.emit(StatusAlreadyThere(victim, name))
        return
    status.sleeping = False
    scene.emit(StatusGained(victim, status, halved))
