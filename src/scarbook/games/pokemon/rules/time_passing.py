"""What time does to wounds. It passes from event to event, never minute by minute."""

from collections.abc import Collection
from contextlib import nullcontext

from scarbook.engine.clock import DAY, HOUR, day_of
from scarbook.engine.events import Cause
from scarbook.engine.statuses import end_statuses
from scarbook.engine.timers import end_timers
from scarbook.games.pokemon.events import (
    BandageHealedNothing,
    HealingWaits,
    NoRest,
    PointsRestored,
    RestHealedNothing,
    TempHpEnded,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import healing
from scarbook.games.pokemon.rules.healing import heal_one, regain, restore_moves
from scarbook.games.pokemon.state import Pokemon, PokemonScene

EXTENDED_REST = 4 * HOUR
REST_DAY_TURNS = 8 * HOUR
"""For the day's hours of rest, so that a night's sleep belongs to the day before it."""


def pass_time(
    scene: PokemonScene, minutes: int, resting: Collection[Pokemon] = (), downtime: bool = True
) -> None:
    if not minutes:
        return
    table, resters = scene.table, {creature.id for creature in resting}
    for creature in table:
        rests = creature.id in resters
        out_of_mind = creature.boxed and not creature.in_party and not rests
        with scene.unheard() if out_of_mind else nullcontext():
            end_timers(scene, [creature])
            if not creature.dead:
                _Time(scene, creature, rests, downtime).run_to(table.now + minutes)
    table.now += minutes


def end_of_rest_day(minute: int) -> int:
    return minute + DAY - (minute - REST_DAY_TURNS) % DAY


def rest_used(creature: Pokemon, minute: int) -> int:
    """The minutes that it has rested in the day of rest that this minute falls in."""
    return creature.rested_that_day if creature.rest_day_ends == end_of_rest_day(minute) else 0


class _Time:
    """A stretch of time, as one creature lives it."""

    def __init__(
        self, scene: PokemonScene, creature: Pokemon, resting: bool, downtime: bool
    ) -> None:
        self.scene, self.creature, self.resting = scene, creature, resting
        self.downtime = downtime or not creature.edition.extended_rest_needs_downtime
        self.now = scene.table.now

    def run_to(self, end: int) -> None:
        scene, creature = self.scene, self.creature
        began, hp, had = self.now, creature.hp, creature.injuries
        to_go = creature.rest_every - creature.rested % creature.rest_every
        self._age_temp_hp(end - began)
        if creature.wakes_at is not None and creature.wakes_at <= end:
            healing.wake(scene, creature)
        if not self.resting:
            creature.break_rest()
        while (event := creature.next_healing) is not None and event <= end:
            # An injury that heals goes before a spell of rest that ends in the same minute.
            self._rest_to(event - 1)
            if creature.healable and creature.heals_at == event:
                self._heal_naturally(event)
            if creature.bandaged_until == event:
                if not heal_one(scene, creature, event, "bandage"):
                    scene.emit(BandageHealedNothing(creature, event))
                self._rest_to(event)
                creature.bandaged_until = None
        self._rest_to(end)
        no_hp = creature.hp == hp and (hp < creature.hp_cap or 0 < had == creature.injuries)
        if self.resting and no_hp:
            why = self._why_no_hp(too_short=end - began < to_go)
            scene.emit(RestHealedNothing(creature, why, end_of_rest_day(began)))

    def _why_no_hp(self, too_short: bool) -> NoRest:
        creature = self.creature
        if creature.hp == creature.hp_cap:
            return "at-cap"
        if creature.heavily_injured:
            return "heavily-injured"
        if not creature.rest_gain:
            return "no-pace"
        return "too-short" if too_short or creature.edition.daily_rest == DAY else "day-is-spent"

    def _age_temp_hp(self, minutes: int) -> None:
        creature, lasts = self.creature, self.creature.edition.temp_hp_lasts
        if creature.temp_hp and lasts:
            creature.temp_hp_age += minutes
            if creature.temp_hp_age >= lasts:
                creature.temp_hp = creature.temp_hp_age = 0
                self.scene.emit(TempHpEnded(creature, faded_after=lasts))

    def _heal_naturally(self, minute: int) -> None:
        patient = self.creature
        if heal_one(self.scene, patient, minute, "natural"):
            patient.heals_at += DAY
        else:
            patient.heals_at = day_of(minute) * DAY
            self.scene.emit(HealingWaits(patient))

    def _rest_to(self, end: int) -> None:
        """Neither its injuries nor its bandage change before `end`."""
        scene, creature = self.scene, self.creature
        extended_at = self.now + EXTENDED_REST - creature.downtime
        if self.now < extended_at < end and creature.hp < 1 and self._is_soulless():
            self._rest_to(extended_at)  # The rest that follows counts up from 1 HP.
        minutes = end - self.now
        if minutes <= 0 or not self.resting:
            return
        each = creature.rest_gain
        needed = -((creature.hp - creature.hp_cap) // each) if each else 0
        spells, rested_at = self._spells(end, needed)
        day_ends = end_of_rest_day(end - 1)
        creature.rested_that_day = rest_used(creature, end - 1) + min(minutes, end - day_ends + DAY)
        creature.rest_day_ends, self.now = day_ends, end
        creature.rested += minutes
        creature.downtime = creature.downtime + minutes if self.downtime else 0
        is_extended = creature.downtime >= EXTENDED_REST
        if is_extended and scene.table.options.extended_rest_fills_hp:
            rested_at = min(rested_at, extended_at)
        if spells and not creature.heavily_injured:
            regain(scene, creature, spells * each, Cause("rest", at=rested_at))
        if is_extended:
            self._extended_rest(Cause("extended-rest", at=extended_at))

    def _is_soulless(self) -> bool:
        return self.scene.table.effect_with(self.creature, Property.SOULLESS) is not None

    def _spells(self, end: int, needed: int) -> tuple[int, int]:
        """How many of use end within each day's allowance of rest, and when the last one does."""
        creature, spells, start, last = self.creature, 0, self.now, self.now
        every = creature.rest_every
        while start < end and spells < needed:
            day_ends, run = end_of_rest_day(start), creature.rested + start - self.now
            left = max(0, creature.edition.daily_rest - rest_used(creature, start))
            counting = min(min(end, day_ends) - start, left)
            if more := min((run + counting) // every - run // every, needed - spells):
                spells, last = spells + more, start + more * every - run % every
            start = day_ends
        return spells, last

    def _extended_rest(self, cause: Cause) -> None:
        scene, creature, edition = self.scene, self.creature, self.creature.edition
        rule, is_persistent = cause.rule, scene.table.is_persistent
        if creature.hp < 1 and self._is_soulless():
            regain(scene, creature, 1 - creature.hp, cause)
        missing = creature.hp_cap - creature.hp
        end_statuses(
            scene, rule, creature, lambda it: is_persistent(it) and it.tier <= creature.tier
        )
        restore_moves(scene, creature, rule, day_of(self.now) - edition.days_to_restore_a_move)
        if creature.points < creature.max_points:
            had, creature.points = creature.points, creature.max_points
            scene.emit(PointsRestored(creature, had))
        if missing and scene.table.options.extended_rest_fills_hp and not creature.heavily_injured:
            regain(scene, creature, missing, cause)
