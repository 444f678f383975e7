"""The GM's own tables of moves and species. A row that cannot be used is passed over, and named."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.roster import KIND, NAME, OwnTable, Row
from scarbook.engine.names import key
from scarbook.errors import FileTrouble, Refused, ScarbookError, TooLarge
from scarbook.rosters import fancy_sheets, workbooks
from scarbook.rosters.nested import flat
from scarbook.rosters.plain import HEADINGS_WITHIN, name_unused, read_rows
from scarbook.rosters.reading import opened
from scarbook.rosters.records import Cell, Findings, Grid, Record
from scarbook.rosters.separated import rows_in, starts_of
from scarbook.wording import listed, quoted

_FANCY_TABS = ("movesdata", "pokemondata")
_MOST_TOLD = 60
_RULED_LINE = re.compile(r"^[ |:]*-[ |:-]*$", re.MULTILINE)
"""Under the headings of a table in Markdown."""


class _Headings:
    def __init__(self, sort: OwnTable) -> None:
        self.sort = sort
        self.known = {key(it): name for name, more in sort.columns.items() for it in (name, *more)}

    def meanings(self, headings: Sequence[str]) -> list[str | None]:
        keys = [key(it[: limits.NAME]) for it in headings]
        names = [self.known.get(it) for it in keys]
        if "spd" in keys and names.count("speed") > 1 and "special defense" not in names:
            names[keys.index("spd")] = "special defense"
        if "name" in keys:  # Beside it, a `species` or a `move` is something else.
            names = [None if it == NAME != own else it for it, own in zip(names, keys, strict=True)]
        return names

    def fit(self, headings: Sequence[str]) -> bool:
        names = set(self.meanings(headings))
        return NAME in names and any(it <= names for it in self.sort.needs)

    def record(
        self, place: str, cells_: Iterable[tuple[str | None, Cell]], into: Findings
    ) -> set[str]:
        record = Record(place, {KIND: Cell(self.sort.name, "")})
        found = [(name, record.readable(cell)) for name, cell in cells_ if name]
        for name, cell in found:
            said = record.cells.setdefault(name, cell)
            if cells.is_blank(said.text) and cell.text.strip():
                record.cells[name] = cell
            elif not cells.is_blank(cell.text) and key(said.text) != key(cell.text):
                record.faults.append(record.fault(cell, f"{said.heading} says otherwise."))
        # The Fancy sheet repeats its headings, with other words in the spare columns.
        is_headings = self.fit([cell.text for _, cell in found])
        if not is_headings and (record.faults or not all(cells.is_blank(c.text) for _, c in found)):
            into.records.append(record)
        if len(into.records) > limits.OWN_ROWS:
            raise TooLarge(f"Your tables can hold at most {limits.OWN_ROWS:,} rows.")
        return {name for name, _ in found}


def read_tables(
    files: Mapping[str, bytes], sorts: Sequence[OwnTable]
) -> tuple[list[Row], int, list[str]]:
    """The rows that can be used, how many cannot, and remarks on all that was not used."""
    readers = [_Headings(it) for it in sorts]
    found = [_read(name, content, readers) for name, content in files.items()]
    rows, faults, checks = [], [], {it.name: it.read for it in sorts}
    first_seen: dict[tuple[str, str], Record] = {}
    for record in (it for file in found for it in file.records):
        row = {name: it.text.strip() for name, it in record.cells.items() if it.text.strip()}
        try:
            if not record.faults:
                checks[row[KIND]](row)
                first = first_seen.setdefault((row[KIND], key(record.name)), record)
                if first is not record:
                    raise Refused(f"That name is also in {first.place}.")
                rows.append(row)
        except ScarbookError as error:
            name = f" ({quoted(record.name)})" if record.name else ""
            record.faults.append(f"{record.place}{name}: {error}")
        faults += record.faults[:1]
    faults += [it for file in found for it in file.faults]
    told = faults[:_MOST_TOLD]
    told += [f"There are {len(faults) - _MOST_TOLD:,} more."] * bool(faults[_MOST_TOLD:])
    if not rows:
        raise Refused("Nothing was imported.", *(told or ["There is no row under the headings."]))
    remarks = [it for file in found for it in file.remarks]
    return rows, len(faults), [*["Passed over:"] * bool(told), *told, *remarks]


def _read(name: str, content: bytes, readers: Sequence[_Headings]) -> Findings:
    into = Findings()
    form, text = opened(name, content, "table", into)
    if form == "workbook":
        is_table = _workbook(name, content, readers, into)
    elif form == "json":
        is_table = _json(name, text, readers, into)
    else:
        is_table = _separated(name, _RULED_LINE.sub("", text), readers, into)
    if not is_table:
        needs = (
            f"A table of {it.sort.name} needs the headings "
            + ", or ".join(listed([NAME, *sorted(each)]) for each in it.sort.needs[:2])
            + "."
            for it in readers
        )
        raise FileTrouble(
            f"{name} holds no table of moves or species. `import` reads rosters and character "
            "sheets.",
            *needs,
            *into.remarks,
        )
    return into


def _find(grid: Grid, readers: Sequence[_Headings]) -> tuple[int, _Headings] | None:
    """A character's own list of moves has its bonuses in it, and so is no such table."""
    rows = enumerate(islice(grid, 0 if fancy_sheets.kind_of_tab(grid) else HEADINGS_WITHIN))
    return next(((top, it) for top, row in rows for it in readers if it.fit(row)), None)


def _separated(name: str, text: str, readers: Sequence[_Headings], into: Findings) -> bool:
    for separator, start in starts_of(text, HEADINGS_WITHIN).items():
        if found := _find(start, readers):
            read_rows(name, rows_in(text, separator, checked_as=name), *found, into)
            return True
    return False


def _workbook(name: str, content: bytes, readers: Sequence[_Headings], into: Findings) -> bool:
    book = workbooks.tabs(name, content, even_hidden=_FANCY_TABS)
    # Other tabs of a Fancy workbook list moves too, as one character has them.
    wanted, used = [it for it in book if key(it) in _FANCY_TABS] or list(book), []
    for title in wanted:
        if (tab := book[title]) and (found := _find(tab.grid, readers)):
            read_rows(f"{name}, tab {title}", tab.unmerged(found[0]), *found, into)
            used.append(title)
    if others := [f"{it}{'' if book[it] else ' (hidden)'}" for it in book if it not in used]:
        into.remarks.append(f"Tabs of {name} that were not used: {listed(others, most=60)}.")
    return bool(used)


def _json(name: str, text: str, readers: Sequence[_Headings], into: Findings) -> bool:
    try:
        objects = list(_objects(json.loads(text, strict=False), "", readers))
    except (ValueError, RecursionError) as error:
        raise FileTrouble(f"{name} is not JSON: {error}.") from None
    unused = []
    for number, (fields, reader) in enumerate(objects, 1):
        place = f"{name}, row {number}"
        if reader is None:
            into.faults.append(f"{place}: {quoted(flat(fields))} is no move and no species.")
            continue
        names = reader.meanings(list(fields))
        found = (Cell(flat(value), f"field {field}") for field, value in fields.items())
        reader.record(place, zip(names, found, strict=True), into)
        unused += [field for field, it in zip(fields, names, strict=True) if not it]
    name_unused(name, unused, into)
    return any(reader for _, reader in objects)


def _objects(
    value: Any, name: str, readers: Sequence[_Headings]
) -> Iterator[tuple[Any, _Headings | None]]:
    """However they are nested. One that has no name takes the key that it stands under."""
    if isinstance(value, list):
        for each in filter(None, value):
            yield from _objects(each, "", readers)
        return
    fields = value if isinstance(value, dict) else {}
    for reader in readers:
        named = fields if NAME in reader.meanings(list(fields)) else fields | {NAME: name}
        if reader.fit([field for field, it in named.items() if not isinstance(it, dict)]):
            yield named, reader
            return
    inner = {field: it for field, it in fields.items() if isinstance(it, dict | list)}
    if not inner:
        yield value, None
    for field, each in inner.items():
        yield from _objects(each, field, readers)
