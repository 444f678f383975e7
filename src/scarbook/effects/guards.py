"""The points outside an attack at which a game's rules let triggers have their say."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from msgspec import structs

from scarbook.effects import triggers
from scarbook.effects.occasions import Occasion
from scarbook.engine.creatures import Creature
from scarbook.engine.events import Cause
from scarbook.engine.scene import AnyScene

_OF_HARM = ("damaged", "downing", "downed")


def is_guarded(scene: AnyScene, victim: Creature, cause: Cause) -> bool:
    """If not, no effect has a say in this harm, and the two below can be left out."""
    if cause.hit and cause.hit.target is victim:
        return bool(cause.hit.effects)
    return triggers.may_be_awaited(scene, _OF_HARM, victim, cause.source)


def before_harm(
    scene: AnyScene, victim: Creature, amount: int, cause: Cause, downs: Callable[[int], bool]
) -> Occasion[Any]:
    """Its `damage` is what is left of the amount. `downs` says whether so much would down it."""
    if cause.hit and cause.hit.target is victim:
        harm: Occasion[Any] = structs.replace(cause.hit, damage=amount, is_blocked=False)
    else:
        attacker = cause.source if cause.is_open else None
        effects = triggers.in_play(scene, [victim, attacker])
        harm = Occasion(attacker=attacker, target=victim, effects=effects, damage=amount)
    harm.cause = cause.definition
    if amount:
        triggers.interrupt(scene, "damaged", victim, harm)
    if not harm.is_blocked and victim.up and downs(amount):
        if harm.attacker and harm.attacker is not victim:
            triggers.interrupt(scene, "downing", harm.attacker, harm)
        if not harm.is_endured:
            triggers.interrupt(scene, "downed", victim, harm)
    # A copy, since what a trigger does afterwards goes by the damage that it stopped.
    if harm.is_blocked:
        return structs.replace(harm, damage=0)
    if harm.is_endured:
        return structs.replace(harm, damage=bisect_left(range(amount), True, key=downs) - 1)
    return harm


def after_harm(scene: AnyScene, harm: Occasion[Any], was_up: bool) -> None:
    victim, attacker = harm.target, harm.attacker
    assert victim
    if harm.damage and was_up:
        triggers.follow(scene, "damaged", victim, harm)
    if was_up and not victim.up:
        triggers.follow(scene, "downed", victim, harm)
        if attacker and attacker is not victim:
            triggers.follow(scene, "downing", attacker, harm)


def before_change(
    scene: AnyScene, moment: str, target: Creature, source: Creature | None, **what: Any
) -> Occasion[Any]:
    """Before a status, a save or a move in stages. Then `triggers.follow` gets the result."""
    is_awaited = triggers.may_be_awaited(scene, (moment,), target, source)
    effects = triggers.in_play(scene, [target, source]) if is_awaited else ()
    occasion: Occasion[Any] = Occasion(attacker=source, target=target, effects=effects, **what)
    triggers.interrupt(scene, moment, target, occasion)
    return occasion
