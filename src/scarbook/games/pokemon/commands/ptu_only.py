"""The rules that only Pokémon Tabletop United has: its falls, suffocation and bandages."""

from typing import Annotated

from scarbook import limits
from scarbook.engine.amounts import read_amount
from scarbook.engine.clock import HOUR, moment
from scarbook.engine.lookup import unless_dead
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES
from scarbook.games.pokemon.commands.flags import Defense, NoMorale
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.healing import lose_injuries
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import PokemonScene
from scarbook.language.command import SWITCH, Action, Flag, Targets
from scarbook.language.kinds import Number
from scarbook.wording import counted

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
            falls = f"{faller.name} falls {meters} m"
            text = f"{falls} at weight class {faller.weight_class}: Damage Base {base}."
            scene.say("fall", text, faller, vaguely=f"{falls}.")
            rolled = scene.amount(read_amount(DAMAGE_BASES[base - 1]), "fall", faller)(faller)
            amount = arithmetic.final_damage(rolled, self.defense, None)
            how = f" after {self.defense} defense" if self.defense else ""
            with then_morale(scene, faller, self.no_morale):
                damage.blow(
                    scene, faller, amount, "attack", "fall", how, (injuries, "From the height")
                )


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
            text = f"{victim.name} has had no air for {counted(victim.airless, 'round')}."
            scene.announce("suffocation", text, victim)
            if (count := victim.airless - before) > 0:
                victim.suffocation += count
                with then_morale(scene, victim, self.no_morale):
                    damage.injure(scene, victim, count, "suffocation", "Suffocating")


class Breathe(Action, frozen=True):
    """Get air again, which heals the injuries of suffocation."""

    verb = "breathe"
    example = "breathe Pika"

    who: Targets

    def apply(self, scene: PokemonScene) -> None:
        for patient in scene.each(self.who, unless_dead):
            count, patient.suffocation, patient.airless = patient.suffocation, 0, 0
            scene.announce("suffocation", f"{patient.name} breathes.", patient)
            if count:
                lose_injuries(scene, patient, count, "suffocation", "The air heals")


class Bandage(Action, frozen=True):
    """For 6 hours rest heals double, and then an injury heals, unless HP are lost first."""

    verb = "bandage"
    example = "bandage Pika"

    who: Targets

    def apply(self, scene: PokemonScene) -> None:
        for patient in scene.each(self.who, unless_dead):
            patient.bandaged_until = scene.table.now + BANDAGE_LASTS
            text = f"{patient.name} is bandaged until {moment(patient.bandaged_until)}."
            scene.say("bandage", text, patient)
