"""Which of the creatures in some files are taken, and under what names."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import count

from scarbook.common.roster import NAME, OWNER, STATUSES, renamed
from scarbook.engine.names import spelling, starts_with, without_number
from scarbook.errors import NotUnderstood, Refused
from scarbook.rosters.records import Cell, Findings, Record
from scarbook.wording import listed, quoted


def names_in(files: Sequence[Findings]) -> list[str]:
    names = {spelling(it.name): it.name for file in files for it in file.records if it.name}
    return list(names.values())


def keep_only(files: Sequence[Findings], words: Sequence[str]) -> None:
    names = {spelling(name): name for name in names_in(files)}
    wanted = {spelling(names.get(spelling(word)) or _begun(names.values(), word)) for word in words}
    for file in files:
        file.records = [it for it in file.records if spelling(it.name) in wanted]


def _begun(names: Collection[str], word: str) -> str:
    fitting = [name for name in names if starts_with(name, word)]
    if len(fitting) > 1:
        raise Refused(f"{quoted(word)} could be {listed(fitting, 'or')}. Type more of the name.")
    if not fitting:
        raise Refused(f"Nobody to import is called {quoted(word)}. There are {listed(names)}.")
    return fitting[0]


def skip(file: Findings, at_table: Collection[str]) -> None:
    if skipped := [it.name for it in file.records if spelling(it.name) in at_table]:
        file.remarks.append(f"Left as they are at the table: {listed(skipped, most=60)}.")
    file.records = [it for it in file.records if spelling(it.name) not in at_table]


def number(files: Sequence[Findings], at_table: Collection[str]) -> None:
    """One whose name is in use gets a number. Those that its file gives it go with it."""
    in_use, not_free = set(at_table), {*at_table, *map(spelling, names_in(files))}
    numbered: dict[str, Iterator[str]] = {}
    for file in files:
        known_as: dict[str, str] = {}
        for record in (it for it in file.records if it.name):
            old = record.name
            if spelling(old) in in_use:
                stem = without_number(old)
                names = numbered.setdefault(stem, _from_two(stem))
                new = next(it for it in names if spelling(it) not in not_free)
                record.cells[NAME] = Cell(new, record.cells[NAME].heading)
                record.remarks.append(f"{old} is added as {new}, since its name is in use.")
                not_free.add(spelling(new))
            in_use.add(spelling(old))
            known_as.setdefault(spelling(old), record.name)
        for record in file.records:
            _follow(record, known_as)


def _from_two(stem: str) -> Iterator[str]:
    return (f"{stem} {number}" for number in count(2))


def _follow(record: Record, known_as: dict[str, str]) -> None:
    naming = {it: record.cells[it].text for it in (OWNER, STATUSES) if it in record.cells}
    with suppress(NotUnderstood):  # It is reported when the cell is read.
        for column, text in renamed(naming, known_as).items():
            record.cells[column] = Cell(text, record.cells[column].heading)
