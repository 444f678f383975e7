"""The records of a campaign's history."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from msgspec import Struct, json, structs

from scarbook.campaign.storage.changes import Change, stored
from scarbook.campaign.storage.news import News, Renamed
from scarbook.common.narration.facts import Fact
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.dice import KeptRoll
from scarbook.engine.table import Table

EntryKind = Literal["action", "amend", "undo", "redo", "restore"]
EntryState = Literal["done", "undone", "abandoned", "noted"]
"""An undone entry can be redone until it is abandoned. Undo, redo and restore are only noted."""


class Story(Struct, frozen=True, omit_defaults=True):
    """What an entry tells."""

    words: str
    script: str = ""
    """The action with every name in full, to play it again. Empty once it is dropped."""
    rolls: tuple[KeptRoll, ...] = ()
    lines: tuple[LogLine, ...] = ()
    touched: tuple[int, ...] = ()
    """The creatures that it changed."""
    facts: tuple[Fact, ...] = ()
    news: tuple[News, ...] = ()


class Entry(Struct, frozen=True):
    number: int
    kind: EntryKind
    state: EntryState
    at: str
    story: Story
    """As it now stands, after any amendment."""
    first_words: str
    amended_by: int | None
    author: str
    """The creature whose player gave it; empty for the GM."""
    changes_as_json: str

    @property
    def stands(self) -> bool:
        """Whether it is one of the actions that the table now rests on."""
        return self.kind == "action" and self.state == "done"

    def changes(self) -> list[Change]:
        """As amended. They are read only when asked for, since the log has no need of them."""
        return stored(self.changes_as_json, list[Change])


class Step(Struct, frozen=True):
    """An entry as undo and redo see it."""

    number: int
    story: Story
    changes: list[Change]
    link: int


class Revision(Struct, frozen=True):
    """An earlier entry as an amendment retells it, in JSON, so that recording it is quick."""

    number: int
    story: str
    changes: str
    has_news: bool

    @classmethod
    def of(cls, number: int, outcome: "Outcome") -> Self:
        return cls(
            number, as_json(outcome.story), as_json(outcome.changes), bool(outcome.story.news)
        )


class Outcome(Struct, frozen=True):
    """All that a command would write, worked out before anything is."""

    kind: EntryKind
    table: Table[Any]
    story: Story
    changes: list[Change] = []
    """From the table before. Those of an undo or a redo are not kept."""
    crossed: list[Step] = []
    """The entries that an undo or redo steps over."""
    revisions: list[Revision] = []

    def renamed(self) -> set[int]:
        """The creatures to which it gives another name, or gives back an old one."""
        stories = [self.story, *(step.story for step in self.crossed)]
        return {it.creature for story in stories for it in story.news if isinstance(it, Renamed)}

    def remarking(self, lines: Iterable[LogLine]) -> Self:
        story = structs.replace(self.story, lines=(*self.story.lines, *lines))
        return structs.replace(self, story=story)


def as_json(record: object) -> str:
    return json.encode(record).decode()
