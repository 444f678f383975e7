"""Pages send the creatures that were picked by their ids. Here those become names."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from scarbook.common.panels import Word
from scarbook.engine.table import Table
from scarbook.errors import Stale
from scarbook.language.kinds import Quoted, joined
from scarbook.language.words import join, quote


class Pieces(Struct, frozen=True):
    """One word that a form has several controls for."""

    pieces: "list[Word | Pieces]"
    mark: str
    """What goes between them. With none, they are a move's name and then its flags."""


def with_names(
    known: Table[Any], words: Sequence[Word | Pieces]
) -> tuple[list[str], dict[int, str]]:
    """The words of the command, and by id the names that went into them."""
    names: dict[int, str] = {}

    def name_of(creature: int) -> str:
        if creature not in known.creatures:
            raise Stale("Somebody whom you picked is no longer at the table.")
        return names.setdefault(creature, known.creatures[creature].name)

    def spelt(word: Word | Pieces) -> str:
        if isinstance(word, str):
            return word
        if isinstance(word, int):
            name = name_of(word)
            return name if quote(name) == name else Quoted(name)
        if isinstance(word, Pieces):
            return Quoted(_put_together([spelt(it) for it in word.pieces], word.mark))
        pieces = [it if isinstance(it, str) else name_of(it) for it in word]
        return Quoted(pieces[0]) if len(pieces) == 1 else joined(":", pieces)

    return [spelt(word) for word in words], names


def _put_together(pieces: list[str], mark: str) -> str:
    if not mark:
        return " ".join([*pieces[:1], join(pieces[1:])]).strip()
    return " ".join(pieces) if mark == " " else joined(mark, pieces)
