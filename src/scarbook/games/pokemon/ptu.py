"""Pokémon Tabletop United 1.05: its settings, and the flags that are its own."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import field

from scarbook.common.house_rules import HouseRule
from scarbook.common.roster import Roster
from scarbook.effects.status_words import state_of
from scarbook.engine.clock import HOUR
from scarbook.engine.creatures import Effect
from scarbook.engine.lookup import find, unless_out
from scarbook.engine.statuses import bear
from scarbook.errors import Doubt, NotUnderstood, Refused
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.commands import battle, creatures, from_the_book, owed, recovery
from scarbook.games.pokemon.commands.ptu_only import (
    Bandage,
    Breathe,
    Fall,
    GiveStatus,
    Learn,
    Suffocate,
    Weather,
)
from scarbook.games.pokemon.commands.ptu_use import Use
from scarbook.games.pokemon.commands.throw import Throw
from scarbook.games.pokemon.edition import Edition
from scarbook.games.pokemon.events import (
    ForcedForNothing,
    LostTurnBySwitch,
    StatusGained,
    WasNotIdle,
)
from scarbook.games.pokemon.game import PokemonGame, commands
from scarbook.games.pokemon.moves import STRUGGLE
from scarbook.games.pokemon.options import Morale, PokemonOptions
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.ptu_rulebook import PAGES, READINGS, RULES
from scarbook.games.pokemon.rules.stages import set_stages
from scarbook.games.pokemon.rules.statuses import IDLE
from scarbook.games.pokemon.sheet import PtuSheets
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.vocabulary import PTU_VOCABULARY
from scarbook.language.command import SWITCH, Action, Flag, Target
from scarbook.language.kinds import Choice


def _evasion(speed: int, defense: int) -> int:
    """Without `min` and `max`, which take longer than all the rest."""
    evasion = (speed if speed > defense else defense) // 5
    return evasion if evasion < 6 else 6


DEMO = """
add Mara --hp 48 --trainer --level 8 --speed 6 --defense 6 --special-defense 5 --ap 6
add Pika --from Pikachu --level 20 --owner Mara --trait "oran berry"
add Squirt --from Squirtle --level 18 --owner Mara
add Sprout --from Oddish --level 15 --owner Mara
add Theo --hp 52 --trainer --level 8 --speed 5 --ap 6
add Machop --level 20 --owner Theo --injuries 5
add Eevee --level 17 --owner Theo
add Onix --level 22 --side foe
add Zubat --level 14 --side foe --count 2
add Haunter --level 25 --side foe --hidden
note Onix "guards a nest; leaves if the party backs off"
battle start
next
use Pika "Electro Ball" zubat2 --roll 14 --roll 8
next
use Onix "Rock Tomb" Machop --roll 11 --roll 4
next
use zubat1 Bite Pika --roll 9 --roll 6
use Pika Static
next
use zubat2 Supersonic Mara --roll 15
next
use Machop "Low Sweep" Onix --roll 12 --roll 9
next
next
next
use Haunter "Night Shade" Mara --roll 9
next
"""


class PtuCreature(Pokemon, kw_only=True):
    basic_move = STRUGGLE
    edition = Edition(
        most_tenths_lost=10,
        points="AP",
        treatment_cost=2,
        has_damage_bases=True,
        lowest_stage=-6,
        highest_stage=6,
        staged=lambda base, stage, _: base * (10 + max(stage, 2 * stage)) // 10,
        evasion=_evasion,
        most_evasion=9,
        breather_status="vulnerable",
        top_status_tier=1,
        fainting_cures=True,
        item_wakes_after=10,
        patient_status="treated",
        temp_hp_lasts=5,
        catches_the_fainted=False,
        max_hp_from_level=True,
        rest_share=16,
        daily_rest=8 * HOUR,
        extended_rest_needs_downtime=False,
        days_to_restore_a_move=1,
        light_injuries_count_as_heavy=True,
    )

    rest_every: int = HOUR // 2


class PtuOptions(PokemonOptions, kw_only=True):
    morale: Morale = False
    damage: Annotated[
        Literal["rolled", "set"],
        HouseRule(
            Choice("rolled", "set"),
            "Set: a Damage Base deals its fixed number, and is not rolled.",
            rule="damage",
            caption="Damage Bases",
        ),
    ] = "rolled"

    @property
    def has_set_damage(self) -> bool:
        return self.damage == "set"


class PtuTable(PokemonTable, kw_only=True):
    edition = PtuCreature.edition
    vocabulary = PTU_VOCABULARY
    learn = Learn

    options: PtuOptions = field(default_factory=PtuOptions)
    creatures: dict[int, PtuCreature] = {}  # type: ignore[assignment]


class Add(from_the_book.Add, frozen=True):
    __doc__ = from_the_book.Add.__doc__
    creature_type = PtuCreature

    ap: creatures.Points = None


class Set(creatures.Set, frozen=True):
    ap: creatures.Points = None


class Spend(Action, frozen=True):
    """Drain AP, until an Extended Rest."""

    verb = "spend"
    example = "spend Ash --ap 1"

    who: Target
    ap: recovery.Spent

    def apply(self, scene: PokemonScene) -> None:
        recovery.pay(scene, scene.one(self.who, unless_out), self.ap)


class NextTurn(battle.NextTurn, frozen=True):
    idle: Annotated[
        bool,
        Flag(
            SWITCH,
            "it passed up its Standard Action: no burn, poison or curse",
            caption="It stayed idle",
        ),
    ] = False

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        for doubt in super().doubts(table, player=player):
            if doubt.topic == owed.ACTION:
                if self.idle:
                    continue
                doubt.choices = {**doubt.choices, "No": "--idle", "It was prevented": ""}
            yield doubt

    def as_meant(self, table: PokemonTable) -> Self:
        if self.idle and self.acted:
            raise NotUnderstood("A turn is either --idle or --acted.")
        return super().as_meant(table)

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        if self.idle and scene.table.has_acted(creature):
            scene.emit(WasNotIdle(creature))
        elif self.idle:
            scene.memory[IDLE] = True
        super().turn_ends(scene, creature)
        if self.idle:
            scene.memory.pop(IDLE, None)


def _is_passed_on(table: PokemonTable, status: Affliction) -> bool:
    return not {"coat", "passed on"}.isdisjoint(table.definition_of(status).kinds)


def _traps(table: PokemonTable, creature: Pokemon) -> Effect | None:
    ways_out = (Property.SWITCHES_FREELY, Property.IS_NEVER_TRAPPED)
    if not creature.up or any(table.effect_with(creature, it) for it in ways_out):
        return None
    return table.effect_with(creature, Property.CANNOT_BE_RECALLED)


class SwitchIn(battle.SwitchIn, frozen=True):
    """One leaves the battle and another joins it. In a League battle that costs the turn."""

    forced: Annotated[
        bool,
        Flag(
            SWITCH, "it was forced out, even if trapped, and no turn is lost", caption="Forced out"
        ),
    ] = False

    def why_not_for_players(self, table: PokemonTable) -> str | None:
        return (
            "Only the GM may give --forced."
            if self.forced and _traps(table, find(table, self.out))
            else None
        )

    def apply(self, scene: PokemonScene) -> None:
        table, leaving = scene.table, scene.one(self.out)
        if not self.forced and (trap := _traps(table, leaving)):
            raise Refused(
                f"{leaving.name} {state_of(scene.table, trap.name)}, and cannot be recalled. "
                "--forced allows it."
            )
        stages, passed = leaving.stages, table.effect_with(leaving, Property.PASSES_ON)
        coats = [it for it in leaving.statuses if _is_passed_on(table, it)]
        super().apply(scene)
        if passed:
            joining = scene.one(self.in_)
            set_stages(scene, joining, stages)
            for given in (it for each in table for it in each.statuses if it.source == leaving.id):
                if "passed on" in table.definition_of(given).kinds:
                    given.source = joining.id
            for coat in [it for it in coats if not joining.has(it.name)]:
                bear(scene, joining, coat)
                scene.emit(StatusGained(joining, coat))

    def settle_turn(self, scene: PokemonScene, leaving: Pokemon, joining: Pokemon) -> None:
        table = scene.table
        is_free = self.forced or table.effect_with(leaving, Property.SWITCHES_FREELY)
        league = table.battle if table.battle and table.battle.league else None
        if league and leaving.up and not is_free:
            league.had_turn.append(joining.id)
            scene.emit(LostTurnBySwitch(joining))
            return
        if self.forced and not (league or _traps(table, leaving)):
            scene.emit(ForcedForNothing())
        super().settle_turn(scene, leaving, joining)


class Ptu(PokemonGame):
    name = "ptu"
    title = "Pokémon Tabletop United 1.05"
    table_type = PtuTable
    creature_type = PtuCreature
    actions = commands(
        (Fall, Suffocate, Breathe, GiveStatus),
        (NextTurn, Use, Throw, Weather, Spend, SwitchIn),
        (Bandage,),
        (Add, Set, Learn),
    )
    rules = RULES
    sheets = PtuSheets()
    readings = READINGS
    pages = PAGES
    demo = DEMO

    def roster(self) -> Roster:
        from scarbook.games.pokemon.roster import PTU_COLUMNS, PokemonRoster

        return PokemonRoster(self, PTU_COLUMNS)


GAME = Ptu()
