"""What a command answers."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs, to_builtins

from scarbook.common.game import BookEntry
from scarbook.engine.dice import Roll
from scarbook.views.board import Board
from scarbook.views.charts import Chart


class Line(Struct, frozen=True):
    text: str
    rule: str | None = None
    """The id of the rule behind it; None for plain text, such as help."""


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """Players get only its lines, its author and its day."""

    lines: list[Line]
    number: int | None = None
    words: str = ""
    at: str = ""
    remark: str = ""
    """What has become of it: undone, amended or dropped."""
    author: str = ""
    """The creature whose player gave it; empty for the GM."""
    script: str = ""
    """The action with its names in full, if it can be amended."""
    day: int | None = None
    """The game's day."""
    renames: str = ""
    """Who in it has another name by now."""
    outcome: str = ""
    """Its lines in short, without the sums and the offers."""
    offers: str = ""
    """Its lines that make an offer."""


UNSENT: dict[str, Any] = {
    "board": None,
    "notes": 0,
    "charts": None,
    "prose": False,
    "wrote": False,
    "outcome": "",
}
"""The fields of a reply that are only for drawing it, with the values that leave them out."""


class Reply(Struct, frozen=True, omit_defaults=True):
    lines: list[Line]
    entry: int | None = None
    """The number of the log entry that the command became."""
    rolls: tuple[Roll, ...] = ()
    preview: bool = False
    table: dict[str, Any] | None = None
    board: Board | None = None
    entries: list[LogEntry] | None = None
    pieces: list[str] | None = None
    effects: dict[str, str] | None = None
    """Of a preview: where each creature would stand."""
    odds: dict[str, Any] | None = None
    forecast: list[dict[str, Any]] | None = None
    risk: dict[str, Any] | None = None
    book: list[BookEntry] | None = None
    encounters: dict[str, list[str]] | None = None
    scars: list[dict[str, Any]] | None = None
    replay: list[LogEntry] | None = None
    charts: list[Chart] | None = None
    notes: int = 0
    """So many of the last lines come after the charts."""
    token: str = ""
    url: str = ""
    advice: str = ""
    """For the one who asked; no part of the answer itself."""
    prose: bool = False
    """Whether the lines may be wrapped to fit."""
    wrote: bool = False
    """Whether a command that is no log entry has changed a file."""
    outcome: str = ""
    """The lines of an entry in short."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def lead(self) -> list[Line]:
        return self.lines[: len(self.lines) - self.notes]

    def as_json(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return {"ok": True, **to_builtins(structs.replace(self, **UNSENT))}


def plain_lines(texts: Iterable[str]) -> list[Line]:
    return [Line(text) for text in texts]
