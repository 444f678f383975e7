"""Judging every record against the game's columns and the table, so all faults are told at once."""

from collections.abc import Mapping
from typing import Any

from scarbook.kernel import cells
from scarbook.kernel.actions.traits import check_spelling
from scarbook.kernel.errors import Refused, ScarbookError
from scarbook.kernel.names import spelling
from scarbook.kernel.roster import MAX_HP, NAME, OWNER, Roster
from scarbook.kernel.table import Table
from scarbook.rosters.plain import Headings
from scarbook.rosters.reading import read
from scarbook.rosters.records import Findings, Record

_MOST_FAULTS = 100
_HINTS = {"trainer": " To say whose it is, call the column `owner`."}

Row = dict[str, str]


def rows_of(
    files: Mapping[str, bytes], roster: Roster, table: Table[Any], *, update: bool
) -> tuple[list[Row], list[str]]:
    """The rows that the files hold, and remarks on what was not used."""
    found, headings = Findings(), Headings(roster)
    for name, content in files.items():
        before = len(found.records), len(found.faults)
        read(name, content, headings, found)
        if before == (len(found.records), len(found.faults)):
            found.faults.append(f"{name} holds no creatures.")
    at_table = {spelling(each.name) for each in table}
    first_seen: dict[str, Record] = {}
    for record in found.records:
        if NAME in record.cells:
            first_seen.setdefault(spelling(record.cells[NAME].text), record)
    rows = [_row(record, roster, found.faults) for record in found.records]
    for record, row in zip(found.records, rows, strict=True):
        found.faults += _clashes(record, row, first_seen, at_table, update)
    if faults := found.faults:
        more = [f"There are {len(faults) - _MOST_FAULTS:,} more."] * (len(faults) > _MOST_FAULTS)
        raise Refused("Nothing was imported.", *faults[:_MOST_FAULTS], *more)
    return rows, found.remarks


def _row(record: Record, roster: Roster, faults: list[str]) -> Row:
    row, values = {}, {}
    for name, cell in record.cells.items():
        if (column := roster.columns.get(name)) is None:
            continue
        nothing = cells.is_blank(cell.text) and not column.is_text
        if (
            not cell.text.strip()
            or (text := column.blank if nothing else cell.text.strip()) is None
        ):
            continue
        row[name] = text
        try:
            values[name] = column.read(text)
            if name == NAME:
                check_spelling(values[name])
        except ScarbookError as error:
            faults.append(record.fault(cell, f"{error}{_HINTS.get(name, '')}"))
    faults += [record.fault(record.cells[name], why) for name, why in roster.doubts(values)]
    return row


def _clashes(
    record: Record, row: Row, first_seen: dict[str, Record], at_table: set[str], update: bool
) -> list[str]:
    def missing(column: str, what: str) -> str:
        cell = record.cells.get(column)
        return f"{record.place}{f', {cell.heading}' if cell else ''}: the {what} is missing."

    if NAME not in row:
        return [missing(NAME, "name")]
    faults, name, cell = [], spelling(row[NAME]), record.cells[NAME]
    if first_seen[name] is not record:
        faults.append(record.fault(cell, f"That name is also in {first_seen[name].place}."))
    if name in at_table and not update:
        faults.append(record.fault(cell, "It is already at the table. --update rewrites it."))
    if name not in at_table and MAX_HP not in row:
        faults.append(missing(MAX_HP, "max HP"))
    owner = spelling(row.get(OWNER, ""))
    if OWNER in row and owner not in at_table and owner not in first_seen:
        if cells.is_blank(row[OWNER]):
            del row[OWNER]
        else:
            faults.append(
                record.fault(record.cells[OWNER], "Nobody has that name. `add` them first.")
            )
    return faults
