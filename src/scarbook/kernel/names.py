"""How words are spelt when they stand for a creature or a group."""

import unicodedata
from functools import lru_cache

GROUPS = ("party", "foes", "all", "boxed")
TEAM = "team:"
TURN = "."


@lru_cache(maxsize=16_384)
def key(name: str) -> str:
    """A name without case, accents, spaces or punctuation. Signs such as ♀ and ♂ still count."""
    return "".join(filter(_counts, unicodedata.normalize("NFKD", name).casefold()))


def _counts(letter: str) -> bool:
    if letter.isascii():
        return letter.isalnum()
    is_accent = "\u0300" <= letter <= "\u036f"
    return not is_accent and unicodedata.category(letter)[0] in "LMNS"


def group_of(word: str) -> str | None:
    return key(word) if key(word) in GROUPS else None


def leader_in(word: str) -> str | None:
    """The trainer's name in `team:NAME`."""
    return word[len(TEAM) :] if word.lower().startswith(TEAM) else None


def typed(name: str) -> str:
    """A name as one would type it in a command."""
    return name if name.isalnum() else key(name)
