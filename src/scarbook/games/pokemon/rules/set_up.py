"""Moves that take two turns."""

from scarbook.effects import triggers
from scarbook.effects.hits import Attack, effects_in, hit_on
from scarbook.engine.statuses import end_status
from scarbook.engine.timers import until_turn
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules.frequencies import SETTING_UP, has_keyword_with, is_set_up
from scarbook.games.pokemon.rules.statuses import afflict
from scarbook.games.pokemon.state import Pokemon, PokemonScene

RULE = "set-up"


def takes_this_use(scene: PokemonScene, attack: Attack[Pokemon]) -> bool:
    """True if this use only sets the move up. Outside a battle there is time enough."""
    table, user, move = scene.table, attack.user, attack.move
    assert user
    if not (has_keyword_with(table, move, Property.SETS_UP) and table.in_battle(user)):
        return False
    was_set_up = is_set_up(user, move) or RULE in scene.waived
    end_status(scene, RULE, user, SETTING_UP)
    if was_set_up:
        return False
    use = hit_on(attack, next(iter(attack.targets), user), effects_in(scene, attack), {})
    triggers.interrupt(scene, "setting-up", user, use)
    if not use.is_blocked:
        for held in use.effects:
            if held.is_in_use:
                triggers.tell_what_is_left(scene, held)
        timer = until_turn(table, user, at_end=True)
        afflict(scene, user, Affliction(name=SETTING_UP, timer=timer, named=(move.name,)))
        triggers.follow(scene, "setting-up", user, use)
    scene.settle()
    return not use.is_blocked
