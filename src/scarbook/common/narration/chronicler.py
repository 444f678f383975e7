"""Keeping the facts of one action, so that they always add up to the table after it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from scarbook.common.narration.facts import Fact, Healing, Injury, Standing, TakenBack
from scarbook.common.sheet import Sheets
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table, copy_of

CAME_WITH = "it came with this injury"
CORRECTION = "set"
BY_HAND = {CORRECTION: "a correction", "roster": "an import"}
"""By their rules, the ways in which injuries are written without play."""


class _Page:
    """The facts of one creature."""

    def __init__(self, was: Creature | None) -> None:
        self.was, self.time, self.rule = was, 0, ""
        self.standing = was and Standing.of(was, 0)
        self.facts: list[Fact] = []

    def stand(self, now: Standing) -> None:
        """Of several at one time, the last tells all."""
        last, is_settled = self.standing, not self.facts or self.facts[-1] is self.standing
        if last and is_settled and structs.replace(last, time=now.time) == now:
            return
        if last and last.time == now.time:
            self.facts = [fact for fact in self.facts if fact is not last]
        self.facts.append(now)
        self.standing = now


class Chronicler:
    """A game says what it knows of each cause. Whatever else has changed is noticed here."""

    def __init__(self, sheets: Sheets[Any, Any], before: Table[Any], after: Table[Any]) -> None:
        self._sheets, self._before, self._table = sheets, before, after
        self._pages: dict[int, _Page] = {}

    def _page(self, creature: Creature) -> _Page:
        if creature.id not in self._pages:
            self._pages[creature.id] = _Page(self._before.creatures.get(creature.id))
        return self._pages[creature.id]

    def time_for(self, creature: Creature, at: int = 0) -> int:
        """A stretch of time passes for one creature after another, so each has its own."""
        page = self._page(creature)
        page.time = max(page.time, at, self._sheets.time_of(self._table))
        return page.time

    def record(self, fact: Fact) -> None:
        self._pages[fact.creature].facts.append(fact)

    def take_back(self, creature: Creature) -> None:
        """It has been put back as it was before an attack."""
        page, time = self._page(creature), self.time_for(creature)
        if (was := page.was) and Standing.of(was, time) != Standing.of(creature, time):
            injuries = max(0, was.injury_count - creature.injury_count)
            page.facts = [TakenBack(creature.id, time, injuries, was.dead and not creature.dead)]
            page.was, page.standing = copy_of(creature), None

    def look_at(self, creature: Creature, rule: str) -> None:
        """After a line about it, which cites this rule."""
        page = self._page(creature)
        page.rule = rule
        page.stand(Standing.of(creature, self.time_for(creature)))

    def facts(self, changed: Iterable[int]) -> tuple[Fact, ...]:
        facts = []
        for each in sorted({*changed, *self._pages} & self._table.creatures.keys()):
            creature = self._table.creatures[each]
            page, time = self._page(creature), self.time_for(creature)
            if creature.injury_count or (page.was and page.was.injury_count):
                page.facts += list(self._unexplained(page, creature, time))
            page.stand(Standing.of(creature, time))
            facts += page.facts
        return tuple(facts)

    def _unexplained(self, page: _Page, creature: Creature, time: int) -> Iterator[Fact]:
        """Such as the injuries that `set` writes."""
        expected = self._injuries(page.was) if page.was else Counter()
        for fact in page.facts:
            if isinstance(fact, Injury | Healing):
                expected[fact.what] += fact.count if isinstance(fact, Injury) else -fact.count
        has, how = self._injuries(creature), BY_HAND.get(page.rule, "") if page.was else CAME_WITH
        for what, count in (expected - has).items():
            own = CORRECTION if page.rule == CORRECTION else ""
            yield Healing(creature.id, time, page.rule, count, what, of_rule=own)
        for what, count in (has - expected).items():
            yield Injury(creature.id, time, page.rule, how, what=what, count=count)

    def _injuries(self, creature: Creature) -> Counter[str]:
        wounds = self._sheets.wounds(creature)
        return Counter(wound.what for wound in wounds) or Counter({"": creature.injury_count})
