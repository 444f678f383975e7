"""The table laid out for people to read, in a terminal or on a page."""

from msgspec import Struct

from scarbook.common.sheet import Detail, Scale


class Vitals(Struct, frozen=True):
    hp: int
    cap: int
    max: int
    injuries: int
    scale: Scale = Scale()


class Row(Struct, frozen=True):
    id: int
    name: str
    side: str
    condition: str
    health: str
    has_turn: bool
    statuses: list[str]
    vitals: Vitals | None = None
    tags: list[str] = []
    traits: list[str] = []
    details: list[Detail] = []
    outlook: str = ""
    about: dict[str, str] = {}
    """For the GM: what each of its statuses and tags does, if it is an effect."""


class Section(Struct, frozen=True):
    title: str
    rows: list[Row]


class Board(Struct, frozen=True):
    heading: list[str]
    sections: list[Section]
    boxed: int = 0
