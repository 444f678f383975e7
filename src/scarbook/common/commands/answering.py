"""The part of `use` that takes an offer, or runs an ability that its owner chooses."""

from collections.abc import Sequence
from typing import Any

from scarbook.effects import offers, taking_back
from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import MOMENTS, REACHES, Occasion
from scarbook.effects.triggers import effects_of
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import Creature, Held
from scarbook.engine.definitions import Trigger, short
from scarbook.engine.events import Cause, Reminded
from scarbook.engine.lookup import unless_out
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.wording import as_name, listed


def choice_called(table: Table[Any], user: Creature, name: str) -> tuple[Held[Any], Trigger] | None:
    """An effect of its own that it can only choose or be offered, and not use as a move."""
    if (move := user.move_to_use(name)) and not offers.is_only_offered(table, move):
        return None
    found = [
        (Held(user, effect), trigger)
        for effect in effects_of(table, user)
        if key(name) in (key(effect.name), key(short(effect.name)))
        for trigger in effect.definition.triggers
        if trigger.is_offer
    ]
    return min(found, key=lambda it: it[1].when != "chosen", default=None)


def offer_meant(waiting: Sequence[Offer], named: Sequence[Creature]) -> Offer | None:
    """Of several with one name, a target tells which."""
    ids = {each.id for each in named}
    return next(
        (
            it
            for it in waiting
            if it.trigger.to == "named" or ids <= {it.who, it.attacker, it.target, it.about}
        ),
        None,
    )


def choose(
    scene: AnyScene, held: Held[Any], trigger: Trigger, targets: Sequence[Creature], *, free: bool
) -> None:
    user, name = held.bearer, as_name(held.effect.name)
    if trigger.frees:
        raise Refused(f"No offer of {name} is open. Use the move itself, with --free.")
    if trigger.when != "chosen" and not free:
        whom = user.name if trigger.reach == "self" else REACHES[trigger.reach]
        moment = MOMENTS[trigger.when]
        is_before = trigger.interrupts and trigger.reach != "self"
        when = (moment.before if is_before else moment.phrase).format(whom)
        reason = offers.why_not(scene.table, held, trigger, 0)
        reason = reason or f"{name} is offered {when}, and no such offer is open."
        raise Refused(f"{reason} --free allows it.")
    if trigger.when == "chosen" and (reason := unless_out(user)):
        raise Refused(reason)
    if trigger.is_aimed and not targets:
        raise Refused(f"Name whom {name} is used on.")
    if targets and not trigger.is_aimed and [each.id for each in targets] != [user.id]:
        raise Refused(f"{name} takes no target, so leave out {listed(it.name for it in targets)}.")
    occasions: list[Occasion[Any]] = [
        Occasion(attacker=it, target=user)
        if trigger.to == "attacker"
        else Occasion(attacker=user, target=it)
        for it in targets or [user]
    ]
    views = [Viewpoint(scene.table, held, it) for it in occasions]
    for view in () if free else views:
        if reason := offers.why_not_chosen(view, trigger):
            raise Refused(f"{reason} --free allows it.")
    offers.lapse(scene.table)
    taking_back.choose(scene, held, trigger, occasions, free=free)
    if trigger.interrupts:
        text = "With no offer open, it changes no attack. `amend` or `set` can put one right."
        scene.emit(Reminded(user, text, Cause("offers", name)))
