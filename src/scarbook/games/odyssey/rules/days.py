"""What every night on the road shares: treatment, costs, and the day's end."""

from scarbook.engine.statuses import cure, end_timers, status_named
from scarbook.errors import Refused
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.events import Bill, Charged, NothingToTreat, PoisonRolled, Treated
from scarbook.games.odyssey.rules import damage, injuries
from scarbook.games.odyssey.state import Character, OdysseyScene, Treatment

POISON_MARK = 5


def treat(scene: OdysseyScene, treatment: Treatment, poultice: bool) -> None:
    healer, patient = (scene.table.creatures[it] for it in (treatment.healer, treatment.patient))
    if not (patient.has(treatment.status) if treatment.status else patient.injuries):
        scene.emit(NothingToTreat(healer, patient))
        return
    rolls = healer.healer_rank and not poultice
    d10, target = scene.roll("treatment", D10, healer) if rolls else None, treatment_target(healer)
    works = d10 is None or d10 < target
    scene.emit(Treated(healer, patient, poultice, d10, target, works))
    if works and treatment.status:
        cure(scene, "mend", patient, treatment.status)
    elif works:
        injuries.mend(scene, patient, 1)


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
        status = status_named(character.statuses, "poisoned")
        if status and not status.sleeping and character.up and not character.boxed:
            d10 = scene.roll("poison", D10, character)
            resistance = character.total("resistance")
            score = d10 + resistance
            status.sleeping = score > POISON_MARK
            if score < POISON_MARK:
                scene.emit(PoisonRolled(character, d10, resistance, "bites"))
                damage.poison(scene, character, "lingering-poison")
            else:
                scene.emit(
                    PoisonRolled(
                        character, d10, resistance, "sleeps" if status.sleeping else "waits"
                    )
                )
    end_timers(scene, scene.table)
    scene.table.day += 1
