"""Printing replies and errors, for people or as JSON."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from scarbook.errors import ScarbookError
from scarbook.language.words import is_blank
from scarbook.views.charts import Chart
from scarbook.views.reply import Line, Reply
from scarbook.wording import printable, quoted

if TYPE_CHECKING:
    from scarbook.cli.screen import Screen

PREVIEW_NOTE = "That was a preview: nothing is recorded."


class Output:
    """Plain lines are printed as they are, since rich takes longer to import than a command."""

    def __init__(self, *, json: bool) -> None:
        self.json = json
        self.styled = False
        self.changed_something = False
        self._progress_width = 0

    @cached_property
    def screen(self) -> "Screen":
        from scarbook.cli.screen import Screen

        return Screen()

    def reply(self, reply: Reply) -> None:
        self.changed_something |= reply.wrote or reply.entry is not None
        if self.json:
            self.as_json(reply.as_json())
            return
        if reply.board:
            self.screen.board(reply.board)
        elif reply.entries is not None:
            self.screen.log(reply.entries)
        elif reply.pieces:
            _print("\n\n---- next message ----\n\n".join(reply.pieces))
        else:
            self._lines(reply.lead, reply.prose)
        for chart in reply.charts or ():
            _print("\n".join(_drawn(chart)))
        if reply.notes:
            _print("")
            self._lines(reply.lines[-reply.notes :], reply.prose)
        for entry in reply.replay or ():
            _print(f"\n> {printable(entry.words)}")
            self._lines(entry.lines, reply.prose)
        if reply.preview:
            _print(PREVIEW_NOTE)
        if reply.advice:
            self.advise(reply.advice)

    def _lines(self, lines: Sequence[Line], is_prose: bool) -> None:
        if is_prose or (self.styled and all(line.rule for line in lines)):
            self.screen.lines(lines)
        elif lines:
            _print("\n".join(map(_cited, lines)))

    def progress(self, text: str) -> None:
        """In a terminal, on a line that the next one replaces. No text clears it."""
        if sys.stderr.isatty():
            blank = " " * self._progress_width
            print(f"\r{blank}\r{text}", end="", file=sys.stderr, flush=True)
            self._progress_width = len(text)

    def as_json(self, answer: Mapping[str, object]) -> None:
        """In ASCII, which means the same in whatever code page PowerShell reads a pipe."""
        import json  # Only --json pays for this import.

        _print(json.dumps(answer, separators=(",", ":")))

    def advise(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def error(self, error: ScarbookError, line: tuple[int, str] | None = None) -> None:
        where = printable(f"Line {line[0]}, {quoted(line[1])}: ") if line else ""
        if self.json:
            answer = {"ok": False, "error": f"{where}{error}"} | ({"line": line[0]} if line else {})
            self.as_json(answer)
        elif self.styled:
            self.screen.error(f"{where}{error}")
        else:
            print(f"{where}{error}", file=sys.stderr, flush=True)

    def echo(self, line: str) -> None:
        """Show a script's line before its result."""
        if not self.json:
            _print(printable(line.expandtabs(1) if is_blank(line) else f"> {line.expandtabs(1)}"))


def _cited(line: Line) -> str:
    return f"{line.text}  [{line.rule}]" if line.rule else line.text


def _drawn(chart: Chart) -> Iterator[str]:
    """The inner part of a bar is solid, and the rest of its share is shaded."""
    from shutil import get_terminal_size  # Slow to import, and only charts need it.

    yield f"\n{chart.title}"
    labels = max(len(bar.label) for bar in chart.bars)
    captions = max(len(chart.caption(bar)) for bar in chart.bars)
    width = max(5, min(40, get_terminal_size().columns - labels - captions - 6))
    for bar in chart.bars:
        cells = "█" * round(bar.inner * width)
        cells = cells.ljust(round(bar.share * width), "▒" if chart.inner else "█")
        yield f"  {bar.label:<{labels}}  {cells:·<{width}}  {chart.caption(bar)}"


def _print(text: str) -> None:
    print(text, flush=True)
