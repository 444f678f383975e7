"""A Standard Action that is spent on a move, from its cost to the morale checks after it."""

from collections.abc import Sequence
from operator import itemgetter

from scarbook.engine.clock import day_of
from scarbook.engine.names import key
from scarbook.errors import Refused
from scarbook.games.pokemon.arithmetic import Aim
from scarbook.games.pokemon.events import MoveUsed
from scarbook.games.pokemon.rules import moves
from scarbook.games.pokemon.rules.aiming import AS_LEARNT, Adjustments, as_used
from scarbook.games.pokemon.rules.battle import standard_action
from scarbook.games.pokemon.rules.morale import then_morale_of_all
from scarbook.games.pokemon.state import Pokemon, PokemonMove, PokemonScene

_TARGET = itemgetter(0)


def daily_called(user: Pokemon, name: str) -> str | None:
    """Its name on the user's list of Daily moves, learnt or not."""
    return next((it for it in user.daily if key(it) == key(name)), None) if user.daily else None


def use_move(
    scene: PokemonScene,
    user: Pokemon,
    move: PokemonMove,
    aims: Sequence[tuple[Pokemon, Aim]],
    adjusted: Adjustments = AS_LEARNT,
) -> None:
    """With nobody to aim at, it only costs what it costs."""
    with then_morale_of_all(scene, user, map(_TARGET, aims)):
        spend(scene, user, move.name, move, free=adjusted.free)
        if aims:
            moves.use_on(scene, user, as_used(move, adjusted), aims, adjusted)
        standard_action(scene, user)


def spend(
    scene: PokemonScene, user: Pokemon, name: str, move: PokemonMove | None, *, free: bool
) -> None:
    daily = daily_called(user, name)
    if move and not free and move.frequency != "at-will":
        moves.spend_use(scene.table, user, move)
    if daily and not free and not (move and move.frequency == "daily"):
        if daily in user.daily_spent:
            raise Refused(moves.has_spent(user, daily))
        user.daily_spent[daily] = day_of(scene.table.now)
    scene.emit(MoveUsed(user, name if move else daily or name, daily is not None, free))
