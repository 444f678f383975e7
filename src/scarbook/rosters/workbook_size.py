"""How much a workbook would come to in memory, found before it is read.

The reader fills in every cell up to the furthest, copies shared and repeated text into each, and
aborts the whole process if that does not fit.
"""

import re
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZipFile

from scarbook import limits
from scarbook.errors import TooLarge
from scarbook.rosters.records import position_of

_WITH_CELLS = re.compile(r"(^content|sharedstrings|worksheets/[^/]*)\.xml$", re.IGNORECASE)


def check_size(name: str, archive: ZipFile, packed: int) -> None:
    unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > min(limits.UNPACKED, max(limits.FILE, limits.PACKING * packed)):
        raise TooLarge(
            f"{name} unpacks to {unpacked // 2**20:,} MB. The limit is "
            f"{limits.UNPACKED // 2**20} MB, or {limits.PACKING} times the file's own size."
        )
    tally = _Tally(name)
    for part in sorted(
        archive.infolist(), key=lambda it: "sharedstrings" not in it.filename.lower()
    ):
        xml = archive.read(part)  # This fails if the part is larger than it says.
        if b"sheetData" in xml or _WITH_CELLS.search(part.filename):
            tally.read(xml)


class _Tally:
    """Follows the elements of both formats: xlsx has `row` and `c`, and ods has `table-…`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.shared: list[int] = []
        self.cells = self.letters = 0
        self.rows = self.columns = self.row = self.column = 0
        self.row_copies = self.copies = 1
        self.is_index = False
        self.text = ""
        self.length = 0

    def read(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._characters
        parser.Parse(xml, True)

    def _start(self, tag: str, given: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                self.copies, self.length, self.text = 1, 0, ""
                self.is_index = given.get("t") == "s"
                if address := given.get("r"):
                    self.row, self.column = (index + 1 for index in position_of(address))
            case "row":
                self.row, self.column = int(given.get("r", self.row + 1)), 0
            case "table-cell" | "covered-table-cell":
                self.copies = int(given.get("table:number-columns-repeated", 1))
                self.column += self.copies
                self.length = sum(len(it) for key, it in given.items() if "value" in key)
            case "table-row":
                self.row_copies = int(given.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.row_copies, 0
            case "s":
                self.length += int(given.get("text:c", 1))  # A run of spaces.
            case "si":
                self.length = 0
            case "sheetData" | "table":
                self.cells += self.rows * self.columns
                self.rows = self.columns = self.row = 0

    def _characters(self, text: str) -> None:
        self.text, self.length = text.strip() or self.text, self.length + len(text)

    def _end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        if name == "si":
            self.shared.append(self.length)
        elif name in ("c", "table-cell", "covered-table-cell") and self.length:
            with suppress(ValueError, IndexError):
                self.length = self.shared[int(self.text)] if self.is_index else self.length
            self.letters += self.length * self.copies * self.row_copies
            self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
            self._judge()

    def _judge(self) -> None:
        if self.cells + self.rows * self.columns > limits.SHEET_CELLS:
            raise TooLarge(
                f"{self.name} spans more than {limits.SHEET_CELLS:,} cells, which is the limit. "
                "Look for a stray value far to the right or below."
            )
        if self.letters > limits.SHEET_TEXT:
            raise TooLarge(f"{self.name} holds over {limits.SHEET_TEXT:,} characters, the limit.")
