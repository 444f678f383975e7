"""A Pokémon battle: the order by Speed, Standard Actions, and what leaving does."""

from collections.abc import Sequence
from typing import cast

from scarbook.effects.occasions import TURN_MOMENTS
from scarbook.effects.referee import EffectReferee
from scarbook.engine import order
from scarbook.engine.amounts import Amount
from scarbook.engine.creatures import Status
from scarbook.engine.events import TurnBegan
from scarbook.engine.statuses import end_statuses, end_statuses_with
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.battle_state import Affliction, PokemonBattle
from scarbook.games.pokemon.events import (
    CannotAct,
    LiftedAboveTheLine,
    Reseated,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import (
    actions,
    damage,
    field,
    healing,
    saves,
    stages,
    statuses,
    turns,
)
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable

_BOSS_GAP = 5
_STEELED = "steeled"
"""The mark by which a boss loses no second turn in a round."""


def ongoing(scene: PokemonScene) -> PokemonBattle:
    return scene.table.battle or cast("PokemonBattle", order.ongoing(scene))


class PokemonReferee(EffectReferee[PokemonTable, Pokemon]):
    def rank(self, table: PokemonTable, creature: Pokemon) -> order.Rank:
        battle, bearing = table.battle, table.bearing(creature)
        initiative = table.initiative(creature, bearing)
        group = 1 if creature.trainer and battle is not None and battle.league else 0
        if Property.GOES_LAST in bearing.properties:
            group = -1
        return group, -initiative if battle and battle.is_reversed else initiative

    def extra_ranks(self, creature: Pokemon, rank: order.Rank) -> list[order.Rank]:
        """5, 10 and so on lower while that is at least 1, and then as much higher."""
        if creature.turns == 1:
            return []
        league, speed, way = rank[0], abs(rank[1]), -1 if rank[1] < 0 else 1
        lower = range(speed - _BOSS_GAP, 0, -_BOSS_GAP)[: creature.turns - 1]
        higher = (speed + _BOSS_GAP * n for n in range(1, creature.turns - len(lower)))
        return [(league, way * each) for each in (*lower, *higher)]

    def round_begins(self, scene: PokemonScene) -> None:
        if scene.bearers or ongoing(scene).round > 1:
            for moved in order.sort_again(scene):
                scene.emit(Reseated(moved))
        if not scene.bearers:
            return
        for boss in (each for each in scene.table.fighters() if each.turns > 1):
            statuses.run_effects(scene, boss, *TURN_MOMENTS)
            saves.count_turn(scene, boss)

    def place_reached(self, scene: PokemonScene) -> None:
        if (battle := scene.table.battle) and (battle.weather or battle.field):
            field.run_out(scene, battle)

    def closing_turn(self, scene: PokemonScene, only: Pokemon | None = None) -> bool:
        return turns.give_last_turn(scene, only)

    def statuses_ended(self, scene: PokemonScene, creature: Pokemon, names: Sequence[str]) -> None:
        if any(it.borrowed in names for it in creature.moves):
            creature.moves = [it for it in creature.moves if it.borrowed not in names]
        definition_of = scene.table.definition_of
        end_statuses(scene, "status", creature, lambda it: definition_of(it).needs in names)

    def used_up(self, scene: PokemonScene, status: Status) -> None:
        if battle := scene.table.battle:
            field.lift(scene, [it for it in battle.field if it is status])

    def joined(self, scene: PokemonScene, creature: Pokemon) -> None:
        creature.break_rest()
        creature.last_hit = None
        for status in creature.statuses:
            status.turns = status.doublings = 0
        if (battle := scene.table.battle) and creature.id not in battle.newcomers:
            battle.newcomers.append(creature.id)
        super().joined(scene, creature)

    def leaving(self, scene: PokemonScene, creature: Pokemon) -> None:
        if (battle := scene.table.battle) and creature.id in battle.paused:
            battle.paused.remove(creature.id)
        if creature.dead:
            return
        is_kept = scene.table.is_persistent
        end_statuses(scene, "status", creature, lambda it: not (it.for_the_battle or is_kept(it)))
        stages.end_stages(scene, creature)
        healing.end_temp_hp(scene, creature)
        for status in creature.statuses:
            status.stops_turn = False
        if not scene.table.in_friendly_battle(creature):
            return
        if creature.hp <= (line := arithmetic.death_line(creature.max_hp)):
            hp, creature.hp = creature.hp, line + 1
            scene.emit(LiftedAboveTheLine(creature, hp))

    def turn_begins(self, scene: PokemonScene, creature: Pokemon) -> None:
        battle = ongoing(scene)
        if creature.id in battle.paused:
            battle.paused.remove(creature.id)
            scene.emit(TurnBegan(creature, scene.show_turn(creature)))
            return
        while creature.id in battle.took_standard_action:
            battle.took_standard_action.remove(creature.id)
        scene.emit(TurnBegan(creature, scene.show_turn(creature)))
        if creature.id in battle.turns_begun:
            battle.turns_begun[creature.id] += 1
        if creature.turns == 1 and creature.id in scene.bearers:
            statuses.run_effects(scene, creature, "turn-start")
        battle.gave_up_action = 0
        if battle.owe_an_action:
            actions.settle_owed_action(scene, creature)
        if creature.id in scene.bearers:
            if creature.up and (stopping := scene.table.what_stops(creature)):
                scene.emit(CannotAct(creature, stopping))
            saves.turn_begins(scene, creature)

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        if (battle := scene.table.battle) and creature.id in battle.newcomers:
            battle.newcomers.remove(creature.id)
        if creature.turns == 1:
            statuses.run_effects(scene, creature, "turn-end")
            if creature.statuses:
                saves.count_turn(scene, creature)
        elif scene.table.effect_with(creature, Property.COSTS_A_BOSS_ONE_TURN):
            end_statuses_with(scene, "boss-turns", creature, Property.COSTS_A_BOSS_ONE_TURN)
            statuses.afflict(scene, creature, Affliction(name=_STEELED))
        saves.turn_ends(scene)

    def round_ends(self, scene: PokemonScene) -> None:
        battle = ongoing(scene)
        for creature in scene.table.fighters() if scene.bearers else ():
            if creature.turns == 1:
                statuses.run_effects(scene, creature, "round-end")
        battle.took_standard_action, battle.paused, battle.acting_last = [], [], []
        battle.is_reversed = bool(battle.field) and any(
            Property.REVERSES_THE_ORDER in scene.table.definition(it.name).properties
            for it in battle.field
        )

    def units_of(self, scene: PokemonScene, amount: Amount, target: Pokemon) -> int:
        return damage.count_ticks(scene, target, amount.count)
