"""Reading the keywords in a move's range, as the games and their sheets write it."""

import re
from collections.abc import Collection

from msgspec import Struct

from scarbook.engine.amounts import Multiplier, ratio
from scarbook.engine.names import key

_SHAPES = {
    r"\b(burst|cone|line|blast)\b|\ball\b.*\badjacent\b": "area",
    r"\b([2-9]|[1-9][0-9]) targets\b|\bpass\b": "several targets",
    r"\bpriority \(limited\)": "limited priority",
    r"\bpriority \(advanced\)": "advanced priority",
    r"\bmelee\b": "melee",
    r"\bshield\b": "interrupt",
    # Sheets often leave out the comma beside these.
    **{rf"\b{it}\b": it for it in ("smite", "five strike", "double strike", "dash", "sonic")},
}


class Range(Struct, frozen=True):
    keywords: tuple[str, ...]
    recoil: Multiplier | None
    is_for_its_user: bool


def read_range(text: str, keywords: Collection[str]) -> Range:
    """Of `keywords`, those that it holds. Distances are for people to read."""
    text = text.lower()
    parts = {key(it) for it in re.split(r"[,;]| or ", text)}
    found = [it for pattern, it in _SHAPES.items() if re.search(pattern, text) and it in keywords]
    found += [it for it in keywords if key(it) in parts]
    recoil = re.search(r"recoil\s*([1-9])/([1-9])", text)
    return Range(
        tuple(dict.fromkeys(found)),
        ratio(int(recoil[1]), int(recoil[2])) if recoil else None,
        key(re.split(r"[,;]", text)[0]) in ("self", "field", "blessing"),
    )
