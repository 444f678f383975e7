"""The log as a viewer may read it today. A later entry can make a secret of an earlier one."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct, structs

from scarbook.campaign.storage.entries import Entry
from scarbook.campaign.storage.news import BecameFoe, Removed, Renamed, TimePassed
from scarbook.campaign.storage.store import Store
from scarbook.common.narration.facts import Blame
from scarbook.common.narration.narrator import LogLine
from scarbook.views.sight import Names
from scarbook.views.view import View


class Reading(Struct, frozen=True):
    entry: Entry
    lines: list[LogLine]
    """Those that the viewer may have."""
    day: int | None
    """The game's day on which it began."""
    names: Names
    """Those that were different then."""


def readable(
    store: Store,
    view: View,
    after: int,
    before: int | None = None,
) -> Iterator[Reading]:
    """Newest first."""
    walk = _Walk(view)
    if before is not None:
        for entry in store.entries(after=before - 1, newest_first=True, with_news=True):
            walk.learn(entry)
    for entry in store.entries(after=after, before=before, newest_first=True):
        if entry.stands or not view.player:
            yield walk.read(entry)


class Culprits:
    """What a viewer may call those who dealt a blow long ago."""

    def __init__(self, store: Store, view: View) -> None:
        self._store, self._view = store, view

    @cached_property
    def _walk(self) -> "_Walk":
        walk = _Walk(self._view)
        for entry in self._store.entries(newest_first=True, with_news=True):
            walk.learn(entry)
        return walk

    def name_of(self, blame: Blame, entry: int) -> str:
        """As it is called now, or was called then. Empty for one that the viewer may not know."""
        view, source = self._view, blame.source
        if view.player and (
            blame.is_secret or view.hides(source) or self._walk.disguised.get(source, 0) > entry
        ):
            return ""
        if source in view.table.creatures:
            return str(view.table.creatures[source].name)
        alias = view.player and view.alias_of(source, self._walk.names)
        return alias or blame.name or view.name_then(source, self._walk.last_names)


class _Walk:
    """Back through the log, learning from each entry what it means for those before it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.time: int = view.game.sheets.time_of(view.table)
        self.names = Names({}, {})
        self.foes: set[int] = set()
        """Those who became foes later, and whose numbers were public until then."""
        self.last_names = Names({}, {})
        """Of those who have left the table."""
        self.disguised: dict[int, int] = {}
        """Those who were renamed later, out of the players' sight, and by which entry."""

    def read(self, entry: Entry) -> Reading:
        lines = list(entry.story.lines)
        if self.view.player:
            lines = list(filter(None, map(self._kept, lines)))
        self.learn(entry)
        if self.view.player:
            # The line that tells of a new name holds both, and an alias would hide only one.
            renamed = (it.creature for it in entry.story.news if isinstance(it, Renamed))
            masked = {it for it in renamed if self.view.alias_of(it, self.names)}
            lines = [line for line in lines if masked.isdisjoint(line.about)]
            lines = list(self.view.lines(lines, self.names))
        return Reading(entry, lines, self.view.game.sheets.day_at(self.time), self.names)

    def learn(self, entry: Entry) -> None:
        for news in entry.story.news if entry.stands else ():
            match news:
                case TimePassed():
                    self.time = news.began
                case Removed():
                    self.names = self.names.earlier(news.creature, news.name, news.alias)
                    self.last_names = self.last_names.earlier(news.creature, news.name)
                case BecameFoe():
                    self.foes.add(news.creature)
                case Renamed():
                    self.names = self.names.earlier(news.creature, news.old_name)
                    if news.is_secret:
                        self.disguised.setdefault(news.creature, entry.number)

    def _kept(self, line: LogLine) -> LogLine | None:
        """What is left of a line from before all that has been learnt."""
        if not self.disguised.keys().isdisjoint(line.about):
            return None
        if self.foes.isdisjoint(line.about) or line.if_foe is True:
            return line
        return structs.replace(line, public=line.if_foe)
