"""`import` and `export`."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import json, structs

from scarbook.campaign.desk import Desk, Question, Retelling
from scarbook.campaign.entries import Outcome
from scarbook.campaign.reply import Line, Reply
from scarbook.commands.language import Request
from scarbook.files import new_file, path_of, read_file
from scarbook.kernel.actions.enrol import Enrol, Update
from scarbook.kernel.command import SWITCH, Arg, Flag
from scarbook.kernel.dice import Dice
from scarbook.kernel.errors import FileTrouble
from scarbook.kernel.kinds import Choice, Name, Verbatim
from scarbook.kernel.lookup import find
from scarbook.kernel.names import spelling
from scarbook.kernel.roster import NAME, OWNER
from scarbook.kernel.scene import LogLine
from scarbook.kernel.table import Side
from scarbook.kernel.wording import counted, printable

RULE = "roster"


class Import(Retelling, frozen=True):
    """Add the creatures of roster files or character sheets: all of them, or none."""

    verb = "import"
    example = "import team.xlsx --preview"
    names_files = True

    files: Annotated[Sequence[str], Arg(Verbatim("FILE"), many=True)]
    side: Annotated[Side | None, Flag(Choice("pc", "ally", "foe"), "for all of them")] = None
    owner: Annotated[str | None, Flag(Name(), "for those who have none")] = None
    update: Update = False

    def plan(self, desk: Desk, request: Request) -> Outcome:
        from scarbook.rosters.checking import rows_of  # Its readers are slow to import.

        files = {name: _content(desk, name) for name in self.files}
        rows, remarks = rows_of(files, desk.game.roster(), desk.table, update=self.update)
        owner = self.owner or ""
        if owner and not any(spelling(row[NAME]) == spelling(owner) for row in rows):
            owner = find(desk.table, owner).name
        if owner and all(OWNER in row or spelling(row[NAME]) == spelling(owner) for row in rows):
            remarks.append(f"Nobody was given to {owner}: --owner is for those who have none.")
        for row in rows:
            row |= {"side": self.side} if self.side else {}
            if owner and spelling(row[NAME]) != spelling(owner):
                row.setdefault(OWNER, owner)
        dice = Dice([*request.rolls, *desk.answers], desk.roller)
        action = Enrol(json.encode(rows).decode(), self.update)
        outcome = desk.play(desk.table, action, request.words, dice)
        dice.finish()
        known = {spelling(each.name) for each in desk.table}
        old = sum(spelling(row[NAME]) in known for row in rows)
        told = f"{counted(len(rows) - old, 'creature')} added" + f", {old} updated" * (old > 0)
        lines = (
            *outcome.story.lines,
            *(LogLine(printable(it), RULE) for it in [f"{told}.", *remarks]),
        )
        return structs.replace(outcome, story=structs.replace(outcome.story, lines=lines))


def _content(desk: Desk, name: str) -> bytes:
    if desk.attached is None:
        return read_file(path_of(name))
    if name not in desk.attached:
        raise FileTrouble(f"{name} was not sent.")
    return desk.attached[name]


class Export(Question, frozen=True):
    """Write every creature, with its wounds, as .csv, .tsv, .xlsx or .json."""

    verb = "export"
    example = "export party.xlsx"
    names_files = True

    file: Annotated[str, Arg(Verbatim("FILE"))]
    force: Annotated[bool, Flag(SWITCH, "overwrite a file that exists")] = False

    def answer(self, desk: Desk) -> Reply:
        from scarbook.rosters.writing import written

        path = path_of(self.file)
        content = written(desk.game.roster(), desk.table, path.suffix)
        desk.store.spare(path)
        with new_file(path, overwrite=self.force) as draft:
            draft.write_bytes(content)
        return Reply(
            [Line(f"Wrote {counted(len(desk.table.creatures), 'creature')} to {path}.", RULE)],
            wrote=True,
        )
