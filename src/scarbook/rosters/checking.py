"""Judging every record against the game's columns and the table, so all faults are told at once."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from scarbook.common import cells
from scarbook.common.commands.creatures import check_spelling
from scarbook.common.roster import MAX_HP, NAME, OWNER, Roster, Row
from scarbook.engine.names import spelling
from scarbook.engine.table import Table
from scarbook.errors import Refused, ScarbookError
from scarbook.rosters import choosing, status_words
from scarbook.rosters.plain import Headings
from scarbook.rosters.reading import read
from scarbook.rosters.records import Findings, Record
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
InUse = Literal["refuse", "update", "skip", "keep both"]
"""What becomes of a creature whose name is at the table."""


def read_all(files: Mapping[str, bytes], roster: Roster, table: Table[Any]) -> list[Findings]:
    found, at_table = [], {spelling(each.name) for each in table}
    for name, content in files.items():
        one = read(name, content, Headings(roster))
        _judge_as_a_whole(one, roster, at_table)
        given = (column for it in one.records for column, cell in it.cells.items() if cell.text)
        if foreign := [it for it in dict.fromkeys(given) if it not in roster.columns]:
            one.remarks.append(f"This game has no use for the {listed(foreign)} in {name}.")
        found.append(Findings(faults=[f"{name} {one.verdict}."]) if one.verdict else one)
    _refuse([fault for file in found if not file.records for fault in file.faults])
    return found


def rows_of(
    files: Sequence[Findings], roster: Roster, table: Table[Any], in_use: InUse
) -> tuple[list[Row], list[str]]:
    """The rows that the files hold, and remarks on what was not used."""
    at_table, catalog = {spelling(each.name) for each in table}, table.catalog()
    if in_use == "keep both":
        choosing.number(files, at_table)
    for file in files if in_use == "skip" else ():
        choosing.skip(file, at_table)
    records = [record for file in files for record in file.records]
    first_seen = {spelling(record.name): record for record in reversed(records)}
    rows, faults = [], [fault for file in files for fault in file.faults]
    for record in records:
        status_words.spell_out(record, catalog)
        is_read = not record.faults  # Or else an empty cell may be one that has its fault already.
        rows.append(_row(record, roster))
        faults += record.faults
        faults += _clashes(record, rows[-1], first_seen, at_table, in_use) if is_read else ()
    _refuse(faults)
    if not rows:
        raise Refused("Nothing was imported, since all of them are at the table already.")
    remarks = [it for record in records for it in record.remarks]
    return rows, remarks + [it for file in files for it in file.remarks]


def _refuse(faults: Sequence[str]) -> None:
    if faults:
        more = [f"There are {len(faults) - _MOST_FAULTS:,} more."] if faults[_MOST_FAULTS:] else []
        raise Refused("Nothing was imported.", *faults[:_MOST_FAULTS], *more)


def _judge_as_a_whole(file: Findings, roster: Roster, at_table: set[str]) -> None:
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
            + (". `book import` reads a table of moves or species" if roster.own_tables else "")
        )


def _row(record: Record, roster: Roster) -> Row:
    row, values, faults = {}, {}, record.faults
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
    record: Record, row: Row, first_seen: dict[str, Record], at_table: set[str], in_use: InUse
) -> list[str]:
    def missing(column: str, what: str) -> str:
        cell = record.cells.get(column)
        return f"{record.place}{f', {cell.heading}' if cell else ''}: the {what} is missing."

    if NAME not in row:
        return [missing(NAME, "name")]
    faults, name, cell = [], spelling(row[NAME]), record.cells[NAME]
    if first_seen[name] is not record:
        also = f"That name is also in {first_seen[name].place}. --keep-both gives it a number."
        faults.append(record.fault(cell, also))
    if name in at_table and in_use != "update":
        ways = "Choose --update, --skip or --keep-both."
        faults.append(record.fault(cell, f"It is already at the table. {ways}"))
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
