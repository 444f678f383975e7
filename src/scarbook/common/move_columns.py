"""The columns of a roster that hold moves and abilities."""

from collections.abc import Sequence
from typing import Any

from scarbook.common import cells
from scarbook.common.commands.moves import Learn, move_in, teach
from scarbook.common.events import MovesWithoutNumbers, TraitsLeftOut
from scarbook.common.roster import MOVES, Column, give_traits
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table
from scarbook.language.command import Command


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


def moves_column(learn: type[Command], other_names: Sequence[str] = ()) -> Column:
    """A move a line, each with the flags of `learn`. Names alone may share a line."""
    assert issubclass(learn, Learn)

    def read(cell: str) -> list[Move]:
        moves = []
        for line in filter(str.strip, cell.splitlines()):
            several = [line] if " --" in line else cells.items(cells.text())(line)
            moves += [move_in(learn, each) for each in several]
        return moves

    def write(table: Table[Any], creature: Creature) -> str:
        lines = (
            f"{it.name} {it.flags}" if it.flags else cells.joined([it.name])
            for it in creature.moves
        )
        return "\n".join(lines) or "none"

    def put(scene: Scene[Any, Any], creature: Creature, moves: Sequence[Move]) -> None:
        had = {(it.name, it.flags): it for it in creature.moves}
        creature.moves = []
        for move in moves:
            teach(scene.table, creature, had.get((move.name, move.flags), move))
        if bare := [move.name for move in moves if not move.flags and (move.name, "") not in had]:
            scene.emit(MovesWithoutNumbers(creature, bare))

    return Column(MOVES, read, write, put, ("move", *other_names), "")
