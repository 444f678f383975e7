"""The names by which players know some foes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from scarbook.engine.creatures import Creature
from scarbook.engine.names import spelling
from scarbook.engine.table import Table
from scarbook.errors import Refused

_NO_NAME = "\x01"


def refuse_confusion(table: Table[Any]) -> None:
    """Players pick a target by the name that they see, so no two may show the same."""
    disguised = [each for each in table if each.alias]
    if not disguised:
        return
    shown = {spelling(each.name): each for each in table if not each.alias}
    for creature in disguised:
        other = shown.setdefault(spelling(creature.known_as), creature)
        if other is not creature:
            raise Refused(
                f"The players would know two as {creature.known_as}: {other.name} and "
                f"{creature.name}. Choose another name or alias, such as {creature.known_as} 2."
            )


def _whole(names: Iterable[str]) -> str:
    """The longest first, so that none is cut in two."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return rf"(?<![\w{_NO_NAME}])(?:{either})(?!\w)"


def reworded(text: str, names: Mapping[str, str]) -> str:
    """Each of these names is replaced at once."""
    return re.sub(_whole(names), lambda found: names[found[0]], text)


@contextmanager
def placeholders(creatures: Iterable[Creature]) -> Iterator[dict[str, str]]:
    """For a moment they go by marks that nobody can type. Gives the name for each mark."""
    marked = {f"\0{each.id}\0": each for each in creatures}
    names = {mark: each.name for mark, each in marked.items()}
    for mark, each in marked.items():
        each.name = mark
    try:
        yield names
    finally:
        for mark, each in marked.items():
            each.name = names[mark]


def guarded(nameless: str, names: Mapping[str, str]) -> str | None:
    """The line with a guard on each word that is only spelt like a name, if it has any.

    That keeps the move Shadow Ball whole, when a foe called Shadow is given an alias.
    """
    if not any(name in nameless for name in names.values()):
        return None
    pieces = re.split(r"(\0[0-9]+\0)", nameless)
    pattern = re.compile(_whole(names.values()))
    return "".join(names.get(it) or pattern.sub(rf"{_NO_NAME}\g<0>", it) for it in pieces)


def unguarded(text: str) -> str:
    return text.replace(_NO_NAME, "")
