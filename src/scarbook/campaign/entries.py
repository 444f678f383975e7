"""The records of a campaign's history."""

from typing import Any, Literal

from msgspec import Struct

from scarbook.campaign.changes import Change
from scarbook.kernel.dice import Roll
from scarbook.kernel.scene import LogLine
from scarbook.kernel.table import Table

EntryKind = Literal["action", "amend", "undo", "redo"]
EntryState = Literal["done", "undone", "abandoned", "noted"]
"""An undone entry can be redone until it is abandoned. Undo and redo themselves are only noted."""


class Story(Struct, frozen=True, omit_defaults=True):
    """What an entry tells."""

    words: str
    script: str = ""
    """The action with every name in full, to play it again. Empty once it is dropped."""
    rolls: tuple[Roll, ...] = ()
    lines: tuple[LogLine, ...] = ()
    touched: tuple[int, ...] = ()
    """The creatures that it changed."""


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


class Step(Struct, frozen=True):
    """An entry as undo and redo see it."""

    number: int
    words: str
    changes: list[Change]
    link: int


class Revision(Struct, frozen=True):
    """An earlier entry as an amendment retells it."""

    number: int
    story: Story
    changes: list[Change]


class Outcome(Struct, frozen=True):
    """All that a command would write, worked out before anything is."""

    kind: EntryKind
    table: Table[Any]
    story: Story
    changes: list[Change] = []
    """From the table before. Those of an undo or a redo are not kept."""
    crossed: list[int] = []
    """The entries that an undo or redo steps over."""
    revisions: list[Revision] = []
