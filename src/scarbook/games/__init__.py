"""The games that Scarbook knows. Each is imported only when a campaign plays it."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from scarbook.common.game import AnyGame, Game
from scarbook.errors import Refused
from scarbook.wording import listed, quoted

BUILT_IN = {
    "odyssey": "scarbook.games.odyssey.game",
    "pte": "scarbook.games.pokemon.pte",
    "ptu": "scarbook.games.pokemon.ptu",
}
_registered: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    """Make a game of your own available under its name."""
    _registered[game.name] = game


def _installed() -> dict[str, Callable[[], AnyGame]]:
    from importlib.metadata import entry_points  # Slow, and no built-in game needs it.

    return {it.name: it.load for it in entry_points(group="scarbook.games")}


def names() -> list[str]:
    return list(dict.fromkeys([*BUILT_IN, *_registered, *_installed()]))


def load(name: str) -> AnyGame:
    if name in _registered:
        return _registered[name]
    if name in BUILT_IN:
        game: AnyGame = import_module(BUILT_IN[name]).GAME
        return game
    if (loader := _installed().get(name)) is None:
        raise Refused(f"Scarbook has no game {quoted(name)}. It plays {listed(names())}.")
    try:
        game = loader()
    except Exception as error:
        raise Refused(f"The package that adds the game {quoted(name)} fails: {error}") from error
    if not isinstance(game, Game) or game.name != name:
        raise Refused(f"The entry point {quoted(name)} is not a game of that name.")
    return game


def titles() -> dict[str, str]:
    """By name, of the games that can be loaded."""
    found = {}
    for name in names():
        with suppress(Refused):
            found[name] = load(name).title
    return found
