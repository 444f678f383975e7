"""Splitting a line into words, and writing words so that they split the same way."""

import re
from collections.abc import Iterable

from scarbook import limits
from scarbook.errors import NotUnderstood
from scarbook.language.keyboard import DASHES, in_ascii
from scarbook.language.kinds import Quoted
from scarbook.wording import quoted

# Editors and phones curl quotes either way round, so any of a family closes any other.
_FAMILIES = ('"“”„', "'‘’")
_QUOTES = "".join(_FAMILIES)
_WORD = (
    "|".join(rf"[{q}]((?:[{q}]{{2}}|[{q}](?=\S)|[^{q}])*+)[{q}](?!\S)" for q in _FAMILIES) + r"|\S+"
)


def split(line: str) -> list[str]:
    """Quotes group only where they open a word; inside them, a doubled quote is one."""
    if len(line) > limits.LINE:
        raise NotUnderstood(f"A command has at most {limits.LINE:,} characters.")
    if is_blank(line):
        return []
    words: list[str] = []
    for found in re.finditer(_WORD, line):
        if len(words) == limits.WORDS:
            raise NotUnderstood(f"A command has at most {limits.WORDS:,} words.")
        if found.lastindex:
            family = _FAMILIES[found.lastindex - 1]
            words.append(Quoted(re.sub(f"([{family}])[{family}]", r"\1", found[found.lastindex])))
        elif _opens_quote(found[0]):
            raise NotUnderstood(f"The quote that opens {quoted(found[0][1:])} is never closed.")
        else:
            words.append(found[0])
    return words


def is_blank(line: str) -> bool:
    """Whether a line is empty or a comment."""
    return line.lstrip()[:1] in ("", "#")


def quote(word: str) -> str:
    plain = re.fullmatch(r"\S+", word) and not _opens_quote(word) and not isinstance(word, Quoted)
    if plain and not (word[0] in DASHES and re.match(r".\D", word)):
        return word
    return '"' + re.sub(f"[{_FAMILIES[0]}]", r"\g<0>\g<0>", word) + '"'


def with_plain_dashes(word: str) -> str:
    """A phone turns the two hyphens of a flag into one long dash."""
    if word.isascii() or isinstance(word, Quoted):
        return word
    found = re.fullmatch(rf"(?:[{DASHES}]{{2}}|[–—―])([^\W\d][^\s=]*)(=.*)?", word)
    return f"--{in_ascii(found[1])}{found[2] or ''}" if found else word


def is_flag(word: str) -> bool:
    if not word.startswith("--") or isinstance(word, Quoted):
        return False
    return re.match(r"--[^\s=]+(=|$)", word) is not None


def join(words: Iterable[str]) -> str:
    return " ".join(word if is_flag(word) and " " not in word else _spelt(word) for word in words)


def _spelt(word: str) -> str:
    """A shell hands over `--by=Mr. Mime` as one word, which a line needs as two."""
    if is_flag(word):
        flag, _, value = word.partition("=")
        return f"{flag} {quote(value)}"
    return quote(word)


def _opens_quote(word: str) -> bool:
    return word[0] in _QUOTES
