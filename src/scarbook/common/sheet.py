"""The parts from which a game describes a creature, for any front end to draw."""

from collections.abc import Collection, Iterator
from typing import Any, Generic

from msgspec import Struct

from scarbook.common.panels import Panel, Words
from scarbook.engine.creatures import C, Effect, Status
from scarbook.engine.scene import T


class Detail(Struct, frozen=True):
    """A labelled value, and what it is made of."""

    label: str
    value: str
    parts: str = ""
    public: bool = False
    """Whether players may read it of their own side."""
    aside: str = ""
    """More about it, which players never read."""
    flag: str = ""
    """The flag of `set` that edits it."""


class Reminder(Struct, frozen=True):
    """For the GM, about the turn that is on."""

    text: str
    buttons: dict[str, Words] = {}
    forms: dict[str, tuple[str, int]] = {}
    """Buttons that open the form of a verb, for the creature with an id."""


class Scale(Struct, frozen=True):
    """What an HP bar shows besides HP and the cap."""

    lowest: int = 0
    markers: tuple[float, ...] = ()
    extra: int = 0
    """HP that are spent first."""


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

    def scale(self, table: T, creature: C) -> Scale:
        return Scale()

    def outlook(self, table: T, creature: C) -> str:
        """What comes next for it, such as "9 HP to the next injury"."""
        return ""

    def buttons(self, table: T, creature: C) -> dict[str, Words]:
        """For the GM's sheet: a label and its command, or a verb and no words for its form."""
        return {}

    def is_switched(self, creature: C) -> bool:
        """Whether screens offer it for a switch. A trainer stays, and sends others in."""
        return True

    def recovery(self, table: T) -> list[Panel]:
        """The GM's screen between battles."""
        return []

    def reminders(self, table: T, creature: C, effect: Effect) -> Iterator[Reminder]:
        """What one of its statuses or traits asks of the GM during its turn."""
        for step in (*effect.definition.turn_start, *effect.definition.turn_end):
            if step.verb == "remind":
                yield Reminder(step.name)

    def round_reminders(self, table: T) -> Iterator[Reminder]:
        """What the round as a whole asks of the GM."""
        return iter(())

    def idle_flags(self, table: T) -> Collection[str]:
        """Flags of `set` that no rule reads at this table, and that a sheet leaves out."""
        return ()

    def status_tag(self, status: Status) -> str:
        return status.name

    def details(self, table: T, creature: C) -> list[Detail]:
        """The full sheet."""
        return []
