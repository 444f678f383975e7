"""Strikes, spells and sleights, with one d10 for all targets, and the abilities made of them."""

from collections.abc import Sequence

from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.engine.statuses import defined_name
from scarbook.engine.steps import run_move_steps
from scarbook.engine.timers import start_timer
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.arithmetic import D10, SCHOOLS, aim_at
from scarbook.games.odyssey.events import AttackRolled, AttackStopped, Harm, SleightRolled
from scarbook.games.odyssey.rules import damage
from scarbook.games.odyssey.rules.statuses import afflict
from scarbook.games.odyssey.state import (
    BASIC_ATTACK,
    Ability,
    Character,
    Hit,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.games.odyssey.vocabulary import Property

CARE = ("heal", "revive", "cure")


def attack(
    scene: OdysseyScene, attacker: Character, ability: Ability, targets: Sequence[Character]
) -> tuple[list[Character], int]:
    """A strike or a spell. Gives those who were hit, and all the damage that was dealt."""
    table, school = scene.table, SCHOOLS[ability.verb]
    if stopping := table.effect_with(attacker, school.stopped_by):
        scene.emit(AttackStopped(attacker, ability.name, stopping.name))
        return [], 0
    d10, hit, dealt = scene.roll(ability.verb, D10, attacker), [], 0
    # Aimed before any lands, since an attacker may be among its own targets.
    for target, aim in [(it, aim_at(table, attacker, ability, it)) for it in targets]:
        learnt = "" if ability.name == ability.verb else ability.name
        target.last_hit = Hit(
            ability.verb, "", attacker.id, ability.times.text, ability.element, learnt
        )
        scene.emit(AttackRolled(attacker, ability, target, aim, d10))
        if aim.hits(d10):
            hit.append(target)
            if not damage.is_blocked(scene, target, school):
                dealt += (amount := aim.damage(d10, target.shell))
                damage.hurt(scene, target, amount, Harm(Cause("attack"), attacker))
    return hit, dealt


def sleight(
    scene: OdysseyScene,
    attacker: Character,
    ability: Ability,
    targets: Sequence[Character],
    rounds: int | None = None,
) -> list[Character]:
    """Gives those on whom it works."""
    table, works_on = scene.table, []
    status = ability.status if ability.name == "sleight" else defined_name(table, ability.status)
    d10, accuracy = scene.roll("sleight", D10, attacker), table.total(attacker, "status-accuracy")
    for target in targets:
        resistance = table.total(target, "resistance")
        up_to = elements.sleight_works_up_to(table.definition(status).element, target.counts_as)
        works = d10 - accuracy + resistance <= up_to
        scene.emit(
            SleightRolled(attacker, ability, target, d10, accuracy, resistance, up_to, works)
        )
        if works:
            afflict(scene, target, status, start_timer(table, rounds), attacker)
            works_on.append(target)
    return works_on


def what_bars(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    """Why a status keeps the user from it."""
    barring = Property.NO_BASIC_ATTACK if ability is BASIC_ATTACK else None
    if ability.has_step(*CARE, "restore"):
        barring = Property.GIVES_NO_CARE
    effect = barring and table.effect_with(user, barring)
    return f"{user.name} is {effect.name}, and cannot use {ability.name}." if effect else None


def unless_untouchable(table: OdysseyTable, ability: Ability, target: Character) -> str | None:
    verbs = {step.verb for step in ability.does}
    if reason := (unless_dead if "revive" in verbs and not ability.verb else unless_out)(target):
        return reason
    effect = table.effect_with(target, Property.GETS_NO_CARE) if verbs & set(CARE) else None
    if effect is None:
        return None
    return f"{target.name} is {effect.name}, so {ability.name} cannot be aimed at them."


def use_on(
    scene: OdysseyScene, user: Character, ability: Ability, targets: Sequence[Character]
) -> None:
    hit, dealt = list(targets), 0
    if ability.verb == "sleight":
        hit = sleight(scene, user, ability, targets)
    elif ability.verb:
        hit, dealt = attack(scene, user, ability, targets)
    run_move_steps(scene, user, ability, ability.does, hit)
    if ability.drain and user.up:
        damage.refill(
            scene, user, Cause("move", ability.name), hp=ability.drain.rounded_down(dealt)
        )
    run_move_steps(scene, user, ability, ability.self_steps, [user])
