"""What the commands for a night share: who is there, and who treats whom."""

from collections.abc import Sequence
from typing import Annotated

from scarbook.common.commands.statuses import STATUS
from scarbook.engine.lookup import unless_out
from scarbook.errors import Refused
from scarbook.games.odyssey.state import Character, OdysseyScene, Treatment
from scarbook.language.command import Flag
from scarbook.language.kinds import Joined, Name

TREATMENT = Joined("HEALER:PATIENT[:STATUS]", ":", Name(), Name(), STATUS, links=["treats", "for"])
Treatments = Annotated[
    Sequence[tuple[str, ...]],
    Flag(TREATMENT, "treat an injury, or cure that status", many=True, caption="Treatment"),
]


def present(scene: OdysseyScene, who: Sequence[str]) -> list[Character]:
    scene.need_peace()
    return scene.each(who or ["party"], unless_out)


def read_treatments(scene: OdysseyScene, jobs: Sequence[tuple[str, ...]]) -> list[Treatment]:
    return [
        Treatment(scene.one(healer, unless_out).id, scene.one(patient, unless_out).id, *status)
        for healer, patient, *status in jobs
    ]


def unless_among(here: Sequence[int], character: Character) -> str | None:
    absent = f"{character.name} is not among those who spend the night here."
    return None if character.id in here else absent


def check_jobs(
    scene: OdysseyScene,
    here: Sequence[Character],
    treatments: Sequence[Treatment],
    recovering: Sequence[int] = (),
    unfed: Sequence[int] = (),
) -> None:
    cast = scene.table.creatures
    resting = [*recovering, *(treatment.patient for treatment in treatments)]
    for each in (*resting, *unfed):
        if reason := unless_among([it.id for it in here], cast[each]):
            raise Refused(reason)
    healers = [treatment.healer for treatment in treatments]
    for treatment in treatments:
        name = cast[treatment.healer].name
        if treatment.healer == treatment.patient:
            raise Refused(f"{name} cannot treat themselves.")
        if reason := scene.table.healer_obstacle(cast[treatment.healer]):
            raise Refused(reason)
        if treatment.healer in resting:
            raise Refused(f"{name} is recovering tonight, and so cannot treat anybody.")
        if healers.count(treatment.healer) > 1:
            raise Refused(f"{name} can treat only once a night.")
