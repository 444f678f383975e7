"""What the rules of the Pokémon games report."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from scarbook.effects.changes import Parts
from scarbook.effects.hits import Hit
from scarbook.engine.amounts import Amount
from scarbook.engine.definitions import Definition, Save
from scarbook.engine.events import Cause, ConditionChanged, Event
from scarbook.games.pokemon.arithmetic import DamageKind
from scarbook.games.pokemon.battle_state import Affliction, FieldEffect
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon

Fatal = Literal["injuries", "hp"]
"""Which test of death a creature fails."""
NoRest = Literal["at-cap", "heavily-injured", "no-pace", "too-short", "day-is-spent"]


class Rolled(Struct, gc=False):
    """The dice of a move that has hit."""

    amount: Amount
    is_critical: bool
    strikes: int = 1
    parts: Parts = ()
    """The changes to the strikes and to the dice of a critical hit."""
    total: int = 0


class Falling(Cause, frozen=True):
    defense: int = 0


class Acting(Cause, frozen=True):
    """What a Standard Action costs the Heavily Injured."""


class TicksCounted(Event):
    creature: Pokemon
    count: int
    amount: int


class DamageWorkedOut(Event):
    hit: Hit[Pokemon]
    amount: int


class Unharmed(Event):
    victim: Pokemon
    cause: Cause


class Damaged(Event):
    victim: Pokemon
    amount: int
    kind: DamageKind
    cause: Cause
    hp_before: int
    soaked: int
    """By temporary HP."""


class BandageRuined(Event):
    victim: Pokemon


class Injured(Event):
    victim: Pokemon
    count: int
    cause: Cause


class MassivelyDamaged(Event):
    victim: Pokemon
    amount: int
    cause: Cause


class MarkersReached(Event):
    victim: Pokemon
    first: int
    """The index of the highest of them."""
    count: int
    cause: Cause


class SparedByRobust(Event):
    victim: Pokemon


class CapLowered(Event):
    victim: Pokemon
    hp_before: int


class HeavilyInjured(Event):
    victim: Pokemon


class MayOweDrain(Event):
    creature: Pokemon


class Downed(ConditionChanged):
    victim: Pokemon


class Died(ConditionChanged):
    victim: Pokemon
    of: Fatal
    cause: Cause


class SparedFromDeath(Event):
    victim: Pokemon
    of: Fatal


class StillDead(Event):
    creature: Pokemon
    of: Fatal


class LiftedAboveTheLine(Event):
    creature: Pokemon
    hp_before: int


class FellForRounds(Event):
    faller: Pokemon
    rounds: int
    speed: int
    amount: int


class FellMeters(Event):
    faller: Pokemon
    meters: int
    damage_base: int


class WentWithoutAir(Event):
    victim: Pokemon


class Breathed(Event):
    patient: Pokemon


class MoraleChecked(Event):
    creature: Pokemon
    roll: int
    needed: int
    short: int


class Frightened(Event):
    creature: Pokemon
    rounds: int
    source: Pokemon | None


class AlreadyFrightened(Event):
    creature: Pokemon


class StatusGained(Event):
    bearer: Pokemon
    status: Affliction


class StatusTooWeak(Event):
    bearer: Pokemon
    status: Affliction


class TiesRolled(Event):
    rolls: Sequence[tuple[Pokemon, int]]


class BattleIsFriendly(Event):
    pass


class Reseated(Event):
    creature: Pokemon


class Acted(Event):
    actor: Pokemon


class NoTargetNamed(Event):
    user: Pokemon
    move: PokemonMove


class MoveUsed(Event):
    user: Pokemon
    move: str
    is_daily: bool
    free: bool


class WasNotIdle(Event):
    creature: Pokemon


class LostTurnBySwitch(Event):
    creature: Pokemon


class ForcedForNothing(Event):
    pass


class Healed(Event):
    patient: Pokemon
    amount: int
    """As offered, before the cap."""
    hp_before: int
    cause: Cause


class GotUp(ConditionChanged):
    patient: Pokemon


class TempHpGranted(Event):
    bearer: Pokemon
    old: int
    granted: int


class TempHpEnded(Event):
    bearer: Pokemon
    faded_after: int | None = None


class InjuriesHealed(Event):
    patient: Pokemon
    count: int
    cap_before: int
    rule: str
    minute: int
    effect: str


class HealingWaits(Event):
    patient: Pokemon


class InjuriesKept(Event):
    patient: Pokemon


class MovesRestored(Event):
    creature: Pokemon
    moves: list[str]
    rule: str


class PointsRestored(Event):
    creature: Pokemon
    before: int


class PointsSpent(Event):
    payer: Pokemon
    cost: int


class Bandaged(Event):
    patient: Pokemon
    until: int


class BandageHealedNothing(Event):
    patient: Pokemon
    minute: int


class StayBegan(Event):
    creatures: list[Pokemon]
    minutes: int
    rule: Literal["rest", "center"]


class RestHealedNothing(Event):
    creature: Pokemon
    why: NoRest
    day_ends: int


class NobodyElseRests(Event):
    pass


class DowntimeIsTheSame(Event):
    pass


class TreatmentBegan(Event):
    trainer: Pokemon
    patient: Pokemon


class TreatmentNotNeeded(Event):
    trainer: Pokemon
    patient: Pokemon


class TimePassed(Event):
    rule: str


class Protected(Event):
    creature: Pokemon
    by: str
    """The name of a trait or a status."""
    how: Property


class StaysOut(Event):
    patient: Pokemon
    minutes: int


class CannotAct(Event):
    creature: Pokemon
    status: str


class SaveIsDue(Event):
    bearer: Pokemon
    status: str
    save: Save
    needed: int


class SaveRolled(Event):
    bearer: Pokemon
    status: Affliction
    save: Save
    d20: int
    needed: int


class TookBreather(Event):
    actor: Pokemon


class StatusHolds(Event):
    """Through a breather, since its source is not down."""

    actor: Pokemon
    status: str


class MoveMissed(Event):
    hit: Hit[Pokemon]


class MoveHit(Event):
    hit: Hit[Pokemon]
    rolled: Rolled | None = None


class ActionOwed(Event):
    """For an Interrupt. It is due at once if the creature's turn has just begun."""

    creature: Pokemon
    is_due: bool


class StepsLeftToTheGm(Event):
    """No d20 was rolled, and they depend on one."""

    user: Pokemon
    move: PokemonMove


class StageMoved(Event):
    creature: Pokemon
    stat: str
    by: int
    before: int | None


class StagesEnded(Event):
    creature: Pokemon


class Immune(Event):
    creature: Pokemon
    status: str
    type: str


class BarsLost(Event):
    boss: Pokemon
    count: int
    is_injured: bool
    cause: Cause


class WeatherBegan(Event):
    weather: Definition
    rounds: int


class WeatherEnded(Event):
    name: str | None


class FieldEffectBegan(Event):
    effect: FieldEffect


class FieldEffectEnded(Event):
    effect: FieldEffect


class StatusNeedsAnother(Event):
    creature: Pokemon
    definition: Definition


class StagesSet(Event):
    creature: Pokemon


class DecoyHurt(Event):
    bearer: Pokemon
    decoy: Affliction
    amount: int


class Drawn(Event):
    """A pick was made at random."""

    user: Pokemon
    name: str
    picked: str


class MoveBecame(Event):
    user: Pokemon
    move: PokemonMove
    is_another: bool
    """If not, only its type has changed."""


class MovesBorrowed(Event):
    user: Pokemon
    lender: Pokemon
    names: list[str]


class ItemMoved(Event):
    holder: Pokemon
    item: str
    to: Pokemon | None


class ItemUsedUp(Event):
    holder: Pokemon
    item: str


class TurnPaused(Event):
    creature: Pokemon


class ActsLast(Event):
    creature: Pokemon


class BallThrown(Event):
    hit: Hit[Pokemon]
    ball: Definition
    lands: bool


class CaptureRolled(Event):
    thrower: Pokemon
    target: Pokemon
    d100: int
    terms: list[tuple[str, int]]
    rate: int
    is_caught: bool


class NoLongerABoss(Event):
    creature: Pokemon


class BarredBySave(Event):
    user: Pokemon
    move: PokemonMove


class CameFromTheBook(Event):
    creature: Pokemon
    species: str
    abilities: list[str]
