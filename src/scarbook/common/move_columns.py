"""The columns of a roster that hold moves and abilities."""

from collections.abc import Iterator, Sequence
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.commands.moves import Learn, read_move, teach, written_name
from scarbook.common.events import Correction, MovesKept, MovesWithoutNumbers, TraitsLeftOut
from scarbook.common.move_lines import Displaces, MoveLine, changes_of, read_line
from scarbook.common.roster import MOVES, Column, give_traits
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import Command
from scarbook.wording import listed


def _give_known_traits(scene: Scene[Any, Any], creature: Creature, names: Sequence[str]) -> None:
    catalog = scene.table.catalog()
    known = {name: catalog.name_for(name) for name in names}
    give_traits(scene, creature, [*creature.traits, *filter(None, known.values())])
    if others := [name for name, found in known.items() if not found]:
        scene.emit(TraitsLeftOut(creature, others))


KNOWN_TRAITS = Column(
    "abilities",
    cells.items(cells.text()),
    lambda *_: "",
    _give_known_traits,
    ("ability",),
    "",
    is_exported=False,
)
"""For a game in which most abilities are none of Scarbook's business."""


def moves_column(
    learn: type[Command], displaces: Displaces, other_names: Sequence[str] = ()
) -> Column:
    """A move a line, each with the flags of `learn`. Names alone may share a line."""
    assert issubclass(learn, Learn)

    def read(cell: str) -> list[MoveLine]:
        moves = []
        for line in filter(str.strip, cell.splitlines()):
            several = [line] if " --" in line else cells.items(cells.text())(line)
            moves += [read_line(learn, displaces, each) for each in several]
        return moves

    def write(table: Table[Any], creature: Creature) -> str:
        lines = (
            f"{it.name} {it.flags}" if it.flags else cells.joined([written_name(it)])
            for it in creature.moves
        )
        return "\n".join(lines) or "none"

    def compare(was: Creature, now: Creature) -> Iterator[Correction]:
        for does, one, other in (("learns", now, was), ("forgets", was, now)):
            if names := [it.name for it in one.moves if not other.move_called(it.name)]:
                yield Correction(f"{does} {listed(names, most=limits.MOVES)}")
        pairs = [(old, new) for new in now.moves if (old := was.move_called(new.name))]
        for old, new in pairs:
            yield from changes_of(learn, old, new)
        if [old for old, _ in pairs] != [it for it in was.moves if now.move_called(it.name)]:
            yield Correction("moves in another order")

    return Column(MOVES, read, write, _give_moves, ("move", *other_names), "", compare=compare)


def _give_moves(scene: Scene[Any, Any], creature: Creature, lines: Sequence[MoveLine]) -> None:
    bare, kept = [], {}
    creature.moves = _named_in(lines, creature)
    for line in lines:
        command, before = line.command, None
        if known := creature.move_called(command.name):
            before = read_move(type(command), known.name, known.flags)
            command, fields = line.over(before)
            if fields and line.spoken:
                kept[command.name] = [field.caption for field in fields]
        elif not line.spoken and not scene.table.catalog().called(command.name, "move"):
            bare.append(command.name)
        if command != before:
            teach(scene.table, type(command), creature, _move_of(creature, command))
    in_order = _named_in(lines, creature)
    creature.moves = [*in_order, *(it for it in creature.moves if it not in in_order)]
    if bare:
        scene.emit(MovesWithoutNumbers(creature, bare))
    if kept:
        scene.emit(MovesKept(creature, kept))


def _named_in(lines: Sequence[MoveLine], creature: Creature) -> list[Move]:
    found = filter(None, (creature.move_called(line.command.name) for line in lines))
    return list({it.name: it for it in found}.values())


def _move_of(creature: Creature, command: Learn) -> Move:
    try:
        return command.move()
    except NotUnderstood as error:
        raise Refused(
            f"{creature.name}'s {command.name} does not fit with what the file says of it: "
            f"{error} Change it with `learn`, or `forget` it first."
        ) from None
