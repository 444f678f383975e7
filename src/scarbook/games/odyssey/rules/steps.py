"""What each step of a status, a trait or an item does in Last Odyssey."""

from scarbook.effects import arguments, verbs
from scarbook.effects.steps import Landing, healed_by_drain, timer_of
from scarbook.effects.vocabulary import Verb
from scarbook.engine.amounts import exactly
from scarbook.engine.statuses import end_statuses, is_cured_by
from scarbook.games.odyssey.events import Harm
from scarbook.games.odyssey.rules import damage, glamors, injuries, statuses
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable

Lands = Landing[Character]


def _lose(scene: OdysseyScene, it: Lands) -> int:
    is_share = it.step.amount is not None and it.step.amount.share is not None
    return damage.hurt(scene, it.target, it.number, Harm(it.origin.cause, is_share=is_share))


def _drain(scene: OdysseyScene, it: Lands) -> None:
    if (lost := _lose(scene, it)) and (source := healed_by_drain(scene.table, it)):
        damage.refill(scene, source, it.origin.cause, hp=lost)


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
    statuses.afflict(
        scene,
        it.target,
        it.step.name,
        timer_of(scene, it.step, it.origin.user, it.target),
        it.origin.source,
    )


def _cure(scene: OdysseyScene, it: Lands) -> None:
    name, rule = it.step.name, it.origin.cause.rule
    glamors.cure_glamors(scene, it.target, name)
    end_statuses(scene, rule, it.target, lambda status: is_cured_by(scene.table, status, name))


def _shell(scene: OdysseyScene, it: Lands) -> None:
    user = it.origin.source if it.origin.cause.move else None
    glamors.give_shell(scene, it.target, it.number, user.element if user else "")


def _glamor(scene: OdysseyScene, it: Lands) -> None:
    glamors.move_glamor(scene, it.target, it.step.verb, it.step.name, it.origin.user)


def _can_be_hexed(table: OdysseyTable, target: Character) -> bool:
    return target.up and table.in_battle(target)


def _can_be_charmed(table: OdysseyTable, target: Character) -> bool:
    return _can_be_hexed(table, target) and not glamors.what_forbids_charms(table, target)


VERBS = {
    "lose": verbs.lose(_lose),
    "drain": verbs.drain(_drain),
    "heal": verbs.heal(_heal),
    "revive": verbs.revive(_revive),
    "status": verbs.status(_status),
    "cure": verbs.cure(_cure),
    "injure": verbs.injure(_injure),
    "mend": verbs.mend(
        lambda scene, it: injuries.mend(scene, it.target, it.number, it.origin.cause)
    ),
    "shell": Verb(
        arguments.AMOUNT,
        "gains a Shell of {}",
        "Gains a Shell",
        _shell,
        "It gives a Shell. One from an ability has its user's element.",
        helps="care",
    ),
    "restore": Verb(
        arguments.AMOUNT,
        "regains {}",
        "Regains MP",
        _restore,
        "It gives MP.",
        helps="care",
        pool="MP",
    ),
    "charm": Verb(
        arguments.STAT,
        "gains a charm on {}",
        "Gains a charm on",
        _glamor,
        "It moves a statistic up its track. `cure charms` ends them all.",
        _can_be_charmed,
        helps="boost",
    ),
    "hex": Verb(
        arguments.STAT,
        "gains a hex on {}",
        "Gains a hex on",
        _glamor,
        "It moves a statistic down its track. `cure hexes` ends them all, and `cure glamors` both.",
        _can_be_hexed,
    ),
    **verbs.SHARED_VERBS,
    **verbs.ATTACK_VERBS,
}
