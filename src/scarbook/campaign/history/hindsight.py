"""The log as a viewer may read it today. A later entry can make a secret of an earlier one."""

from collections.abc import Iterator

from msgspec import structs

from scarbook.campaign.storage.entries import Entry
from scarbook.campaign.storage.store import Store
from scarbook.common.narration.narrator import LogLine
from scarbook.views.view import View


def readable(
    store: Store, view: View, after: int, before: int | None = None
) -> Iterator[tuple[Entry, list[LogLine]]]:
    """The entries, newest first, each with the lines that this view may have."""
    if not view.player:
        entries = store.entries(after=after, before=before, newest_first=True)
        yield from ((entry, list(entry.story.lines)) for entry in entries)
        return
    secrets = _Secrets()
    for entry in store.entries(after=after, newest_first=True):
        if entry.stands:
            if before is None or entry.number < before:
                yield entry, list(view.lines(filter(None, map(secrets.kept, entry.story.lines))))
            secrets.learn(entry)


class _Secrets:
    def __init__(self) -> None:
        self.foes: set[int] = set()
        """Those who became foes later, and whose numbers were public until then."""
        self.disguised: set[int] = set()
        """Those who were renamed later, out of the players' sight."""

    def learn(self, entry: Entry) -> None:
        for change in entry.changes():
            match change.path:
                case ("creatures", creature, "side") if change.after == "foe":
                    self.foes.add(int(creature))
                case ("creatures", creature, "name"):
                    public = (it for it in entry.story.lines if it.public is True)
                    if not any(
                        int(creature) in it.about and change.before in it.text for it in public
                    ):
                        self.disguised.add(int(creature))

    def kept(self, line: LogLine) -> LogLine | None:
        """What is left of a line from before all that has been learnt."""
        if not self.disguised.isdisjoint(line.about):
            return None
        if self.foes.isdisjoint(line.about) or line.if_foe is True:
            return line
        return structs.replace(line, public=line.if_foe)
