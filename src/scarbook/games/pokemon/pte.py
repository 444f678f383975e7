"""Pokémon Tabletop Evolution: its settings, and the flags and rules that are its own."""

from typing import Annotated, Literal

from msgspec import field

from scarbook import limits
from scarbook.common.house_rules import HouseRule
from scarbook.engine.clock import DAY
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.games.pokemon.commands import creatures, from_the_book, moves, recovery, statuses
from scarbook.games.pokemon.commands.actions import Use
from scarbook.games.pokemon.commands.battle import NextTurn
from scarbook.games.pokemon.commands.flags import NoMorale
from scarbook.games.pokemon.edition import Edition
from scarbook.games.pokemon.events import FellForRounds
from scarbook.games.pokemon.game import DEMO, PokemonGame, commands
from scarbook.games.pokemon.options import PokemonOptions
from scarbook.games.pokemon.rulebook import RULES
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import TOP_TIER, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.vocabulary import PTE_VOCABULARY
from scarbook.language.command import SWITCH, Action, Flag, Target, Targets
from scarbook.language.kinds import Choice, Number


class PteCreature(Pokemon, kw_only=True):
    edition = Edition(
        most_tenths_lost=5,
        points="PP",
        treatment_cost=1,
        has_damage_bases=False,
        lowest_stage=-2,
        highest_stage=4,
        staged=lambda base, stage, tier: base + 3 * tier * stage,
        evasion=lambda speed, _: speed // 10,
        most_evasion=None,
        breather_status="",
        top_status_tier=TOP_TIER,
        fainting_cures=False,
        item_wakes_after=0,
        patient_status="",
        temp_hp_lasts=None,
        catches_the_fainted=True,
        max_hp_from_level=False,
        rest_share=10,
        daily_rest=DAY,
        extended_rest_needs_downtime=True,
        days_to_restore_a_move=0,
        light_injuries_count_as_heavy=False,
    )


class PteOptions(PokemonOptions, kw_only=True):
    extended_rest_hp: Annotated[
        Literal["full", "ticks"],
        HouseRule(
            Choice("full", "ticks"),
            "Ticks: it gives only the HP that ordinary rest would give.",
            rule="extended-rest",
            caption="HP from an Extended Rest",
        ),
    ] = "full"

    @property
    def extended_rest_fills_hp(self) -> bool:
        return self.extended_rest_hp == "full"


class Learn(moves.Learn, frozen=True):
    vocabulary = PTE_VOCABULARY


class PteTable(PokemonTable, kw_only=True):
    edition = PteCreature.edition
    learn = Learn
    vocabulary = PTE_VOCABULARY

    options: PteOptions = field(default_factory=PteOptions)
    creatures: dict[int, PteCreature] = {}  # type: ignore[assignment]


Robust = Annotated[bool | None, Flag(SWITCH, "half as many markers", sets="robust")]


class Add(from_the_book.AddAsItStands, frozen=True):
    __doc__ = from_the_book.AddAsItStands.__doc__
    creature_type = PteCreature

    robust: Robust = None
    pp: creatures.Points = None


class Set(creatures.Set, frozen=True):
    robust: Robust = None
    pp: creatures.Points = None


class GiveStatus(statuses.GiveStatus, frozen=True):
    """Give a status. Giving the same Tier again raises it."""

    tier: Annotated[int, Flag(Number(1, TOP_TIER, "T"), "1 unless given")] = 1

    @property
    def strength(self) -> int:
        return self.tier


class Spend(Action, frozen=True):
    """Spend PP."""

    verb = "spend"
    example = "spend Ash --pp 1"

    who: Target
    pp: recovery.Spent

    def apply(self, scene: PokemonScene) -> None:
        recovery.pay(scene, scene.one(self.who, unless_out), self.pp)


class Fall(Action, frozen=True):
    """Falling damage, from the faller's own size and weight class."""

    verb = "fall"
    example = "fall Pika --rounds 2"

    who: Targets
    rounds: Annotated[int, Flag(Number(1, limits.ROUNDS, "R"), "how long the fall lasts")] = 1
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        for faller in scene.each(self.who, unless_dead):
            speed = min(self.rounds, (faller.size + 1) // 2)
            amount = speed * faller.size * faller.weight_class
            scene.emit(FellForRounds(faller, self.rounds, speed, amount))
            with then_morale(scene, faller):
                damage.blow(scene, faller, amount, "hazard", Cause("fall"))


class Pte(PokemonGame):
    name = "pte"
    title = "Pokémon Tabletop Evolution"
    table_type = PteTable
    creature_type = PteCreature
    actions = commands((Fall, GiveStatus), (NextTurn, Use, Spend), (), (Add, Set, Learn))
    rules = RULES
    demo = DEMO.format(points="--pp 3", onix="--tier 2 --boldness 1 --size 6", morale="--roll 5")


GAME = Pte()
