"""The log as a viewer may read it today. A later entry can make a secret of an earlier one."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct, structs

from scarbook.campaign.storage.entries import Entry
from scarbook.campaign.storage.store import Store
from scarbook.common.narration.facts import Blame
from scarbook.common.narration.narrator import LogLine
from scarbook.views.view import Names, View

# One of these is in the JSON of every change that bears on older entries.
_RENAME, _SIDE, _REMOVAL = '"name"],', '"side"],', "},null]"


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
        for entry in store.entries(after=before - 1, newest_first=True, holding=walk.signs):
            walk.read(entry)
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
        for entry in self._store.entries(newest_first=True, holding=(_RENAME, _REMOVAL)):
            walk.read(entry)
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
        self.view, self.clock = view, view.game.sheets.clock
        self.signs = [_RENAME, _SIDE, _REMOVAL, f'[["{self.clock}"],']
        self.time: int = view.game.sheets.time_of(view.table)
        self.names = Names({}, {})
        self.foes: set[int] = set()
        """Those who became foes later, and whose numbers were public until then."""
        self.last_names = Names({}, {})
        """Of those who have left the table."""
        self.disguised: dict[int, int] = {}
        """Those who were renamed later, out of the players' sight, and by which entry."""

    def read(self, entry: Entry) -> Reading:
        has_news = entry.stands and any(it in entry.changes_as_json for it in self.signs)
        lines = list(entry.story.lines)
        if self.view.player:
            lines = list(filter(None, map(self._kept, lines)))
        renamed = self._learn(entry) if has_news else set()
        if self.view.player:
            # The line that tells of a new name holds both, and an alias would hide only one.
            masked = {it for it in renamed if self.view.alias_of(it, self.names)}
            lines = [line for line in lines if masked.isdisjoint(line.about)]
            lines = list(self.view.lines(lines, self.names))
        return Reading(entry, lines, self.view.game.sheets.day_at(self.time), self.names)

    def _learn(self, entry: Entry) -> set[int]:
        """Gives those whom the entry renamed."""
        renamed = set()
        for change in entry.changes():
            match change.path:
                case (self.clock,):
                    self.time = change.before
                case ("creatures", creature) if change.after is None:
                    was = change.before
                    alias = was.get("alias", "") if was.get("side") == "foe" else ""
                    self.names = self.names.earlier(int(creature), was["name"], alias)
                    self.last_names = self.last_names.earlier(int(creature), was["name"])
                case ("creatures", creature, "side") if change.after == "foe":
                    self.foes.add(int(creature))
                case ("creatures", creature, "name"):
                    renamed.add(int(creature))
                    self.names = self.names.earlier(int(creature), change.before)
                    seen = (it for it in entry.story.lines if int(creature) in it.about)
                    if not any(it.is_public_whole and change.before in it.text for it in seen):
                        self.disguised.setdefault(int(creature), entry.number)
        return renamed

    def _kept(self, line: LogLine) -> LogLine | None:
        """What is left of a line from before all that has been learnt."""
        if not self.disguised.keys().isdisjoint(line.about):
            return None
        if self.foes.isdisjoint(line.about) or line.if_foe is True:
            return line
        return structs.replace(line, public=line.if_foe)
