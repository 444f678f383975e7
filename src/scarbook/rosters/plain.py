"""A plain roster: a row of headings somewhere near the top, and then a creature a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from scarbook import limits
from scarbook.common.roster import CURRENT_HP, MAX_HP, NAME, Roster
from scarbook.engine.names import key
from scarbook.engine.table import table_is_full
from scarbook.rosters import stat_blocks
from scarbook.rosters.records import Cell, Findings, Record, letters
from scarbook.rosters.stat_blocks import HP_STAT, LEVEL, OTHER_STAT
from scarbook.wording import listed, quoted

HEADINGS_WITHIN = 50
_HP = ("hp", "hitpoints", "health")
_SIGNED = re.compile(r"[%+±]|^\s*-|-\s*$")
_SPECIES = "species"
"""Not a column, but the name of a creature that has no other."""


class RowReader(Protocol):
    """What makes records of the rows under some headings."""

    def meanings(self, headings: Sequence[str]) -> list[str | None]: ...

    def record(
        self, place: str, cells: Iterable[tuple[str | None, Cell]], into: Findings, /
    ) -> set[str]: ...


class Headings:
    """Which of a roster's columns the headings of a file stand for."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.known = dict.fromkeys((_SPECIES, "pokemon"), _SPECIES)
        for column in roster.columns.values():
            for name in (column.name, *column.other_names):
                self.known |= dict.fromkeys(_spellings(name), column.name)
        self.pools = {
            name.removeprefix("current ") for name in roster.columns if "current " in name
        }
        for pool in self.pools - {"hp"}:
            self.known |= dict.fromkeys(_spellings(f"max {pool}"), f"max {pool}")

    def meanings(self, headings: Sequence[str]) -> list[str | None]:
        # `HP %` and `+HP` are not HP, though names match without such signs.
        keys = ["" if _SIGNED.search(it) else key(it[: limits.NAME]) for it in headings]
        names = ["hp" if each in _HP else self.known.get(each) for each in keys]
        if self.roster.has_hp_stat:
            names = stat_blocks.meanings(self.roster, keys, names)
        if HP_STAT in names:
            names = [CURRENT_HP if name == "hp" else name for name in names]
        # A lone `hp` or `mp` is the maximum. Beside a maximum, it is the current value.
        for pool in self.pools:
            lone = f"current {pool}" if f"max {pool}" in names else f"max {pool}"
            names = [lone if name == pool else name for name in names]
        return names

    def find(self, rows: Iterable[Sequence[str]]) -> tuple[int, int]:
        """The index of the row of headings, and how many of them are known; 0 if there is none."""
        for index, row in enumerate(islice(rows, HEADINGS_WITHIN)):
            names = set(self.meanings(row)) - {None}
            if names & {NAME, _SPECIES} and names - {NAME, _SPECIES}:
                return index, len(names)
        return 0, 0

    def record(
        self, place: str, cells: Iterable[tuple[str | None, Cell]], into: Findings
    ) -> set[str]:
        """Gives those of the meanings that it made use of."""
        found: dict[str, Cell] = {}
        record = Record(place, found)
        cells = [(name, record.readable(cell)) for name, cell in cells]
        for name, cell in cells:
            for column, part in self._split(name, cell) if name else ():
                said = found.get(column)
                if said and part.text.strip() and said.text.strip() not in ("", part.text.strip()):
                    record.faults.append(
                        f"{place}: {said.heading} and {part.heading} both give the {column}, as "
                        f"{quoted(said.text)} and {quoted(part.text)}. Keep one of them."
                    )
                elif not said or part.text.strip():
                    found[column] = part
        idle = {_SPECIES}
        species, hp_stat, level = (
            found.pop(_SPECIES, None),
            found.pop(HP_STAT, None),
            found.get(LEVEL),
        )
        if species and not (NAME in found and found[NAME].text.strip()):
            found[NAME] = species
            idle.remove(_SPECIES)
        if hp_stat:
            stat_blocks.work_out_max_hp(record, level, hp_stat, into)
        elif (level or OTHER_STAT in found) and any(
            name == MAX_HP and _is_lone_hp(it) for name, it in cells
        ):
            stat_blocks.refuse_hp_stat(self.roster, record, level, into)
        into.records.append(record)
        if len(into.records) > limits.CREATURES:
            raise table_is_full()
        return {name for name, _ in cells if name} - idle

    def _split(self, name: str, cell: Cell) -> Iterator[tuple[str, Cell]]:
        """`12/40` is both the current value and the maximum."""
        prefix, _, pool = name.partition(" ")
        if prefix not in ("max", "current") or pool not in self.pools:
            yield name, cell
            return
        most = MAX_HP if pool == "hp" else pool
        if both := re.fullmatch(r"([^/A-Za-z]+)/([^/]+)", cell.text):
            yield f"current {pool}", Cell(both[1].strip(), cell.heading)
            yield most, Cell(both[2].strip(), cell.heading)
        else:
            yield (most if prefix == "max" else name), cell


def name_unused(place: str, headings: Iterable[str], into: Findings) -> None:
    if names := [quoted(each.strip()) for each in dict.fromkeys(headings) if each.strip()]:
        into.remarks.append(f"Columns of {place} that were not used: {listed(names, most=60)}.")


def _is_lone_hp(cell: Cell) -> bool:
    return "/" not in cell.text and cell.key in _HP


def _spellings(name: str) -> Iterator[str]:
    yield key(name)
    for word, short in (("max", ("max", "maximum")), ("current", ("current", "cur", "curr"))):
        if name.startswith(f"{word} "):
            rest = name.removeprefix(f"{word} ")
            yield from (key(it) for each in short for it in (each + rest, rest + each))


def _is_totals(row: Iterable[str]) -> bool:
    words = [cell.strip().lower() for cell in row if re.search(r"[^\d\s.,+-]", cell)]
    return words in (["total"], ["totals"], ["total:"], ["sum"])


def read_rows(
    place: str, rows: Iterable[Sequence[str]], top: int, headings: RowReader, into: Findings
) -> None:
    """`top` is the index of the row of headings."""
    numbered = islice(enumerate(rows, 1), top, None)
    _, head = next(numbered)
    names = headings.meanings(head)
    used = [
        (n, name, f"column {letters(n)} ({head[n].strip()})", key(head[n]))
        for n, name in enumerate(names)
        if name
    ]
    of_use: set[str] = set()
    strays: dict[str, None] = {}
    untitled = {n for n, it in enumerate(head) if not it.strip()}
    for number, row in numbered:
        where = f"{place}, row {number}"
        filled = [n for n, it in enumerate(row) if it and it.strip()]
        if not filled or list(row) == list(head):
            continue
        if _is_totals(row[n] for n in filled):
            into.remarks.append(f"{where} is a row of totals, and was left out.")
        elif filled[-1] >= len(head):
            into.faults.append(f"{where} has more cells than headings. Is a quote missing?")
        else:
            strays |= dict.fromkeys(f"column {letters(n)}" for n in filled if n in untitled)
            cells = (
                (name, Cell(row[n] if n < len(row) else "", *about)) for n, name, *about in used
            )
            of_use |= headings.record(where, cells, into)
    unused = (heading for name, heading in zip(names, head, strict=True) if name not in of_use)
    name_unused(place, [*unused, *strays], into)
