"""What each step of a status, a trait or an item does in Last Odyssey."""

from copy import copy
from functools import partial
from typing import Literal

from msgspec import structs

from scarbook.effects import arguments, verbs
from scarbook.effects.changes import Changes, changed
from scarbook.effects.occasions import Occasion
from scarbook.effects.steps import Landing, healed_by_drain, timer_of
from scarbook.effects.triggers import in_play
from scarbook.effects.vocabulary import Verb
from scarbook.engine.amounts import exactly
from scarbook.engine.statuses import end_statuses, is_cured_by, status_named
from scarbook.games.odyssey.ability import USE_OF_AN_ITEM, Ability
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.events import Harm, HealingChanged
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import arguments as own
from scarbook.games.odyssey.rules import damage, glamors, hits, injuries, stand_ins, statuses
from scarbook.games.odyssey.rules.field_steps import FIELD_VERBS, if_fighting
from scarbook.games.odyssey.rules.stand_ins import ARCHETYPE, RANDOM
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.statistics import ARCHETYPES
from scarbook.games.odyssey.the_book import BOOK
from scarbook.wording import as_name

Lands = Landing[Character]
_NO_ABILITY = Ability(name="")


def _lose(scene: OdysseyScene, it: Lands) -> int:
    is_share = it.step.amount is not None and it.step.amount.share is not None
    return damage.hurt(scene, it.target, it.number, Harm(it.origin.cause, is_share=is_share))


def _drain(scene: OdysseyScene, it: Lands) -> None:
    if (lost := _lose(scene, it)) and (source := healed_by_drain(scene.table, it)):
        damage.refill(scene, source, it.origin.cause, hp=lost)


def _mp_of(it: Lands) -> int:
    """A share is of MP, where the step's own number takes it to be of HP."""
    if (amount := it.step.amount) and amount.share:
        return max(it.step.least, amount.total(0, it.target.max_mp, it.target.mp))
    return it.number


def _restore(scene: OdysseyScene, it: Lands) -> None:
    damage.refill(scene, it.target, it.origin.cause, mp=_mp_of(it))


def _lose_mp(scene: OdysseyScene, it: Lands) -> int:
    return damage.lose_mp(scene, it.target, _mp_of(it), it.origin.cause)


def _drain_mp(scene: OdysseyScene, it: Lands) -> None:
    if (lost := _lose_mp(scene, it)) and (source := healed_by_drain(scene.table, it)):
        damage.refill(scene, source, it.origin.cause, mp=lost)


def _meant(scene: OdysseyScene, it: Lands) -> str:
    return stand_ins.meant_by_step(scene.table, it, it.origin.user or it.target)


def _outside_an_ability(it: Lands) -> Ability:
    return USE_OF_AN_ITEM if it.origin.cause.rule == "item" else _NO_ABILITY


def _base_damage(sort: Literal["physical", "magical"], scene: OdysseyScene, it: Lands) -> None:
    cause = it.origin.cause
    ability = Ability(
        name=as_name(cause.effect),
        deals=sort,
        base=it.number,
        element=_meant(scene, it),
        keywords=_outside_an_ability(it).keywords,
    )
    hits.deal_base_damage(scene, it.origin.user or it.target, ability, it.target, cause)


def _heal(scene: OdysseyScene, it: Lands) -> None:
    """Only healing that somebody has used is changed by effects, or turned to harm."""
    cause, healer, hp = it.origin.cause, it.origin.source, it.number
    if cause.is_open and healer and scene.bearers:
        effects = in_play(scene, [healer, it.target])
        move = it.origin.occasion.move or _outside_an_ability(it)
        use = Occasion(attacker=healer, target=it.target, move=move, effects=effects)
        if parts := Changes(scene.table, use).to("healing"):
            scene.emit(HealingChanged(healer, it.target, hp, parts))
            hp = max(0, changed(hp, parts))
        if scene.table.effect_with(it.target, Property.HEALING_HARMS):
            damage.hurt(scene, it.target, hp, Harm(structs.replace(cause, hit=None)))
            return
    damage.refill(scene, it.target, cause, hp=hp)


def _die(scene: OdysseyScene, it: Lands) -> None:
    if it.target.up and scene.table.in_battle(it.target):
        damage.down_outright(scene, it.target, it.origin.cause)
    damage.kill(scene, it.target, it.origin.cause)


def _revive(scene: OdysseyScene, it: Lands) -> None:
    damage.revive(scene, it.target, it.step.amount or exactly(1), it.number)


def _injure(scene: OdysseyScene, it: Lands) -> None:
    detail = it.origin.cause.effect and f"from {it.origin.cause.effect}"
    for _ in range(it.number):
        injuries.injure(scene, it.target, "injured outright", detail, it.origin.cause)


def _status(scene: OdysseyScene, it: Lands) -> None:
    if name := _meant(scene, it):
        timer = timer_of(scene, it.step, it.origin.user, it.target)
        statuses.afflict(scene, it.target, name, timer, it.origin.source)


def _sleight(scene: OdysseyScene, it: Lands) -> None:
    ability = Ability(
        name=as_name(it.origin.cause.effect) or "sleight",
        verb="sleight",
        status=_meant(scene, it),
        accuracy=it.number or None,
        keywords=_outside_an_ability(it).keywords,
    )
    verbs.make_free(scene, it.origin.user or it.target, ability, [it.target], is_an_action=False)


def _end(scene: OdysseyScene, it: Lands) -> None:
    names = scene.table.definition_of
    end_statuses(
        scene, it.origin.cause.rule, it.target, lambda each: it.step.name in names(each).names
    )


def _cure(scene: OdysseyScene, it: Lands) -> None:
    name, rule = it.step.name, it.origin.cause.rule
    glamors.cure_glamors(scene, it.target, name)
    end_statuses(scene, rule, it.target, lambda status: is_cured_by(scene.table, status, name))


def _shell(scene: OdysseyScene, it: Lands) -> None:
    user = it.origin.source if it.origin.cause.move else None
    element = _meant(scene, it) or (scene.table.element_of(user) if user else "")
    glamors.give_shell(scene, it.target, it.number, element.replace(COLORLESS, ""))


def _glamor(scene: OdysseyScene, it: Lands) -> None:
    step, user, target = it.step, it.origin.user or it.target, it.target
    steps = it.number if step.amount else 1
    if step.name == RANDOM and step.amount and step.amount.pool:  # Each step is drawn anew.
        stats, steps = [_random_stat(scene, user) for _ in range(steps)], 1
    elif step.name == RANDOM:  # All of its targets share the draw.
        if (drawn := (RANDOM, step, user.id)) not in scene.memory:
            scene.memory[drawn] = _random_stat(scene, user)
        stats = [scene.memory[drawn]]
    elif step.name == ARCHETYPE:
        stats = [ARCHETYPES[user.archetype][step.verb == "hex"]] if user.archetype else []
    elif step.name == own.HEXED:
        stats = [stat for stat, glamor in target.glamors.items() if glamor < 0]
    else:
        stats = [step.name]
    for stat in stats if steps > 0 else ():
        glamors.move_glamor(scene, target, step.verb, stat, it.origin.user, steps)


def _share(scene: OdysseyScene, it: Lands) -> None:
    table, gain, first = scene.table, it.origin.occasion, it.origin.occasion.target
    assert first
    had = status_named(first.statuses, gain.status)
    if gain.stages < 0 or (gain.stages and _can_be_charmed(table, it.target)):
        verb = "charm" if gain.stages > 0 else "hex"
        glamors.move_glamor(scene, it.target, verb, gain.stat, steps=abs(gain.stages))
    elif had and not table.definition_of(had).is_mark:
        giver = first if gain.attacker is it.target else gain.attacker
        statuses.afflict(scene, it.target, had.name, copy(had.timer), giver)


def _random_stat(scene: OdysseyScene, user: Character) -> str:
    nine = [it.replace(" ", "-") for it in BOOK.lists["statistic"]]
    return stand_ins.draw(scene, user, "random statistic", nine)


def _can_be_charmed(table: OdysseyTable, target: Character) -> bool:
    return if_fighting(table, target) and not glamors.what_forbids_charms(table, target)


def _can_be_revived(table: OdysseyTable, target: Character) -> bool:
    return target.condition == "down" and not table.effect_with(target, Property.NO_REVIVAL)


def _base_damage_verb(sort: Literal["physical", "magical"]) -> Verb:
    return Verb(
        own.OF_ELEMENT,
        f"takes {sort} base damage of {{}}",
        f"Takes {sort} damage",
        partial(_base_damage, sort),
        "It needs no die and meets no Defense, but a Shell and the element multiply it.",
        harms="loss",
    )


VERBS = {
    "lose": verbs.lose(_lose),
    "drain": verbs.drain(_drain),
    "heal": verbs.heal(_heal),
    "revive": structs.replace(verbs.revive(_revive), can_take=_can_be_revived),
    "status": verbs.status(_status),
    "cure": verbs.cure(_cure),
    "injure": structs.replace(verbs.injure(_injure), can_take=verbs.if_alive),
    "mend": verbs.mend(
        lambda scene, it: injuries.mend(scene, it.target, it.number, it.origin.cause)
    ),
    "shell": Verb(
        own.OF_ELEMENT,
        "gains a Shell of {}",
        "Gains a Shell",
        _shell,
        "It gives a Shell. One from an ability has its user's element, unless it names another.",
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
        own.GLAMOR,
        "gains a charm on {}",
        "Gains a charm on",
        _glamor,
        "It moves a statistic up its track, by one step unless more are given. The statistic can "
        "be `archetype`, `random` or `hexed`. `cure charms` ends all charms.",
        _can_be_charmed,
        helps="boost",
    ),
    "hex": Verb(
        own.GLAMOR,
        "gains a hex on {}",
        "Gains a hex on",
        _glamor,
        "It moves a statistic down its track. `cure hexes` ends them all, and `cure glamors` both.",
        if_fighting,
    ),
    "physical": _base_damage_verb("physical"),
    "magical": _base_damage_verb("magical"),
    "lose-mp": Verb(
        arguments.AMOUNT, "loses {}", "Loses MP", _lose_mp, "It takes MP away.", pool="MP"
    ),
    "drain-mp": Verb(
        arguments.AMOUNT,
        "loses {} to the source",
        "Is drained of MP",
        _drain_mp,
        "As `lose-mp`, even from the downed, and the source gains as many.",
        verbs.if_alive,
        pool="MP",
    ),
    "down": Verb(
        arguments.NOTHING,
        "is downed",
        "Is downed",
        lambda scene, it: damage.down_outright(scene, it.target, it.origin.cause),
        "It downs a fighter outright, whatever its Shell.",
        if_fighting,
        harms="loss",
    ),
    "die": Verb(
        arguments.NOTHING, "dies", "Dies", _die, "It is True Death.", verbs.if_alive, harms="loss"
    ),
    "sleight": Verb(
        own.SLEIGHT,
        "is the target of a sleight that gives {}",
        "Faces a sleight",
        _sleight,
        "It is rolled as any sleight is. An item's can add `with accuracy 5`.",
        always_tells=True,
    ),
    "end": Verb(
        arguments.STATUS_NAME,
        "is no longer {}",
        "Loses a status",
        _end,
        "As `cure`, but it does not make an ability a blessing.",
        helps="boost",
    ),
    "spend": Verb(
        arguments.STATUS_NAME,
        "loses one stack of {}",
        "Loses a stack",
        lambda scene, it: statuses.spend_stack(scene, it.target, it.step.name),
        "It takes one from a status that has `stacks`.",
    ),
    "share": Verb(
        arguments.NOTHING,
        "gains the same",
        "Gains the same",
        _share,
        "It gets the status, the charm or the hex too.",
        moments=("gaining-status", "stage-moving"),
    ),
    **FIELD_VERBS,
    **verbs.SHARED_VERBS,
    **verbs.ATTACK_VERBS,
}
