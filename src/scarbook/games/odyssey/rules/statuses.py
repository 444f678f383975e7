"""Laying a status on a character."""

from scarbook.engine.statuses import lasting, prolong, start_timer, status_named
from scarbook.games.odyssey.state import HALVED_BY, Ailment, Character, OdysseyScene, title


def afflict(scene: OdysseyScene, victim: Character, name: str, rounds: int | None) -> None:
    halved = {stat: victim.total(stat) for stat, status in HALVED_BY.items() if status == name}
    status = status_named(victim.statuses, name)
    if status is None:
        status = Ailment(name=name, timer=start_timer(scene.table, rounds))
        victim.statuses.append(status)
    elif not prolong(scene.table, status, rounds) and not status.sleeping:
        scene.secret("statuses", f"{victim.name} is already {name}, for as long or longer.", victim)
        return
    status.sleeping = False
    text = f"{victim.name} is {name}"
    scene.say("statuses", f"{text}{lasting(scene.table, status)}.", victim, vaguely=f"{text}.")
    for stat, before in halved.items():
        if victim.total(stat) != before:
            scene.say("totals", f"{title(stat)} {before} → {victim.total(stat)}.", victim)
