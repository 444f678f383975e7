"""The names by which players know some foes."""

import re
from collections.abc import Mapping
from typing import Any

from scarbook.engine.names import spelling
from scarbook.engine.table import Table
from scarbook.errors import Refused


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


def reworded(text: str, names: Mapping[str, str]) -> str:
    """Each of these names is replaced at once, the longest first, so that none is cut in two."""
    longest_first = sorted(names, key=len, reverse=True)
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(pattern, lambda found: names[found[0]], text)
