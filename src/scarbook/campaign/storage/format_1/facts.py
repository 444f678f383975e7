"""The facts of entries that were saved without any, as far as their changes and lines tell."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from scarbook import limits
from scarbook.campaign.storage.format_1.follower import Followed
from scarbook.common.narration.chronicler import BY_HAND, CAME_WITH
from scarbook.common.narration.facts import Blame, Death, Downing, Fact, Healing, Injury, Standing
from scarbook.common.narration.narrator import LogLine
from scarbook.common.sheet import Sheets, Wound
from scarbook.engine.creatures import Creature

_OF_BLOWS = ("kinds", "damage", "accuracy", "attack", "move", "item", "devour")
_PLAIN = Wound("", 0, "", "")
_OF_ONE_INJURY = ("massive", "markers")
_COSTS = {"drain": "the cost of being Heavily Injured", "fall": "a fall"}


def facts_of(
    sheets: Sheets[Any, Any], step: Followed, lines: Collection[LogLine]
) -> Iterator[Fact]:
    for was, now in step.pairs:
        if now is None:
            continue
        had, has = _wounds(sheets, was), _wounds(sheets, now)
        standing, is_out = Standing.of(now, step.ended), was and was.up and not now.up
        if was and had == has and Standing.of(was, step.ended) == standing:
            continue
        if had != has or is_out or now.dead:
            told = _Told(lines, now)
            # Injuries heal oldest first, so those that are left are the last of those it had.
            healed = next(n for n in range(len(had) + 1) if had[n:] == has[: len(had) - n])
            for wound, rule in zip(had, told.healings(sheets.healings, healed), strict=False):
                yield Healing(now.id, step.ended, rule, what=wound.what, since=step.began)
            yield from told.harm(was, has[len(had) - healed :], step.began)
        yield standing


def _wounds(sheets: Sheets[Any, Any], creature: Creature | None) -> list[Wound]:
    if creature is None or not creature.injury_count:
        return []
    return sheets.wounds(creature) or [_PLAIN] * min(creature.injury_count, limits.INJURIES)


class _Told:
    """What an entry's lines say of one creature."""

    def __init__(self, lines: Collection[LogLine], creature: Creature) -> None:
        self._lines, self._creature = lines, creature
        self._own = [line for line in lines if line.about == (creature.id,)]

    def healings(self, known: Collection[str], count: int) -> list[str]:
        """Each natural one has its own line, and the entry's own way of healing did the rest."""
        rules = [line.rule for line in self._own if line.rule in (*known, *BY_HAND)]
        ways = [rule for rule in rules if rule not in ("natural", "oldest-first")] or rules or [""]
        return ([rule for rule in rules if rule == "natural"] + ways[-1:] * count)[:count]

    def harm(self, was: Creature | None, wounds: list[Wound], time: int) -> Iterator[Fact]:
        now, blame = self._creature, self._blame()
        if was and not was.up and now.up and blame == Blame():
            blame = Blame(is_of_downing=True)
        reasons = [line for line in self._own if line.rule in _OF_ONE_INJURY]
        for index, wound in enumerate(wounds):
            reason = reasons[index] if len(reasons) == len(wounds) else LogLine(wound.how, "")
            how = reason.text.rpartition(": injury")[0] or reason.text if was else CAME_WITH
            detail = "" if wound.detail.startswith(("by ", "from ")) else wound.detail
            day = wound.day if was and wound.day else time
            yield Injury(now.id, day, reason.rule, how, blame, wound.what, detail=detail)
        if was and was.up and not now.up:
            yield Downing(now.id, time, blame)
        if was and now.dead and not was.dead:
            yield Death(now.id, time, "", "", blame)

    def _blame(self) -> Blame:
        """A line about a blow names who dealt it, and then who took it."""
        me, effect = self._creature.id, ""
        for line in self._own:
            found = re.search(r" takes [0-9]+ from (.+): -?[0-9]+ → ", line.text)
            effect = effect or (found[1] if found else _COSTS.get(line.rule, ""))
        for line in self._lines:
            if line.rule in _OF_BLOWS and line.about[1:] == (me,) and line.about[0] != me:
                is_move = line.rule == "damage" and ": " in line.text  # It has its sums.
                move = line.text.partition(" hits ")[0] if is_move else ""
                return Blame("", line.about[0], "", move, is_secret=not line.public)
        return Blame(effect)
