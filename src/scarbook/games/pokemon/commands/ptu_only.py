"""The rules that only Pokémon Tabletop United has: Damage Bases, weather, falls and the like."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import structs

from scarbook import limits
from scarbook.engine.amounts import ONCE
from scarbook.engine.clock import HOUR
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.pokemon.amounts import damage_base
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES
from scarbook.games.pokemon.commands import moves, statuses
from scarbook.games.pokemon.commands.flags import LEAST_ROLL, Defense, NoMorale
from scarbook.games.pokemon.events import (
    Bandaged,
    Breathed,
    Falling,
    FellMeters,
    WentWithoutAir,
)
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules import damage, deeds
from scarbook.games.pokemon.rules.aiming import Aim
from scarbook.games.pokemon.rules.battle import ongoing
from scarbook.games.pokemon.rules.facts import is_about_a_move
from scarbook.games.pokemon.rules.field import CLEAR, set_weather
from scarbook.games.pokemon.rules.healing import lose_injuries
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.vocabulary import PTU_VOCABULARY
from scarbook.language.command import SWITCH, Action, Arg, Flag, Targets
from scarbook.language.kinds import Choice, Number, Text
from scarbook.wording import listed, quoted

BREATH_HELD = 6
BANDAGE_LASTS = 6 * HOUR


class Fall(Action, frozen=True):
    """Falling damage, by height and weight class. From 4 m on it injures as well."""

    verb = "fall"
    example = "fall Ash --meters 8 --defense 5"

    who: Targets
    meters: Annotated[int, Flag(Number(1, limits.INJURIES, "D"), "how far")]
    defense: Defense = None
    flier: Annotated[
        bool, Flag(SWITCH, "an injury for each 3 m, not each 2", caption="It can fly")
    ] = False
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        meters = self.meters
        injuries = meters // (3 if self.flier else 2) if meters >= 4 else 0
        for faller in scene.each(self.who, unless_dead):
            base = (
                min(meters, 20) if faller.weight_class <= 2 else min(2 * meters, len(DAMAGE_BASES))
            )
            scene.emit(FellMeters(faller, meters, base))
            rolled = scene.amount(damage_base(base), "fall", faller)(faller)
            amount = Aim(ONCE, self.defense).damage(rolled)
            with then_morale(scene, faller):
                cause = Falling("fall", defense=self.defense or 0)
                damage.blow(scene, faller, amount, "attack", cause, injuries)


class Suffocate(Action, frozen=True):
    """Go without air. Each round past the sixth is an injury."""

    verb = "suffocate"
    example = "suffocate Pika --rounds 7"

    who: Targets
    rounds: Annotated[int, Flag(Number(1, limits.ROUNDS, "R"), "added to those before")] = 1
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        for victim in scene.each(self.who, unless_dead):
            before = max(victim.airless, BREATH_HELD)
            victim.airless += self.rounds
            scene.emit(WentWithoutAir(victim))
            if (count := victim.airless - before) > 0:
                had = victim.injuries
                with then_morale(scene, victim):
                    damage.injure(scene, victim, count, Cause("suffocation"))
                victim.suffocation += victim.injuries - had


class Breathe(Action, frozen=True):
    """Get air again, which heals the injuries of suffocation."""

    verb = "breathe"
    example = "breathe Pika"

    who: Targets

    def apply(self, scene: PokemonScene) -> None:
        for patient in scene.each(self.who, unless_dead):
            count, patient.suffocation, patient.airless = patient.suffocation, 0, 0
            scene.emit(Breathed(patient))
            if count:
                lose_injuries(scene, patient, count, "suffocation")


class Bandage(Action, frozen=True):
    """For 6 hours rest heals double, and then an injury heals, unless HP are lost first."""

    verb = "bandage"
    example = "bandage Pika"

    who: Targets

    def apply(self, scene: PokemonScene) -> None:
        for patient in scene.each(self.who, unless_dead):
            patient.bandaged_until = scene.table.now + BANDAGE_LASTS
            scene.emit(Bandaged(patient, patient.bandaged_until))


DAMAGE_BASE = Number(1, len(DAMAGE_BASES))


class Learn(moves.Learn, frozen=True):
    example = (
        'learn Archie Ember --db 4 --type fire --special --ac 2 --on 18 --does "status burned"'
    )
    vocabulary = PTU_VOCABULARY
    usual = ("db", "dice", "type", "special", "ac", "frequency", "does", "on")
    may_get_its_damage_later = True  # By `use --db`.

    db: Annotated[
        int | None,
        Flag(DAMAGE_BASE, "its Damage Base, without the 2 for its type", caption="Damage Base"),
    ] = None
    crit_on: Annotated[
        int, Flag(LEAST_ROLL, "the least natural roll; 20 unless given", caption="Critical on")
    ] = 20

    def move(self) -> PokemonMove:
        if self.db and self.dice:
            raise NotUnderstood("Give --db or --dice, not both.")
        return structs.replace(super().move(), damage_base=self.db or 0, crit_on=self.crit_on)


class GiveStatus(statuses.GiveStatus, frozen=True):
    __doc__ = statuses.GiveStatus.__doc__

    move: Annotated[
        str | None, Flag(Text("MOVE"), "the one that is disabled; its last move unless given")
    ] = None

    def named(self, table: PokemonTable, bearer: Pokemon) -> tuple[str, ...]:
        if not is_about_a_move(table.definition(self.status)):
            if self.move:
                raise NotUnderstood(f"--move is for a status such as disabled, not {self.status}.")
            return ()
        last = next((it.move for it in deeds.uses_by(table, bearer)), "")
        if move := bearer.move_called(self.move or last):
            return (move.name,)
        if self.move:
            known = listed((it.name for it in bearer.moves), "or") or "none"
            raise Refused(f"{bearer.name} has no move {quoted(self.move)}. It has {known}.")
        return ()


class _WeatherName(Text):
    is_closed = True

    def at_table(self, value: str, table: PokemonTable) -> str:
        name = table.catalog().name_for(value, "weather")
        return name or str(Choice(*self.offers(table)).read(value, "`weather`"))

    def offers(self, table: PokemonTable) -> Mapping[str, str]:
        weathers = table.catalog().of("weather").values()
        return {it.name: it.about for it in weathers} | {CLEAR: "It ends the weather."}


class Weather(Action, frozen=True):
    """Change the weather of the battle."""

    verb = "weather"
    example = "weather sandstorm"

    name: Annotated[str, Arg(_WeatherName("WEATHER"), caption="Weather")]
    rounds: Annotated[int | None, Flag(Number(1, limits.ROUNDS), "5 unless given")] = None

    def apply(self, scene: PokemonScene) -> None:
        if self.name == CLEAR and self.rounds:
            raise NotUnderstood("Clear weather lasts until it is changed. Leave out --rounds.")
        set_weather(scene, ongoing(scene), self.name, self.rounds or 0)
