"""What time does to wounds. It passes from event to event, never minute by minute."""

from collections.abc import Collection

from scarbook.games.pokemon import harm
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.kernel.clock import DAY, HOUR, day_of, duration, moment
from scarbook.kernel.statuses import end_statuses, end_timers
from scarbook.kernel.wording import injuries, listed

EXTENDED_REST = 4 * HOUR


def allowance(table: PokemonTable, patient: Pokemon, minute: int) -> int:
    """How many more injuries may heal on the day of that minute."""
    used = patient.healed if patient.healed_on == day_of(minute) else 0
    return max(0, table.options.injuries_per_day - used)


def use_allowance(patient: Pokemon, count: int, minute: int) -> None:
    if patient.healed_on != day_of(minute):
        patient.healed_on, patient.healed = day_of(minute), 0
    patient.healed += count


def heal_one(scene: PokemonScene, patient: Pokemon, minute: int, rule: str, how: str) -> bool:
    """Heal an injury if there is one, and the day allows it."""
    if not (patient.healable and allowance(scene.table, patient, minute)):
        return False
    use_allowance(patient, 1, minute)
    lose_injuries(scene, patient, 1, rule, how)
    return True


def lose_injuries(scene: PokemonScene, patient: Pokemon, count: int, rule: str, how: str) -> None:
    """`how` opens the line, and reads as "Ash treats Pika"."""
    had, cap = patient.injuries, patient.hp_cap
    patient.injuries -= count
    raised = f" Max HP is now {patient.hp_cap}." if patient.hp_cap != cap else ""
    scene.say(rule, f"{how}: {had} → {injuries(patient.injuries)}.{raised}", patient)


def restore_moves(scene: PokemonScene, creature: Pokemon, rule: str, used_by: int) -> None:
    """Those that were spent on that day or before."""
    if moves := [move for move, day in creature.daily_spent.items() if day <= used_by]:
        scene.say(rule, f"{creature.name} can use {listed(moves)} again.", creature)
    for move in moves:
        del creature.daily_spent[move]


def pass_time(
    scene: PokemonScene, minutes: int, resting: Collection[Pokemon] = (), downtime: bool = True
) -> None:
    if not minutes:
        return
    table, resters = scene.table, {creature.id for creature in resting}
    end_timers(scene, table)
    for creature in table:
        if not creature.dead:
            _Time(scene, creature, creature.id in resters, downtime).run_to(table.now + minutes)
    table.now += minutes


class _Time:
    """A stretch of time, as one creature lives it."""

    def __init__(
        self, scene: PokemonScene, creature: Pokemon, resting: bool, downtime: bool
    ) -> None:
        self.scene, self.creature, self.resting = scene, creature, resting
        self.downtime = downtime or not creature.edition.extended_rest_needs_downtime
        self.now = scene.table.now

    def run_to(self, end: int) -> None:
        scene, creature, name = self.scene, self.creature, self.creature.name
        if not self.resting:
            creature.break_rest()
        while (event := creature.next_healing) is not None and event <= end:
            # An injury that heals goes before a spell of rest that ends in the same minute.
            self._rest_to(event - 1)
            if creature.healable and creature.heals_at == event:
                self._heal_naturally(event)
            if creature.bandaged_until == event:
                how = f"{name}'s bandage has lasted until {moment(event)}"
                if not heal_one(scene, creature, event, "bandage", how):
                    scene.say("bandage", f"{how}, but no injury can heal by it.", creature)
                self._rest_to(event)
                creature.bandaged_until = None
        self._rest_to(end)

    def _heal_naturally(self, minute: int) -> None:
        patient = self.creature
        how = f"{patient.name} heals naturally on {moment(minute)}"
        if heal_one(self.scene, patient, minute, "natural", how):
            patient.heals_at += DAY
        else:
            patient.heals_at = day_of(minute) * DAY
            text = f"{patient.name} has healed all that a day allows: the next waits for midnight."
            self.scene.say("daily-limit", text, patient)

    def _rest_to(self, end: int) -> None:
        """Neither its injuries nor its bandage change before `end`."""
        scene, creature, minutes = self.scene, self.creature, end - self.now
        if minutes <= 0 or not self.resting:
            return
        every, each = creature.rest_every, creature.rest_gain
        spells = self._spells(end, -((creature.hp - creature.hp_cap) // each) if each else 0)
        last_day = day_of(end - 1)
        earlier_today = creature.rested_today if creature.rested_on == last_day else 0
        creature.rested_today = earlier_today + min(minutes, end - (last_day - 1) * DAY)
        creature.rested_on, self.now = last_day, end
        creature.rested += minutes
        creature.downtime = creature.downtime + minutes if self.downtime else 0
        if spells and creature.heavily_injured:
            scene.say("rest", f"{creature.name} is Heavily Injured: rest brings no HP.", creature)
        elif spells:
            how = f"rests {duration(spells * every)} at {each} HP every {duration(every)}"
            harm.regain(scene, creature, spells * each, "rest", how)
        if creature.downtime >= EXTENDED_REST:
            self._extended_rest()

    def _spells(self, end: int, needed: int) -> int:
        """The spells that end within each day's allowance of rest, as far as they are of use."""
        creature, spells, start = self.creature, 0, self.now
        while start < end and spells < needed:
            midnight, run = day_of(start) * DAY, creature.rested + start - self.now
            used = creature.rested_today if creature.rested_on == day_of(start) else 0
            counting = min(min(end, midnight) - start, max(0, creature.edition.daily_rest - used))
            spells += (run + counting) // creature.rest_every - run // creature.rest_every
            start = midnight
        return min(spells, needed)

    def _extended_rest(self) -> None:
        scene, creature, edition = self.scene, self.creature, self.creature.edition
        rule, missing = "extended-rest", creature.hp_cap - creature.hp
        end_statuses(scene, rule, creature, lambda it: it.persistent and it.tier <= creature.tier)
        restore_moves(scene, creature, rule, day_of(self.now) - edition.days_to_restore_a_move)
        if creature.points < creature.max_points:
            text = f"{creature.name}'s {edition.points}: {creature.points} → {creature.max_points}."
            creature.points = creature.max_points
            scene.say(rule, text, creature)
        if missing and scene.table.options.extended_rest_fills_hp and not creature.heavily_injured:
            harm.regain(scene, creature, missing, rule, "has an Extended Rest")
