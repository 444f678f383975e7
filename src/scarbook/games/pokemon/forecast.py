"""When a Pokémon is fit again. Each way is played out by the real commands on a scratch table.

Every step is chosen from the table as it then stands, so a fresh forecast goes on the same way.
"""

from bisect import bisect_left

from msgspec import structs

from scarbook import limits
from scarbook.analysis.forecast import question as forecast
from scarbook.analysis.forecast.question import MILESTONES, CommandWords, Way
from scarbook.common.commands.battle import EndBattle
from scarbook.common.game import AnyGame
from scarbook.engine.clock import DAY, HOUR, day_of, duration
from scarbook.engine.dice import Dice, lowest
from scarbook.errors import Refused
from scarbook.games.pokemon.commands.recovery import Center, Treat, center_stay
from scarbook.games.pokemon.rules.healing import allowance
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.language.command import Action
from scarbook.wording import counted, listed

_HORIZON = limits.NIGHTS * DAY


class _Course:
    """One way of recovering as it goes on, with the time at which each milestone is passed."""

    def __init__(self, game: AnyGame, table: PokemonTable, patient: Pokemon) -> None:
        self.game, self.table, self.id, self.began = game, table, patient.id, table.now
        self.passed: dict[str, int] = {}
        self.steps: list[CommandWords] = []
        self.resting_since: int | None = None
        self.of_use: list[CommandWords] = []
        """The steps up to the latest milestone."""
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
            if name not in self.passed and holds(self.table, self.patient):
                self.passed[name] = self.table.now - self.began
                self.of_use = list(self.steps)

    def do(self, action: Action, *words: str) -> None:
        self.table = self.game.rehearse(self.table, action, Dice((), lowest))
        self.steps.append((action.verb, *words, "--others-rest"))
        self.resting_since = None
        self._look()

    def _rested(self, minutes: int) -> PokemonTable:
        from scarbook.games.pokemon.rules import time_passing

        scene = self.game.rehearsal(self.table, Dice((), lowest))
        resting = [it for it in scene.table if it.id == self.id or not self.resters]
        time_passing.pass_time(scene, minutes, resting)
        table: PokemonTable = scene.table
        return table

    def _is_news(self, minutes: int) -> bool:
        patient = self._rested(minutes).creatures[self.id]
        return any(
            holds(self.table, patient)
            for name, holds in MILESTONES.items()
            if name not in self.passed
        )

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
        return Way(
            name, "minutes", next(times), next(times), next(times), cost, self.of_use, helper
        )

    def count(self, verb: str) -> int:
        return sum(step[0] == verb for step in self.of_use)


class Forecast(forecast.Forecast, frozen=True):
    """When each is fit again: by rest alone, with a Center each day, or with treatment."""

    def ways(self, game: AnyGame, table: PokemonTable, creature: Pokemon) -> list[Way]:
        if creature.suffocation:
            raise Refused(f"{creature.name} needs air first: `breathe`.")
        cast = {it.id: it for it in table if it is creature or _may_treat(it, creature)}
        table = structs.replace(table, creatures=cast)
        if table.battle:
            places = [place for place in table.battle.places if place.creature in cast]
            table.battle = structs.replace(table.battle, places=places)
            table = game.rehearse(table, EndBattle(keep=True), Dice((), lowest))
        resting, visiting, treated = (_Course(game, table, creature) for _ in range(3))
        resting.rest(_HORIZON)
        ways = [resting.way("rest", "nothing"), _at_the_center(visiting)]
        # After the day's last treatment the way is still shown, for the rest that completes it.
        wanted = creature.injuries or creature.healed_on == day_of(table.now)
        if wanted and any(_may_treat(it, creature) for it in table):
            ways.append(_by_treatment(treated))
        return ways


def _may_treat(trainer: Pokemon, patient: Pokemon) -> bool:
    at_hand = trainer.in_party == patient.in_party and not trainer.boxed and not trainer.dead
    return at_hand and trainer.trainer and trainer.max_points >= trainer.edition.treatment_cost


def _trainer_for(table: PokemonTable, patient: Pokemon) -> Pokemon | None:
    """Of those who can pay now: its own, or itself, or else the one with the most to spend."""
    cost = patient.edition.treatment_cost
    able = [it for it in table if _may_treat(it, patient) and it.up and it.points >= cost]
    return max(able, key=lambda it: (it.id in (patient.owner, patient.id), it.points), default=None)


def _at_the_center(course: _Course) -> Way:
    name = course.patient.name
    while course.goes_on:
        table, patient = course.table, course.patient
        may_heal = allowance(table, patient, table.now + center_stay(patient))
        if patient.hp < patient.hp_cap or table.ailments(patient) or may_heal:
            course.do(Center([name], others_rest=True), name)
        else:
            course.rest(DAY - table.now % DAY)
    return course.way("Center", counted(course.count("center"), "visit"))


def _by_treatment(course: _Course) -> Way:
    name, spent, helpers = course.patient.name, 0, []
    while course.goes_on and course.patient.injuries:
        table, patient = course.table, course.patient
        trainer = _trainer_for(table, patient)
        if trainer and allowance(table, patient, table.now + HOUR):
            course.do(Treat(name, trainer.name, others_rest=True), name, "--by", trainer.name)
            spent += trainer.points - course.table.creatures[trainer.id].points
            helpers.append(trainer.name)
        else:
            course.rest(HOUR)
    course.rest(_HORIZON)
    cost = f"{spent} {course.patient.edition.points}"
    return course.way("treatment", cost, listed(dict.fromkeys(helpers)))
