"""Recovery that costs money: the inn, the doctor, and the purse that pays."""

from collections.abc import Sequence
from typing import Annotated

from scarbook import limits
from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.engine.statuses import end_statuses
from scarbook.errors import Refused
from scarbook.games.odyssey.commands.nights import Treatments, check_jobs, present, read_treatments
from scarbook.games.odyssey.events import (
    Bill,
    DayBegan,
    DoctorAttended,
    InnNotNeeded,
    NightBegunFull,
    PoulticeGiven,
    PurseSet,
    PurseShown,
)
from scarbook.games.odyssey.rules import damage, days, injuries
from scarbook.games.odyssey.state import Character, OdysseyScene, Treatment
from scarbook.language.command import SWITCH, Action, Arg, Flag, Targets
from scarbook.language.kinds import Change, Number
from scarbook.wording import counted

INN_FEE, DOCTOR_FEE = 1, 50
DOCTOR_DICE, DOCTOR_PLUS = dice(1, 4), 2

Stay = Annotated[int, Flag(Number(1, limits.NIGHTS, "K"), "1 unless given")]
_COINS = Change(0, 999_999_999_999, "N|+N|-N")


def _fill(scene: OdysseyScene, guest: Character, rule: str) -> None:
    damage.refill(scene, guest, Cause(rule), guest.hp_cap, guest.mp_cap)
    damage.end_shell(scene, guest, rule)


class Inn(Action, frozen=True):
    """Sleep in proper shelter. A night begun at full HP and MP heals an injury."""

    verb = "inn"
    example = "inn --nights 3"

    who: Targets = ()
    nights: Stay = 1
    free: Annotated[bool, Flag(SWITCH, "nothing to pay")] = False
    mend: Treatments = ()
    poultice: Annotated[
        bool,
        Flag(
            SWITCH,
            "each guest heals 1 more injury; with --mend, treatments need no roll",
            caption="Poultices",
        ),
    ] = False

    def apply(self, scene: OdysseyScene) -> None:
        guests = present(scene, self.who)
        treatments = read_treatments(scene, self.mend)
        check_jobs(scene, guests, treatments)
        days.charge(scene, self.bill(guests))
        for _ in range(self.nights):
            self.night(scene, guests, treatments)
            days.end_day(scene)
        scene.emit(DayBegan("inn"))

    def bill(self, guests: Sequence[Character]) -> Bill:
        cost = 0 if self.free else INN_FEE * len(guests) * self.nights
        return Bill("inn", self.nights, cost)

    def night(
        self, scene: OdysseyScene, guests: Sequence[Character], treatments: Sequence[Treatment] = ()
    ) -> None:
        for guest in guests:
            if guest.injuries and (guest.hp, guest.mp) == (guest.hp_cap, guest.mp_cap):
                scene.emit(NightBegunFull(guest))
                injuries.mend(scene, guest, 1, Cause("inn"))
            if self.poultice and not treatments:
                scene.emit(PoulticeGiven(guest))
                injuries.mend(scene, guest, 1, Cause("inn"))
        for treatment in treatments:
            days.treat(scene, treatment, self.poultice)
        for guest in guests:
            _fill(scene, guest, "inn")


class Doctor(Action, frozen=True):
    """Pay a doctor, who heals 1d4+2 injuries a day and cures the lingering statuses."""

    verb = "doctor"
    example = "doctor Aria --days 2"

    who: Targets = ()
    days: Stay = 1
    injuries: Annotated[
        int | None,
        Flag(
            Number(0, limits.INJURIES),
            "healed each day, with no roll",
            caption="Injuries healed each day",
        ),
    ] = None
    fee: Annotated[int, Flag(Number(placeholder="C"), "coins a head and day; 50 unless given")] = (
        DOCTOR_FEE
    )

    others_inn: Annotated[
        bool, Flag(SWITCH, "the rest of the party stays at an inn", caption="The others at the inn")
    ] = False

    def apply(self, scene: OdysseyScene) -> None:
        patients, inn = present(scene, self.who), Inn(nights=self.days)
        cost = self.fee * len(patients) * self.days
        bill = Bill("doctor", self.days, cost)
        others = [it for it in scene.table.party() if it.up and it not in patients]
        guests = others if self.others_inn else []
        days.charge(scene, *([bill, inn.bill(guests)] if guests else [bill]))
        if self.others_inn and not guests:
            scene.emit(InnNotNeeded())
        for _ in range(self.days):
            for patient in patients:
                self._attend(scene, patient)
            inn.night(scene, guests)
            days.end_day(scene)
        scene.emit(DayBegan("doctor"))

    def _attend(self, scene: OdysseyScene, patient: Character) -> None:
        count, roll = self.injuries, None
        if count is None:
            roll = scene.roll("day with the doctor", DOCTOR_DICE, patient)
            count = roll + DOCTOR_PLUS
        scene.emit(DoctorAttended(patient, count, roll))
        injuries.mend(scene, patient, count, Cause("doctor"))
        end_statuses(scene, "doctor", patient, scene.table.is_persistent)
        _fill(scene, patient, "doctor")


class Purse(Action, frozen=True):
    """Show the party's coins, set them, or change them. Costs then come out of the purse."""

    verb = "purse"
    example = "purse +50"

    coins: Annotated[int | str | None, Arg(_COINS)] = None

    @property
    def reads_only(self) -> bool:
        return self.coins is None

    def apply(self, scene: OdysseyScene) -> None:
        old = scene.table.purse
        if self.coins is None:
            scene.emit(PurseShown())
            return
        if isinstance(self.coins, str) and (old or 0) + int(self.coins) < 0:
            raise Refused(f"The purse holds only {counted(old or 0, 'coin')}.")
        scene.table.purse = _COINS.settled(self.coins, old, "`purse`")
        scene.emit(PurseSet(old))
