"""The words for healing, rest and the passing of time."""

from scarbook.common.narration.causes import tell_with_cause
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.clock import duration, moment
from scarbook.games.pokemon.events import (
    Bandaged,
    BandageHealedNothing,
    DowntimeIsTheSame,
    GotUp,
    Healed,
    HealingWaits,
    InjuriesHealed,
    InjuriesKept,
    MovesRestored,
    NobodyElseRests,
    PointsRestored,
    PointsSpent,
    RestHealedNothing,
    StayBegan,
    StaysOut,
    TempHpEnded,
    TempHpGranted,
    TimePassed,
    TreatmentBegan,
    TreatmentNotNeeded,
)
from scarbook.games.pokemon.state import Pokemon
from scarbook.wording import injuries, listed

NARRATION = Narration()


def _how(it: Healed) -> str:
    patient = it.patient
    if it.cause.rule == "rest":
        each, every = patient.rest_gain, patient.rest_every
        return f"rests {duration(it.amount // each * every)} at {each} HP every {duration(every)}"
    ways = {"faint": "is revived", "center": "is restored", "extended-rest": "has an Extended Rest"}
    return ways.get(it.cause.rule, f"heals {patient.hp - it.hp_before}")


@NARRATION.of
def _healed(it: Healed, tell: Narrator) -> None:
    patient, name = it.patient, it.patient.name
    tell_with_cause(
        tell,
        it.cause,
        " ({})",
        lambda by: f"{name} {_how(it)}{by}: {it.hp_before} → {patient.hp}.",
        patient,
        vaguely=f"{name} recovers, and looks {patient.health}.",
    )
    if it.hp_before + it.amount > patient.hp_cap and patient.hp_cap < patient.max_hp:
        text = f"With {injuries(patient.injuries)}, HP stops at {patient.hp_cap}."
        tell.say("cap", text, patient)


@NARRATION.of
def _got_up(it: GotUp, tell: Narrator) -> None:
    tell.announce("faint", f"{it.patient.name} is up again.", it.patient)


@NARRATION.of
def _stays_out(it: StaysOut, tell: Narrator) -> None:
    text = f"{it.patient.name} stays down for {duration(it.minutes)} more, unless revived."
    tell.say("item", text, it.patient)


@NARRATION.of
def _temp_hp_granted(it: TempHpGranted, tell: Narrator) -> None:
    text = f"{it.bearer.name} has {it.bearer.temp_hp} temporary HP."
    if it.old:
        text += f" Grants do not add: the higher of {it.old} and {it.granted} stays."
    tell.say("temp-hp", text, it.bearer)


@NARRATION.of
def _temp_hp_ended(it: TempHpEnded, tell: Narrator) -> None:
    end = f"fade after {duration(it.faded_after)}" if it.faded_after else "ends"
    tell.say("temp-hp", f"{it.bearer.name}'s temporary HP {end}.", it.bearer)


def _bandage_lasted(patient: Pokemon, minute: int) -> str:
    return f"{patient.name}'s bandage has lasted until {moment(minute)}"


@NARRATION.of
def _injuries_healed(it: InjuriesHealed, tell: Narrator) -> None:
    patient = it.patient
    how = {
        "natural": f"{patient.name} heals naturally on {moment(it.minute)}",
        "bandage": _bandage_lasted(patient, it.minute),
        "suffocation": "The air heals",
        "daily-limit": f"{patient.name} is mended",
    }.get(it.rule, f"{patient.name} is treated")
    text = f"{how}: {patient.injuries + it.count} → {injuries(patient.injuries)}."
    if patient.hp_cap != it.cap_before:
        text += f" Max HP is now {patient.hp_cap}."
    tell.say(it.rule, text, patient)


@NARRATION.of
def _healing_waits(it: HealingWaits, tell: Narrator) -> None:
    text = f"{it.patient.name} has healed all that a day allows: the next waits for midnight."
    tell.say("daily-limit", text, it.patient)


@NARRATION.of
def _injuries_kept(it: InjuriesKept, tell: Narrator) -> None:
    text = f"{it.patient.name} keeps {injuries(it.patient.healable)}: no more may heal today."
    tell.say("daily-limit", text, it.patient)


@NARRATION.of
def _moves_restored(it: MovesRestored, tell: Narrator) -> None:
    tell.say(it.rule, f"{it.creature.name} can use {listed(it.moves)} again.", it.creature)


@NARRATION.of
def _points_restored(it: PointsRestored, tell: Narrator) -> None:
    creature = it.creature
    text = f"{creature.name}'s {creature.edition.points}: {it.before} → {creature.points}."
    tell.say("extended-rest", text, creature)


@NARRATION.of
def _points_spent(it: PointsSpent, tell: Narrator) -> None:
    payer, change = it.payer, f"{it.payer.points + it.cost} → {it.payer.points}"
    tell.say("treat", f"{payer.name} spends {it.cost} {payer.edition.points}: {change}.", payer)


@NARRATION.of
def _bandaged(it: Bandaged, tell: Narrator) -> None:
    tell.say("bandage", f"{it.patient.name} is bandaged until {moment(it.until)}.", it.patient)


@NARRATION.of
def _bandage_healed_nothing(it: BandageHealedNothing, tell: Narrator) -> None:
    text = f"{_bandage_lasted(it.patient, it.minute)}, but no injury can heal by it."
    tell.say("bandage", text, it.patient)


@NARRATION.of
def _stay_began(it: StayBegan, tell: Narrator) -> None:
    """The party has a line that players may read, and the others one that they may not."""
    what = f"{'Resting' if it.rule == 'rest' else 'At the Center'} for {duration(it.minutes)}"
    ours = [each for each in it.creatures if each.in_party and not each.hidden]
    others = [each for each in it.creatures if each.hidden or not each.in_party]
    for group in filter(None, (ours, others)):
        tell.say(it.rule, f"{what}: {listed(each.name for each in group)}.", *group)


@NARRATION.of
def _rest_healed_nothing(it: RestHealedNothing, tell: Narrator) -> None:
    creature, hours = it.creature, duration(it.creature.edition.daily_rest)
    why = {
        "at-cap": f"{creature.hp} is all that it can have with {injuries(creature.injuries)}",
        "heavily-injured": "it is Heavily Injured",
        "no-pace": "its own pace of rest is 0 Ticks",
        "too-short": f"that takes {duration(creature.rest_every)} without a break",
        "day-is-spent": f"only a day's first {hours} of rest heal, "
        f"and the next day begins on {moment(it.day_ends)}",
    }[it.why]
    tell.say("rest", f"Rest brings {creature.name} no HP: {why}.", creature)


@NARRATION.of
def _nobody_else_rests(it: NobodyElseRests, tell: Narrator) -> None:
    tell.secret("rest", "Nobody else is in the party to rest meanwhile.")


@NARRATION.of
def _downtime_is_the_same(it: DowntimeIsTheSame, tell: Narrator) -> None:
    tell.secret("extended-rest", "In this game, rest is the same in Downtime or out of it.")


@NARRATION.of
def _treatment_began(it: TreatmentBegan, tell: Narrator) -> None:
    text = f"{it.trainer.name} treats {it.patient.name} for 1h."
    tell.announce("treat", text, it.trainer, it.patient)


@NARRATION.of
def _treatment_not_needed(it: TreatmentNotNeeded, tell: Narrator) -> None:
    keeps = f"{it.trainer.name} keeps the {it.trainer.edition.points}"
    tell.say("treat", f"That hour healed all that it could, so {keeps}.", it.trainer, it.patient)


@NARRATION.of
def _time_passed(it: TimePassed, tell: Narrator) -> None:
    tell.announce(it.rule, f"It is {moment(tell.table.now)}.")
