"""Turning events into log lines, each with what the players may read of it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct, structs

from scarbook import limits
from scarbook.common.narration.chronicler import Chronicler
from scarbook.common.narration.gists import Gist, Gists
from scarbook.engine import aliases
from scarbook.engine.creatures import Creature
from scarbook.engine.events import Event, Unreported
from scarbook.errors import TooLarge

E = TypeVar("E", bound=Event)


class LogLine(Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str
    about: tuple[int, ...] = ()
    """Every creature that the line names."""
    public: str | bool = False
    """What players read: nothing, the same text (True), or other words. See `aliases.guarded`."""
    routine: bool = False
    """A summary can do without it."""
    if_foe: str | bool = False
    """What is left of `public` if one that it names turns out to be a foe. True: all of it."""
    gist: Gist | None = None

    @property
    def is_public_whole(self) -> bool:
        return self.public is True or aliases.unguarded(self.public or "") == self.text


class Narration:
    """For each sort of event, the function that puts it into words. A later part wins."""

    def __init__(self, *parts: "Narration") -> None:
        self.tellers: dict[type[Event], Callable[[Any, Narrator], None]] = {}
        self.recorders: dict[type[Event], Callable[[Any, Chronicler], None]] = {}
        self.gists: dict[type[Event], Callable[[Any, Any], Gists]] = {}
        for part in parts:
            self.gists |= part.gists
            self.tellers |= part.tellers
            self.recorders |= part.recorders

    def of(self, teller: "Callable[[E, Narrator], None]") -> "Callable[[E, Narrator], None]":
        """A decorator. The annotation of the parameter `it` says which event it is for."""
        self.tellers[teller.__annotations__["it"]] = teller
        return teller

    def facts_of(
        self, recorder: Callable[[E, Chronicler], None]
    ) -> Callable[[E, Chronicler], None]:
        """The same, for a function that records what an event means for the book of scars."""
        self.recorders[recorder.__annotations__["it"]] = recorder
        return recorder

    def gist_of(self, gist: Callable[[E, Any], Gists]) -> Callable[[E, Any], Gists]:
        """The same, for a function that gives the gists of an event's lines."""
        self.gists[gist.__annotations__["it"]] = gist
        return gist

    def always(self, gists: Gists, *events: type[Event]) -> None:
        self.gists |= dict.fromkeys(events, lambda *_: gists)


class Narrator:
    """Listens to one scene, and writes its lines."""

    def __init__(self, narration: Narration, table: Any, chronicler: Chronicler) -> None:
        self._narration, self.table, self.chronicler = narration, table, chronicler
        self.lines: list[LogLine] = []
        self.events: list[Event] = []
        self._named: dict[int, Creature] = {}

    def hear(self, event: Event) -> None:
        self.events.append(event)
        first, self._named = len(self.lines), {}
        told = event.event if isinstance(event, Unreported) else event
        self._narration.tellers[type(told)](told, self)
        if recorder := self._narration.recorders.get(type(told)):
            recorder(told, self.chronicler)
        for creature in self._named.values():
            self.chronicler.look_at(creature, self.lines[-1].rule)
        if told is not event:
            del self.lines[first:]
        elif any(line.public and line.about for line in self.lines[first:]):
            self._guard_other_words(event, first)
        if gists_of := self._narration.gists.get(type(event)):
            gists = gists_of(event, self.table)
            for number, line in enumerate(self.lines[first:]):
                gist = gists[min(number, len(gists) - 1)]
                self.lines[first + number] = structs.replace(line, gist=gist)

    def _guard_other_words(self, event: Event, first: int) -> None:
        """Told once more without names, a line shows which of its words only look like one."""
        nameless = Narrator(self._narration, self.table, self.chronicler)
        with aliases.placeholders(self._named.values()) as names:
            self._narration.tellers[type(event)](event, nameless)
        for index, line in zip(range(first, len(self.lines)), nameless.lines, strict=False):
            public = line.text if line.public is True else line.public
            for field, text in (("public", public), ("if_foe", line.if_foe)):
                if isinstance(text, str) and (guarded := aliases.guarded(text, names)):
                    self.lines[index] = structs.replace(self.lines[index], **{field: guarded})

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
        self._named.update(zip(ids, about, strict=True))
        self.lines.append(LogLine(text, rule, ids, public == text or public, routine, if_foe))
