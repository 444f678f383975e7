"""Acting out of order: Priority, and turns that are put off to the end of the round."""

from scarbook.common.events import CutIn
from scarbook.effects.changes import Changes, changed
from scarbook.effects.hits import Attack, hit_on
from scarbook.effects.sifting import effects_of_move
from scarbook.engine import order
from scarbook.engine.creatures import Held
from scarbook.games.pokemon.events import ActsLast, TurnPaused
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules.frequencies import has_keyword_with
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable

_ADVANCED = 2
"""The priority with which one can cut in even after its turn."""


def can_cut_in(table: PokemonTable, user: Pokemon, move: PokemonMove) -> bool:
    battle = table.battle
    if battle is None or battle.turn in (None, user.id) or not table.in_battle(user):
        return False
    effects = effects_of_move(table, user, move) + [Held(user, it) for it in table.effects_on(user)]
    attack = Attack(table.vocabulary.hits["move"], user, move, [user])
    priority = changed(0, Changes(table, hit_on(attack, user, effects, {})).to("priority"))
    if user.id in battle.had_turn:
        return priority >= _ADVANCED and user.id not in battle.owe_an_action
    return priority > 0


def cut_in_before(scene: PokemonScene, acting: Pokemon, user: Pokemon) -> None:
    """Priority is declared between turns, so one who has done nothing yet loses nothing by it."""
    battle = scene.table.battle
    assert battle
    battle.paused.append(acting.id)
    battle.cutting_in.insert(0, acting.id)
    scene.emit(TurnPaused(acting))
    scene.emit(CutIn(user))
    order.give_turn(scene, user)


def has_to_wait(table: PokemonTable, user: Pokemon, move: PokemonMove) -> bool:
    """Whether the move is for the end of a round in which others are still to act."""
    battle = table.battle
    if battle is None or not has_keyword_with(table, move, Property.WAITS):
        return False
    if battle.turn != user.id and not (table.in_battle(user) and battle.turn_to_come(user)):
        return False
    others = (it for it in table.fighters() if it.up and it is not user)
    return any(map(battle.turn_to_come, others))


def act_last(scene: PokemonScene, creature: Pokemon) -> None:
    """With the turn that it has, or has yet to take."""
    battle = scene.table.battle
    if battle is None or not scene.table.in_battle(creature):
        return
    if battle.turn == creature.id:
        battle.paused.append(creature.id)
    elif creature.id in battle.had_turn:
        return
    else:
        battle.had_turn.append(creature.id)
    battle.acting_last.append(creature.id)
    scene.emit(ActsLast(creature))


def give_last_turn(scene: PokemonScene, only: Pokemon | None) -> bool:
    table, battle = scene.table, scene.table.battle
    for creature in filter(None, map(table.creatures.get, battle.acting_last if battle else ())):
        if battle and creature.up and table.in_battle(creature) and only in (None, creature):
            battle.acting_last.remove(creature.id)
            order.give_turn(scene, creature)
            return True
    return False
