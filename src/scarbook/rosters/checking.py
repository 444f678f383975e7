"""Judging every record against the game's columns and the table, so all faults are told at once."""

import re
from collections.abc import Mapping
from typing import Any

from scarbook.common import cells
from scarbook.common.commands.creatures import check_spelling
from scarbook.common.roster import CURRENT_HP, MAX_HP, NAME, OWNER, Roster
from scarbook.engine.names import key, spelling
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood, Refused, ScarbookError
from scarbook.rosters.plain import Headings
from scarbook.rosters.reading import read
from scarbook.rosters.records import Cell, Findings, Record
from scarbook.wording import listed

_MOST_FAULTS = 100
_HINTS = {"trainer": " To say whose it is, call the column `owner`."}

_FEW = 5
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[ T][\d:]+)?|{_MONTH}[- ]\d{{1,4}}|\d\d?[- ]{_MONTH}",
    re.IGNORECASE,
)
_MADE_A_DATE = (
    "The spreadsheet has turned this into a date, as it does with 12/40. To stop it, format the "
    "column as text and type the value again, or use two columns: `current hp` and `max hp`."
)
Row = dict[str, str]


def rows_of(
    files: Mapping[str, bytes], roster: Roster, table: Table[Any], *, update: bool
) -> tuple[list[Row], list[str]]:
    """The rows that the files hold, and remarks on what was not used."""
    found, at_table = Findings(), {spelling(each.name) for each in table}
    for name, content in files.items():
        one = read(name, content, Headings(roster))
        _judge_as_a_whole(one, at_table)
        if one.verdict:
            found.faults.append(f"{name} {one.verdict}.")
            continue
        found.records += one.records
        found.faults += one.faults
        found.remarks += one.remarks
        given = (column for it in one.records for column, cell in it.cells.items() if cell.text)
        if foreign := [it for it in dict.fromkeys(given) if it not in roster.columns]:
            found.remarks.append(f"This game has no use for the {listed(foreign)} in {name}.")
    for record in found.records:
        found.faults += record.faults
        found.remarks += record.remarks
        _take_conditions(record, found.faults)
    first_seen: dict[str, Record] = {}
    for record in found.records:
        if NAME in record.cells:
            first_seen.setdefault(spelling(record.cells[NAME].text), record)
    rows = [_row(record, roster, found.faults) for record in found.records]
    for record, row in zip(found.records, rows, strict=True):
        found.faults += _clashes(record, row, first_seen, at_table, update)
    if faults := found.faults:
        more = (
            [f"There are {len(faults) - _MOST_FAULTS:,} more."]
            if len(faults) > _MOST_FAULTS
            else []
        )
        raise Refused("Nothing was imported.", *faults[:_MOST_FAULTS], *more)
    return rows, found.remarks


def _judge_as_a_whole(file: Findings, at_table: set[str]) -> None:
    """A file that is plainly something else gets one sentence, not a fault for each cell."""
    names = {spelling(it.cells[NAME].text) for it in file.records if NAME in it.cells}
    max_hp = [it.cells[MAX_HP].text for it in file.records if MAX_HP in it.cells]
    no_numbers = len(max_hp) > _FEW and not any(map(re.compile(r"\d").search, max_hp))
    if not file.records and not file.faults:
        file.refuse_file("holds no creatures")
    elif file.records and (not max_hp or no_numbers) and names.isdisjoint(at_table):
        file.refuse_file(
            "is neither a roster nor a character sheet's Pokémon or Trainer tab, "
            "since the max HP is missing from all of it"
        )


def _take_conditions(record: Record, faults: list[str]) -> None:
    """People write OK, Fainted and Dead among the statuses. Those go to their own columns."""
    cell = record.cells.get("statuses")
    try:
        items = cells.items(str)(cell.text) if cell else []
    except NotUnderstood:
        return  # It is reported when the cell is read.
    said = {it: cells.CONDITIONS.get(key(it)) for it in items if not it.endswith(")")}
    if cell is None or not any(said.values()):
        return
    statuses = [it for it in items if not said.get(it)]
    record.cells["statuses"] = Cell(cells.joined(statuses), cell.heading)
    hp, dead = (record.cells.get(it, Cell("", "")).text.strip() for it in (CURRENT_HP, "dead"))
    if {"down", "dead"} & set(said.values()) and cells.is_blank(hp):
        record.cells[CURRENT_HP] = Cell("0", cell.heading)
    elif "down" in said.values() and re.match(r"\+?0*[1-9]", hp):
        faults.append(
            record.fault(cell, f"It has {hp} HP, so it is not down. Correct one of them.")
        )
    if "dead" in said.values() and dead and cells.says_no(dead):
        faults.append(record.fault(cell, "The column `dead` says no. Correct one of them."))
    elif "dead" in said.values():
        record.cells["dead"] = Cell("yes", cell.heading)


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
            why = _MADE_A_DATE if _DATE.fullmatch(text) else f"{error}{_HINTS.get(name, '')}"
            faults.append(record.fault(cell, why))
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
