"""What each step of a status, a trait or an item does in Last Odyssey."""

from collections.abc import Callable

from scarbook.engine.amounts import exactly
from scarbook.engine.definitions import Step
from scarbook.engine.scene import Landing
from scarbook.engine.statuses import end_statuses, is_cured_by
from scarbook.engine.steps import drinker, remind
from scarbook.games.odyssey.events import Harm
from scarbook.games.odyssey.rules import damage, glamors, injuries, statuses
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable

Lands = Landing[Character]


def _lose(scene: OdysseyScene, it: Lands) -> None:
    is_share = it.step.amount is not None and it.step.amount.share is not None
    damage.hurt(scene, it.target, it.number, Harm(it.origin.cause, is_share=is_share))


def _drain(scene: OdysseyScene, it: Lands) -> None:
    _lose(scene, it)
    if source := drinker(scene.table, it):
        damage.refill(scene, source, it.origin.cause, hp=it.number)


def _restore(scene: OdysseyScene, it: Lands) -> None:
    target, amount, mp = it.target, it.step.amount, it.number
    if amount and amount.share:
        mp = max(it.step.least, amount.total(0, target.max_mp, target.mp))
    damage.refill(scene, target, it.origin.cause, mp=mp)


def _heal(scene: OdysseyScene, it: Lands) -> None:
    damage.refill(scene, it.target, it.origin.cause, hp=it.number)


def _revive(scene: OdysseyScene, it: Lands) -> None:
    damage.revive(scene, it.target, it.step.amount or exactly(1), it.number)


def _injure(scene: OdysseyScene, it: Lands) -> None:
    detail = it.origin.cause.effect and f"from {it.origin.cause.effect}"
    for _ in range(it.number):
        injuries.injure(scene, it.target, "injured outright", detail, it.origin.cause)


def _status(scene: OdysseyScene, it: Lands) -> None:
    statuses.afflict(scene, it.target, it.step.name, source=it.origin.source)


def _cure(scene: OdysseyScene, it: Lands) -> None:
    name, rule = it.step.name, it.origin.cause.rule
    glamors.cure_glamors(scene, it.target, name)
    end_statuses(scene, rule, it.target, lambda status: is_cured_by(scene.table, status, name))


def _shell(scene: OdysseyScene, it: Lands) -> None:
    user = it.origin.source if it.origin.cause.move else None
    glamors.give_shell(scene, it.target, it.number, user.element if user else "")


def _glamor(scene: OdysseyScene, it: Lands) -> None:
    glamors.move_glamor(scene, it.target, it.step.verb, it.step.name)


STEPS: dict[str, Callable[[OdysseyScene, Lands], None]] = {
    "lose": _lose,
    "drain": _drain,
    "heal": _heal,
    "restore": _restore,
    "revive": _revive,
    "shell": _shell,
    "injure": _injure,
    "mend": lambda scene, it: injuries.mend(scene, it.target, it.number, it.origin.cause),
    "status": _status,
    "cure": _cure,
    "charm": _glamor,
    "hex": _glamor,
    "remind": remind,
}


def can_take(table: OdysseyTable, step: Step, target: Character) -> bool:
    if step.verb == "revive":
        return target.condition == "down"
    if step.verb == "charm" and glamors.what_bars_charms(table, target):
        return False
    return target.up and (step.verb not in ("charm", "hex") or table.in_battle(target))
