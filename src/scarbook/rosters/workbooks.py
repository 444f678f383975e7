"""The tabs of an xlsx or ods file, if it is of a size to be read."""

import io
import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError

from scarbook.kernel.errors import FileTrouble
from scarbook.rosters.records import Grid, as_text
from scarbook.rosters.workbook_size import check_size

_UNREADABLE = (
    CalamineError,
    BadZipFile,
    ExpatError,
    zlib.error,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)


def tabs(name: str, content: bytes) -> dict[str, Grid]:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            check_size(name, archive, len(content))
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return {title: _grid(book, title) for title in book.sheet_names}
    except _UNREADABLE as error:
        raise FileTrouble(
            f"{name} is not a workbook that can be read. Save it again, with no password."
        ) from error


def _grid(book: CalamineWorkbook, title: str) -> Grid:
    sheet = book.get_sheet_by_name(title, load_merged_cells=False)
    # A #REF! must not pass for an empty cell.
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    return [[it.value if isinstance(it, CellError) else as_text(it) for it in row] for row in rows]
