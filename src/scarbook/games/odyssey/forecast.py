"""When a character is fit again. Each night is played by the real commands, for every roll."""

from collections import defaultdict
from collections.abc import Callable
from typing import Annotated, Self

from msgspec import json, structs

from scarbook import limits
from scarbook.analysis.chances import every_way
from scarbook.analysis.forecast import question as forecast
from scarbook.analysis.forecast.question import MILESTONES, Chances, CommandWords, Milestone, Way
from scarbook.common.commands.battle import EndBattle
from scarbook.common.game import AnyGame
from scarbook.engine.lookup import find, select, unless_out
from scarbook.errors import Refused, TooLarge
from scarbook.games.odyssey.commands.camp import Camp
from scarbook.games.odyssey.commands.nights import TREATMENT
from scarbook.games.odyssey.commands.town import DOCTOR_FEE, INN_FEE, Doctor, Inn
from scarbook.games.odyssey.rules.days import treatment_target
from scarbook.games.odyssey.state import Character, Injury, OdysseyTable
from scarbook.language.command import Action, Flag
from scarbook.language.kinds import Name
from scarbook.wording import counted

_NEGLIGIBLE = 1e-12
_BEARABLE_RISK = 0.1
"""Of running out of coins before the patient is fit."""

Spread = dict[bytes, float]
"""The chance of each state of the patient."""


Plan = Callable[[Character], Action]
"""The coming night's command. It goes by the patient alone, so a fresh forecast gives the same."""


class _Nights:
    """Night after night, on a table of the patient and a healer."""

    def __init__(self, game: AnyGame, table: OdysseyTable, patient: Character) -> None:
        self.game, self.table, self.id = game, table, patient.id
        self.states: dict[bytes, Character] = {}
        self.nights: dict[tuple[bytes, Action], Spread] = {}
        self.start = (
            self._after(table, EndBattle(keep=True)) if table.battle else {self._key(patient): 1.0}
        )

    def _key(self, patient: Character) -> bytes:
        """When and how an injury came does not change how it heals."""
        plain = [Injury(injury.stat, 0, "") for injury in patient.injuries]
        state = structs.replace(patient, injuries=plain)
        self.states.setdefault(key := json.encode(state), state)
        if len(self.states) > limits.FORECAST_STATES:
            raise TooLarge(
                f"{patient.name}'s recovery can take more than {limits.FORECAST_STATES} turns, "
                "which is the limit. Cure the poison first."
            )
        return key

    def _after(self, table: OdysseyTable, action: Action) -> Spread:
        spread: Spread = defaultdict(float)
        for chance, after in every_way(lambda dice: self.game.rehearse(table, action, dice)):
            spread[self._key(after.creatures[self.id])] += chance
        return spread

    def _night(self, key: bytes, action: Action) -> Spread:
        if (key, action) not in self.nights:
            cast = self.table.creatures | {self.id: self.states[key]}
            table = structs.replace(self.table, creatures=cast, battle=None)
            self.nights[key, action] = self._after(table, action)
        return self.nights[key, action]

    def until(self, plan: Plan, holds: Milestone) -> Chances:
        waiting = self.start
        days: Chances = {}
        for day in range(limits.NIGHTS + 1):
            later: Spread = defaultdict(float)
            for key, chance in waiting.items():
                patient = self.states[key]
                if patient.dead:
                    continue
                if holds(self.table, patient):
                    days[day] = days.get(day, 0.0) + chance
                elif chance > _NEGLIGIBLE:
                    for after, share in self._night(key, plan(patient)).items():
                        later[after] += chance * share
            if not (waiting := later):
                break
        return days


class Forecast(forecast.Forecast, frozen=True):
    """When each is fit again: in camp with a healer, at an inn, or with a doctor."""

    healer: Annotated[str | None, Flag(Name(), "who treats in camp; else the best Healer")] = None

    def ways(self, game: AnyGame, table: OdysseyTable, creature: Character) -> list[Way]:
        if not creature.up and not (table.in_battle(creature) and table.gets_up_injured(creature)):
            raise Refused(f"{creature.name} is down, and stays so until `revive`.")
        name, healer = creature.name, self._healer(table, creature)
        nights = _Nights(game, _small_table(table, creature, healer), creature)
        # Camp is free, so the party comes along. The others cost what this one alone pays.
        party = () if creature.in_party and not creature.boxed else (name,)

        def job(patient: Character) -> tuple[tuple[str, ...], ...]:
            """A status is treated before any injury, since poison could bring more of those."""
            if healer and (table.ailments(patient) or patient.injuries):
                return ((healer.name, patient.name, *table.ailments(patient)[:1]),)
            return ()

        def camp(patient: Character) -> Action:
            return Camp((name,), cook=True, shelter=True, mend=job(patient), recover=(name,))

        tonight = (
            ("--mend", *map(TREATMENT.write, job(creature)))
            if job(creature)
            else ("--recover", name)
        )
        plans: list[tuple[str, Plan, int, CommandWords]] = [
            ("camp", camp, 0, ("camp", *party, "--cook", "--shelter", *tonight)),
            ("inn", lambda _: Inn((name,)), INN_FEE, ("inn", name)),
            ("doctor", lambda _: Doctor((name,)), DOCTOR_FEE, ("doctor", name)),
        ]
        ways = []
        for title, plan, fee, words in plans:
            full, gone, fit = (nights.until(plan, holds) for holds in MILESTONES.values())
            helper = healer.name if healer and plan is camp and job(creature) else ""
            cost, shortfall = _cost(fee, fit), _shortfall(fee, fit, table.purse)
            ways.append(Way(title, "days", full, gone, fit, cost, [words], helper, shortfall))
        return ways

    def as_meant(self, table: OdysseyTable) -> Self:
        if self.healer and select(table, self.who or ["party"]) == [find(table, self.healer)]:
            raise Refused(f"{find(table, self.healer).name} cannot treat themselves.")
        return self

    def caveat(self, table: OdysseyTable, creature: Character) -> str:
        if creature.up or not (fatal := creature.dies_if_left_downed_on):
            return ""
        return f"{creature.name} dies on a d10 of {fatal} or less, unless revived in the battle."

    def _healer(self, table: OdysseyTable, patient: Character) -> Character | None:
        def obstacle(healer: Character) -> str | None:
            gets_up = healer.side == "pc" and not healer.dead and table.in_battle(healer)
            return (None if gets_up else unless_out(healer)) or table.healer_obstacle(healer)

        if self.healer and (chosen := find(table, self.healer)).id != patient.id:
            if reason := obstacle(chosen):
                raise Refused(reason)
            return chosen
        friends = [it for it in table if it.in_party == patient.in_party and it.id != patient.id]
        able = [it for it in friends if not it.boxed and not obstacle(it)]
        return max(able, key=lambda it: (it.healer_rank > 0, treatment_target(it)), default=None)


def _small_table(table: OdysseyTable, patient: Character, healer: Character | None) -> OdysseyTable:
    """Nobody else rolls on it, and nothing is too dear."""
    cast = {patient.id: patient}
    if healer:
        cast[healer.id] = structs.replace(healer, statuses=[], hp=healer.hp_cap)
    battle = table.battle
    if battle:
        battle = structs.replace(
            battle, places=[it for it in battle.places if it.creature == patient.id]
        )
    return structs.replace(table, creatures=cast, battle=battle, purse=None, last_camp=None)


def _shortfall(fee: int, days: Chances, purse: int | None) -> str:
    if purse is None or not fee:
        return ""
    paid = purse // fee
    if sum(chance for day, chance in days.items() if day > paid) <= _BEARABLE_RISK:
        return ""
    return f"The purse holds {counted(purse, 'coin')}, which pays for {counted(paid, 'day')}."


def _cost(fee: int, days: Chances) -> str:
    if not fee:
        return "nothing"
    if sum(days.values()) < 0.999:
        return f"{counted(fee, 'coin')} a day"
    mean = round(fee * sum(day * chance for day, chance in days.items()))
    return ("about " if len(days) > 1 else "") + counted(mean, "coin")
