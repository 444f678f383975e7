"""Strikes, spells and sleights, with one d10 for all targets, and the abilities made of them."""

from collections.abc import Sequence

from msgspec import Struct

from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.engine.statuses import defined_name
from scarbook.engine.steps import run_move_steps
from scarbook.engine.timers import start_timer
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.arithmetic import D10, SCHOOLS, aim_at
from scarbook.games.odyssey.events import (
    AbilityUsed,
    AttackRolled,
    AttackStopped,
    Harm,
    SleightRolled,
)
from scarbook.games.odyssey.rules import damage, turns
from scarbook.games.odyssey.rules.statuses import afflict, mp_cost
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
    learnt = "" if ability.name == ability.verb else ability.name
    harm = Harm(Cause("attack", "", attacker, learnt if ability is not BASIC_ATTACK else ""))
    # Aimed before any lands, since an attacker may be among its own targets.
    for target, aim in [(it, aim_at(table, attacker, ability, it)) for it in targets]:
        target.last_hit = Hit(
            ability.verb, "", attacker.id, ability.times.text, ability.element, learnt
        )
        scene.emit(AttackRolled(attacker, ability, target, aim, d10))
        if aim.hits(d10):
            hit.append(target)
            if not damage.is_blocked(scene, target, school):
                dealt += (amount := aim.damage(d10, target.shell))
                damage.hurt(scene, target, amount, harm)
    return hit, dealt


class SleightAim(Struct, frozen=True):
    status: str
    accuracy: int
    resistance: int
    up_to: float

    def works(self, d10: int) -> bool:
        return d10 - self.accuracy + self.resistance <= self.up_to


def sleight_aim(
    table: OdysseyTable, attacker: Character, ability: Ability, target: Character
) -> SleightAim:
    status = ability.status if ability.name == "sleight" else defined_name(table, ability.status)
    return SleightAim(
        status,
        table.total(attacker, "status-accuracy"),
        table.total(target, "resistance"),
        elements.sleight_works_up_to(table.definition(status).element, target.counts_as),
    )


def sleight(
    scene: OdysseyScene,
    attacker: Character,
    ability: Ability,
    targets: Sequence[Character],
    rounds: int | None = None,
) -> list[Character]:
    """Gives those on whom it works."""
    table, works_on = scene.table, []
    d10 = scene.roll("sleight", D10, attacker)
    for target, aim in [(it, sleight_aim(table, attacker, ability, it)) for it in targets]:
        works = aim.works(d10)
        scene.emit(
            SleightRolled(
                attacker, ability, target, d10, aim.accuracy, aim.resistance, aim.up_to, works
            )
        )
        if works:
            afflict(scene, target, aim.status, start_timer(table, rounds), attacker)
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


def engage(scene: OdysseyScene, user: Character, ap: int, mp: int) -> None:
    """Pay for an action."""
    turns.pay(scene, user, ap, mp_cost(scene.table, user, mp))
    if scene.table.whose_turn() is user:
        turns.ongoing(scene).note_action(user)


def pay_for_use(scene: OdysseyScene, user: Character, ap: int, mp: int, *, free: bool) -> None:
    """AP are paid only in battle."""
    if free:
        ap = mp = 0
    engage(scene, user, ap if scene.table.in_battle(user) else 0, mp)


def pay_for_ability(
    scene: OdysseyScene,
    user: Character,
    ability: Ability,
    targets: Sequence[Character],
    *,
    free: bool = False,
) -> None:
    scene.emit(AbilityUsed(user, ability, targets))
    pay_for_use(scene, user, ability.ap, ability.mp, free=free)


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
