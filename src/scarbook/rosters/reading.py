"""From a file's bytes to the records in it, by the file's ending and its own shape."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath
from typing import Any

from scarbook.files import decoded
from scarbook.kernel.errors import FileTrouble
from scarbook.rosters import character_sheets, workbooks
from scarbook.rosters.plain import HEADINGS_WITHIN, Headings, read_rows
from scarbook.rosters.records import Cell, Findings, as_text

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_JSON = (".json", ".pokemon", ".trainer")
_TEXT = (".csv", ".tsv", ".tab", ".txt")
_SEPARATORS = ",;\t|"
_DEFUSED = re.compile(r"^'(?='*[=+\-@])")


def read(name: str, content: bytes, headings: Headings, into: Findings) -> None:
    ending = PurePath(name).suffix.lower()
    if ending in _WORKBOOKS:
        _workbook(name, content, headings, into)
    elif ending in _JSON + _TEXT:
        text = decoded(content, name)
        is_json = ending in _JSON or (ending == ".txt" and text.lstrip().startswith(("{", "[")))
        (_json if is_json else _separated)(name, text, headings, into)
    else:
        raise FileTrouble(f"{name} is not a roster: save it as .csv, .tsv, .xlsx, .ods or .json.")


def _no_headings(name: str) -> FileTrouble:
    return FileTrouble(
        f"{name} has no row of headings in its first {HEADINGS_WITHIN} rows. "
        "A roster needs at least `name` and `max hp`."
    )


def _workbook(name: str, content: bytes, headings: Headings, into: Findings) -> None:
    tabs = {f"{name}, tab {title}": grid for title, grid in workbooks.tabs(name, content).items()}
    sheets = {place: character_sheets.fancy_tab(place, grid) for place, grid in tabs.items()}
    # The other tabs of a Fancy workbook list every species, under headings like a roster's.
    if fancy := {place: record for place, record in sheets.items() if record}:
        character_sheets.read_fancy_workbook(fancy, into)
        return
    tops = {place: headings.find(grid) for place, grid in tabs.items()}
    if not any(known for _, known in tops.values()):
        raise _no_headings(name)
    for place, (top, known) in tops.items():
        if known:
            read_rows(place, tabs[place], top, headings, into)
        elif tabs[place]:
            into.remarks.append(f"{place} has no roster, and was not used.")


def _separated(name: str, text: str, headings: Headings, into: Findings) -> None:
    def rows(separator: str, *, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        read = 0
        try:
            for read, row in enumerate(reader, 1):  # noqa: B007
                yield [_DEFUSED.sub("", cell) if cell[:1] == "'" else cell for cell in row]
        except csv.Error:
            if strict:
                raise FileTrouble(
                    f"{name}, row {read + 1}: a quote is out of place, or a cell too long."
                ) from None

    starts = {it: list(islice(rows(it), HEADINGS_WITHIN)) for it in _SEPARATORS}
    for start in starts.values():
        if record := character_sheets.fancy_tab(name, start):
            into.records.append(record)
            return
    separator = max(starts, key=lambda it: headings.find(starts[it])[1])
    top, known = headings.find(starts[separator])
    if not known:
        raise _no_headings(name)
    read_rows(name, rows(separator, strict=True), top, headings, into)


def _json(name: str, text: str, headings: Headings, into: Findings) -> None:
    try:
        creatures = _creatures(json.loads(text, strict=False), headings)
    except (ValueError, RecursionError) as error:
        raise FileTrouble(f"{name} is not JSON: {error}.") from None
    if not isinstance(creatures, list) or not all(isinstance(it, dict) for it in creatures):
        raise FileTrouble(f"{name} should hold a list of creatures, each an object.")
    unused: list[str] = []
    for number, fields in enumerate(creatures, 1):
        place = name if len(creatures) == 1 else f"{name}, row {number}"
        if character_sheets.is_roll20(fields):
            character_sheets.read_roll20(place, fields, into)
        elif fields:
            names = headings.meanings(list(fields))
            cells = (Cell(_flat(value), f"field {field}") for field, value in fields.items())
            headings.record(place, zip(names, cells, strict=True), into)
            unused += [field for field, it in zip(fields, names, strict=True) if not it]
    headings.unused(name, unused, into)


def _creatures(whole: Any, headings: Headings) -> Any:
    """A list, one creature, a list under some key, or creatures under their names."""
    if not isinstance(whole, dict) or character_sheets.is_roll20(whole):
        return whole if not isinstance(whole, dict) else [whole]
    lists = [it for it in whole.values() if isinstance(it, list) and it and isinstance(it[0], dict)]
    if lists and not headings.find([list(whole)])[1]:
        return [creature for each in lists for creature in each]
    if whole and all(isinstance(it, dict) for it in whole.values()):
        return [{"name": name, **fields} for name, fields in whole.items()]
    return [whole]


def _flat(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{label} {as_text(each)}" for label, each in value.items()]
    return "\n".join(map(as_text, value)) if isinstance(value, list) else as_text(value)
