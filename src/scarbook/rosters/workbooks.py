"""The tabs of an xlsx or ods file, if it is of a size to be read."""

import io
import zlib
from collections import defaultdict
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from msgspec import Struct
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from scarbook.errors import FileTrouble
from scarbook.rosters.records import Grid, as_text
from scarbook.rosters.workbook_size import check_size

_UNREADABLE = (
    CalamineError,
    BadZipFile,
    ExpatError,
    ElementTree.ParseError,
    zlib.error,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)


_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Span(Struct, frozen=True):
    """A cell that is merged with those below it."""

    column: int
    first_row: int
    last_row: int


class Tab(Struct, frozen=True):
    grid: Grid
    spans: list[Span]

    def unmerged(self, top: int) -> Grid:
        """Under the headings, a merged cell counts for every row that it covers."""
        grid, reached = [list(row) for row in self.grid], dict[int, int]()
        for span in sorted(self.spans, key=lambda it: it.first_row):
            if span.first_row <= reached.get(span.column, top):
                continue
            reached[span.column] = span.last_row
            for row in grid[span.first_row + 1 : span.last_row + 1]:
                if span.column < len(row):
                    row[span.column] = grid[span.first_row][span.column]
        # A row with nothing of its own only makes the one above it taller.
        return [row if any(own) else own for row, own in zip(grid, self.grid, strict=True)]


def tabs(name: str, content: bytes) -> dict[str, Tab | None]:
    """None stands for a hidden one."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            check_size(name, archive, len(content))
            ods = _ods_spans(archive) if "content.xml" in archive.namelist() else None
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return {
                it.name: _tab(book, it.name, ods)
                if it.visible == SheetVisibleEnum.Visible
                else None
                for it in book.sheets_metadata
            }
    except _UNREADABLE as error:
        raise FileTrouble(
            f"{name} is not a workbook that can be read. Save it again, with no password."
        ) from error


def _tab(book: CalamineWorkbook, title: str, ods: dict[str, list[Span]] | None) -> Tab:
    sheet = book.get_sheet_by_name(title, load_merged_cells=ods is None)
    # A #REF! must not pass for an empty cell.
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    grid = [[it.value if isinstance(it, CellError) else as_text(it) for it in row] for row in rows]
    if ods is not None:
        return Tab(grid, ods.get(title, []))
    merged = sheet.merged_cell_ranges
    return Tab(grid, [Span(column, first, last) for (first, column), (last, _) in merged])


def _ods_spans(archive: ZipFile) -> dict[str, list[Span]]:
    """By tab. The workbook reader gives these only for xlsx."""
    spans: dict[str, list[Span]] = defaultdict(list)
    for tab in ElementTree.fromstring(archive.read("content.xml")).iter(f"{_ODS}table"):
        row = 0
        for cells in tab.iter(f"{_ODS}table-row"):
            column = 0
            for cell in cells:
                if (rows := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    spans[tab.get(f"{_ODS}name", "")].append(Span(column, row, row + rows - 1))
                column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            row += int(cells.get(f"{_ODS}number-rows-repeated", 1))
    return spans
