"""The rows of text whose cells stand apart by commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from scarbook import limits
from scarbook.errors import FileTrouble
from scarbook.rosters.records import Grid

_SEPARATORS = ",;\t|"
_DEFUSED = re.compile(r"^'(?='*[=+\-@])")


def starts_of(text: str, length: int) -> dict[str, Grid]:
    """Its first rows as each separator would make them, to tell which one it has."""
    return {it: list(islice(rows_in(text, it), length)) for it in _SEPARATORS}


def rows_in(text: str, separator: str, checked_as: str = "") -> Iterator[list[str]]:
    """With the file's name, a quote that is not closed is refused."""
    name, strict, read = checked_as, bool(checked_as), 0
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE))
    lines = io.StringIO(_requoted(text, separator) if strict else text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for read, row in enumerate(reader, 1):
            if strict and separator == "\t" and any("\t" in it and "\n" in it for it in row):
                raise FileTrouble(f"{name}, row {read}: a quote is not closed within its row.")
            yield [_DEFUSED.sub("", cell) if cell[:1] == "'" else cell for cell in row]
    except csv.Error:
        if strict:
            raise FileTrouble(f"{name}, row {read + 1}: a quote is never closed.") from None


def _requoted(text: str, separator: str) -> str:
    """A cell that only begins with a quotation, as in `"Sparky" to friends`, is read as typed."""
    text_of_cell = rf"[^{re.escape(separator)}\r\n]"
    quoted = rf'("(?:[^"]|"")*+") *(?!{text_of_cell})'
    cell = re.compile(rf'(?<!{text_of_cell}) *+(?:{quoted}|("[^"\r\n]*+"{text_of_cell}*))')
    return cell.sub(lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)
