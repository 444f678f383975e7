"""The ways in which a command is not done. None of them changes anything."""

from collections.abc import Mapping

from scarbook.wording import printable


class ScarbookError(Exception):
    """A command was not done. The message says why, and is safe to print."""

    exit_status = 1

    def __init__(self, *lines: str) -> None:
        super().__init__("\n".join(printable(line.strip()) for line in lines))


class Refused(ScarbookError):
    """The command made sense, but the rules or the table do not allow it."""


class NotUnderstood(ScarbookError):
    """The words do not make a command."""

    exit_status = 2


class TooLarge(Refused):
    """The work would pass a stated limit."""


class Forbidden(Refused):
    """The link that the command came by does not allow it."""


class Stale(Refused):
    """The table has changed since the caller last saw it."""


class Doubt(ScarbookError):
    """A question to put before the command is done. Each choice adds words to the command."""

    def __init__(self, topic: str, question: str, choices: Mapping[str, str]) -> None:
        super().__init__(question)
        self.topic, self.choices = topic, choices
        self.answers: list[int] = []
        """The rolls so far, to hand back so that what is confirmed is what happens."""
        self.likely = ""
        """The words of the choice that the table bears out, if it does."""

    @property
    def is_binding(self) -> bool:
        """Whether no choice leaves the command as it is."""
        return all(self.choices.values())


class FileTrouble(Refused):
    """A file could not be read or written."""


class Damaged(FileTrouble):
    """A file is no longer, or never was, a sound campaign."""
