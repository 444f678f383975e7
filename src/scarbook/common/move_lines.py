"""A move as a line of a roster gives it, and what that makes of one that is already known."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.common import cells
from scarbook.common.commands.moves import Learn, learn_with_flags, read_move
from scarbook.common.events import Correction
from scarbook.effects.keys import at_place
from scarbook.engine.definitions import Move
from scarbook.engine.table import Table
from scarbook.language.arguments import flags_of
from scarbook.language.command import SWITCH, Field, fields_of
from scarbook.language.words import is_flag, join, split
from scarbook.wording import UNPRINTABLE, plain, quoted

Displaces = Mapping[str, Sequence[str]]
"""For a flag, the others that cannot stay when it is given."""


class MoveLine(Struct, frozen=True):
    command: Learn
    spoken: frozenset[str]
    """The flags that it settles: those that it gives, and those that it takes away."""
    displaces: Displaces

    def over(self, known: Learn) -> tuple[Learn, list[Field]]:
        """With whatever it leaves unsaid taken from the known move; and the fields so kept."""
        had, given = _flags(known), _flags(self.command)
        changed = (it for it in self.spoken if had.get(it) != given.get(it))
        spoken = self.spoken.union(*(self.displaces.get(it, ()) for it in changed))
        # A sheet's words become a reminder, which is no reason to drop what the GM made of them.
        if is_a_reminder(self.command.does) and known.does and not is_a_reminder(known.does):
            spoken -= {"--does"}
        kept = {it: value for it, value in had.items() if it not in spoken}
        fields = [flags_of(type(known))[label] for label in kept]
        values = {field.name: kept[field.label] for field in fields}
        return structs.replace(self.command, **values), fields


def read_line(learn: type[Learn], displaces: Displaces, line: str) -> MoveLine:
    """A name, and then the flags of `learn`. With `no-` in front, a flag is taken away."""
    name, mark, flags = line.partition(" --")
    removals = {f"--no-{label[2:]}": label for label in flags_of(learn)}
    with at_place(quoted(name.strip())):
        name, words = cells.text()(name), split(mark + flags)
    labels = {it.partition("=")[0].lower().replace("_", "-") for it in words if is_flag(it)}
    giving = [it for it in words if not (is_flag(it) and it.lower() in removals)]
    command = read_move(learn, name, join(giving))
    with at_place(quoted(name)):
        command.move()
    spoken = frozenset(removals.get(it, it) for it in labels)
    return MoveLine(
        command, spoken, {removals.get(it, it): displaces[it] for it in labels & displaces.keys()}
    )


def move_line(name: str, flags: Sequence[str]) -> str:
    """As a roster's column of moves holds it."""
    name = " ".join(name.split())
    return f"{name} {join(flags)}" if flags else cells.joined([name])


def as_note(text: str) -> str:
    """A file's words, on one line and no longer than a flag takes them."""
    text = " ".join(UNPRINTABLE.sub(" ", text).split())
    return text if len(text) <= limits.NOTE else f"{text[: limits.NOTE - 1]}…"


def is_a_reminder(steps: Sequence[str]) -> bool:
    return len(steps) == 1 and steps[0].lower().startswith("remind ")


def _flags(command: Learn) -> dict[str, Any]:
    return {field.label: value for field, value in command.given() if not field.positional}


def changes_of(table: Table[Any], learn: type[Learn], old: Move, new: Move) -> Iterator[Correction]:
    was, now = (learn_with_flags(table, learn, it) for it in (old, new))
    for field in fields_of(learn):
        values = getattr(was, field.name), getattr(now, field.name)
        # A flag that only spells out its default changes nothing.
        is_same = getattr(old, field.name, values[0]) == getattr(new, field.name, values[1])
        if values[0] != values[1] and not is_same:
            yield Correction(f"{new.name}'s {field.caption}", *(_told(field, it) for it in values))


def _told(field: Field, value: Any) -> str:
    if field.mark.many:
        return plain([quoted(each) for each in value])
    return plain(value) if value is None or field.kind is SWITCH else field.kind.told(value)
