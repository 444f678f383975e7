"""Small forms that a game lays out for the GM's screen. Each comes to one command's words."""

from msgspec import Struct

Words = tuple[str, ...]


class Toggle(Struct, frozen=True, tag=True):
    label: str
    words: Words
    on: bool = False


class Pick(Struct, frozen=True, tag=True):
    label: str
    choices: dict[str, Words]
    chosen: Words = ()


class Blank(Struct, frozen=True, tag=True):
    """Something to type, after a flag if there is one."""

    label: str
    flag: str = ""
    value: str = ""


Control = Toggle | Pick | Blank


class Panel(Struct, frozen=True):
    title: str
    words: Words
    button: str
    controls: list[Control] = []
    note: str = ""
    grid: dict[str, list[Control]] = {}
    """A row of like controls for each creature."""
    shortcuts: dict[str, Words] = {}
    """Whole commands, each a button."""
