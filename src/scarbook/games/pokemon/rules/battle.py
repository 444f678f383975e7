"""A Pokémon battle: the order by Speed, Standard Actions, and what leaving does."""

from scarbook.engine import order
from scarbook.engine.amounts import Amount
from scarbook.engine.definitions import Step
from scarbook.engine.scene import Referee
from scarbook.engine.statuses import end_volatile
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.events import CannotAct, LiftedAboveTheLine, Reseated
from scarbook.games.pokemon.rules import damage, healing, saves, statuses
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.steps import STEPS, can_take
from scarbook.games.pokemon.state import Pokemon, PokemonBattle, PokemonScene, PokemonTable


def _ongoing(scene: PokemonScene) -> PokemonBattle:
    battle = order.ongoing(scene)
    assert isinstance(battle, PokemonBattle)
    return battle


class PokemonReferee(Referee[PokemonTable, Pokemon]):
    steps = STEPS

    def can_take(self, table: PokemonTable, step: Step, target: Pokemon) -> bool:
        return can_take(step, target)

    def rank(self, table: PokemonTable, creature: Pokemon) -> order.Rank:
        league = table.battle is not None and table.battle.league
        return int(league and creature.trainer), table.stat(creature, "speed")

    def joined(self, scene: PokemonScene, creature: Pokemon) -> None:
        creature.break_rest()
        creature.last_hit = None
        for status in creature.statuses:
            status.turns = 0

    def leaving(self, scene: PokemonScene, creature: Pokemon) -> None:
        if creature.dead:
            return
        line = arithmetic.death_line(creature.max_hp)
        end_volatile(scene, "status", creature)
        healing.end_temp_hp(scene, creature)
        for status in creature.statuses:
            status.stops_turn = False
        if scene.table.in_friendly_battle(creature) and creature.hp <= line:
            hp, creature.hp = creature.hp, line + 1
            scene.emit(LiftedAboveTheLine(creature, hp))

    def turn_begins(self, scene: PokemonScene, creature: Pokemon) -> None:
        battle = _ongoing(scene)
        battle.took_standard_action = [
            it for it in battle.took_standard_action if it != creature.id
        ]
        super().turn_begins(scene, creature)
        statuses.run_effects(scene, creature, "turn_start")
        if creature.up and (stopping := scene.table.what_stops(creature)):
            scene.emit(CannotAct(creature, stopping))
        saves.turn_begins(scene, creature)

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        statuses.run_effects(scene, creature, "turn_end")
        saves.turn_ends(scene, creature)

    def round_ends(self, scene: PokemonScene) -> None:
        battle = _ongoing(scene)
        for creature in scene.table.fighters():
            statuses.run_effects(scene, creature, "round_end")
        battle.took_standard_action = []
        for creature in scene.table.fighters():
            place, rank = battle.place_of(creature), self.rank(scene.table, creature)
            if rank != place.earned:
                place.creature = None
                order.seat(battle, creature, rank)
                scene.emit(Reseated(creature))

    def units_of(self, scene: PokemonScene, amount: Amount, target: Pokemon, user: Pokemon) -> int:
        return damage.count_ticks(scene, target, amount.count)


def standard_action(scene: PokemonScene, actor: Pokemon) -> None:
    battle = _ongoing(scene)
    battle.note_action(actor)
    if battle.turn == actor.id:
        battle.took_standard_action.append(actor.id)
    if actor.heavily_injured and not actor.dead:
        with then_morale(scene, actor):
            damage.drain(scene, actor)
