"""What is found in a file, before the game's columns have judged it."""

import re

from msgspec import Struct

from scarbook.common.roster import NAME
from scarbook.wording import quoted

Grid = list[list[str]]
Position = tuple[int, int]
"""A row and a column, from 0."""


class Unreadable(str):
    """What a workbook's cell shows in place of a value. It must not pass for text."""

    why = "The spreadsheet could not work it out. Mend the formula, or type the value."


class BareFormula(Unreadable):
    why = (
        "The file holds this formula without its result. Open it in a spreadsheet and save it "
        "again, or type the value."
    )


class Cell(Struct, frozen=True):
    text: str
    heading: str
    """Where it is within its record, as the file has it: `column C (Spd)`."""
    key: str = ""
    """That of its heading, in a plain roster."""


class Record(Struct):
    """One creature: by the name of a roster's column, the cell for it."""

    place: str
    cells: dict[str, Cell]
    faults: list[str] = []
    remarks: list[str] = []
    """Like its faults, they count only if this creature is taken."""

    @property
    def name(self) -> str:
        return " ".join(self.cells[NAME].text.split()) if NAME in self.cells else ""

    def readable(self, cell: Cell) -> Cell:
        """One that is not is a fault, and is emptied so that it is not a second one."""
        if not isinstance(cell.text, Unreadable):
            return cell
        self.faults.append(self.fault(cell, cell.text.why))
        return Cell("", cell.heading)

    def fault(self, cell: Cell, why: object) -> str:
        return f"{self.place}, {cell.heading}: {quoted(cell.text)}. {why}"


class Findings(Struct):
    """Of one file."""

    records: list[Record] = []
    faults: list[str] = []
    remarks: list[str] = []
    verdict: str = ""
    """Why the whole file cannot be used, which then stands in for the faults of its cells."""

    def refuse_file(self, why: str) -> None:
        """`why` follows the file's name."""
        self.verdict = self.verdict or why


def letters(index: int) -> str:
    """A column's letters, from 0."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def address_of(position: Position) -> str:
    return f"{letters(position[1])}{position[0] + 1}"


def position_of(address: str) -> Position:
    if not (found := re.fullmatch(r"([A-Z]{1,9})([0-9]+)", address.upper())):
        raise ValueError(address)
    column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(found[1])))
    return int(found[2]) - 1, column - 1


def as_text(value: object) -> str:
    """A cell of a workbook, or a value of JSON, as it would be typed."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
