"""A move as a PTU character sheet has it, and the flags of `learn` that it comes to."""

import re
from collections.abc import Sequence

from msgspec import Struct

from scarbook import limits
from scarbook.common import cells
from scarbook.common.roster import MOVES
from scarbook.engine.names import key
from scarbook.language.words import join
from scarbook.rosters.records import Cell, Record
from scarbook.wording import UNPRINTABLE, listed

_CATEGORIES = {"special": ["--special"], "physical": ["--no-special"]}


class SheetMove(Struct, frozen=True):
    name: str
    type: str
    category: str
    damage: Sequence[str]
    """Its flags."""
    frequency: str
    ac: str
    reach: str
    effect: str

    @property
    def reminder(self) -> str:
        """What the sheet says in words. Nothing is guessed from it."""
        return "" if cells.is_blank(self.effect.rstrip(".")) else self.effect

    def line(self) -> str:
        """What the sheet says that a move lacks is written out, since an update would keep it."""
        words = [*self.damage]
        if key(self.type) == "typeless":
            words.append("--no-type")
        elif not cells.is_blank(self.type):
            words += ["--type", self.type]
        words += _CATEGORIES.get(key(self.category), ())
        if re.fullmatch(r"[1-9][0-9]?", self.ac):
            words += ["--ac", self.ac]
        elif words and self.ac and (self.ac == "0" or cells.is_blank(self.ac)):
            words.append("--no-ac")
        if found := re.match(
            r"(at.?will|eot|scene|daily)\s*(?:[x×]\s*([1-9][0-9]?))?", self.frequency.lower()
        ):
            words += ["--frequency", found[1], *(["--uses", found[2]] if found[2] else [])]
        if self.damage and (found := re.search(r"recoil\s*([0-9]/[1-9])", self.reach.lower())):
            words += ["--recoil", found[1]]
        if self.reminder:
            words += reminding(self.reminder)
        return move_line(self.name, words)


def add_moves(record: Record, moves: Sequence[SheetMove], abilities: Sequence[str]) -> None:
    moves = [move for move in moves if key(move.name) != "struggle"]  # Everybody knows that.
    record.cells[MOVES] = Cell("\n".join(move.line() for move in moves), "its moves")
    record.cells["abilities"] = Cell(cells.joined(abilities) if abilities else "", "its abilities")
    if reminders := [move.name for move in moves if move.reminder]:
        record.remarks.append(
            f"The further effects of {record.name}'s {listed(reminders)} are kept as reminders."
        )


def reminding(text: str) -> list[str]:
    step = f"remind {' '.join(UNPRINTABLE.sub(' ', text).split())}"
    return ["--does", step if len(step) <= limits.NOTE else f"{step[: limits.NOTE - 1]}…"]


def move_line(name: str, flags: Sequence[str]) -> str:
    """As a roster's column of moves holds it."""
    name = " ".join(name.split())
    return f"{name} {join(flags)}" if flags else cells.joined([name])
