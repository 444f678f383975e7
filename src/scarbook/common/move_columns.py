"""The columns of a roster that hold moves and abilities."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.commands.moves import Learn, read_move, stands_for_a_move, teach, written_name
from scarbook.common.events import Correction, MovesKept, MovesWithoutNumbers, TraitsLeftOut
from scarbook.common.move_lines import Displaces, MoveLine, changes_of, read_line
from scarbook.common.roster import MOVES, Column, give_traits
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import Command, Field
from scarbook.wording import listed


def give_known_traits(scene: Scene[Any, Any], creature: Creature, names: Sequence[str]) -> None:
    catalog = scene.table.catalog()
    known = {name: catalog.name_for(name) for name in names}
    give_traits(scene, creature, [*creature.traits, *filter(None, known.values())])
    if others := [name for name, found in known.items() if not found]:
        scene.emit(TraitsLeftOut(creature, others))


KNOWN_TRAITS = Column(
    "abilities",
    cells.items(cells.text()),
    lambda *_: "",
    give_known_traits,
    ("ability",),
    "",
    is_exported=False,
)
"""For a game in which most abilities are none of Scarbook's business."""


Meant = tuple[Learn, Sequence[Field]]
"""The move that a file's line comes to, and the fields that it keeps of the creature's own."""


class _MovesColumn(Column, frozen=True):
    def changes(self, table: Table[Any], was: Creature, now: Creature) -> Iterator[Correction]:
        for does, one, other in (("learns", now, was), ("forgets", was, now)):
            if names := [it.name for it in one.moves if not other.move_called(it.name)]:
                yield Correction(f"{does} {listed(names, most=limits.MOVES)}")
        pairs = [(old, new) for new in now.moves if (old := was.move_called(new.name))]
        for old, new in (it for it in pairs if it[0] != it[1]):
            yield from changes_of(table, table.learn, old, new)
        if [old for old, _ in pairs] != [it for it in was.moves if now.move_called(it.name)]:
            yield Correction("moves in another order")


def moves_column(
    learn: type[Command],
    displaces: Displaces,
    other_names: Sequence[str] = (),
    on_the_book: Callable[[Any, Any, Sequence[MoveLine]], None] | None = None,
) -> Column:
    """A move a line, each with the flags of `learn`. Names alone may share a line.

    `on_the_book` gives them, in a game where a line's flags only alter the book's move.
    """
    assert issubclass(learn, Learn)

    def read(cell: str) -> list[MoveLine]:
        moves = []
        for line in filter(str.strip, cell.splitlines()):
            several = [line] if " --" in line else cells.items(cells.text())(line)
            moves += [read_line(learn, displaces, each) for each in several]
        return moves

    def line_of(table: Table[Any], move: Move) -> str:
        if not move.flags:
            return cells.joined([written_name(move)])
        is_mistakable = on_the_book and not move.entry and stands_for_a_move(table, move.name)
        return f"{move.name} {move.flags}{' --no-effects-of' if is_mistakable else ''}"

    def write(table: Table[Any], creature: Creature) -> str:
        return (
            "\n".join(line_of(table, it) for it in creature.moves if not it.is_borrowed) or "none"
        )

    def put(scene: Scene[Any, Any], creature: Creature, lines: Sequence[MoveLine]) -> None:
        give_moves(scene, creature, [over_its_own(creature, line) for line in lines])

    return _MovesColumn(MOVES, read, write, on_the_book or put, ("move", *other_names), "")


def own_flags(creature: Creature, learn: type[Learn], name: str) -> Learn | None:
    known = creature.move_called(name)
    return read_move(learn, known.name, known.flags) if known and not known.is_borrowed else None


def over_its_own(creature: Creature, line: MoveLine) -> Meant:
    known = own_flags(creature, type(line.command), line.command.name)
    command, kept = line.over(known) if known else (line.command, [])
    return command, kept if line.spoken else []


def give_moves(scene: Scene[Any, Any], creature: Creature, moves: Sequence[Meant]) -> None:
    """It then knows just these, besides any that it has borrowed."""
    table, bare, commands = scene.table, [], [command for command, _ in moves]
    borrowed = [it for it in creature.moves if it.is_borrowed]
    creature.moves = _named_in(commands, creature)
    for command in commands:
        move, before = _move_of(creature, command), own_flags(creature, type(command), command.name)
        if not (before or move.flags or stands_for_a_move(table, move.name)):
            bare.append(move.name)
        if command != before:
            teach(table, type(command), creature, move)
    in_order = _named_in(commands, creature)
    creature.moves = [*in_order, *(it for it in creature.moves if it not in in_order)]
    creature.moves += [it for it in borrowed if not creature.move_called(it.name)]
    if bare:
        scene.emit(MovesWithoutNumbers(creature, bare))
    if kept := {it.name: [field.caption for field in fields] for it, fields in moves if fields}:
        scene.emit(MovesKept(creature, kept))


def _named_in(commands: Sequence[Learn], creature: Creature) -> list[Move]:
    found = filter(None, (creature.move_called(it.name) for it in commands))
    return list({it.name: it for it in found}.values())


def _move_of(creature: Creature, command: Learn) -> Move:
    try:
        return command.move()
    except NotUnderstood as error:
        raise Refused(
            f"{creature.name}'s {command.name} does not fit with what the file says of it: "
            f"{error} Change it with `learn`, or `forget` it first."
        ) from None
