"""The actions between battles: waiting, resting, treatment and the Pokémon Center."""

from typing import Annotated

from scarbook.common.commands.damage import InjuryCount
from scarbook.engine.clock import DAY, HOUR, day_of
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead, unless_out, unless_unhurt
from scarbook.engine.statuses import end_statuses
from scarbook.errors import Refused
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.commands.battle import unless_no_trainer
from scarbook.games.pokemon.events import (
    DowntimeIsTheSame,
    InjuriesKept,
    NobodyElseRests,
    PointsSpent,
    StayBegan,
    TimePassed,
    TreatmentBegan,
    TreatmentNotNeeded,
)
from scarbook.games.pokemon.rules.healing import (
    allowance,
    heal_one,
    lose_injuries,
    regain,
    restore_moves,
    use_allowance,
)
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Arg, Flag, Target, Targets
from scarbook.language.durations import Minutes
from scarbook.language.kinds import Duration, Name, Number, TimeOfDay
from scarbook.wording import injuries

Length = Annotated[Minutes | None, Arg(Duration(), unless="until", caption="How long")]
Until = Annotated[
    Minutes | None, Flag(TimeOfDay(), "up to the next time that the clock shows this")
]
Spent = Annotated[int, Flag(Number(placeholder="K"), "how many")]
OthersRest = Annotated[
    bool, Flag(SWITCH, "the rest of the party rests meanwhile", caption="The others rest")
]


def _unless_only_air_helps(patient: Pokemon) -> str | None:
    return None if patient.healable else f"Only `breathe` heals {patient.name}'s injuries."


def _minutes(table: PokemonTable, length: Minutes | None, until: Minutes | None) -> int:
    if until:
        return (until.count - table.now) % DAY or DAY
    return length.count if length else 0


def _others(scene: PokemonScene, busy: list[Pokemon]) -> list[Pokemon]:
    ids = {creature.id for creature in busy}
    others = [each for each in scene.table.party() if each.id not in ids]
    if not others:
        scene.emit(NobodyElseRests())
    return others


class Wait(Action, frozen=True):
    """Let time pass without rest. Injuries still heal naturally."""

    verb = "wait"
    caption = "Let time pass"
    example = "wait 3d"

    length: Length = None
    until: Until = None

    def apply(self, scene: PokemonScene) -> None:
        from scarbook.games.pokemon.rules import time_passing

        scene.need_peace()
        time_passing.pass_time(scene, _minutes(scene.table, self.length, self.until))
        scene.emit(TimePassed("natural"))


class Rest(Action, frozen=True):
    """Rest: the party, unless others are named. Four hours make an Extended Rest."""

    verb = "rest"
    example = "rest 8h"

    who: Targets = ()
    length: Length = None
    until: Until = None
    no_downtime: Annotated[
        bool, Flag(SWITCH, "it is not in Downtime", caption="Not in Downtime")
    ] = False

    def apply(self, scene: PokemonScene) -> None:
        from scarbook.games.pokemon.rules import time_passing

        scene.need_peace()
        resting = scene.each(self.who or ["party"], unless_dead)
        minutes = _minutes(scene.table, self.length, self.until)
        scene.emit(StayBegan(resting, minutes, "rest"))
        if self.no_downtime and not resting[0].edition.extended_rest_needs_downtime:
            scene.emit(DowntimeIsTheSame())
        time_passing.pass_time(scene, minutes, resting, downtime=not self.no_downtime)
        scene.emit(TimePassed("rest"))


class Mend(Action, frozen=True):
    """Heal injuries outright, as a feature or an item does."""

    verb = "mend"
    caption = "Heal injuries"
    example = "mend Pika"

    who: Targets
    count: InjuryCount = 1
    uncapped: Annotated[
        bool, Flag(SWITCH, "outside the daily limit", caption="Past the daily limit")
    ] = False

    def apply(self, scene: PokemonScene) -> None:
        table = scene.table

        def unless_over_limit(patient: Pokemon) -> str | None:
            left = allowance(table, patient, table.now)
            if self.uncapped or min(self.count, patient.healable) <= left:
                return None
            return (
                f"{patient.name} may heal {injuries(left)} more today, of "
                f"{table.options.injuries_per_day} a day. `--uncapped` passes the limit."
            )

        for patient in scene.each(
            self.who, unless_dead, unless_unhurt, _unless_only_air_helps, unless_over_limit
        ):
            count = min(self.count, patient.healable)
            if not self.uncapped:
                use_allowance(patient, count, table.now)
            lose_injuries(scene, patient, count, "daily-limit")


class Treat(Action, frozen=True):
    """A trainer spends an hour and some points to heal one injury."""

    verb = "treat"
    caption = "Treatment"
    example = "treat Pika --by Ash"

    who: Target
    by: Annotated[str, Flag(Name("TRAINER"), "who gives the treatment")]
    others_rest: OthersRest = False

    def apply(self, scene: PokemonScene) -> None:
        from scarbook.games.pokemon.rules import time_passing

        scene.need_peace()
        table = scene.table
        patient = scene.one(self.who, unless_dead, unless_unhurt, _unless_only_air_helps)
        trainer = scene.one(self.by, unless_no_trainer, unless_out)
        points, cost = trainer.edition.points, trainer.edition.treatment_cost
        if trainer.points < cost:
            give = f"`set` with --{points.lower()} gives it more."
            advice = "An Extended Rest restores them." if trainer.max_points >= cost else give
            has = trainer.points or "no"
            raise Refused(f"{trainer.name} has {has} {points}, and this takes {cost}. {advice}")
        if not allowance(table, patient, table.now + HOUR):
            raise Refused(f"{patient.name} has healed all that a day allows. Try after midnight.")
        scene.emit(TreatmentBegan(trainer, patient))
        resting = _others(scene, [patient, trainer]) if self.others_rest else []
        time_passing.pass_time(scene, HOUR, resting)
        if heal_one(scene, patient, table.now, "treat"):
            pay(scene, trainer, cost)
        else:
            scene.emit(TreatmentNotNeeded(trainer, patient))
        scene.emit(TimePassed("treat"))


def pay(scene: PokemonScene, payer: Pokemon, cost: int) -> None:
    had, points = payer.points, payer.edition.points
    if cost > had:
        raise Refused(f"{payer.name} has only {had} {points}.")
    payer.points -= cost
    scene.emit(PointsSpent(payer, cost))


def center_stay(patient: Pokemon) -> int:
    """An hour, and half an hour for each light injury, and a whole one for each heavy one."""
    light = min(patient.injuries, arithmetic.HEAVY_INJURIES - 1)
    if patient.heavily_injured and patient.edition.light_injuries_count_as_heavy:
        light = 0
    return HOUR + light * HOUR // 2 + (patient.injuries - light) * HOUR


class Center(Action, frozen=True):
    """Visit a Pokémon Center: the party, unless others are named."""

    verb = "center"
    caption = "Pokémon Center"
    example = "center"

    who: Targets = ()
    others_rest: OthersRest = False

    def apply(self, scene: PokemonScene) -> None:
        from scarbook.games.pokemon.rules import time_passing

        scene.need_peace()
        patients = scene.each(self.who or ["party"], unless_dead)
        minutes = max(center_stay(patient) for patient in patients)
        scene.emit(StayBegan(patients, minutes, "center"))
        resting = _others(scene, patients) if self.others_rest else []
        time_passing.pass_time(scene, minutes, resting)
        for patient in patients:
            _discharge(scene, patient)
        scene.emit(TimePassed("center"))


def _discharge(scene: PokemonScene, patient: Pokemon) -> None:
    table, count = scene.table, patient.healable
    if count and not table.options.center_ignores_limit:
        count = min(count, allowance(table, patient, table.now))
        use_allowance(patient, count, table.now)
    if count:
        lose_injuries(scene, patient, count, "center")
    if patient.healable:
        scene.emit(InjuriesKept(patient))
    if missing := patient.hp_cap - patient.hp:
        regain(scene, patient, missing, Cause("center"))
    end_statuses(scene, "center", patient, lambda _: True)
    restore_moves(scene, patient, "center", day_of(table.now))
