"""The words for camps, inns, doctors and the day's end."""

from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.status_words import state_of
from scarbook.games.odyssey.events import (
    CampMade,
    Charged,
    Cloaked,
    DayBegan,
    DoctorAttended,
    InnNotNeeded,
    NightBegunFull,
    NothingToTreat,
    PoisonRolled,
    PoisonWoke,
    PoulticeGiven,
    PurseSet,
    PurseShown,
    RecoveredInVain,
    Treated,
    WeatherRolled,
    WentUnfed,
)
from scarbook.wording import counted, injuries, listed, plain, plus

NARRATION = Narration()


@NARRATION.of
def _camp_made(it: CampMade, tell: Narrator) -> None:
    comforts = {"a cooked meal": it.jobs.cook, "shelter": it.jobs.shelter}
    had = listed(name for name, is_there in comforts.items() if is_there)
    weather = f" The weather: {it.weather}." if it.weather else ""
    tell.announce("camp", f"A night in camp, with {had or 'no cooking or shelter'}.{weather}")


@NARRATION.of
def _went_unfed(it: WentUnfed, tell: Narrator) -> None:
    in_vain = ", and so gains nothing by recovering" if it.was_recovering else ""
    tell.say("camp", f"{it.camper.name} goes unfed{in_vain}.", it.camper)


@NARRATION.of
def _recovered_in_vain(it: RecoveredInVain, tell: Narrator) -> None:
    text = f"{it.camper.name} gains nothing by recovering: that takes both cooking and shelter."
    tell.say("camp", text, it.camper)


@NARRATION.of
def _nothing_to_treat(it: NothingToTreat, tell: Narrator) -> None:
    text = f"{it.healer.name} treats {it.patient.name}, but there is nothing to treat."
    tell.say("mend", text, it.healer, it.patient)


@NARRATION.of
def _treated(it: Treated, tell: Narrator) -> None:
    if it.poultice:
        how = " with a poultice"
    elif it.d10 is None:
        how = ", with no roll, since nobody in the party has a Healer rank on record"
    elif it.works:
        how = f": d10 {it.d10} is under {it.target}, so it works"
    else:
        how = f": d10 {it.d10} is not under {it.target}, so it fails"
    tell.say("mend", f"{it.healer.name} treats {it.patient.name}{how}.", it.healer, it.patient)


@NARRATION.of
def _charged(it: Charged, tell: Narrator) -> None:
    purse = it.purse_before
    for bill in it.bills:
        if purse is None:
            tell.announce("purse", f"{bill}.")
        else:
            tell.announce("purse", f"{bill}: purse {purse} → {purse - bill.cost}.")
            purse -= bill.cost
    if len(it.bills) > 1:
        total = sum(bill.cost for bill in it.bills)
        tell.announce("purse", f"That is {counted(total, 'coin')} in all.")


@NARRATION.of
def _night_begun_full(it: NightBegunFull, tell: Narrator) -> None:
    tell.say("inn", f"{it.guest.name} begins night {tell.table.day} at full HP and MP.", it.guest)


@NARRATION.of
def _poultice_given(it: PoulticeGiven, tell: Narrator) -> None:
    use = "has a poultice" if it.guest.injuries else "has no injury left for a poultice"
    tell.say("inn", f"{it.guest.name} {use}.", it.guest)


@NARRATION.of
def _inn_not_needed(it: InnNotNeeded, tell: Narrator) -> None:
    tell.secret("doctor", "The whole party is with the doctor, so nobody needs the inn.")


@NARRATION.of
def _doctor_attended(it: DoctorAttended, tell: Narrator) -> None:
    how = "" if it.roll is None else f" (d4 {it.roll} + {it.count - it.roll})"
    text = f"The doctor can heal {injuries(it.count)} for {it.patient.name}{how}."
    if not it.patient.injuries:
        text += " There are none."
    tell.say("doctor", text, it.patient)


@NARRATION.of
def _purse_shown(it: PurseShown, tell: Narrator) -> None:
    tell.announce("purse", f"Purse: {plain(tell.table.purse)}.")


@NARRATION.of
def _purse_set(it: PurseSet, tell: Narrator) -> None:
    tell.announce("purse", f"Purse: {plain(it.before)} → {tell.table.purse}.")


@NARRATION.of
def _poison_woke(it: PoisonWoke, tell: Narrator) -> None:
    tell.say("lingering-poison", f"{it.character.name}'s poison wakes.", it.character)


@NARRATION.of
def _poison_rolled(it: PoisonRolled, tell: Narrator) -> None:
    outcome = {
        "bites": "bites",
        "waits": "does nothing today",
        "sleeps": "sleeps until the next battle",
    }[it.outcome]
    sums = f"d10 {it.d10} {plus(it.resistance)} Resistance is {it.d10 + it.resistance}"
    tell.say(
        "lingering-poison", f"{it.character.name}'s {it.poison} {outcome}: {sums}.", it.character
    )


@NARRATION.of
def _day_began(it: DayBegan, tell: Narrator) -> None:
    tell.announce(it.rule, f"It is day {tell.table.day}.")


@NARRATION.of
def _cloaked(it: Cloaked, tell: Narrator) -> None:
    tell.say("weather", f"{it.camper.name} {state_of(tell.table, it.by)}.", it.camper)


@NARRATION.of
def _weather_rolled(it: WeatherRolled, tell: Narrator) -> None:
    text = f"The weather harms {it.camper.name} on a {it.harms_on}: d4 {it.d4}."
    tell.say("weather", text, it.camper)
