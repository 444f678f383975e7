"""Saying that somebody has a status: it *is* burned, but it *has* Aqua Ring."""

import re
from collections.abc import Iterable
from typing import Any, Literal

from scarbook.engine.definitions import Definition, short_name
from scarbook.engine.table import Table
from scarbook.wording import listed

How = Literal["", "already", "no longer", "not"]
_HAS = {"": "has", "already": "already has", "no longer": "no longer has", "not": "does not have"}

# Where this fails, "has Dizzy" still reads well enough. "Is vortex" does not.
_PARTICIPLE = re.compile(r"\b(?!blessing|lightning|spring|string)[a-z]{2,}(?:[^e\W]ed|\wing)\b")
_ADJECTIVE = re.compile(
    r"(?:an?|after|at|behind|in|on|out|under"
    r"|bound|broken|burnt|drawn|fed|frozen|hidden|lying|made|owing|shaken|spun|struck|stuck"
    r"|angry|asleep|awake|blind|deaf|drowsy|hungry|prone|sick|sleepy|weak|wet"
    r"|\w+(?:ous|less|ful|able|ible|ant|proof|tten|(?:dd|gg|zz)y))\b"
)


def follows_is(name: str) -> bool:
    """A guess from the name alone, for a status whose definition does not say."""
    return bool(_ADJECTIVE.match(name) or _PARTICIPLE.search(name.partition(" (")[0]))


def after_is(it: Definition) -> str:
    """Nothing, if it is a thing that one has."""
    return it.reads_as or (it.name if it.sort == "status" and follows_is(it.name) else "")


def state_of(table: Table[Any], names: str | Iterable[str], how: How = "") -> str:
    """What follows a creature's name, such as "is no longer burned, and no longer has Rot"."""
    given = [table.definition(it) for it in ([names] if isinstance(names, str) else names)]
    states = listed(filter(None, map(after_is, given)))
    things = listed(short_name(it.name) for it in given if not after_is(it))
    parts = [states and f"is {how} {states}".replace("  ", " "), things and f"{_HAS[how]} {things}"]
    return ", and ".join(filter(None, parts))
