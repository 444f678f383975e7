"""What the rules of Last Odyssey report."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from scarbook.effects.changes import Parts
from scarbook.effects.hits import Hit
from scarbook.engine.events import Cause, ConditionChanged, Event
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.state import Ailment, CampJobs, Character
from scarbook.wording import counted


class Harm(Struct, frozen=True):
    """Damage on its way, with all that is known of where it comes from."""

    cause: Cause
    lethal: bool = False
    is_share: bool = False
    """Of the victim's HP, which its size would give away."""

    @property
    def origin(self) -> str:
        """As it is kept with an injury that comes of it."""
        source, effect = self.cause.source, self.cause.effect
        return f"from {effect}" if effect else f"by {source.name}" if source else ""


class Bill(Struct, frozen=True):
    place: Literal["inn", "doctor"]
    days: int
    cost: int

    def __str__(self) -> str:
        if self.place == "inn":
            stay = f"A stay of {counted(self.days, 'night')} at the inn"
        else:
            stay = f"The doctor's care for {counted(self.days, 'day')}"
        return f"{stay} costs {counted(self.cost, 'coin')}"


class Unharmed(Event):
    victim: Character
    harm: Harm


class ShellHit(Event):
    victim: Character
    amount: int
    harm: Harm
    shell_before: int
    gets_through: bool


class Damaged(Event):
    victim: Character
    amount: int
    harm: Harm
    hp_before: int
    through_shell: bool


class HeldAtOneHp(Event):
    victim: Character
    injures: bool


class Downed(ConditionChanged):
    victim: Character
    cause: Cause


class LethalOnlyDowns(Event):
    victim: Character


class Died(ConditionChanged):
    victim: Character
    cause: Cause


class Injured(Event):
    victim: Character
    roll: int
    stat: str
    before: int
    cause: Cause


class DroppedToCaps(Event):
    character: Character
    hp_before: int
    mp_before: int


class InjuryHealed(Event):
    patient: Character
    stat: str
    before: int
    cause: Cause


class Refilled(Event):
    character: Character
    hp_before: int
    mp_before: int
    cause: Cause


class NothingToRefill(Event):
    character: Character
    pool: Literal["HP", "MP"]


class AnimaGained(Event):
    hero: Character
    before: int


class Revived(ConditionChanged):
    hero: Character


class AttackStopped(Event):
    attacker: Character
    verb: str
    status: str


class AttackRolled(Event):
    hit: Hit[Character]
    lands: bool


class StatusGained(Event):
    victim: Character
    status: Ailment
    totals_before: dict[str, int]


class StatusAlreadyThere(Event):
    victim: Character
    name: str


class GlamorMoved(Event):
    target: Character
    verb: str
    stat: str
    before: int


class GlamorCured(Event):
    target: Character
    verb: str
    stat: str
    before: int


class GlamorsEnded(Event):
    character: Character
    rule: str


class ShellGained(Event):
    bearer: Character
    before: int
    is_capped: bool


class ShellEnded(Event):
    character: Character
    rule: str


class HeroShellCapped(Event):
    character: Character


class MaxShellIsNotForHeroes(Event):
    character: Character


class MpCapped(Event):
    character: Character


class BonusSet(Event):
    bearer: Character
    label: str
    totals_before: dict[str, int]


class FirstStrike(Event):
    side: str


class InitiativeCalled(Event):
    hero: Character
    number: int
    d10: int
    wins_ties: bool


class TurnBeganWithAp(Event):
    character: Character
    opens_round: bool
    held: bool
    rule: str


class Spent(Event):
    payer: Character
    ap: int
    mp: int
    anima: int


class SpentNothing(Event):
    payer: Character


class Held(Event):
    holder: Character


class BackInTheOrder(Event):
    character: Character
    this_round: bool


class RevivalApGained(Event):
    character: Character


class SurvivalRolled(Event):
    downed: Character
    d10: int


class StaysDown(Event):
    character: Character


class GotUpInjured(Event):
    character: Character


class PoisonWoke(Event):
    character: Character


class PoisonRolled(Event):
    character: Character
    poison: str
    d10: int
    resistance: int
    outcome: Literal["bites", "waits", "sleeps"]


class CampMade(Event):
    jobs: CampJobs
    weather: str | None


class WentUnfed(Event):
    camper: Character
    was_recovering: bool


class RecoveredInVain(Event):
    camper: Character


class NothingToTreat(Event):
    healer: Character
    patient: Character


class Treated(Event):
    healer: Character
    patient: Character
    poultice: bool
    d10: int | None
    target: int
    works: bool


class Charged(Event):
    bills: Sequence[Bill]
    purse_before: int | None


class NightBegunFull(Event):
    guest: Character


class PoulticeGiven(Event):
    guest: Character


class InnNotNeeded(Event):
    pass


class DoctorAttended(Event):
    patient: Character
    count: int
    roll: int | None


class PurseShown(Event):
    pass


class PurseSet(Event):
    before: int | None


class DayBegan(Event):
    rule: str


class KeptUp(Event):
    victim: Character
    by: str


class Blocked(Event):
    target: Character
    by: str


class AbilityUsed(Event):
    user: Character
    ability: Ability
    targets: Sequence[Character]


class RoleTaken(Event):
    character: Character
    totals_before: dict[str, int]


class Devoured(Event):
    monster: Character
    hero: Character
    first: int
    second: int
    dies: bool


class Cloaked(Event):
    camper: Character
    by: str


class WeatherRolled(Event):
    camper: Character
    d4: int
    harms_on: int


class MpLost(Event):
    character: Character
    before: int
    cause: Cause


class BaseDamageWorkedOut(Event):
    hit: Hit[Character]


class HealingChanged(Event):
    healer: Character
    patient: Character
    before: int
    parts: Parts


class RowChanged(Event):
    character: Character


class StoodFirm(Event):
    character: Character
    by: str


class Advanced(Event):
    side: str


class BeganToFlee(Event):
    character: Character


class ApGranted(Event):
    character: Character
    ap: int


class HeldTurnCalled(Event):
    holder: Character


class RoleChosen(Event):
    character: Character


class CoinFlipped(Event):
    user: Character
    ability: Ability
    is_astray: bool


class FateBent(Event):
    user: Character
    d10: int


class BetterDieTaken(Event):
    user: Character
    thrown: Sequence[int]
    taken: int


class AttackBecame(Event):
    user: Character
    name: str
    what: str


class RandomDrawn(Event):
    who: Character
    d10: int
    result: str


class ElementChanged(Event):
    character: Character


class Scanned(Event):
    by: Character
    target: Character
    is_blocked: bool


class StackSpent(Event):
    bearer: Character
    name: str
    left: int


class AnimaPassed(Event):
    taker: Character
    before: int


class InterruptBought(Event):
    antagonist: Character


class FormTaken(ConditionChanged):
    antagonist: Character


class Spawned(ConditionChanged):
    creature: Character


class Departed(ConditionChanged):
    creature: Character


class Summoned(Event):
    hero: Character
    eidolon: Character


class StaysImmaterial(Event):
    eidolon: Character


class Dismissed(ConditionChanged):
    eidolon: Character
    is_unpaid: bool


class CameFromTheBook(Event):
    character: Character
    entry: str
    lacks_element: bool


class Trained(Event):
    character: Character
    gained: Sequence[str]
    lost: Sequence[str]


class Copied(Event):
    copier: Character
