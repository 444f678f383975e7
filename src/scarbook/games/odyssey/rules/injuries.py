"""The d12 table, and healing oldest first."""

from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.games.odyssey.events import DroppedToCaps, Injured, InjuryHealed
from scarbook.games.odyssey.state import Character, Injury, OdysseyScene
from scarbook.games.odyssey.statistics import INJURY_TABLE


def injure(scene: OdysseyScene, victim: Character, how: str, detail: str, cause: Cause) -> None:
    roll = scene.roll("injury", dice(1, len(INJURY_TABLE)), victim)
    stat = INJURY_TABLE[roll - 1]
    before = scene.table.total(victim, stat)
    victim.injuries.append(Injury(stat, scene.table.day, how, detail))
    scene.emit(Injured(victim, roll, stat, before, cause))
    drop_to_caps(scene, victim)


def drop_to_caps(scene: OdysseyScene, character: Character) -> None:
    hp, mp = character.hp, character.mp
    character.keep_within_caps()
    scene.emit(DroppedToCaps(character, hp, mp))


def mend(scene: OdysseyScene, patient: Character, count: int, cause: Cause) -> None:
    for _ in range(min(count, patient.injury_count)):
        stat = patient.injuries[0].stat
        before = scene.table.total(patient, stat)
        del patient.injuries[0]
        scene.emit(InjuryHealed(patient, stat, before, cause))
