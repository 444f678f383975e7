"""The moves, abilities and held item of a PTU character sheet. The game makes sense of them."""

from collections.abc import Sequence

from msgspec import json

from scarbook.common import cells
from scarbook.common.roster import HELD_ITEM, NAME, SHEET_MOVES, Row
from scarbook.engine.names import key
from scarbook.rosters.records import Cell, Record


def add_moves(record: Record, moves: Sequence[Row], abilities: Sequence[str], item: Cell) -> None:
    firsts: dict[str, Row] = {}
    for move in moves:
        if (first := firsts.setdefault(key(move[NAME]), move)) != move:
            record.remarks.append(
                f"{record.name}'s {move[NAME]} was left out, since it has {first[NAME]} already."
            )
    rows = [{column: it for column, it in move.items() if it} for move in firsts.values()]
    record.cells[SHEET_MOVES] = Cell(json.encode(rows).decode() if rows else "", "its moves")
    record.cells["abilities"] = Cell(cells.joined(abilities) if abilities else "", "its abilities")
    if not cells.is_blank(item.text):
        record.cells[HELD_ITEM] = item
