"""A Pokémon battle: the order by Speed, Standard Actions, and what leaving does."""

from typing import cast

from scarbook.effects.occasions import TURN_MOMENTS
from scarbook.effects.referee import EffectReferee
from scarbook.engine import order, timers
from scarbook.engine.amounts import Amount
from scarbook.engine.events import TurnBegan
from scarbook.engine.statuses import end_statuses_with, end_volatile
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.events import (
    CannotAct,
    LiftedAboveTheLine,
    Reseated,
    WeatherEnded,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import actions, damage, healing, saves, stages, statuses
from scarbook.games.pokemon.state import Pokemon, PokemonBattle, PokemonScene, PokemonTable

_BOSS_GAP = 5


def ongoing(scene: PokemonScene) -> PokemonBattle:
    return scene.table.battle or cast("PokemonBattle", order.ongoing(scene))


class PokemonReferee(EffectReferee[PokemonTable, Pokemon]):
    def rank(self, table: PokemonTable, creature: Pokemon) -> order.Rank:
        goes_first = creature.trainer and table.battle is not None and table.battle.league
        return 1 if goes_first else 0, table.initiative(creature)

    def extra_ranks(self, creature: Pokemon, rank: order.Rank) -> list[order.Rank]:
        """5, 10 and so on lower while that is at least 1, and then as much higher."""
        if creature.turns == 1:
            return []
        league, speed = rank
        lower = range(speed - _BOSS_GAP, 0, -_BOSS_GAP)[: creature.turns - 1]
        higher = (speed + _BOSS_GAP * n for n in range(1, creature.turns - len(lower)))
        return [(league, each) for each in (*lower, *higher)]

    def round_begins(self, scene: PokemonScene) -> None:
        if not scene.bearers:
            return
        for boss in (each for each in scene.table.fighters() if each.turns > 1):
            statuses.run_effects(scene, boss, *TURN_MOMENTS)
            saves.count_turn(scene, boss)

    def place_reached(self, scene: PokemonScene) -> None:
        battle = scene.table.battle
        weather = battle and battle.weather
        if (
            battle
            and weather
            and weather.timer
            and timers.has_run_out(scene.table, battle, weather.timer)
        ):
            scene.emit(WeatherEnded(weather.name))
            battle.weather = None

    def joined(self, scene: PokemonScene, creature: Pokemon) -> None:
        creature.break_rest()
        creature.last_hit = None
        for status in creature.statuses:
            status.turns = status.doublings = 0
        super().joined(scene, creature)

    def leaving(self, scene: PokemonScene, creature: Pokemon) -> None:
        if creature.dead:
            return
        if creature.statuses:
            end_volatile(scene, "status", creature)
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
        if creature.statuses or creature.traits:
            if creature.up and (stopping := scene.table.what_stops(creature)):
                scene.emit(CannotAct(creature, stopping))
            saves.turn_begins(scene, creature)

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        if creature.turns == 1:
            statuses.run_effects(scene, creature, "turn-end")
            if creature.statuses:
                saves.count_turn(scene, creature)
        elif not creature.dead:
            end_statuses_with(scene, "boss-turns", creature, Property.COSTS_A_BOSS_ONE_TURN)
        saves.turn_ends(scene)

    def round_ends(self, scene: PokemonScene) -> None:
        battle = ongoing(scene)
        for creature in scene.table.fighters() if scene.bearers else ():
            if creature.turns == 1:
                statuses.run_effects(scene, creature, "round-end")
        battle.took_standard_action = []
        for moved in order.sort_again(scene):
            scene.emit(Reseated(moved))

    def units_of(self, scene: PokemonScene, amount: Amount, target: Pokemon) -> int:
        return damage.count_ticks(scene, target, amount.count)
