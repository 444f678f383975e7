"""What people write among the statuses: short forms, and words such as Fainted that are none."""

import re
from collections.abc import Sequence

from scarbook.common import cells
from scarbook.common.roster import CURRENT_HP, STATUSES
from scarbook.engine.catalog import Catalog
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.rosters.records import Cell, Record


def spell_out(record: Record, catalog: Catalog) -> None:
    if (cell := record.cells.get(STATUSES)) is None:
        return
    try:
        items = cells.items(str)(cell.text)
    except NotUnderstood:
        return  # It is reported when the cell is read.
    said = {it: cells.CONDITIONS.get(key(it)) for it in items if not it.endswith(")")}
    statuses = [_in_full(record, it, catalog) for it in items if not said.get(it)]
    if statuses != items:
        record.cells[STATUSES] = Cell(cells.joined(statuses), cell.heading)
    _take_conditions(record, cell, list(said.values()))


def _in_full(record: Record, item: str, catalog: Catalog) -> str:
    """A short form that became a label would look like a status, and do nothing."""
    name, bracket, terms = item.partition("(")
    name = name.strip()
    meanings = cells.SHORT_STATUSES.get(key(name))
    if not meanings or catalog.name_for(name) or re.search(r"(^|, *)label *[,)]", terms):
        return item
    meant = next(filter(None, map(catalog.name_for, meanings)), None)
    if meant is None:
        why = f"{name} stands for {meanings[0]}, which is no status of this game."
        advice = f"`define` it first, or write {meanings[0]} in full for a mere label."
        record.faults.append(record.fault(record.cells[STATUSES], f"{why} {advice}"))
    elif meant != catalog.name_for(meanings[0]):
        record.remarks.append(f"{record.name} is {meant}, since this game has no {meanings[0]}.")
    return f"{meant} {bracket}{terms}".strip() if meant else item


def _take_conditions(record: Record, cell: Cell, said: Sequence[str | None]) -> None:
    """Down and dead go to their own columns."""
    hp, dead = (record.cells.get(it, Cell("", "")).text.strip() for it in (CURRENT_HP, "dead"))
    if {"down", "dead"} & set(said) and cells.is_blank(hp):
        record.cells[CURRENT_HP] = Cell("0", cell.heading)
    elif "down" in said and re.match(r"\+?0*[1-9]", hp):
        why = f"It has {hp} HP, so it is not down. Correct one of them."
        record.faults.append(record.fault(cell, why))
    if "dead" in said and dead and cells.says_no(dead):
        record.faults.append(record.fault(cell, "The column `dead` says no. Correct one of them."))
    elif "dead" in said:
        record.cells["dead"] = Cell("yes", cell.heading)
