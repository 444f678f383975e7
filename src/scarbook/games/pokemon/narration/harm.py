"""The words for damage, injuries and death."""

from scarbook.common.narration.causes import tell_with_cause
from scarbook.common.narration.harm import looks_hurt
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.events import Cause
from scarbook.engine.names import typed
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DamageKind
from scarbook.games.pokemon.events import (
    BandageRuined,
    Breathed,
    CapLowered,
    Damaged,
    Died,
    Downed,
    Falling,
    Fatal,
    FellForRounds,
    FellMeters,
    HeavilyInjured,
    Injured,
    LiftedAboveTheLine,
    MarkersReached,
    MassivelyDamaged,
    MayOweDrain,
    Protected,
    SparedByRobust,
    SparedFromDeath,
    StillDead,
    TicksCounted,
    Unharmed,
    WentWithoutAir,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon
from scarbook.wording import as_name, counted, injuries

NARRATION = Narration()


@NARRATION.of
def _ticks_counted(it: TicksCounted, tell: Narrator) -> None:
    creature, ticks = it.creature, counted(it.count, "Tick")
    text = f"{ticks} of {creature.name}'s {creature.max_hp} max HP: {it.amount}."
    tell.say("tick", text, creature)


@NARRATION.of
def _unharmed(it: Unharmed, tell: Narrator) -> None:
    tell.say(it.cause.rule, f"{it.victim.name} takes no damage.", it.victim)


def _how(kind: DamageKind, cause: Cause) -> str:
    if cause.effect:
        return ""
    if isinstance(cause, Falling) and cause.defense:
        return f" after {cause.defense} defense"
    if cause.rule == "kinds":
        return {"attack": "", "direct": " directly"}.get(kind, f" as a {kind}")
    return " more for being Heavily Injured" if cause.rule == "drain" else ""


@NARRATION.of
def _damaged(it: Damaged, tell: Narrator) -> None:
    victim = it.victim
    takes = f"{victim.name} takes {it.amount}{_how(it.kind, it.cause)}"
    tell_with_cause(
        tell,
        it.cause,
        " from {}",
        lambda why: f"{takes}{why}: {it.hp_before} → {victim.hp}.",
        victim,
        vaguely=looks_hurt(victim),
    )
    if it.soaked:
        change = f"{victim.temp_hp + it.soaked} → {victim.temp_hp}"
        tell.say("temp-hp", f"Temporary HP took {it.soaked} of it: {change}.", victim)


@NARRATION.of
def _bandage_ruined(it: BandageRuined, tell: Narrator) -> None:
    tell.say("bandage", f"{it.victim.name}'s bandage is ruined.", it.victim)


def _latest(victim: Pokemon, count: int) -> str:
    last = victim.injuries
    return f"injury {last}" if count == 1 else f"injuries {last - count + 1} to {last}"


@NARRATION.of
def _injured(it: Injured, tell: Narrator) -> None:
    reasons = {"fall": "From the height", "suffocation": "Suffocating"}
    why = reasons.get(it.cause.rule, f"{it.victim.name} is injured")
    latest = _latest(it.victim, it.count)
    tell_with_cause(tell, it.cause, " by {}", lambda by: f"{why}{by}: {latest}.", it.victim)


@NARRATION.of
def _massively_damaged(it: MassivelyDamaged, tell: Narrator) -> None:
    percent = tell.table.options.massive_percent
    share = "half" if percent == 50 else f"{percent}%"
    why = f"Massive damage ({it.amount} is {share} of {it.victim.max_hp} or more)"
    tell.say("massive", f"{why}: {_latest(it.victim, 1)}.", it.victim)


def marker_name(creature: Pokemon, index: int) -> str:
    halves = arithmetic.marker_halves(index, creature.robust)
    level = f"{halves * creature.max_hp / 2:.1f}".removesuffix(".0")
    return f"{50 * halves}% marker ({level})"


@NARRATION.of
def _markers_reached(it: MarkersReached, tell: Narrator) -> None:
    victim = it.victim
    if it.count > arithmetic.FATAL_INJURIES:
        tell.say("markers", f"Reached {it.count} markers: {_latest(victim, it.count)}.", victim)
        return
    for done in range(it.count):
        marker, injury = marker_name(victim, it.first + done), victim.injuries - it.count + done + 1
        tell.say("markers", f"Reached the {marker}: injury {injury}.", victim)


@NARRATION.of
def _spared_by_robust(it: SparedByRobust, tell: Narrator) -> None:
    text = f"{it.victim.name} is Robust: markers only at 0, -100% and so on."
    tell.say("robust", text, it.victim)


@NARRATION.of
def _cap_lowered(it: CapLowered, tell: Narrator) -> None:
    victim = it.victim
    drop = f", so HP drops: {it.hp_before} → {victim.hp}" if it.hp_before > victim.hp else ""
    tell.say("cap", f"Max HP is now {victim.hp_cap}{drop}.", victim)


@NARRATION.of
def _heavily_injured(it: HeavilyInjured, tell: Narrator) -> None:
    cost = "Standard Actions and attacks taken now cost more HP"
    tell.say("drain", f"{it.victim.name} is Heavily Injured: {cost}.", it.victim)


@NARRATION.of
def _may_owe_drain(it: MayOweDrain, tell: Narrator) -> None:
    advice = f"if that was a Standard Action, `act {typed(it.creature.name)}`"
    tell.secret("drain", f"{it.creature.name} is Heavily Injured: {advice}.", it.creature)


@NARRATION.of
def _downed(it: Downed, tell: Narrator) -> None:
    tell.announce("faint", f"{it.victim.name} is down.", it.victim)


def fatal_wounds(creature: Pokemon, fatal: Fatal) -> str:
    if fatal == "injuries":
        return injuries(creature.injuries)
    return f"{creature.hp} HP is at or below {arithmetic.death_line(creature.max_hp)}"


@NARRATION.of
def _died(it: Died, tell: Narrator) -> None:
    dies = f"{it.victim.name} dies"
    tell.say("death", f"{dies}: {fatal_wounds(it.victim, it.of)}.", it.victim, vaguely=f"{dies}.")


@NARRATION.of
def _spared_from_death(it: SparedFromDeath, tell: Narrator) -> None:
    saved_by = "a friendly battle" if tell.table.options.death else "the house rule"
    text = f"Only {saved_by} keeps {it.victim.name} alive: {fatal_wounds(it.victim, it.of)}."
    tell.say("death", text, it.victim)


@NARRATION.of
def _still_dead(it: StillDead, tell: Narrator) -> None:
    text = f"{it.creature.name} is still dead: {fatal_wounds(it.creature, it.of)}."
    tell.say("death", text, it.creature)


@NARRATION.of
def _lifted_above_the_line(it: LiftedAboveTheLine, tell: Narrator) -> None:
    name, change = it.creature.name, f"{it.hp_before} → {it.creature.hp}"
    tell.say("death", f"A friendly battle leaves {name} above the line: {change}.", it.creature)


@NARRATION.of
def _fell_for_rounds(it: FellForRounds, tell: Narrator) -> None:
    faller, falls = it.faller, f"{it.faller.name} falls"
    sums = f"speed tier {it.speed} × size {faller.size} × weight class {faller.weight_class}"
    text = f"{falls} for {counted(it.rounds, 'round')}: {sums} is {it.amount}."
    tell.say("fall", text, faller, vaguely=f"{falls}.")


@NARRATION.of
def _fell_meters(it: FellMeters, tell: Narrator) -> None:
    falls = f"{it.faller.name} falls {it.meters} m"
    text = f"{falls} at weight class {it.faller.weight_class}: Damage Base {it.damage_base}."
    tell.say("fall", text, it.faller, vaguely=f"{falls}.")


@NARRATION.of
def _went_without_air(it: WentWithoutAir, tell: Narrator) -> None:
    text = f"{it.victim.name} has had no air for {counted(it.victim.airless, 'round')}."
    tell.announce("suffocation", text, it.victim)


@NARRATION.of
def _breathed(it: Breathed, tell: Narrator) -> None:
    tell.announce("suffocation", f"{it.patient.name} breathes.", it.patient)


@NARRATION.of
def _protected(it: Protected, tell: Narrator) -> None:
    how = {
        Property.ENDURES: "holds on at 1 HP",
        Property.NO_MASSIVE_INJURY: "takes no injury from massive damage",
        Property.NO_INDIRECT_LOSS: "loses no HP to that",
        Property.NO_RECOIL: "takes no recoil",
        Property.SOULLESS: "never gains an injury or temporary HP",
        Property.CANNOT_HEAL: "gains no HP",
        Property.KEEPS_ITEMS: "keeps its item",
    }[it.how]
    tell.say("effects", f"{as_name(it.by)}: {it.creature.name} {how}.", it.creature)
