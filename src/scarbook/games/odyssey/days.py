"""What every night on the road shares: who is there, treatment, costs, and the day's end."""

from collections.abc import Sequence
from typing import Annotated

from scarbook.games.odyssey import effects, harm, injuries
from scarbook.games.odyssey.attacks import D10
from scarbook.games.odyssey.state import Character, OdysseyScene, Treatment
from scarbook.kernel.command import SWITCH, Flag
from scarbook.kernel.errors import Refused
from scarbook.kernel.kinds import Joined, Name
from scarbook.kernel.lookup import unless_out
from scarbook.kernel.statuses import cure, end_timers, status_named
from scarbook.kernel.wording import counted, plus

POISON_MARK = 5
_TREATMENT = Joined("HEALER:PATIENT[:STATUS]", ":", Name(), Name(), effects.STATUS)

Treatments = Annotated[
    Sequence[str], Flag(_TREATMENT, "treat an injury, or cure that status", many=True)
]
Poultice = Annotated[bool, Flag(SWITCH, "the treatments need no roll")]


def present(scene: OdysseyScene, who: Sequence[str]) -> list[Character]:
    scene.need_peace()
    return scene.each(who or ["party"], unless_out)


def job_word(healer: Character, patient: Character, status: str | None = None) -> str:
    """The value of `--mend`."""
    return _TREATMENT.join(healer.name, patient.name, *filter(None, [status]))


def read_treatments(scene: OdysseyScene, words: Sequence[str]) -> list[Treatment]:
    return [
        Treatment(scene.one(healer, unless_out).id, scene.one(patient, unless_out).id, *status)
        for healer, patient, *status in map(_TREATMENT.split, words)
    ]


def check_jobs(
    scene: OdysseyScene,
    here: Sequence[Character],
    treatments: Sequence[Treatment],
    recovering: Sequence[int] = (),
    unfed: Sequence[int] = (),
) -> None:
    cast = scene.table.creatures
    resting = [*recovering, *(treatment.patient for treatment in treatments)]
    for absent in sorted({*resting, *unfed} - {each.id for each in here}):
        raise Refused(f"{cast[absent].name} is not among those who spend the night here.")
    healers = [treatment.healer for treatment in treatments]
    for treatment in treatments:
        name = cast[treatment.healer].name
        if treatment.healer == treatment.patient:
            raise Refused(f"{name} cannot treat themselves.")
        if treatment.healer in resting:
            raise Refused(f"{name} is recovering tonight, and so cannot treat anybody.")
        if healers.count(treatment.healer) > 1:
            raise Refused(f"{name} can treat only once a night.")


def treat(scene: OdysseyScene, treatment: Treatment, poultice: bool) -> None:
    healer, patient = (scene.table.creatures[it] for it in (treatment.healer, treatment.patient))
    text = f"{healer.name} treats {patient.name}"
    if not (patient.has(treatment.status) if treatment.status else patient.injuries):
        scene.say("mend", f"{text}, but there is nothing to treat.", healer, patient)
        return
    works, why = True, " with a poultice" * poultice
    if healer.healer_rank and not poultice:
        d10, target = scene.roll("treatment", D10, healer), treatment_target(healer)
        works = d10 < target
        why = f": d10 {d10} is {'' if works else 'not '}under {target}, so it "
        why += "works" if works else "fails"
    scene.say("mend", f"{text}{why}.", healer, patient)
    if works and treatment.status:
        cure(scene, "mend", patient, treatment.status)
    elif works:
        injuries.mend(scene, patient, 1)


def treatment_target(healer: Character) -> int:
    return healer.spirit // 2 + healer.healer_rank // 2


def charge(scene: OdysseyScene, cost: int, what: str) -> None:
    table, text = scene.table, f"{what} costs {counted(cost, 'coin')}"
    if table.purse is None:
        scene.announce("purse", f"{text}.")
    elif cost > table.purse:
        raise Refused(f"{text}, and the purse holds {table.purse}.")
    else:
        scene.announce("purse", f"{text}: purse {table.purse} → {table.purse - cost}.")
        table.purse -= cost


def end_day(scene: OdysseyScene) -> None:
    for character in scene.table:
        status = status_named(character.statuses, "poisoned")
        if status and not status.sleeping and character.up and not character.boxed:
            d10 = scene.roll("poison", D10, character)
            resistance = character.total("resistance")
            score = d10 + resistance
            status.sleeping = score > POISON_MARK
            outcome = "bites" if score < POISON_MARK else "does nothing today"
            outcome = "sleeps until the next battle" if status.sleeping else outcome
            sums = f"d10 {d10} {plus(resistance)} Resistance is {score}"
            scene.say(
                "lingering-poison", f"{character.name}'s poison {outcome}: {sums}.", character
            )
            if score < POISON_MARK:
                harm.poison(scene, character, "lingering-poison")
    end_timers(scene, scene.table)
    scene.table.day += 1


def tell_day(scene: OdysseyScene, rule: str) -> None:
    scene.announce(rule, f"It is day {scene.table.day}.")
