"""What is found in a file, before the game's columns have judged it."""

from msgspec import Struct

from scarbook.wording import quoted

Grid = list[list[str]]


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


def as_text(value: object) -> str:
    """A cell of a workbook, or a value of JSON, as it would be typed."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
