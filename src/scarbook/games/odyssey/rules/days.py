"""What every night on the road shares: treatment, costs, and the day's end."""

from collections.abc import Mapping

from scarbook.engine.statuses import cure, end_timers, status_named
from scarbook.errors import Refused
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.rules import damage, injuries
from scarbook.games.odyssey.state import Character, OdysseyScene, Treatment
from scarbook.wording import counted, plus

POISON_MARK = 5


def treat(scene: OdysseyScene, treatment: Treatment, poultice: bool) -> None:
    healer, patient = (scene.table.creatures[it] for it in (treatment.healer, treatment.patient))
    text = f"{healer.name} treats {patient.name}"
    if not (patient.has(treatment.status) if treatment.status else patient.injuries):
        scene.say("mend", f"{text}, but there is nothing to treat.", healer, patient)
        return
    works, why = True, " with a poultice"
    if not healer.healer_rank and not poultice:
        why = ", with no roll, since nobody in the party has a Healer rank on record"
    elif not poultice:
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


def charge(scene: OdysseyScene, bill: Mapping[str, int]) -> None:
    """Each item of the bill reads as "A night at the inn"."""
    table, total = scene.table, sum(bill.values())
    costs = [f"{what} costs {counted(cost, 'coin')}" for what, cost in bill.items()]
    if table.purse is not None and total > table.purse:
        raise Refused(f"{'. '.join(costs)}, and the purse holds {table.purse}.")
    for text, cost in zip(costs, bill.values(), strict=True):
        if table.purse is None:
            scene.announce("purse", f"{text}.")
        else:
            scene.announce("purse", f"{text}: purse {table.purse} → {table.purse - cost}.")
            table.purse -= cost
    if len(bill) > 1:
        scene.announce("purse", f"That is {counted(total, 'coin')} in all.")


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
                damage.poison(scene, character, "lingering-poison")
    end_timers(scene, scene.table)
    scene.table.day += 1


def tell_day(scene: OdysseyScene, rule: str) -> None:
    scene.announce(rule, f"It is day {scene.table.day}.")
