"""From a file's bytes to the records in it, by the file's ending and its own shape."""

from pathlib import PurePath
from typing import Literal

from scarbook.errors import FileTrouble
from scarbook.files import decoded
from scarbook.rosters import fancy_sheets, workbooks
from scarbook.rosters.nested import read_json
from scarbook.rosters.odyssey_blocks import has_stat_blocks, read_stat_blocks
from scarbook.rosters.plain import HEADINGS_WITHIN, Headings, read_rows
from scarbook.rosters.records import Findings
from scarbook.rosters.separated import rows_in, starts_of
from scarbook.wording import listed

Format = Literal["workbook", "json", "text", "markdown"]
_ENDINGS: dict[Format, tuple[str, ...]] = {
    "workbook": (".xlsx", ".xlsm", ".ods"),
    "json": (".json", ".pokemon", ".trainer"),
    "text": (".csv", ".tsv", ".tab", ".txt"),
    "markdown": (".md", ".markdown"),
}


def opened(name: str, content: bytes, what: str, into: Findings) -> tuple[Format, str]:
    """Its format, and its text unless it is a workbook."""
    ending = PurePath(name).suffix.lower()
    form = next((it for it, endings in _ENDINGS.items() if ending in endings), None)
    if form is None:
        raise FileTrouble(
            f"{name} is not a {what}: save it as .csv, .tsv, .xlsx, .ods, .json or .md."
        )
    if form == "workbook":
        return form, ""
    text, into.remarks = decoded(content, name)
    return "json" if ending == ".txt" and text.lstrip().startswith(("{", "[")) else form, text


def read(name: str, content: bytes, headings: Headings) -> Findings:
    into = Findings()
    form, text = opened(name, content, "roster", into)
    if form == "workbook":
        _workbook(name, content, headings, into)
    elif form == "json":
        read_json(name, text, headings, into)
    elif has_stat_blocks(text):
        read_stat_blocks(name, text, headings, into)
    elif form == "markdown":
        raise FileTrouble(
            f"{name} holds no stat block, with a table of HP, Shell and Action Points."
        )
    else:
        _separated(name, text, headings, into)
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


def _separated(name: str, text: str, headings: Headings, into: Findings) -> None:
    starts = starts_of(text, HEADINGS_WITHIN)
    for separator, start in starts.items():
        if fancy_sheets.kind_of_tab(start):
            grid = list(rows_in(text, separator))
            into.records.append(fancy_sheets.read_tab(name, grid, headings.roster))
            return
    separator = max(starts, key=lambda it: headings.find(starts[it])[1])
    top, known = headings.find(starts[separator])
    if not known:
        raise _no_headings(name)
    read_rows(name, rows_in(text, separator, checked_as=name), top, headings, into)
