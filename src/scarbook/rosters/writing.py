"""The table as a roster file that `import` reads back."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import json

from scarbook import limits
from scarbook.common.roster import Roster, Value
from scarbook.engine.table import Table
from scarbook.errors import Refused, TooLarge
from scarbook.wording import listed

Rows = list[Sequence[Value]]

_FORMULA = re.compile(r"^(?='*[=+\-@])")


def _typed(value: Value) -> str | int:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _separated(rows: Rows, separator: str) -> bytes:
    """A leading apostrophe keeps a spreadsheet from running a cell; the mark tells it UTF-8."""
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_FORMULA.sub("'", it) if isinstance(it, str) else _typed(it) for it in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: Rows) -> bytes:
    from openpyxl import Workbook  # Slow to import, and needed only here.

    book, content = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "B2"
    sheet.column_dimensions["A"].width = 22
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(map(_typed, row), 1):
            if isinstance(value, int):
                sheet.cell(number, column, value)
            elif value:
                # The format spells special characters as _x0041_, so such text needs escaping.
                text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
                if len(text.encode("utf-16-le")) > 2 * limits.XLSX_CELL:
                    raise TooLarge(
                        f"{row[0]}'s {rows[0][column - 1]} do not fit into a workbook's cell of "
                        f"{limits.XLSX_CELL:,} characters. Export as .csv or .json instead."
                    )
                cell = sheet.cell(number, column, text)
                cell.data_type, cell.number_format = "s", "@"
    book.save(content)
    return content.getvalue()


def _json(rows: Rows) -> bytes:
    creatures = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    return json.format(json.encode(creatures)) + b"\n"


_WRITERS: dict[str, Callable[[Rows], bytes]] = {
    ".csv": partial(_separated, separator=","),
    ".tsv": partial(_separated, separator="\t"),
    ".xlsx": _workbook,
    ".json": _json,
}


def written(roster: Roster, table: Table[Any], ending: str) -> bytes:
    if ending.lower() not in _WRITERS:
        raise Refused(f"A roster is written as {listed(_WRITERS, 'or')}. End the name with one.")
    columns = [it for it in roster.columns.values() if it.is_exported]
    rows: Rows = [[column.get(table, creature) for column in columns] for creature in table]
    content = _WRITERS[ending.lower()]([[it.name for it in columns], *rows])
    if len(content) > limits.FILE:
        raise TooLarge(
            f"That roster would be over {limits.FILE // 2**20} MB, which `import` does not read. "
            "`backup` keeps everything."
        )
    return content
