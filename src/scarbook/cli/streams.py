"""The standard streams, in UTF-8, and made so that a failure to print never stops a command."""

import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


def standard_input() -> TextIO:
    """Windows would read a pipe in its own code page. The parser refuses what is not UTF-8."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    return sys.stdin


class ForgivingStream:
    """After a closed pipe or a full disk it keeps the error, and drops what follows."""

    def __init__(self, stream: TextIO | None, *, is_prose: bool = False) -> None:
        if isinstance(stream, io.TextIOWrapper):
            # PowerShell reads a pipe in the console's code page, unless it begins with this mark.
            marked = is_prose and sys.platform == "win32" and not stream.isatty()
            encoding = "utf-8-sig" if marked else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
        self._stream = stream or io.StringIO()  # None if it was closed from the start.
        self.failure: OSError | None = None

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self.failure = self.failure or error
        # Python would try again on exit, and then change the exit status.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
