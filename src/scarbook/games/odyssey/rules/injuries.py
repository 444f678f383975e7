"""The d12 table, and healing oldest first."""

from scarbook.engine.dice import dice
from scarbook.games.odyssey.state import (
    INJURY_TABLE,
    Character,
    Injury,
    OdysseyScene,
    per_injury,
    title,
)


def injure(scene: OdysseyScene, victim: Character, cause: str, detail: str = "") -> None:
    roll = scene.roll("injury", dice(1, len(INJURY_TABLE)), victim)
    stat = INJURY_TABLE[roll - 1]
    before = victim.total(stat)
    victim.injuries.append(Injury(stat, scene.table.day, cause, detail))
    after = victim.total(stat)
    text = f"{victim.name}'s injury {victim.injury_count} (d12: {roll})"
    scene.say("injury", f"{text}: {title(stat)} {before} → {after}.", victim)
    if before - after < per_injury(stat):
        scene.say("floors", f"Injuries take {title(stat)} no lower.", victim)
    drop_to_caps(scene, victim)


def drop_to_caps(scene: OdysseyScene, character: Character) -> None:
    hp, mp = character.hp, character.mp
    character.clamp()
    for what, old, new in (("HP", hp, character.hp), ("MP", mp, character.mp)):
        if new < old:
            scene.say("floors", f"{what} drop to the new maximum: {old} → {new}.", character)


def mend(scene: OdysseyScene, patient: Character, count: int) -> None:
    for _ in range(min(count, patient.injury_count)):
        stat = patient.injuries[0].stat
        before = patient.total(stat)
        del patient.injuries[0]
        change = f"{title(stat)} {before} → {patient.total(stat)}"
        left = f"{patient.injury_count or 'None'} left"
        scene.say(
            "oldest-first", f"{patient.name}'s oldest injury heals: {change}. {left}.", patient
        )
