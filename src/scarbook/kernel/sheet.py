"""The parts from which a game describes a creature, for any front end to draw."""

from typing import Any, Generic

from msgspec import Struct

from scarbook.kernel.scene import T
from scarbook.kernel.table import C, Status


class Detail(Struct, frozen=True):
    """A labelled value, and what it is made of."""

    label: str
    value: str
    parts: str = ""
    public: bool = False
    """Whether players may read it of their own side."""
    aside: str = ""
    """More about it, which players never read."""


class Sheets(Generic[T, C]):
    """Players see these of their own side, except details not marked public; of a foe, none."""

    def facts(self, table: T, creature: C) -> dict[str, Any]:
        """The game's own keys of a creature in `show`."""
        return {}

    def table_facts(self, table: T) -> dict[str, Any]:
        """The game's own keys of the table, such as the clock. Anyone may see them."""
        return {}

    def battle_facts(self, table: T) -> dict[str, Any]:
        return {}

    def heading(self, table: T) -> list[str]:
        """The clock and the like, in words. Anyone may see them."""
        return []

    def tags(self, table: T, creature: C) -> list[str]:
        """A few words each, for the creature's row."""
        return []

    def status_tag(self, status: Status) -> str:
        return status.name

    def details(self, table: T, creature: C) -> list[Detail]:
        """The full sheet."""
        return []
