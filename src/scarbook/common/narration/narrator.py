"""Turning events into log lines, each with what the players may read of it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from scarbook import limits
from scarbook.engine.creatures import Creature
from scarbook.engine.events import Event
from scarbook.errors import TooLarge

E = TypeVar("E", bound=Event)


class LogLine(Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str
    about: tuple[int, ...] = ()
    """Every creature that the line names."""
    public: str | bool = False
    """What players read: nothing, the same text (True), or other words."""
    routine: bool = False
    """A summary can do without it."""
    if_foe: str | bool = False
    """What is left of `public` if one that it names turns out to be a foe. True: all of it."""


class Narration:
    """For each sort of event, the function that puts it into words. A later part wins."""

    def __init__(self, *parts: "Narration") -> None:
        self.tellers: dict[type[Event], Callable[[Any, Narrator], None]] = {}
        for part in parts:
            self.tellers |= part.tellers

    def of(self, teller: "Callable[[E, Narrator], None]") -> "Callable[[E, Narrator], None]":
        """A decorator. The annotation of the parameter `it` says which event it is for."""
        self.tellers[teller.__annotations__["it"]] = teller
        return teller


class Narrator:
    """Listens to one scene, and writes its lines."""

    def __init__(self, narration: Narration, table: Any) -> None:
        self._tellers, self.table = narration.tellers, table
        self.lines: list[LogLine] = []

    def hear(self, event: Event) -> None:
        self._tellers[type(event)](event, self)

    def say(self, rule: str, text: str, *about: Creature, vaguely: str | bool = False) -> None:
        """A line with numbers. Players read it of their own side, and `vaguely` of a foe."""
        ours = all(creature.in_party for creature in about)
        self._write(rule, text, about, ours or vaguely, if_foe=vaguely if ours else True)

    def announce(self, rule: str, text: str, *about: Creature, publicly: str = "") -> None:
        """A line that anyone may read, or may read as `publicly`."""
        self._write(rule, text, about, publicly or True, if_foe=True)

    def secret(self, rule: str, text: str, *about: Creature) -> None:
        """A line for the GM alone."""
        self._write(rule, text, about, False)

    def call_turn(
        self, rule: str, creature: Creature, opens_round: bool, turn: str = "turn", more: str = ""
    ) -> None:
        """Players hear of a new round with its first turn that they see, so that no gap shows."""
        called = f"{creature.name}'s {turn}"
        lead = f"Round {self.table.battle.round}. " if opens_round else ""
        text, vaguely = f"{called}{more}.", f"{lead}{called}."
        public = lead + text if creature.in_party else vaguely
        self._write(rule, text, [creature], public, if_foe=vaguely, routine=not lead)

    def _write(
        self,
        rule: str,
        text: str,
        about: Sequence[Creature],
        public: str | bool,
        if_foe: str | bool = False,
        routine: bool = False,
    ) -> None:
        if len(self.lines) == limits.LOG_LINES:
            raise TooLarge(f"That would write over {limits.LOG_LINES:,} lines. Do it in parts.")
        if not public or any(creature.unseen for creature in about):
            public = if_foe = False
        # Kept short, since every line is stored.
        if_foe = bool(about) and (True if if_foe and if_foe == public else if_foe)
        ids = tuple(creature.id for creature in about)
        self.lines.append(LogLine(text, rule, ids, public == text or public, routine, if_foe))
