"""A night in camp."""

from collections.abc import Sequence
from typing import Annotated, Self

from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_out
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.commands.nights import (
    Treatments,
    check_jobs,
    present,
    read_treatments,
    unless_among,
)
from scarbook.games.odyssey.events import CampMade, DayBegan, RecoveredInVain, WentUnfed
from scarbook.games.odyssey.rules import damage, days, injuries
from scarbook.games.odyssey.rules.weather import WEATHERS, suffer
from scarbook.games.odyssey.state import CampJobs, Character, OdysseyScene, OdysseyTable
from scarbook.language.command import SWITCH, Action, Flag, Targets
from scarbook.language.kinds import Choice, Number, Who
from scarbook.wording import listed, those_true


class Camp(Action, frozen=True):
    """Camp for a night. By itself that heals nothing: give the jobs."""

    verb = "camp"
    example = "camp --cook --shelter --mend Doc:Aria"

    who: Targets = ()
    cook: Annotated[bool, Flag(SWITCH, "everybody regains half of their HP")] = False
    shelter: Annotated[bool, Flag(SWITCH, "everybody regains half of their MP")] = False
    mend: Treatments = ()
    poultice: Annotated[bool, Flag(SWITCH, "the treatments need no roll", caption="Poultices")] = (
        False
    )
    recover: Annotated[
        Sequence[str], Flag(Who(), "spends the night recovering", many=True, caption="Recovering")
    ] = ()
    unfed: Annotated[Sequence[str], Flag(Who(), "goes hungry, and is injured", many=True)] = ()
    again: Annotated[
        bool,
        Flag(
            SWITCH, "the last camp's jobs, and any given here", caption="The same jobs as last time"
        ),
    ] = False
    weather: Annotated[
        str | None, Flag(Choice(*WEATHERS, placeholder="WEATHER"), "what the night brings")
    ] = None
    shelters: Annotated[
        int | None,
        Flag(
            Number(0, 100, "K"), "how many build shelter, for a storm", caption="Shelter builders"
        ),
    ] = None

    def as_meant(self, table: OdysseyTable) -> Self:
        if self.shelter and self.shelters == 0:
            raise NotUnderstood(
                "--shelter says that one builds it, and --shelters 0 that nobody does."
            )
        repeated = self.again and table.last_camp and table.last_camp.treatments
        if self.poultice and not self.mend and not repeated:
            raise NotUnderstood(
                "In camp a poultice only makes a treatment sure, and nobody is treated. "
                "Say who treats whom, or leave it out. For example: camp --mend Doc:Aria --poultice"
            )
        return self

    def apply(self, scene: OdysseyScene) -> None:
        scene.need_peace()
        cast, jobs = scene.table.creatures, self._jobs(scene)
        campers = present(scene, [cast[each].name for each in jobs.campers])
        check_jobs(scene, campers, jobs.treatments, jobs.recovering, jobs.unfed)
        shelters = 1 + jobs.more_shelters if jobs.shelter else 0
        self._refuse_forbidden(jobs, shelters)
        scene.table.last_camp = jobs
        scene.emit(CampMade(jobs, self.weather))
        for hungry in (cast[each] for each in jobs.unfed):
            scene.emit(WentUnfed(hungry, was_recovering=hungry.id in jobs.recovering))
            injuries.injure(scene, hungry, "went unfed", "", Cause("camp"))
        for treatment in jobs.treatments:
            days.treat(scene, treatment, jobs.poultice)
        for camper in campers:
            if camper.id not in jobs.unfed:
                _sleep(scene, camper, jobs)
        for camper in campers:
            damage.end_shell(scene, camper, "shell")
        if self.weather:
            suffer(scene, self.weather, shelters, campers)
        days.end_day(scene)
        scene.emit(DayBegan("camp"))

    def _refuse_forbidden(self, jobs: CampJobs, shelters: int) -> None:
        needed = WEATHERS[self.weather].shelters_needed if self.weather else 0
        tried = those_true(
            {"cook": jobs.cook, "recover": jobs.recovering, "treat": jobs.treatments}
        )
        if tried and shelters < needed:
            builders = "somebody builds" if needed == 1 else "two build"
            raise Refused(
                f"In a {self.weather} nobody can {listed(tried, 'or')}, "
                f"unless {builders} shelter. "
                f"For example: camp --cook --weather {self.weather} --shelters {needed}"
            )

    def _jobs(self, scene: OdysseyScene) -> CampJobs:
        def ids(names: Sequence[str], besides: Sequence[int]) -> list[int]:
            given = [each.id for each in scene.each(names, unless_out, unless_away)]
            return list(dict.fromkeys([*besides, *given]))

        last = _last_jobs(scene) if self.again else CampJobs()
        campers = [each.id for each in scene.each(self.who, unless_out)] or last.campers

        def unless_away(character: Character) -> str | None:
            here = campers or [each.id for each in scene.table.party()]
            return unless_among(here, character)

        treatments = read_treatments(scene, self.mend)
        reassigned = {treatment.healer for treatment in treatments}
        return CampJobs(
            campers=campers,
            treatments=[it for it in last.treatments if it.healer not in reassigned] + treatments,
            recovering=ids(self.recover, last.recovering),
            unfed=ids(self.unfed, last.unfed),
            cook=self.cook or last.cook,
            shelter=(self.shelter or last.shelter) if self.shelters is None else self.shelters > 0,
            more_shelters=last.more_shelters
            if self.shelters is None
            else max(0, self.shelters - 1),
            poultice=self.poultice or last.poultice,
        )


def _last_jobs(scene: OdysseyScene) -> CampJobs:
    """The last camp's jobs, less those of anybody who is gone since."""
    jobs = scene.table.last_camp
    if jobs is None:
        raise Refused("There has been no camp to repeat. Give its jobs this once.")
    able = {each.id for each in scene.table if each.up and not each.boxed}
    jobs.treatments = [it for it in jobs.treatments if {it.healer, it.patient} <= able]
    for ids in (jobs.campers, jobs.recovering, jobs.unfed):
        ids[:] = [each for each in ids if each in able]
    return jobs


def _sleep(scene: OdysseyScene, camper: Character, jobs: CampJobs) -> None:
    hp = camper.hp_cap // 2 if jobs.cook else 0
    mp = camper.mp_cap // 2 if jobs.shelter else 0
    recovering = camper.id in [*jobs.recovering, *(it.patient for it in jobs.treatments)]
    if recovering and jobs.cook and jobs.shelter:
        hp, mp = (camper.hp_cap, mp) if camper.hp < camper.hp_cap else (hp, camper.mp_cap)
    elif camper.id in jobs.recovering:
        scene.emit(RecoveredInVain(camper))
    damage.refill(scene, camper, Cause("camp"), hp, mp)
