"""Who is at the table, who sees them, and what the GM jots down. No rule of harm is set off."""

from typing import Annotated, Any, Self

from msgspec import structs

from scarbook import limits
from scarbook.common.commands.battle import PassesTurn
from scarbook.common.commands.encounters import Prepare
from scarbook.common.events import (
    AlreadyInView,
    Boxed,
    Counted,
    CounterCleared,
    Hidden,
    LostOwner,
    Noted,
    NotesCleared,
    Removed,
    Unboxed,
)
from scarbook.engine import order
from scarbook.engine.creatures import Creature
from scarbook.engine.encounters import take_out_of_box
from scarbook.engine.events import Appeared
from scarbook.engine.lookup import named, select
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table
from scarbook.language.command import SWITCH, Action, Arg, Flag, Targets
from scarbook.language.kinds import Change, Quoted, Sentence, Text
from scarbook.language.meaning import refuse_split_label


class Remove(PassesTurn, frozen=True):
    """Take creatures off the table for good."""

    verb = "remove"
    caption = "Remove from the table"
    example = "remove Wolf"

    who: Targets

    def apply(self, scene: AnyScene) -> None:
        table, gone = scene.table, scene.each(self.who)
        had_turn = table.battle and order.vacate(scene, gone)
        for creature in gone:
            del table.creatures[creature.id]
            if creature.hidden:
                table.removed_unseen.append(creature.id)
            scene.emit(Removed(creature))
        for creature in table:
            if creature.owner and not table.owner_of(creature):
                creature.owner = None
                scene.emit(LostOwner(creature))
        if had_turn:
            order.pass_turn(scene)


class Hide(Action, frozen=True):
    """Keep creatures from the players."""

    verb = "hide"
    example = "hide Wolf"

    who: Targets

    def apply(self, scene: AnyScene) -> None:
        for creature in scene.each(self.who):
            already, creature.hidden = creature.hidden, True
            scene.emit(Hidden(creature, already))


class Reveal(Action, frozen=True):
    """Let the players see creatures. What happened while they were hidden stays hidden."""

    verb = "reveal"
    example = "reveal Wolf"

    who: Targets

    def apply(self, scene: AnyScene) -> None:
        for creature in scene.each(self.who):
            is_secret = creature.hidden or creature.unannounced
            creature.hidden = creature.unannounced = False
            scene.emit(Appeared(creature) if is_secret else AlreadyInView(creature))


class Box(Action, frozen=True):
    """Put creatures aside, wounds and all."""

    verb = "box"
    caption = "Put in the box"
    example = "box Wolf"

    who: Targets

    def apply(self, scene: AnyScene) -> None:
        def unless_fighting(creature: Creature) -> str | None:
            fighting = scene.table.in_battle(creature)
            return (
                f"{creature.name} is in the order. Use `battle leave` first." if fighting else None
            )

        for creature in scene.each(self.who, unless_fighting):
            already, creature.boxed = creature.boxed, True
            scene.emit(Boxed(creature, already))


class Unbox(Action, frozen=True):
    """Bring boxed creatures back."""

    verb = "unbox"
    caption = "Take out of the box"
    example = "unbox team:Ren"

    who: Targets

    def apply(self, scene: AnyScene) -> None:
        for creature in select(scene.table, self.who, unboxing=True):
            already, was_unseen = not creature.boxed, creature.unseen
            take_out_of_box(creature)
            scene.emit(Unboxed(creature, already, was_unseen))


_NOTE = Sentence("TEXT", limits.NOTE)


class Note(Action, frozen=True):
    """Write a note that only the GM sees."""

    verb = "note"
    caption = "Write a note"
    example = 'note Wolf "afraid of fire"'

    who: Targets
    text: Annotated[str | None, Arg(_NOTE, unless="clear", caption="Note")] = None
    clear: Annotated[
        bool, Flag(SWITCH, "strike out all of its notes", caption="Strike out all notes")
    ] = False

    def as_meant(self, table: Table[Any]) -> Self:
        """Without quotes, the words after the first are the note, unless they are whole names."""
        if not self.text or " " in self.text or isinstance(self.text, Quoted):
            return self
        if all(named(table, word) for word in self.who[1:]):
            return self
        text = _NOTE.read(" ".join([*self.who[1:], self.text]), "A note")
        return structs.replace(self, who=self.who[:1], text=text)

    def apply(self, scene: AnyScene) -> None:
        for creature in scene.each(self.who):
            if self.text:
                creature.notes.append(str(self.text))
                scene.emit(Noted(creature, self.text))
            else:
                struck, creature.notes = len(creature.notes), []
                scene.emit(NotesCleared(creature, struck))


_COUNT = Change(0, limits.NUMBER * 1000, "N|+N|-N")


class Counter(Action, frozen=True):
    """Count ammunition and the like: set a number, or step it up or down."""

    verb = "counter"
    caption = "Keep a count"
    example = "counter Ren arrows +12"

    who: Targets
    label: Annotated[str, Arg(Text("LABEL"), caption="What is counted")]
    value: Annotated[int | str | None, Arg(_COUNT, unless="clear", caption="Number")] = None
    clear: Annotated[bool, Flag(SWITCH, "stop counting it", caption="Stop counting")] = False

    def as_meant(self, table: Table[Any]) -> Self:
        refuse_split_label(table, self.who, self.label)
        return self

    def apply(self, scene: AnyScene) -> None:
        label = self.label.lower()

        def unless_short(creature: Creature) -> str | None:
            has = creature.counters.get(label, 0)
            short = isinstance(self.value, str) and has + int(self.value) < 0
            return f"{creature.name}'s count of {label} is only {has}." if short else None

        for creature in scene.each(self.who, unless_short):
            if self.value is None:
                creature.counters.pop(label, None)
                scene.emit(CounterCleared(creature, label))
            else:
                old = creature.counters.get(label, 0)
                new = creature.counters[label] = _COUNT.settled(self.value, old, label)
                scene.emit(Counted(creature, label, old, new))


TABLE_ACTIONS = (Remove, Hide, Reveal, Box, Unbox, Prepare, Note, Counter)
