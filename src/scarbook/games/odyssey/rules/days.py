"""What every night on the road shares: treatment, costs, and the day's end."""

from scarbook.effects.steps import Origin, cause_of, take_step
from scarbook.engine.creatures import Effect, Held
from scarbook.engine.events import Cause
from scarbook.engine.statuses import cure, is_cured_by
from scarbook.engine.timers import end_timers
from scarbook.errors import Refused
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.events import Bill, Charged, NothingToTreat, PoisonRolled, Treated
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import injuries
from scarbook.games.odyssey.state import Character, OdysseyScene, Treatment

POISON_MARK = 5


def treat(scene: OdysseyScene, treatment: Treatment, poultice: bool) -> None:
    healer, patient = (scene.table.creatures[it] for it in (treatment.healer, treatment.patient))
    if not (
        any(is_cured_by(scene.table, it, treatment.status) for it in patient.statuses)
        if treatment.status
        else patient.injuries
    ):
        scene.emit(NothingToTreat(healer, patient))
        return
    rolls = healer.healer_rank and not poultice
    d10, target = scene.roll("treatment", D10, healer) if rolls else None, treatment_target(healer)
    works = d10 is None or d10 < target
    scene.emit(Treated(healer, patient, poultice, d10, target, works))
    if works and treatment.status:
        cure(scene, "mend", patient, treatment.status)
    elif works:
        injuries.mend(scene, patient, 1, Cause("mend"))


def treatment_target(healer: Character) -> int:
    return healer.spirit // 2 + healer.healer_rank // 2


def charge(scene: OdysseyScene, *bills: Bill) -> None:
    purse, total = scene.table.purse, sum(bill.cost for bill in bills)
    if purse is not None:
        if total > purse:
            raise Refused(f"{'. '.join(map(str, bills))}, and the purse holds {purse}.")
        scene.table.purse = purse - total
    scene.emit(Charged(bills, purse))


def end_day(scene: OdysseyScene) -> None:
    for character in scene.table:
        for effect in scene.table.effects_on(character):
            bites = Property.BITES_ON_THE_ROAD in effect.definition.properties
            if (
                bites
                and not (effect.status and effect.status.sleeping)
                and character.up
                and not character.boxed
            ):
                _roll_for_poison(scene, character, effect)
    end_timers(scene, scene.table)
    for character in scene.table:
        character.used_today = {}
    scene.table.day += 1


def _roll_for_poison(scene: OdysseyScene, character: Character, effect: Effect) -> None:
    cause = Cause("lingering-poison", cause_of(effect.definition, "", is_used=False).effect)
    d10, resistance = (
        scene.roll(cause.effect, D10, character),
        scene.table.total(character, "resistance"),
    )
    score = d10 + resistance
    if score < POISON_MARK:
        scene.emit(PoisonRolled(character, cause.effect, d10, resistance, "bites"))
        for step in effect.definition.steps_at("round-end"):
            take_step(scene, step, [character], Origin(cause, Held(character, effect)))
    elif score > POISON_MARK and effect.status:
        effect.status.sleeping = True
        scene.emit(PoisonRolled(character, cause.effect, d10, resistance, "sleeps"))
    else:
        scene.emit(PoisonRolled(character, cause.effect, d10, resistance, "waits"))
