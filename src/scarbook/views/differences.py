"""What changed for whom between two tables, in words for the GM."""

from collections.abc import Iterator
from typing import Any

from scarbook.common.game import AnyGame
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.views.view import View
from scarbook.wording import plain

RULE = "history"


def differences(game: AnyGame, before: Table[Any], after: Table[Any]) -> list[LogLine]:
    old, new = View(game, before, player=False), View(game, after, player=False)
    lines = []
    for was, now in pairs(before, after):
        if was and now and was != now:
            if changed := _changed(old.facts_of(was), new.facts_of(now)):
                lines.append(LogLine(f"{now.name}: {changed}.", RULE, (now.id,)))
        elif now and not was:
            where = f"in the encounter {now.encounter}" if now.encounter else "at the table"
            lines.append(LogLine(f"{now.name} is {where}.", RULE, (now.id,)))
        elif was and not now:
            lines.append(LogLine(f"{was.name} is not at the table.", RULE))
    if old.heading() != new.heading():
        lines.append(LogLine(f"Now: {', '.join(new.heading())}.", RULE))
    orders = [[each.name for each in table.fighters()] for table in (before, after)]
    if orders[0] != orders[1]:
        text = f"Order: {plain(orders[1])}." if after.battle else "There is no battle."
        lines.append(LogLine(text, RULE))
    return lines


def pairs(
    before: Table[Any], after: Table[Any]
) -> Iterator[tuple[Creature | None, Creature | None]]:
    """Each creature as it was and as it is."""
    for now in after:
        yield before.creatures.get(now.id), now
    for was in before:
        if was.id not in after.creatures:
            yield was, None


def newly_dead(before: Table[Any], after: Table[Any]) -> list[Creature]:
    return [now for was, now in pairs(before, after) if now and now.dead and was and not was.dead]


def _changed(old: dict[str, Any], new: dict[str, Any]) -> str:
    parts = []
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if isinstance(was, dict) and isinstance(now, dict):
            parts.append(_changed(was, now))
        elif was != now:
            words = (word.upper() if len(word) == 2 else word for word in name.split("_"))
            parts.append(f"{' '.join(words)} {plain(was)} → {plain(now)}")
    return "; ".join(filter(None, parts))
