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
from scarbook.games.pokemon.game import PokemonGame, commands
from scarbook.games.pokemon.options import PokemonOptions
from scarbook.games.pokemon.rulebook import RULES
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import TOP_TIER, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.vocabulary import PTE_VOCABULARY
from scarbook.language.command import SWITCH, Action, Flag, Target, Targets
from scarbook.language.kinds import Choice, Number

DEMO = """
add Mara --hp 48 --trainer --speed 6 --defense 6 --special-defense 5 --pp 3
add Pika --hp 40 --owner Mara --type electric --speed 12 --defense 6 --special-attack 12
learn Pika Spark --dice 2d6+8 --type electric --special --ac 2
learn Pika Thunder --dice 3d10+10 --type electric --special --ac 7 --frequency daily
learn Pika "Quick Attack" --dice 1d8+6 --type normal --ac 2
add Squirt --hp 46 --owner Mara --type water --speed 8 --defense 11 --special-attack 9
learn Squirt "Water Gun" --dice 2d6+8 --type water --special --ac 2
add Sprout --hp 36 --owner Mara --type grass --speed 4 --special-attack 8
learn Sprout Absorb --dice 1d8+6 --type grass --special --ac 2 --drain 1/2
add Theo --hp 52 --trainer --speed 5 --pp 3
add Machop --hp 62 --owner Theo --type fighting --speed 10 --attack 14 --injuries 5
learn Machop Headbutt --dice 2d6+10 --type normal --ac 2
add Eevee --hp 44 --owner Theo --type normal --speed 11 --attack 8
add Onix --hp 60 --side foe --type rock --speed 7 --attack 9 --defense 16 --special-defense 7
set Onix --level 14 --tier 2 --boldness 1 --size 6
learn Onix "Rock Throw" --dice 2d6+10 --type rock --ac 4
add Zubat --hp 22 --side foe --type poison --type flying --speed 9 --attack 5 --defense 4 --count 2
learn zubat1 zubat2 "Poison Fang" --dice 1d8+6 --ac 2 --on 17 --does "status poisoned"
add Haunter --hp 45 --side foe --type ghost --speed 13 --special-attack 11 --hidden
learn Haunter Hex --dice 2d6+8 --type ghost --special --ac 2
note Onix "guards a nest; leaves if the party backs off"
battle start
next
use Pika Thunder Onix --roll 14 --roll 16 --roll 5
next
use Machop Headbutt zubat2 --roll 11 --roll 6
next
use zubat1 "Poison Fang" Pika --roll 18 --roll 4
next
status Mara dazed --rounds 2
temp Machop 6
next
next
next
use Haunter Hex Mara --roll 9 --roll 4
next
"""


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
    demo = DEMO


GAME = Pte()
