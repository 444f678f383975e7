"""Drawing the table and the log in a terminal. Users' text is never read as markup."""

import re
from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scarbook.common.sheet import Detail
from scarbook.views.board import Board, Row, Vitals
from scarbook.views.reply import Line, LogEntry
from scarbook.wording import injuries

FULL, MISSING, LOST = "█", "░", "×"
_NARROW = 72
_HEALTH_STYLES = {"healthy": "green", "bloodied": "yellow", "down": "bold red", "dead": "bold red"}
_SIDE_STYLES = {"pc": "cyan", "ally": "blue", "foe": "magenta"}


def bar(vitals: Vitals, width: int) -> tuple[int, int, int]:
    """Cells of HP, of missing HP, and of max HP lost to injuries. None that exists rounds to 0."""
    whole, hp = max(vitals.max, vitals.cap), max(0, vitals.hp)
    shares = (hp, vitals.cap - hp, whole - vitals.cap)
    cells = [max(round(width * share / whole), share > 0) for share in shares]
    cells[cells.index(max(cells))] += width - sum(cells)
    return cells[0], cells[1], cells[2]


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)

    def error(self, message: str) -> None:
        self.console.print(Text(message, "red"))

    def lines(self, lines: Sequence[Line], indent: int = 0, style: str = "") -> None:
        """Wrapped, with each line's runover set under its last column."""
        for line in lines:
            lead = found[0] if (found := re.match(r" +(?:.{1,28}?  +)?", line.text)) else ""
            if len(lead) > self.console.width // 2:
                self._hanging(Text("  "), Text(lead.strip(), style))
                line, lead = Line(" " * 6 + line.text.removeprefix(lead), line.rule), " " * 6
            text = Text(line.text.removeprefix(lead), style)
            if line.rule:
                text.append(f"  [{line.rule}]", "dim")
            self._hanging(Text(" " * indent + lead), text)

    def _hanging(self, lead: Text, text: Text) -> None:
        for piece in text.wrap(self.console, max(3, self.console.width - lead.cell_len)):
            piece.rstrip()
            self.console.print(lead + piece, soft_wrap=True)
            lead = Text(" " * lead.cell_len)

    def log(self, entries: Sequence[LogEntry]) -> None:
        width = max((len(str(entry.number or "")) for entry in entries), default=0)
        day = None
        for entry in entries:
            if entry.day != day:
                self.lines([Line(f"Day {(day := entry.day)}")], 0, "underline")
            remarks = [entry.author and f"by {entry.author}", entry.remark, entry.renames]
            remark = "; ".join(filter(None, remarks))
            if entry.number:
                heading = Text.assemble((entry.words, "bold"), (f"  ({remark})" if remark else ""))
                self._hanging(Text(f"{entry.number:>{width}}  ", "cyan"), heading)
            style = "dim strike" if entry.remark == "undone" else ""
            self.lines(entry.lines, width + 4 if width else 0, style)

    def board(self, board: Board) -> None:
        self.console.print(Text(" · ".join(board.heading), "bold"))
        rows = [row for section in board.sections for row in section.rows]
        narrow = self.console.width < _NARROW
        hp_width = max((_hp(row).cell_len for row in rows), default=0)
        bar_width = 20 if self.console.width >= 100 else 12 if self.console.width >= 44 else 6
        room = 24 if not narrow else max(6, self.console.width - bar_width - hp_width - 6)
        name_width = min(room, max((Text(row.name).cell_len for row in rows), default=0))
        for section in board.sections:
            self.console.print(Text(f"\n{section.title}".rstrip(), "dim"))
            for row in section.rows:
                self._row(row, (name_width, bar_width, hp_width), narrow)
                self._details(row.details)
        if not rows:
            self.console.print("\nNobody is at the table. `add` somebody; `help add` shows how.")
        notes = (
            [f"{LOST} max HP lost to injuries"]
            if any(_has_lost(row.vitals) for row in rows)
            else []
        )
        notes += [f"{board.boxed} boxed (`show boxed`)"] if board.boxed > 0 else []
        if notes:
            self.console.print(Text("\n" + " · ".join(notes), "dim"))

    def _row(self, row: Row, widths: tuple[int, int, int], narrow: bool) -> None:
        name_width, bar_width, hp_width = widths
        name = Text(row.name, _SIDE_STYLES[row.side] + (" bold" if row.has_turn else ""))
        name.truncate(name_width, overflow="ellipsis", pad=True)
        hp = _hp(row)
        hp.align("right", hp_width)
        turn = Text("▶ " if row.has_turn else "  ", "bold")
        lead = Text.assemble(turn, name, "  ", _bar(row, bar_width), " ", hp)
        tags = Text(" · ").join(_tags(row))
        if tags and (not narrow or lead.cell_len + 2 + tags.cell_len <= self.console.width):
            self._hanging(lead + Text("  "), tags)
            return
        lead.rstrip()
        self.console.print(lead, soft_wrap=True)
        if tags:
            self._hanging(Text("    "), tags)

    def _details(self, details: Sequence[Detail]) -> None:
        if not details:
            return
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="dim", overflow="fold")
        grid.add_column(overflow="fold")
        for detail in details:
            more = ", ".join(filter(None, (detail.parts, detail.aside)))
            grid.add_row(Text(detail.label), Text.assemble(detail.value, (f"  {more}", "dim")))
        self.console.print(Padding(grid, (0, 0, 1, 4), expand=False))


def _has_lost(vitals: Vitals | None) -> bool:
    return vitals is not None and vitals.cap < vitals.max


def _bar(row: Row, width: int) -> Text:
    style = _HEALTH_STYLES[row.health]
    if row.vitals is None:
        return Text(row.health.ljust(width), style)
    full, missing, lost = bar(row.vitals, width)
    return Text.assemble((FULL * full, style), (MISSING * missing, "dim"), (LOST * lost, "red"))


def _hp(row: Row) -> Text:
    return Text(f"{row.vitals.hp}/{row.vitals.cap}" if row.vitals else "")


def _tags(row: Row) -> list[Text]:
    tags = [Text(row.side, "dim")] if row.side != "pc" else []
    if row.vitals and row.condition != "up":
        tags.append(Text(row.condition.upper(), "bold red"))
    if row.vitals and row.vitals.injuries:
        tags.append(Text(injuries(row.vitals.injuries), "red"))
    return (
        tags
        + [Text(tag, "yellow") for tag in row.statuses]
        + list(map(Text, row.tags + row.traits))
    )
