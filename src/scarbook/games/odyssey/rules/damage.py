"""What damage does: to a Shell, in battle, and outside it."""

from functools import partial

from scarbook.effects import guards
from scarbook.effects.occasions import Occasion
from scarbook.effects.triggers import in_play
from scarbook.engine.amounts import Amount
from scarbook.engine.events import Cause
from scarbook.engine.statuses import end_statuses, end_volatile
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.events import (
    Blocked,
    Damaged,
    Died,
    Downed,
    GlamorsEnded,
    Harm,
    HeldAtOneHp,
    KeptUp,
    MpLost,
    Refilled,
    Revived,
    ShellEnded,
    ShellHit,
    Unharmed,
)
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import eidolons, injuries, turns
from scarbook.games.odyssey.rules.aiming import School
from scarbook.games.odyssey.state import Character, OdysseyScene


def hurt(scene: OdysseyScene, victim: Character, amount: int, harm: Harm) -> int:
    """Gives what triggers have left of the amount."""
    if not amount:
        scene.emit(Unharmed(victim, harm))
    elif guards.is_guarded(scene, victim, harm.cause):
        was_up = victim.up
        guarded = guards.before_harm(
            scene, victim, amount, harm.cause, partial(_downs, scene, victim)
        )
        if guarded.damage or guarded.is_endured:
            guarded.absorbed = min(victim.shell, amount)
            if harm.cause.hit and harm.cause.hit.target is victim:
                harm.cause.hit.absorbed = guarded.absorbed
            _wound(scene, victim, amount, harm, holds_on=guarded.is_endured)
        amount = guarded.damage
        guards.after_harm(scene, guarded, was_up)
    else:
        _wound(scene, victim, amount, harm)
    return amount


def _downs(scene: OdysseyScene, victim: Character, amount: int) -> bool:
    through = arithmetic.through_shell(victim.hp, victim.shell, amount)[1]
    table = scene.table
    return through >= victim.hp and table.in_battle(victim) and not table.undying(victim)


def _wound(
    scene: OdysseyScene, victim: Character, amount: int, harm: Harm, holds_on: bool = False
) -> None:
    hp, shell = victim.hp, victim.shell
    if shell:
        victim.shell, through = arithmetic.through_shell(hp, shell, amount)
        if not victim.shell:
            victim.shell_element = ""
        scene.emit(ShellHit(victim, amount, harm, shell, gets_through=through > 0))
        if not (amount := through):
            return
    in_battle = scene.table.in_battle(victim)
    undying = scene.table.undying(victim) if in_battle else None
    can_fall = not (undying or holds_on) if in_battle else harm.lethal
    victim.hp = max(hp - amount, 0 if can_fall else 1)
    scene.emit(Damaged(victim, amount, harm, hp, through_shell=shell > 0))
    if amount < hp or holds_on:
        return
    if undying:
        turns.ongoing(scene).kept_up.append(victim.id)
        scene.emit(KeptUp(victim, undying.name))
    elif in_battle:
        _down(scene, victim, harm)
    elif harm.lethal:
        kill(scene, victim, harm.cause)
    elif hp > 1 and scene.table.options.injure_only_at_1_hp:
        scene.emit(HeldAtOneHp(victim, injures=False))
    else:
        scene.emit(HeldAtOneHp(victim, injures=True))
        injuries.injure(scene, victim, "hurt outside battle", harm.origin, harm.cause)


def _down(scene: OdysseyScene, victim: Character, harm: Harm) -> None:
    victim.downed_by = harm.origin
    scene.emit(Downed(victim, harm.cause))
    end_effects(scene, victim, "downed")
    turns.note_downing(scene, victim)
    if victim.is_eidolon:
        scene.waiting.append(partial(eidolons.dismiss, scene, victim))


def down_outright(scene: OdysseyScene, victim: Character, cause: Cause) -> None:
    """Nothing prevents it, though triggers answer it."""
    by = cause.source if cause.source is not victim else None
    harm = Occasion(attacker=by, target=victim, effects=in_play(scene, [victim, by]))
    harm.move = cause.hit.move if cause.hit else None
    victim.hp = 0
    end_shell(scene, victim, "downed")
    _down(scene, victim, Harm(cause))
    guards.after_harm(scene, harm, was_up=True)


def lose_mp(scene: OdysseyScene, victim: Character, amount: int, cause: Cause) -> int:
    """Gives how many were lost."""
    had = victim.mp
    if not scene.table.effect_with(victim, Property.KEEPS_MP):
        victim.mp = max(0, had - amount)
    scene.emit(MpLost(victim, had, cause))
    return had - victim.mp


def kill(scene: OdysseyScene, victim: Character, cause: Cause) -> None:
    victim.hp, victim.dead, victim.died_on = 0, True, scene.table.day
    victim.anima_of_its_killer = 0
    scene.emit(Died(victim, cause))
    end_effects(scene, victim, "true-death")
    end_shell(scene, victim, "true-death")


def end_effects(scene: OdysseyScene, character: Character, rule: str) -> None:
    """Charms, hexes and all but the lingering statuses end."""
    if character.glamors:
        character.glamors = {}
        scene.emit(GlamorsEnded(character, rule))
    end_volatile(scene, rule, character)


def end_shell(scene: OdysseyScene, character: Character, rule: str) -> None:
    if character.shell:
        character.shell, character.shell_element = 0, ""
        scene.emit(ShellEnded(character, rule))


def refill(
    scene: OdysseyScene, character: Character, cause: Cause, hp: int = 0, mp: int = 0
) -> bool:
    """Raise HP and MP, as far as their maximums. False if neither moved."""
    old_hp, old_mp = character.hp, character.mp
    character.hp += hp
    character.mp += mp
    character.keep_within_caps()
    if gained := character.hp > old_hp or character.mp > old_mp:
        scene.emit(Refilled(character, old_hp, old_mp, cause))
    return gained


def revive(scene: OdysseyScene, hero: Character, amount: Amount, hp: int) -> None:
    """`hp` is what the amount comes to, unless it is a share: that is of the injured maximum."""
    if amount.share:
        hp = amount.total(0, hero.hp_cap, 0)
    hero.hp = min(max(1, hp), hero.hp_cap)
    scene.emit(Revived(hero))
    if scene.table.in_battle(hero):
        turns.discard(hero, turns.ongoing(scene).knocked_out)
        turns.note_revival(scene, hero)


def is_blocked(scene: OdysseyScene, target: Character, school: School) -> bool:
    """Whether a status takes an attack that hits, and so ends."""
    if (effect := scene.table.effect_with(target, school.blocked_by)) is None:
        return False
    scene.emit(Blocked(target, effect.name))
    end_statuses(scene, "statuses", target, lambda status: status is effect.status)
    return True
