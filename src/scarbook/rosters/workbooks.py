"""The tabs of an xlsx or ods file, if it is of a size to be read."""

import io
import re
import zlib
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError

from scarbook.kernel import limits
from scarbook.kernel.errors import FileTrouble, TooLarge
from scarbook.rosters.records import Grid, as_text

_XLSX_VALUE = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})([0-9]{1,9})["'][^<>]*(?<!/)>"""
)
_ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?/?>")
_ODS_REPEATS = re.compile(rb"""repeated=["']([0-9]{1,12})""")


def tabs(name: str, content: bytes) -> dict[str, Grid]:
    try:
        _check_size(name, content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return {title: _grid(book, title) for title in book.sheet_names}
    except (CalamineError, BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise FileTrouble(
            f"{name} is not a workbook that can be read. Save it again, with no password."
        ) from error


def _grid(book: CalamineWorkbook, title: str) -> Grid:
    sheet = book.get_sheet_by_name(title, load_merged_cells=False)
    # A #REF! must not pass for an empty cell.
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    return [[it.value if isinstance(it, CellError) else as_text(it) for it in row] for row in rows]


def _check_size(name: str, content: bytes) -> None:
    """The reader fills in every cell up to the furthest, and cannot be stopped once it begins."""
    with ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        unpacked = sum(part.file_size for part in parts)
        if unpacked > min(limits.UNPACKED, max(limits.FILE, limits.PACKING * len(content))):
            raise TooLarge(
                f"{name} unpacks to {unpacked // 2**20:,} MB. The limit is "
                f"{limits.UNPACKED // 2**20} MB, or {limits.PACKING} times the file's own size."
            )
        cells = 0
        for part in parts:
            xml = archive.read(part)  # This also fails if the part is larger than it says.
            cells += _ods_cells(xml) if part.filename == "content.xml" else _xlsx_cells(xml)
            if cells > limits.SHEET_CELLS:
                raise TooLarge(
                    f"{name} spans more than {limits.SHEET_CELLS:,} cells, which is the limit. "
                    "Look for a stray value far to the right or below."
                )


def _xlsx_cells(xml: bytes) -> int:
    rows, last = 0, (0, b"")
    for found in _XLSX_VALUE.finditer(xml):
        rows, last = max(rows, int(found[2])), max(last, (len(found[1]), found[1]))
    return rows * sum((letter - 64) * 26**n for n, letter in enumerate(reversed(last[1])))


def _ods_cells(xml: bytes) -> int:
    total = rows = columns = row = column = 0
    for found in _ODS_PART.finditer(xml):
        part, attributes = found[1], found[2] or b""
        repeats = int(many[1]) if (many := _ODS_REPEATS.search(attributes)) else 1
        if part == b"table":
            total, rows, columns, row = total + rows * columns, 0, 0, 0
        elif part == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                rows, columns = row, max(columns, column)
    return total + rows * columns
