"""What damage does: to a Shell, in battle, and outside it."""

from scarbook.engine.events import Cause
from scarbook.engine.statuses import end_statuses
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.events import (
    Damaged,
    Died,
    Downed,
    GlamorsEnded,
    Harm,
    HeldAtOneHp,
    Refilled,
    ShellEnded,
    ShellHit,
    Unharmed,
)
from scarbook.games.odyssey.rules import injuries, turns
from scarbook.games.odyssey.state import LINGERING, Character, OdysseyScene


def hurt(scene: OdysseyScene, victim: Character, amount: int, harm: Harm) -> None:
    hp, shell = victim.hp, victim.shell
    if not amount:
        scene.emit(Unharmed(victim, harm))
        return
    if shell:
        victim.shell, through = arithmetic.through_shell(hp, shell, amount)
        if not victim.shell:
            victim.shell_element = ""
        scene.emit(ShellHit(victim, amount, harm, shell, gets_through=through > 0))
        if not (amount := through):
            return
    in_battle = scene.table.in_battle(victim)
    victim.hp = max(hp - amount, 0 if in_battle or harm.lethal else 1)
    scene.emit(Damaged(victim, amount, harm, hp, through_shell=shell > 0))
    if amount < hp:
        return
    if in_battle:
        _down(scene, victim, harm.origin)
    elif harm.lethal:
        kill(scene, victim)
    elif hp > 1 and scene.table.options.injure_only_at_1_hp:
        scene.emit(HeldAtOneHp(victim, injures=False))
    else:
        scene.emit(HeldAtOneHp(victim, injures=True))
        injuries.injure(scene, victim, "hurt outside battle", harm.origin)


def poison(scene: OdysseyScene, victim: Character, rule: str) -> None:
    amount = arithmetic.poison_damage(victim.max_hp)
    hurt(scene, victim, amount, Harm(Cause(rule, "poison"), is_share=True))


def _down(scene: OdysseyScene, victim: Character, detail: str) -> None:
    victim.downed_by = detail
    scene.emit(Downed(victim))
    end_effects(scene, victim, "downed")
    turns.note_downing(scene, victim)


def kill(scene: OdysseyScene, victim: Character) -> None:
    victim.hp, victim.dead, victim.died_on = 0, True, scene.table.day
    scene.emit(Died(victim))
    end_effects(scene, victim, "true-death")
    end_shell(scene, victim, "true-death")


def end_effects(scene: OdysseyScene, character: Character, rule: str) -> None:
    """Charms, hexes and all but the lingering statuses end."""
    if character.glamors:
        character.glamors = {}
        scene.emit(GlamorsEnded(character, rule))
    end_statuses(scene, rule, character, lambda status: status.name not in LINGERING)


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
    character.clamp()
    if gained := character.hp > old_hp or character.mp > old_mp:
        scene.emit(Refilled(character, old_hp, old_mp, cause))
    return gained
