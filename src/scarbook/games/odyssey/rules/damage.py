"""What damage does: to a Shell, in battle, and outside it."""

from scarbook.common.commands.damage import looks_hurt
from scarbook.engine.statuses import end_statuses
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.rules import injuries, turns
from scarbook.games.odyssey.state import LINGERING, Character, OdysseyScene


def hurt(
    scene: OdysseyScene,
    victim: Character,
    amount: int,
    *,
    rule: str = "damage",
    how: str = "",
    source: Character | None = None,
    lethal: bool = False,
    is_share: bool = False,
) -> None:
    """`how` reads as "takes 3 from poison". A share of max HP would tell players a foe's HP."""
    name, hp = victim.name, victim.hp
    told = scene.table.options.foe_damage == "shown" and not is_share
    if not amount:
        scene.say(rule, f"{name} takes no damage.", victim, vaguely=told)
        return
    if victim.shell:
        amount = _through_shell(scene, victim, amount, how, told)
        told = False  # Or the leftover would tell how large the Shell was.
        if not amount:
            return
    in_battle = scene.table.in_battle(victim)
    victim.hp = max(hp - amount, 0 if in_battle or lethal else 1)
    text = f"{name} takes {amount}{how}: {hp} → {victim.hp}."
    scene.say(rule, text, victim, vaguely=looks_hurt(victim, amount if told else None))
    if amount < hp:
        return
    detail = f"by {source.name}" if source else how.strip()
    if in_battle:
        _down(scene, victim, detail)
    elif lethal:
        kill(scene, victim)
    elif hp > 1 and scene.table.options.injure_only_at_1_hp:
        scene.say("outside", "Outside battle HP stop at 1; more damage there injures.", victim)
    else:
        scene.say("outside", "Outside battle HP stop at 1, and an injury comes instead.", victim)
        injuries.injure(scene, victim, "hurt outside battle", detail)


def _through_shell(
    scene: OdysseyScene, victim: Character, amount: int, how: str, told: bool
) -> int:
    """The damage that gets through."""
    shell, leftover = victim.shell, amount - victim.shell
    victim.shell, through = arithmetic.through_shell(victim.hp, shell, amount)
    text = f"{victim.name}'s Shell takes {amount}{how}"
    if victim.shell:
        scene.say(
            "shell", f"{text}: {shell} → {victim.shell}.", victim, vaguely=told and f"{text}."
        )
        return 0
    victim.shell_element = ""
    fate = f"is enough for all {victim.hp} HP" if through else "is dropped"
    rest = f" The other {leftover} {fate}." if leftover else ""
    vaguely = f"{text}, and breaks." if told else f"{victim.name}'s Shell breaks."
    scene.say("shell", f"{text}, and breaks after {shell}.{rest}", victim, vaguely=vaguely)
    return int(through)


def poison(scene: OdysseyScene, victim: Character, rule: str) -> None:
    amount = arithmetic.poison_damage(victim.max_hp)
    hurt(scene, victim, amount, rule=rule, how=" from poison", is_share=True)


def _down(scene: OdysseyScene, victim: Character, detail: str) -> None:
    victim.downed_by = detail
    scene.announce("downed", f"{victim.name} is downed.", victim)
    end_effects(scene, victim, "downed")
    turns.note_downing(scene, victim)


def kill(scene: OdysseyScene, victim: Character) -> None:
    victim.hp, victim.dead, victim.died_on = 0, True, scene.table.day
    scene.announce("true-death", f"{victim.name} meets True Death.", victim)
    end_effects(scene, victim, "true-death")
    end_shell(scene, victim, "true-death")


def end_effects(scene: OdysseyScene, character: Character, rule: str) -> None:
    """Charms, hexes and all but the lingering statuses end."""
    if character.glamors:
        character.glamors = {}
        scene.say(rule, f"{character.name}'s charms and hexes end.", character)
    end_statuses(scene, rule, character, lambda status: status.name not in LINGERING)


def end_shell(scene: OdysseyScene, character: Character, rule: str) -> None:
    if character.shell:
        character.shell, character.shell_element = 0, ""
        scene.say(rule, f"{character.name}'s Shell ends.", character)


def refill(scene: OdysseyScene, character: Character, rule: str, hp: int = 0, mp: int = 0) -> bool:
    """Raise HP and MP, as far as their maximums. False if neither moved."""
    old_hp, old_mp = character.hp, character.mp
    character.hp += hp
    character.mp += mp
    character.clamp()
    pools = (("HP", old_hp, character.hp), ("MP", old_mp, character.mp))
    gains = ", ".join(f"{what} {old} → {new}" for what, old, new in pools if new > old)
    if gains:
        healed = (
            character.hp > old_hp and f"{character.name} recovers, and looks {character.health}."
        )
        scene.say(rule, f"{character.name} recovers: {gains}.", character, vaguely=healed)
    return bool(gains)
