"""Pages send the creatures that were picked by their ids. Here those become names."""

from collections.abc import Sequence
from typing import Any

from scarbook.common.panels import Word
from scarbook.engine.table import Table
from scarbook.errors import Stale
from scarbook.language.kinds import Quoted, joined
from scarbook.language.words import quote


def with_names(known: Table[Any], words: Sequence[Word]) -> tuple[list[str], dict[int, str]]:
    """The words of the command, and by id the names that went into them."""
    names: dict[int, str] = {}

    def name_of(creature: int) -> str:
        if creature not in known.creatures:
            raise Stale("Somebody whom you picked is no longer at the table.")
        return names.setdefault(creature, known.creatures[creature].name)

    def spelt(word: Word) -> str:
        if isinstance(word, str):
            return word
        if isinstance(word, int):
            name = name_of(word)
            return name if quote(name) == name else Quoted(name)
        pieces = [it if isinstance(it, str) else name_of(it) for it in word]
        return Quoted(pieces[0]) if len(pieces) == 1 else joined(":", pieces)

    return [spelt(word) for word in words], names
