"""A Pokémon battle: the order by Speed, Standard Actions, and what leaving does."""

from scarbook.engine import order
from scarbook.engine.amounts import Amount
from scarbook.engine.scene import Referee
from scarbook.engine.statuses import end_statuses
from scarbook.engine.table import Status
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.events import LiftedAboveTheLine, Reseated, TempHpEnded
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.morale import FRIGHTENED, then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonBattle, PokemonScene, PokemonTable


def _ongoing(scene: PokemonScene) -> PokemonBattle:
    battle = order.ongoing(scene)
    assert isinstance(battle, PokemonBattle)
    return battle


class PokemonReferee(Referee[PokemonTable, Pokemon]):
    def rank(self, table: PokemonTable, creature: Pokemon) -> order.Rank:
        league = table.battle is not None and table.battle.league
        return int(league and creature.trainer), creature.speed

    def joined(self, scene: PokemonScene, creature: Pokemon) -> None:
        creature.break_rest()
        creature.last_hit = None

    def leaving(self, scene: PokemonScene, creature: Pokemon) -> None:
        if creature.dead:
            return
        line = arithmetic.death_line(creature.max_hp)
        end_statuses(scene, "status", creature, lambda status: not status.persistent)
        if creature.temp_hp:
            creature.temp_hp = 0
            scene.emit(TempHpEnded(creature))
        if scene.table.in_friendly_battle(creature) and creature.hp <= line:
            hp, creature.hp = creature.hp, line + 1
            scene.emit(LiftedAboveTheLine(creature, hp))

    def turn_begins(self, scene: PokemonScene, creature: Pokemon) -> None:
        battle = _ongoing(scene)
        battle.took_standard_action = [
            it for it in battle.took_standard_action if it != creature.id
        ]
        super().turn_begins(scene, creature)

    def round_ends(self, scene: PokemonScene) -> None:
        battle = _ongoing(scene)
        battle.took_standard_action = []
        for creature in scene.table.fighters():
            place, rank = battle.place_of(creature), self.rank(scene.table, creature)
            if rank != place.earned:
                place.creature = None
                order.seat(battle, creature, rank)
                scene.emit(Reseated(creature))

    def units_of(self, scene: PokemonScene, amount: Amount, target: Pokemon) -> int:
        return damage.count_ticks(scene, target, amount.count)

    def timer_rule(self, status: Status) -> str:
        return "frightened" if status.name == FRIGHTENED else "timed"


def standard_action(scene: PokemonScene, actor: Pokemon, no_morale: bool) -> None:
    battle = _ongoing(scene)
    battle.note_action(actor)
    if battle.turn == actor.id:
        battle.took_standard_action.append(actor.id)
    if actor.heavily_injured:
        with then_morale(scene, actor, no_morale):
            damage.drain(scene, actor)
