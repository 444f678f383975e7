"""From a file's bytes to the records in it, by the file's ending and its own shape."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath

from scarbook import limits
from scarbook.errors import FileTrouble
from scarbook.files import decoded
from scarbook.rosters import fancy_sheets, workbooks
from scarbook.rosters.nested import read_json
from scarbook.rosters.odyssey_blocks import has_stat_blocks, read_stat_blocks
from scarbook.rosters.plain import HEADINGS_WITHIN, Headings, read_rows
from scarbook.rosters.records import Findings
from scarbook.wording import listed

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_JSON = (".json", ".pokemon", ".trainer")
_TEXT = (".csv", ".tsv", ".tab", ".txt")
_MARKDOWN = (".md", ".markdown")
_SEPARATORS = ",;\t|"
_DEFUSED = re.compile(r"^'(?='*[=+\-@])")


def read(name: str, content: bytes, headings: Headings) -> Findings:
    ending, into = PurePath(name).suffix.lower(), Findings()
    if ending in _WORKBOOKS:
        _workbook(name, content, headings, into)
    elif ending in _JSON + _TEXT + _MARKDOWN:
        text, into.remarks = decoded(content, name)
        is_json = ending in _JSON or (ending == ".txt" and text.lstrip().startswith(("{", "[")))
        if is_json:
            read_json(name, text, headings, into)
        elif has_stat_blocks(text):
            read_stat_blocks(name, text, headings, into)
        elif ending in _MARKDOWN:
            raise FileTrouble(
                f"{name} holds no stat block, with a table of HP, Shell and Action Points."
            )
        else:
            _separated(name, text, headings, into)
    else:
        raise FileTrouble(
            f"{name} is not a roster: save it as .csv, .tsv, .xlsx, .ods, .json or .md."
        )
    return into


def _no_headings(name: str, *more: str) -> FileTrouble:
    return FileTrouble(
        f"{name} is not a roster: it has no row of headings, with at least `name` and `max hp`, "
        f"in its first {HEADINGS_WITHIN} rows.",
        *more,
    )


def _workbook(name: str, content: bytes, headings: Headings, into: Findings) -> None:
    book = workbooks.tabs(name, content)
    if hidden := [title for title, tab in book.items() if tab is None]:
        into.remarks.append(f"Hidden tabs of {name} that were left out: {listed(hidden, most=60)}.")
    tabs = {f"{name}, tab {title}": tab for title, tab in book.items() if tab}
    # The other tabs of a Fancy workbook list every species, under headings like a roster's.
    if fancy := {place: tab for place, tab in tabs.items() if fancy_sheets.kind_of_tab(tab.grid)}:
        records = [fancy_sheets.read_tab(it, fancy[it].grid, headings.roster) for it in fancy]
        fancy_sheets.read_workbook(records, into)
        if others := [place.rpartition(", tab ")[2] for place in tabs if place not in fancy]:
            into.remarks.append(f"Tabs of {name} that were not used: {listed(others, most=60)}.")
        return
    tops = {place: headings.find(tab.grid) for place, tab in tabs.items()}
    if not any(known for _, known in tops.values()):
        raise _no_headings(name, *into.remarks)
    for place, (top, known) in tops.items():
        if known:
            read_rows(place, tabs[place].unmerged(top), top, headings, into)
            if unseen := listed(map(str, tabs[place].hidden_rows(top)), most=60):
                into.remarks.append(
                    f"Hidden rows of {place} that were read all the same: {unseen}."
                )
        elif tabs[place].grid:
            into.remarks.append(f"{place} has no roster, and was not used.")


def _requoted(text: str, separator: str) -> str:
    """A cell that only begins with a quotation, as in `"Sparky" to friends`, is read as typed."""
    text_of_cell = rf"[^{re.escape(separator)}\r\n]"
    quoted = rf'("(?:[^"]|"")*+") *(?!{text_of_cell})'
    cell = re.compile(rf'(?<!{text_of_cell}) *+(?:{quoted}|("[^"\r\n]*+"{text_of_cell}*))')
    return cell.sub(lambda found: found[1] or '"' + found[2].replace('"', '""') + '"', text)


def _separated(name: str, text: str, headings: Headings, into: Findings) -> None:
    def rows(separator: str, *, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(_requoted(text, separator) if strict else text, newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        read = 0
        try:
            for read, row in enumerate(reader, 1):
                if strict and separator == "\t" and any("\t" in it and "\n" in it for it in row):
                    raise FileTrouble(f"{name}, row {read}: a quote is not closed within its row.")
                yield [_DEFUSED.sub("", cell) if cell[:1] == "'" else cell for cell in row]
        except csv.Error:
            if strict:
                raise FileTrouble(f"{name}, row {read + 1}: a quote is never closed.") from None

    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE))
    starts = {it: list(islice(rows(it), HEADINGS_WITHIN)) for it in _SEPARATORS}
    for separator, start in starts.items():
        if fancy_sheets.kind_of_tab(start):
            into.records.append(fancy_sheets.read_tab(name, list(rows(separator)), headings.roster))
            return
    separator = max(starts, key=lambda it: headings.find(starts[it])[1])
    top, known = headings.find(starts[separator])
    if not known:
        raise _no_headings(name)
    read_rows(name, rows(separator, strict=True), top, headings, into)
