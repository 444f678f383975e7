"""Pages send the creatures that were picked by their ids. Here those become names."""

from collections.abc import Sequence
from typing import Any

from scarbook.commands.words import quote
from scarbook.kernel.errors import Stale
from scarbook.kernel.keyboard import wide
from scarbook.kernel.kinds import Quoted
from scarbook.kernel.panels import Word
from scarbook.kernel.table import Table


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
        pieces = (it if isinstance(it, str) else name_of(it).replace(":", wide(":")) for it in word)
        text = "".join(pieces)
        return Quoted(text) if len(word) == 1 else text

    return [spelt(word) for word in words], names
