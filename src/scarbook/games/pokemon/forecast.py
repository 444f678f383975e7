"""When a Pokémon is fit again. Each way is played out by the real commands on a scratch table."""

from bisect import bisect_left
from contextlib import suppress

from msgspec import structs

from scarbook.games.pokemon import healing
from scarbook.games.pokemon.recovery import Center, Treat
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.kernel import estimates, limits
from scarbook.kernel.actions.battle import EndBattle
from scarbook.kernel.clock import DAY, HOUR, duration
from scarbook.kernel.command import Action
from scarbook.kernel.dice import Dice, lowest
from scarbook.kernel.errors import Refused
from scarbook.kernel.estimates import MILESTONES, Way
from scarbook.kernel.game import AnyGame
from scarbook.kernel.panels import Words
from scarbook.kernel.wording import counted

_HORIZON = limits.NIGHTS * DAY


class _Course:
    """One way of recovering as it goes on, with the time at which each milestone is passed."""

    def __init__(self, game: AnyGame, table: PokemonTable, patient: Pokemon) -> None:
        self.game, self.table, self.id, self.began = game, table, patient.id, table.now
        self.passed: dict[str, int] = {}
        self.steps: list[Words] = []
        self.resting_since: int | None = None
        # Those at the table rest with the party, which a GM would want; others by name.
        self.resters = () if patient.in_party and not patient.boxed else (patient.name,)
        self._look()

    @property
    def patient(self) -> Pokemon:
        return self.table.creatures[self.id]

    @property
    def goes_on(self) -> bool:
        return "fit" not in self.passed and self.table.now - self.began < _HORIZON

    def _look(self) -> None:
        for name, holds in MILESTONES.items():
            if holds(self.patient):
                self.passed.setdefault(name, self.table.now - self.began)

    def do(self, action: Action, *words: str) -> None:
        self.table = self.game.perform(self.table, action, Dice((), lowest))[0]
        self.steps.append((action.verb, *words, "--others-rest"))
        self.resting_since = None
        self._look()

    def _rested(self, minutes: int) -> PokemonTable:
        scene = self.game.rehearsal(self.table, Dice((), lowest))
        resting = [it for it in scene.table if it.id == self.id or not self.resters]
        healing.pass_time(scene, minutes, resting)
        table: PokemonTable = scene.table
        return table

    def _is_news(self, minutes: int) -> bool:
        patient = self._rested(minutes).creatures[self.id]
        return any(holds(patient) for name, holds in MILESTONES.items() if name not in self.passed)

    def rest(self, most: int) -> None:
        """For this long, or until fit."""
        end = self.table.now + most
        while self.goes_on and self.table.now < end:
            # Between two healings HP only rise, so the first minute can be halved for.
            healed = (self.patient.next_healing or end + 1) - 1
            minutes = max(1, min(end, healed) - self.table.now)
            if self._is_news(minutes):
                minutes = bisect_left(range(minutes), True, lo=1, key=self._is_news)
            if self.resting_since is None:
                self.resting_since = self.table.now
                self.steps.append(())
            self.table = self._rested(minutes)
            self.steps[-1] = ("rest", *self.resters, duration(self.table.now - self.resting_since))
            self._look()

    def way(self, name: str, cost: str, helper: str = "") -> Way:
        times = ({self.passed[it]: 1.0} if it in self.passed else {} for it in MILESTONES)
        return Way(name, "minutes", next(times), next(times), next(times), cost, self.steps, helper)

    def count(self, verb: str) -> int:
        return sum(step[0] == verb for step in self.steps)


class Forecast(estimates.Forecast, frozen=True):
    """When each is fit again: by rest alone, with a Center each day, or with treatment."""

    def ways(self, game: AnyGame, table: PokemonTable, creature: Pokemon) -> list[Way]:
        if creature.suffocation:
            raise Refused(f"{creature.name} needs air first: `breathe`.")
        trainer = _trainer_for(table, creature)
        cast = {it.id: it for it in table if it.id in (creature.id, trainer and trainer.id)}
        table = structs.replace(table, creatures=cast)
        if table.battle:
            places = [place for place in table.battle.places if place.creature in cast]
            table.battle = structs.replace(table.battle, places=places)
            table = game.perform(table, EndBattle(keep=True), Dice((), lowest))[0]
        resting, visiting, treated = (_Course(game, table, creature) for _ in range(3))
        resting.rest(_HORIZON)
        ways = [resting.way("rest", "nothing"), _at_the_center(visiting)]
        return [*ways, _by_treatment(treated, trainer)] if trainer and creature.injuries else ways


def _trainer_for(table: PokemonTable, patient: Pokemon) -> Pokemon | None:
    """Its own, or itself, or else the one of its side with the most to spend."""
    able = [it for it in table if it.trainer and it.up and not it.boxed]
    ours = [
        it
        for it in able
        if it.in_party == patient.in_party and it.max_points >= it.edition.treatment_cost
    ]
    return max(ours, key=lambda it: (it.id in (patient.owner, patient.id), it.points), default=None)


def _at_the_center(course: _Course) -> Way:
    name = course.patient.name
    while course.goes_on:
        course.do(Center([name], others_rest=True), name)
        course.rest(-course.table.now % DAY)
    return course.way("Center", counted(course.count("center"), "visit"))


def _by_treatment(course: _Course, trainer: Pokemon) -> Way:
    name, spent = course.patient.name, 0
    while course.goes_on and course.patient.injuries:
        had, before = course.table.creatures[trainer.id].points, course.table
        with suppress(Refused):
            course.do(Treat(name, trainer.name, others_rest=True), name, "--by", trainer.name)
            spent += had - course.table.creatures[trainer.id].points
        if course.table is before:  # Out of points, or of today's allowance.
            course.rest(HOUR)
    course.rest(_HORIZON)
    return course.way("treatment", f"{spent} {trainer.edition.points}", trainer.name)
