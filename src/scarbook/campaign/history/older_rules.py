"""Keeping what an entry recorded under an older rule, wherever an amendment does not bear on it.

The entry is played under today's rules twice, with the amendment and without. A creature that
fares the same in both keeps what was recorded for it, so a newer rule touches no bystander.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec import structs

from scarbook.campaign.storage.changes import Change, Mismatch, compare, patched, touched
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.campaign.storage.news import News
from scarbook.common.narration.facts import Fact
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.aliases import reworded
from scarbook.engine.table import Table

R = TypeVar("R", bound=Fact | News)

THE_REST = 0
"""In place of a creature's id: the clock, the battle and all else."""


def _by_creature(changes: Iterable[Change]) -> dict[int, list[Change]]:
    parts = defaultdict(list)
    for change in changes:
        parts[int(change.path[1]) if change.path[0] == "creatures" else THE_REST].append(change)
    return parts


def affected(
    table: Table[Any], recorded: list[Change], without: list[Change], amended: list[Change]
) -> set[int]:
    """Those for whom the amendment makes a difference to the entry."""
    old, plain, new = map(_by_creature, (recorded, without, amended))
    parts = {*old, *plain, *new}
    return {it for it in parts if plain[it] != new[it] or not fits(table, old[it])}


def fits(table: Table[Any], changes: list[Change]) -> bool:
    try:
        patched(table, changes)
    except Mismatch:
        return False
    return True


def bears_on(then: Table[Any], now: Table[Any], recorded: list[Change]) -> bool:
    """For an entry that today's rules refuse outright: whether more than a name could matter."""
    involved = {*touched(recorded), *(each.id for each in (*then.party(), *now.party()))}
    for each in involved:
        was, is_now = then.creatures.get(each), now.creatures.get(each)
        if was != (is_now and was and structs.replace(is_now, name=was.name)):
            return True
    return not fits(now, recorded)


def merged(
    then: Table[Any],
    now: Table[Any],
    recorded: tuple[Story, list[Change]],
    played: Outcome,
    anew: set[int],
) -> Outcome:
    """What was played for those in `anew`, and what was recorded for all others."""
    story, changes = recorded
    old, new = _by_creature(changes), _by_creature(played.changes)
    after = patched(now, (it for id_ in {*old, *new} for it in (new if id_ in anew else old)[id_]))
    rename = _renamer(then, now)

    def is_anew(line: LogLine) -> bool:
        return not anew.isdisjoint(line.about or [THE_REST])

    lines = [_reworded(line, rename) for line in story.lines if not is_anew(line)]
    at = next((n for n, line in enumerate(story.lines) if is_anew(line)), len(lines))
    lines[at:at] = filter(is_anew, played.story.lines)
    theirs = anew - {THE_REST}  # A roll that is nobody's own is the same either way.
    kept_rolls = [it for it in story.rolls if it.whose not in theirs]
    kept_rolls += [it for it in played.story.rolls if it.whose in theirs]
    made = compare(now, after)
    retold = structs.replace(
        played.story,
        rolls=tuple(kept_rolls),
        lines=tuple(lines),
        touched=touched(made),
        facts=_by_whom(story.facts, played.story.facts, anew),
        news=_by_whom(story.news, played.story.news, anew),
    )
    return Outcome("action", after, retold, made)


def _by_whom(recorded: Iterable[R], played: Iterable[R], anew: set[int]) -> tuple[R, ...]:
    kept = (it for it in recorded if it.creature not in anew)
    return (*kept, *(it for it in played if it.creature in anew))


def _renamer(then: Table[Any], now: Table[Any]) -> Callable[[str], str]:
    names = {it.name: now.creatures.get(it.id, it).name for it in then}
    if all(old == new for old, new in names.items()):
        return str
    return lambda text: reworded(text, names)


def _reworded(line: LogLine, rename: Callable[[str], str]) -> LogLine:
    texts = {name: getattr(line, name) for name in ("text", "public", "if_foe")}
    return structs.replace(
        line, **{k: rename(it) for k, it in texts.items() if isinstance(it, str)}
    )
