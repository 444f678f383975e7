"""The ways in which a command is not done. None of them changes anything."""

from scarbook.kernel.wording import printable


class ScarbookError(Exception):
    """A command was not done. The message says why, and is safe to print."""

    exit_status = 1

    def __init__(self, message: str) -> None:
        super().__init__(printable(message.strip()))


class Refused(ScarbookError):
    """The command made sense, but the rules or the table do not allow it."""


class NotUnderstood(ScarbookError):
    """The words do not make a command."""

    exit_status = 2


class FileTrouble(Refused):
    """A file could not be read or written."""
