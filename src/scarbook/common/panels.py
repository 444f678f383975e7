"""Small forms that a game lays out for the GM's screen. Each comes to one command's words."""

from msgspec import Struct

Word = str | int | tuple[str | int, ...]
"""Text, or the id of a creature, which no rename can change.

A tuple is one word of pieces with colons between, or with one piece, text in quotes.
"""
Words = tuple[Word, ...]


class Toggle(Struct, frozen=True, tag=True):
    label: str
    words: Words
    on: bool = False
    once: bool = False
    """Whether it is cleared after each use."""


class Pick(Struct, frozen=True, tag=True):
    """If what was chosen leaves the list, the choice falls back to `none`."""

    label: str
    choices: dict[str, Words]
    chosen: Words | None = None
    none: str = ""
    """What it is called to choose nothing. Without it, a choice must be made."""
    once: bool = False
    """Whether it goes back to `chosen` after each use."""


class Blank(Struct, frozen=True, tag=True):
    """Something to type, after a flag if there is one."""

    label: str
    flag: str = ""
    value: str = ""
    once: bool = False
    """Whether it goes back to `value` after each use."""


Control = Toggle | Pick | Blank


class Panel(Struct, frozen=True):
    title: str
    words: Words
    button: str
    controls: list[Control] = []
    note: str = ""
    grid: dict[int, list[Control]] = {}
    """By id, a row of like controls for each creature."""
    shortcuts: dict[str, Words] = {}
    """Buttons that send the form with these words in the place of what is typed."""
    quotes: str = ""
    """A rule whose lines are previewed beside the button, such as the one for costs."""
