"""How words are spelt when they stand for a creature or a group."""

import re
import unicodedata
from functools import lru_cache

GROUPS = ("party", "foes", "all", "boxed")
TEAM, ENCOUNTER = "team:", "encounter:"
TURN = "."

# Accents, and the invisible marks that give a sign its emoji form.
_ORNAMENTS = dict.fromkeys([*range(0x300, 0x370), 0x20E3, *range(0xFE00, 0xFE10)])
_EMOJI_SIGNS = str.maketrans("❗❕❓❔➕➖", "!!??+-")
_SIGNS = "!?*&%@/\\+=<>~^$|¡¿"
"""Unlike the dot of Mr. Mime, these can be all that tells two names apart."""


def _bare(name: str) -> str:
    decomposed = unicodedata.normalize("NFKD", name).casefold()
    return decomposed.translate(_ORNAMENTS).translate(_EMOJI_SIGNS)


def _is_letter(letter: str) -> bool:
    """Digits count as letters, and so do symbols such as ♀ and ♂."""
    return letter.isalnum() if letter.isascii() else unicodedata.category(letter)[0] in "LMNS"


@lru_cache(maxsize=16_384)
def key(name: str) -> str:
    """A name without case, accents, spaces or punctuation."""
    return "".join(filter(_is_letter, _bare(name)))


def is_typed_as(known: str, typed: str) -> bool:
    """For a word of the game's own, which may be typed in its British spelling too."""
    return key(known) == key(typed).replace("defence", "defense")


@lru_cache(maxsize=16_384)
def spelling(name: str) -> str:
    """The key with the signs kept. No two creatures are given names of the same spelling."""
    bare = _bare(name).strip()
    # Any mark is a sign where it ends the name by itself, as in "Minun -".
    last = bare[-1:] if re.search(r"(\s.|-)$", bare) else ""
    kept = (it for it in bare.removesuffix(last) if _is_letter(it) or it in _SIGNS)
    return "".join(kept) + last


def has_signs_of(name: str, word: str) -> bool:
    """A word may leave out a name's signs, but may not bring others."""
    return set(spelling(word)) <= set(_bare(name))


def starts_with(name: str, word: str) -> bool:
    """Whether a word is the start of a name. It never cuts a number: rat1 is not Rat 10."""
    start = key(word)
    if not (start and key(name).startswith(start) and has_signs_of(name, word)):
        return False
    bare = _bare(name)
    end = [index for index, letter in enumerate(bare) if _is_letter(letter)][len(start) - 1]
    return not re.fullmatch(r"\d\d", bare[end : end + 2])


def group_of(word: str) -> str | None:
    return key(word) if key(word) in GROUPS else None


def leader_in(word: str) -> str | None:
    """The trainer's name in `team:NAME`."""
    return word[len(TEAM) :] if word.lower().startswith(TEAM) else None


def encounter_in(word: str) -> str | None:
    return word[len(ENCOUNTER) :] if word.lower().startswith(ENCOUNTER) else None


def is_a_group(word: str) -> bool:
    return bool(group_of(word)) or word.lower().startswith((TEAM, ENCOUNTER))


def typed(name: str) -> str:
    """A name as one would type it in a command."""
    return name if name.isalnum() else spelling(name)


def without_number(name: str) -> str:
    """Rat, for Rat 2."""
    return re.sub(r" [0-9]+$", "", name)
