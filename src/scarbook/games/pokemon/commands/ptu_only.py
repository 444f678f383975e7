"""The rules that only Pokémon Tabletop United has: its falls, suffocation and bandages."""

from typing import Annotated

from scarbook import limits
from scarbook.engine.clock import HOUR
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES
from scarbook.games.pokemon.commands.flags import Defense, NoMorale
from scarbook.games.pokemon.events import Bandaged, Breathed, Falling, FellMeters, WentWithoutAir
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.healing import lose_injuries
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import PokemonScene
from scarbook.games.pokemon.vocabulary import damage_base
from scarbook.language.command import SWITCH, Action, Flag, Targets
from scarbook.language.kinds import Number

BREATH_HELD = 6
BANDAGE_LASTS = 6 * HOUR


class Fall(Action, frozen=True):
    """Falling damage, by height and weight class. From 4 m on it injures as well."""

    verb = "fall"
    example = "fall Ash --meters 8 --defense 5"

    who: Targets
    meters: Annotated[int, Flag(Number(1, limits.INJURIES, "D"), "how far")]
    defense: Defense = None
    flier: Annotated[bool, Flag(SWITCH, "an injury for each 3 m, not each 2")] = False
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
            amount = arithmetic.final_damage(rolled, self.defense, None)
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
