"""The games that Scarbook knows. Each is imported only when a campaign plays it."""

from importlib import import_module

from scarbook.common.game import AnyGame
from scarbook.errors import Refused
from scarbook.wording import listed, quoted

_BUILT_IN = {
    "odyssey": "scarbook.games.odyssey.game",
    "pte": "scarbook.games.pokemon.pte",
    "ptu": "scarbook.games.pokemon.ptu",
}
_registered: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    """Make a game of your own available under its name."""
    _registered[game.name] = game


def names() -> list[str]:
    return [*_BUILT_IN, *_registered]


def load(name: str) -> AnyGame:
    if name in _registered:
        return _registered[name]
    if name not in _BUILT_IN:
        raise Refused(f"Scarbook has no game {quoted(name)}. It plays {listed(names())}.")
    game: AnyGame = import_module(_BUILT_IN[name]).GAME
    return game
