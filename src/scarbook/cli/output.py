"""Printing replies and errors, for people or as JSON."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import json

from scarbook.campaign.reply import Line, Reply
from scarbook.commands.words import is_blank
from scarbook.kernel.errors import ScarbookError
from scarbook.kernel.wording import printable, quoted

if TYPE_CHECKING:
    from scarbook.cli.screen import Screen

PREVIEW_NOTE = "That was a preview: nothing is recorded."


class Output:
    """Plain lines are printed as they are, since rich takes longer to import than a command."""

    def __init__(self, *, json: bool) -> None:
        self.json = json
        self.styled = False

    @cached_property
    def screen(self) -> "Screen":
        from scarbook.cli.screen import Screen

        return Screen()

    def reply(self, reply: Reply) -> None:
        if self.json:
            _print(json.encode(reply.as_json()).decode())
            return
        if reply.board:
            self.screen.board(reply.board)
        elif reply.entries is not None:
            self.screen.log(reply.entries)
        elif reply.pieces:
            _print("\n\n---- next message ----\n\n".join(reply.pieces))
        elif reply.prose or (self.styled and all(line.rule for line in reply.lines)):
            self.screen.lines(reply.lines)
        elif reply.lines:
            _print("\n".join(map(_cited, reply.lines)))
        if reply.preview:
            _print(PREVIEW_NOTE)
        if reply.advice:
            print(reply.advice, file=sys.stderr)

    def error(self, error: ScarbookError, line: tuple[int, str] | None = None) -> None:
        where = printable(f"Line {line[0]}, {quoted(line[1])}: ") if line else ""
        if self.json:
            answer = {"ok": False, "error": f"{where}{error}"} | ({"line": line[0]} if line else {})
            _print(json.encode(answer).decode())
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


def _print(text: str) -> None:
    print(text, flush=True)
