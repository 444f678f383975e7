"""The tabs of an xlsx or ods file, if it is of a size to be read."""

import io
import zlib
from collections.abc import Collection
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from msgspec import Struct
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from scarbook import limits
from scarbook.engine.names import key
from scarbook.errors import FileTrouble
from scarbook.rosters.records import BareFormula, Grid, Unreadable, address_of, as_text
from scarbook.rosters.workbook_layout import Layout, layouts
from scarbook.rosters.workbook_size import check_size
from scarbook.wording import listed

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

_READER_ABORTS_UNDER = -(10**11)
"""Days. The reader raises no ordinary error over such a date, so it is never shown one."""


class Tab(Struct, frozen=True):
    grid: Grid
    layout: Layout

    def hidden_rows(self, top: int) -> list[int]:
        """The numbers of those under the headings that hold anything."""
        end = len(self.grid)
        rows = (row for it in self.layout.hidden_rows for row in range(it.start, min(it.stop, end)))
        return [row + 1 for row in rows if row > top and any(self.grid[row])]

    def unmerged(self, top: int) -> Grid:
        """Under the headings, a merged cell counts for every row that it covers."""
        grid, reached = [list(row) for row in self.grid], dict[int, int]()
        for span in sorted(self.layout.spans, key=lambda it: it.first_row):
            if span.first_row <= reached.get(span.column, top):
                continue
            reached[span.column] = span.last_row
            for row in grid[span.first_row + 1 : span.last_row + 1]:
                if span.column < len(row):
                    row[span.column] = grid[span.first_row][span.column]
        # A row with nothing of its own only makes the one above it taller.
        return [row if any(own) else own for row, own in zip(grid, self.grid, strict=True)]


def tabs(name: str, content: bytes, even_hidden: Collection[str] = ()) -> dict[str, Tab | None]:
    """None stands for a hidden one, unless the key of its title is asked for."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            check_size(name, archive, len(content))
            by_title = layouts(archive)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return {
                it.name: _tab(name, book, it.name, by_title[it.name])
                if it.visible == SheetVisibleEnum.Visible or key(it.name) in even_hidden
                else None
                for it in book.sheets_metadata
            }
    except _UNREADABLE as error:
        raise FileTrouble(
            f"{name} is not a workbook that can be read. Save it again, with no password."
        ) from error


def _tab(name: str, book: CalamineWorkbook, title: str, layout: Layout) -> Tab:
    if any(number < _READER_ABORTS_UNDER for number in layout.vast.values()):
        raise _absurd_date(name, title, layout)
    sheet = book.get_sheet_by_name(title, load_merged_cells=False)
    try:
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except OverflowError:
        raise _absurd_date(name, title, layout) from None
    grid: Grid = [
        [Unreadable(it.value) if isinstance(it, CellError) else as_text(it) for it in row]
        for row in rows
    ]
    # The reader stops at the last value, and rows of nothing but formulas may follow it.
    width, height = len(grid[0]) if grid else 0, len(grid) + limits.CREATURES
    for (row, column), formula in layout.bare_formulas.items():
        if row < height and column < width:
            grid += [[""] * width for _ in range(len(grid), row + 1)]
            grid[row][column] = BareFormula(formula)
    return Tab(grid, layout)


def _absurd_date(name: str, title: str, layout: Layout) -> FileTrouble:
    suspects = listed(map(address_of, layout.vast), "or")
    return FileTrouble(
        f"{name}, tab {title}{suspects and f', cell {suspects}'}: a date or a time is far beyond "
        "any calendar. Correct it, or format it as a plain number."
    )
