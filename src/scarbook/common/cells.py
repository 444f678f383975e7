"""Reading a roster's cells as people type them, and writing those that hold several things."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import DecodeError, json

from scarbook import limits
from scarbook.engine.clock import duration
from scarbook.engine.names import key, spelling
from scarbook.errors import NotUnderstood
from scarbook.language.durations import read_duration
from scarbook.language.keyboard import in_ascii, wide
from scarbook.language.kinds import Text, whole_number
from scarbook.wording import UNPRINTABLE, listed

V = TypeVar("V")
Terms = dict[str, Any]
"""What stands in brackets after an item: each term has a number, a creature's name, or True."""
KnownTerms = Mapping[str, tuple[int, int] | type[str] | None]
"""Each term has the range of its number, or takes a name, or takes nothing."""

_YES = ("yes", "y", "x", "true", "t", "1", "1.0", "✓", "✔", "☑", "✅")
_NO = ("no", "n", "false", "f", "0", "0.0", "", "☐")
_NOTHING = ("", "-", "--", "–", "—", "n/a", "na", "none", "null")
CONDITIONS = (
    dict.fromkeys(("ok", "okay", "fine", "healthy", "normal", "alive", "good", "up"), "up")
    | dict.fromkeys(("fainted", "faint", "fnt", "ko", "kod", "knockedout"), "down")
    | dict.fromkeys(("down", "downed", "unconscious"), "down")
    | dict.fromkeys(("dead", "died", "deceased", "killed", "truedeath"), "dead")
)
"""What people write among the statuses that is no status."""
SHORT_STATUSES = {
    short: meanings
    for shorts, meanings in {
        "psn poi pois": ("poisoned",),
        "tox toxic bpsn badpoison badlypoisoned": ("badly poisoned", "poisoned"),
        "brn": ("burned",),
        "par prz plz para prlz": ("paralyzed",),
        "frz": ("frozen",),
        "slp": ("asleep",),
        "cnf conf cfs": ("confused",),
        "crs": ("cursed",),
        "fln flinch": ("flinched",),
        "frb fsb": ("frostbitten",),
    }.items()
    for short in shorts.split()
}
"""The usual short forms, each with what it may stand for, the closest first."""
_NEARLY_WHOLE = r"[+-]?(?:[0-9]{1,7}[.,](?:0{8}|9{8})[0-9]*|[0-9](?:\.[0-9]+)?[eE]-1[0-9])"
"""A spreadsheet's arithmetic leaves 30.000000000000004 where it shows 30."""
NAMING_TERMS = ("until start", "until end", "by")
_NAMING_TERM = rf"(?i)([(,] *(?:{'|'.join(NAMING_TERMS)}) +)([^,()]+)(?=[^()]*\)$)"
_ITEM = r"(?:\([^();\n]*+\)|[^,;\n])++"
"""A comma inside brackets belongs to the item."""


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in _NOTHING


def whole(low: int = 0, high: int = limits.NUMBER) -> Callable[[str], int]:
    def read(cell: str) -> int:
        digits = in_ascii(cell.strip()[:100])
        if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}(,000|\.[0-9]{3})", digits):
            raise NotUnderstood("It could be thousands or decimals. Leave out the mark.")
        if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}([\s,'][0-9]{3})+(\.0+)?", digits):
            digits = re.sub(r"[\s,']", "", digits)
        if re.fullmatch(_NEARLY_WHOLE, digits):
            digits = f"{float(digits.replace(',', '.')):.0f}"
        found = re.fullmatch(r"([+-]?[0-9]{1,15})(?:[.,]0+)?", digits)
        if not found or not low <= int(found[1]) <= high:
            wanted = whole_number(low, high, int(found[1]) if found else None)
            raise NotUnderstood(f"It needs {wanted}.")
        return int(found[1])

    return read


def says_no(cell: str) -> bool:
    return cell.strip().lower().removesuffix("\ufe0f") in _NO


def yes_or_no(cell: str) -> bool:
    word = cell.strip().lower().removesuffix("\ufe0f")
    if word not in _YES + _NO:
        raise NotUnderstood("It needs yes or no.")
    return word in _YES


def text(most: int = limits.NAME) -> Callable[[str], str]:
    def read(cell: str) -> str:
        words = Text("", most).read(cell, "It")
        if UNPRINTABLE.search(words):
            raise NotUnderstood("It holds a control character.")
        return words

    return read


def minutes(low: int, high: int = limits.DAYS * 24 * 60) -> Callable[[str], int]:
    def read(cell: str) -> int:
        if not low <= (length := read_duration(in_ascii(cell))) <= high:
            raise NotUnderstood(f"It runs from {duration(low)} to {duration(high)}.")
        return length

    return read


def items(read_one: Callable[[str], V]) -> Callable[[str], list[V]]:
    """A list, apart by commas, semicolons or lines; or a JSON array, if that would be unclear."""

    def read(cell: str) -> list[V]:
        with suppress(DecodeError):
            return [read_one(_tidy(item)) for item in json.decode(cell, type=list[str])]
        pieces = re.findall(_ITEM, cell)
        return [read_one(_tidy(piece)) for piece in pieces if not is_blank(piece)]

    return read


def _tidy(item: str) -> str:
    return text(2 * limits.NOTE)(item)


def joined(texts: Sequence[str]) -> str:
    """An empty list is written out, since an empty cell would leave the old one in an update."""
    plain = "; ".join(texts) or "none"
    with suppress(NotUnderstood):
        if items(str)(plain) == list(texts):
            return plain
    return json.encode(texts).decode()


def literal(words: str) -> str:
    """Text that would say nothing, such as None, gets quotes. `unquoted` takes them off."""
    is_mistakable = words and (is_blank(words) or unquoted(words) != words)
    return json.encode(words).decode() if is_mistakable else words


def unquoted(cell: str) -> str:
    with suppress(DecodeError):
        return json.decode(cell, type=str)
    return cell


def as_term(name: str) -> str:
    """The marks that would end a term take their wide form, which names match all the same."""
    return re.sub(r"[,;()]", lambda mark: wide(mark[0]), name)


def termed(name: str, terms: Terms) -> str:
    """Such as `poisoned (tier 2, persistent)`."""
    said = ", ".join(term if value is True else f"{term} {value}" for term, value in terms.items())
    return f"{name} ({said})" if said or name.endswith(")") or key(name) in CONDITIONS else name


def with_terms(item: str, known: KnownTerms) -> tuple[str, Terms]:
    """Read what `termed` writes."""
    found = re.fullmatch(r"(.*\S)\s*\(([^()]*)\)", item)
    if not found:
        return item, {}
    return found[1], dict(_term(it.strip(), known) for it in found[2].split(",") if it.strip())


def _term(said: str, known: KnownTerms) -> tuple[str, Any]:
    word, number = re.split(r"\s+(?=[+−-]?[0-9]+$)|$", said, maxsplit=1)
    for term, takes in known.items():
        if takes is str:
            if said.lower().startswith(f"{term} "):
                return term, said[len(term) :].strip()
        elif key(term) == key(word):
            return term, whole(*takes)(number) if isinstance(takes, tuple) else True
    raise NotUnderstood(f"In brackets it may have {listed(known, 'or')}.")


def with_names(cell: str, names: Mapping[str, str]) -> str:
    """The creatures in a list's terms get other names. `names` goes by their spelling."""

    def renamed(term: re.Match[str]) -> str:
        new = names.get(spelling(term[2]))
        return f"{term[1]}{as_term(new)}" if new else term[0]

    old = items(str)(cell)
    new = [re.sub(_NAMING_TERM, renamed, item) for item in old]
    return cell if new == old else joined(new)
