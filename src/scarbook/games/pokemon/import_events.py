"""What is reported when moves and species come in with figures of their own."""

from collections.abc import Sequence

from scarbook.engine.events import Event
from scarbook.games.pokemon.state import Pokemon


class MovesImported(Event):
    creature: Pokemon
    altered: list[str]
    """The book's, with other figures."""
    in_words: list[str]
    """Those whose effects are left to the GM."""


class NotTheBooks(Event):
    """A move was given the name of one, and so few flags that it seems meant to alter that."""

    move: str


class CellsNotRead(Event):
    creature: Pokemon
    move: str
    reasons: Sequence[str]


class RowsTaken(Event):
    kind: str
    new: list[str]
    altered: list[str]
    """The book's, with other figures."""
    same: list[str]
    """Just as the book has them."""
    replaced: list[str]
    """Of all those, the ones that an earlier import had otherwise."""


class RowsBeaten(Event):
    """By the GM's definitions."""

    names: Sequence[str]


class BasesBecameDice(Event):
    pass


class MovesUnknown(Event):
    """Some species learn them."""

    names: Sequence[str]


class RowsForgotten(Event):
    moves: Sequence[str]
    species: Sequence[str]
    kept_by: Sequence[Pokemon]
