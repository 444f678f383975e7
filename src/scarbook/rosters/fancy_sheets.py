"""The PTU community's "Fancy" spreadsheet. People add rows and columns, so labels lead the way."""

from collections.abc import Iterator, Sequence

from scarbook import limits
from scarbook.common.roster import CURRENT_HP, MAX_HP, NAME, OWNER, Roster
from scarbook.engine.names import key
from scarbook.rosters.plain import HEADINGS_WITHIN
from scarbook.rosters.records import Cell, Findings, Grid, Position, Record, address_of
from scarbook.rosters.sheet_moves import add_moves
from scarbook.wording import listed, quoted

_STATS = {
    "attack": "ATK",
    "defense": "DEF",
    "special attack": "SATK",
    "special defense": "SDEF",
    "speed": "SPD",
}
_OF_A_POKEMON = {MAX_HP: "Max HP", CURRENT_HP: "Current HP", "injuries": "Injuries"}
_OF_A_TRAINER = {NAME: "Name", MAX_HP: "Max HP", "injuries": "Current Injuries", "level": "Level"}
_OF_A_MOVE = {
    NAME: "Name",
    "type": "Type",
    "class": "Category",
    "dice": "Damage Roll",
    "frequency": "Frequency",
    "ac": "AC",
    "range": "Range",
    "effect": "Effect",
}
_NEXT_LABELS = {"species", "scenexp", "totalexp", "likes", "modifiers", "ptsleft"}
"""Those that follow a value in its row."""
_NEAR = 3
"""A value is at most so many cells from its label."""
_NOTHING = Cell("", "")


def _label(text: str) -> str:
    return key(text[: limits.NAME])


def kind_of_tab(grid: Grid) -> str | None:
    """Its table of statistics sets it apart from a plain roster with the same headings."""
    rows = [set(map(_label, row)) for row in grid[:HEADINGS_WITHIN]]
    stats = next((n for n, row in enumerate(rows) if {"stat", "total"} <= row), 0)
    above = set[str]().union(*rows[:stats])
    return "trainer" if "playedby" in above else "pokemon" if "nickname" in above else None


class _Tab:
    def __init__(self, place: str, grid: Grid) -> None:
        self.grid, self.record = grid, Record(place, {})
        self.labels = [[_label(text) for text in row] for row in grid]
        self.not_found: list[str] = []

    def text(self, row: int, column: int) -> str:
        return self.grid[row][column] if column < len(self.grid[row]) else ""

    def cell(self, row: int, column: int) -> Cell:
        cell = Cell(self.text(row, column), f"cell {address_of((row, column))}")
        return self.record.readable(cell)

    def places(self, label: str) -> Iterator[Position]:
        wanted = key(label)
        return ((n, row.index(wanted)) for n, row in enumerate(self.labels) if wanted in row)

    def find(
        self, label: str, *, row: int | None = None, below: Position | None = None
    ) -> Position | None:
        for at in self.places(label):
            if row in (None, at[0]) and (not below or (at[1] == below[1] and at[0] > below[0])):
                return at
        self.not_found.append(label)
        return None

    def beside(self, label: str) -> list[Cell]:
        """The filled cells to the right of a label, or else the empty one next to it."""
        if not (at := self.find(label)):
            return [_NOTHING]
        (row, start), filled = at, []
        for column in range(start + 1, start + 1 + _NEAR):
            if _label(text := self.text(row, column)) in _NEXT_LABELS:
                break
            if text.strip():
                filled.append(self.cell(row, column))
        return filled or [Cell("", f"cell {address_of((row, start + 1))}")]

    def under(self, labels: dict[str, str]) -> dict[str, Cell]:
        """The labels share a row with Max HP, and their values share one with its value."""
        if not (at := self.find("Max HP")):
            return {}
        top, max_hp = at
        near = range(top + 1, min(top + 1 + _NEAR, len(self.grid)))
        row = next((it for it in near if self.text(it, max_hp).strip()), None)
        found = {column: self.find(label, row=top) for column, label in labels.items()}
        return {column: self.cell(row, it[1]) for column, it in found.items() if it and row}

    def stats(self) -> dict[str, Cell]:
        corner, total = next(
            (stat, total[1])
            for stat in self.places("Stat")
            for total in self.places("Total")
            if total[0] == stat[0]
        )
        found = {stat: self.find(label, below=corner) for stat, label in _STATS.items()}
        return {stat: self.cell(at[0], total) for stat, at in found.items() if at}

    def part(self, title: str, headings: Sequence[str], until: str) -> Iterator[list[str]]:
        """The rows with a name, from under a part's headings to the title of the next part."""
        if not (at := self.find(title)) or not (first := self.find("Name", below=at)):
            return
        columns = [self.find(heading, row=first[0]) for heading in headings[1:]]
        last = next((row for row, _ in self.places(until) if row > first[0]), None)
        for row in range(first[0] + 1, last or len(self.grid)):
            if not _label(self.text(row, first[1])):
                continue
            # Versions of the sheet differ in the part that follows. Its title stands alone.
            if not last and not any(self.text(row, it[1]) for it in columns if it):
                return
            yield [self.cell(row, it[1]).text.strip() if it else "" for it in (first, *columns)]


def read_tab(place: str, grid: Grid, roster: Roster) -> Record:
    tab, is_trainer = _Tab(place, grid), kind_of_tab(grid) == "trainer"
    record = tab.record
    record.cells |= tab.under(_OF_A_TRAINER if is_trainer else _OF_A_POKEMON) | tab.stats()
    record.cells["trainer"] = Cell("yes" if is_trainer else "no", "the kind of tab")
    if not is_trainer:
        _read_pokemon(tab, roster)
    if tab.not_found:
        labels = listed(map(quoted, tab.not_found), "or")
        record.remarks.append(f"{place} has no label {labels}, so that was not read.")
    return record


def _read_pokemon(tab: _Tab, roster: Roster) -> None:
    found, name = tab.record.cells, tab.beside("Nickname")[0]
    if not name.text:
        name = Cell(tab.beside("Species")[0].text, f"{name.heading} or the species")
    found |= {NAME: name, "level": tab.beside("Level")[0]}
    found |= zip(("type", "type 2"), tab.beside("Type"), strict=False)
    if roster.has_hp_stat and name.text:
        rows = tab.part("Movelist", list(_OF_A_MOVE.values()), "Type Effectiveness")
        moves = [dict(zip(_OF_A_MOVE, row, strict=True)) for row in rows]
        abilities = tab.part("Abilities", ("Name", "Frequency", "Effect"), "Augmenation Shock")
        traits = [row[0] for row in abilities]
        if _label(tab.beside("Shiny?")[0].text) == "shiny":
            traits.append("shiny")
        item = tab.beside("Held Item")[0] if any(tab.places("Held Item")) else _NOTHING
        add_moves(tab.record, moves, traits, item)


def read_workbook(tabs: Sequence[Record], into: Findings) -> None:
    """Its unfilled tabs are spare ones, and its Pokémon are its trainer's."""
    filled = [it for it in tabs if it.name] or tabs
    trainers = [it for it in filled if it.cells["trainer"].text == "yes"]
    for record in filled:
        if len(trainers) == 1 and record is not trainers[0] and trainers[0].name:
            record.cells[OWNER] = trainers[0].cells[NAME]
        into.records.append(record)
    into.remarks += [
        f"{it.place} has no name, and was left out." for it in tabs if it not in filled
    ]
