"""What the workbook reader does not tell of a tab, from the XML of an xlsx or ods file."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from msgspec import Struct

from scarbook.rosters.records import Position, position_of

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_MOST_DAYS = 999_999_999


class Span(Struct, frozen=True):
    """A cell that is merged with those below it."""

    column: int
    first_row: int
    last_row: int


class Layout(Struct):
    """Rows and columns count from 0."""

    spans: list[Span] = []
    hidden_rows: list[range] = []
    bare_formulas: dict[Position, str] = {}
    """Those that were saved without their result, which the reader takes for empty cells."""
    vast: dict[Position, float] = {}
    """Numbers with a format, which are too large if that format is a date or a time."""


def layouts(archive: ZipFile) -> dict[str, Layout]:
    """By the title of each tab."""
    if "content.xml" in archive.namelist():
        tabs = ElementTree.fromstring(archive.read("content.xml")).iter(f"{_TABLE}table")
        found = {tab.get(f"{_TABLE}name", ""): _of_ods(tab) for tab in tabs}
    else:
        found = {title: _of_xlsx(archive, part) for title, part in _parts_of_xlsx(archive)}
    return defaultdict(Layout, found)


def _of_ods(tab: Element) -> Layout:
    layout, row = Layout(), 0
    for cells in tab.iter(f"{_TABLE}table-row"):
        column, copies = 0, int(cells.get(f"{_TABLE}number-rows-repeated", 1))
        if cells.get(f"{_TABLE}visibility", "visible") != "visible":
            layout.hidden_rows.append(range(row, row + copies))
        for cell in cells:
            if (rows := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                layout.spans.append(Span(column, row, row + rows - 1))
            formula = cell.get(f"{_TABLE}formula")
            if formula and not cell.get(_VALUE_TYPE) and not len(cell):
                layout.bare_formulas[row, column] = formula.removeprefix("of:")
            column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        row += copies
    return layout


def _parts_of_xlsx(archive: ZipFile) -> Iterator[tuple[str, str]]:
    """Each tab's title, and the part of the file that holds its cells."""
    parts = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
    links = ElementTree.fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    for tab in ElementTree.fromstring(archive.read(parts["xl/workbook.xml"])).iterfind(
        ".//{*}sheet"
    ):
        link = next((value for name, value in tab.items() if name.endswith("}id")), None)
        if part := parts.get(str(PurePosixPath("/xl", targets.get(link, "")))[1:]):
            yield tab.get("name", ""), part


def _of_xlsx(archive: ZipFile, part: str) -> Layout:
    layout, row = Layout(), -1
    with archive.open(part) as xml:
        for _, element in ElementTree.iterparse(xml):
            tag = element.tag.rpartition("}")[2]
            if tag == "row":
                row = int(element.get("r", row + 2)) - 1
                _note_xlsx_row(layout, row, element)
                element.clear()
            elif tag == "mergeCell" and ":" in (corners := element.get("ref", "")):
                (first, column), (last, _) = map(position_of, corners.split(":"))
                layout.spans.append(Span(column, first, last))
    return layout


def _note_xlsx_row(layout: Layout, row: int, cells: Element) -> None:
    if cells.get("hidden") in ("1", "true"):
        layout.hidden_rows.append(range(row, row + 1))
    column = -1
    for cell in cells:
        column = position_of(address)[1] if (address := cell.get("r")) else column + 1
        parts = {it.tag.rpartition("}")[2]: it.text or "" for it in cell}
        value, kind = parts.get("v"), cell.get("t", "n")
        # Empty text is a result too.
        if "f" in parts and not (value or "is" in parts or (value == "" and kind == "str")):
            layout.bare_formulas[row, column] = f"={parts['f']}"
        elif value and kind == "n" and cell.get("s", "0") != "0" and abs(float(value)) > _MOST_DAYS:
            layout.vast[row, column] = float(value)
