"""`import` and `export`."""

import os
from collections.abc import Iterator, Sequence
from glob import glob
from typing import Annotated

from scarbook.campaign.context import CommandContext, HistoryCommand, Question
from scarbook.campaign.storage.entries import Outcome
from scarbook.common.commands.encounters import EncounterName
from scarbook.common.commands.enrol import Enrol, Update
from scarbook.common.narration.narrator import LogLine
from scarbook.common.roster import ENCOUNTER, NAME, OWNER
from scarbook.engine.creatures import Side
from scarbook.engine.dice import Dice
from scarbook.engine.lookup import find
from scarbook.engine.names import spelling
from scarbook.errors import FileTrouble
from scarbook.files import new_file, path_of
from scarbook.language.command import SWITCH, Arg, Flag, Request
from scarbook.language.kinds import SIDE, Name, Verbatim
from scarbook.views.reply import Line, Reply
from scarbook.wording import counted, printable

RULE = "roster"


class Import(HistoryCommand, frozen=True):
    """Add the creatures of roster files or character sheets: all of them, or none."""

    verb = "import"
    example = "import team.xlsx --preview"
    names_files = True

    files: Annotated[Sequence[str], Arg(Verbatim("FILE"), many=True)]
    side: Annotated[Side | None, Flag(SIDE, "for all of them")] = None
    owner: Annotated[str | None, Flag(Name(), "for those who have none")] = None
    update: Update = False
    encounter: Annotated[str | None, Flag(EncounterName(), "they wait in it, unseen")] = None

    def plan(self, context: CommandContext, request: Request) -> Outcome:
        from scarbook.rosters.checking import rows_of  # Its readers are slow to import.

        names = self.files if context.attached is not None else _matching(self.files)
        files = {name: context.file(name) for name in names}
        rows, remarks = rows_of(files, context.game.roster(), context.table, update=self.update)
        owner = self.owner or ""
        if owner and not any(spelling(row[NAME]) == spelling(owner) for row in rows):
            owner = find(context.table, owner).name
        if owner and all(OWNER in row or spelling(row[NAME]) == spelling(owner) for row in rows):
            remarks.append(f"Nobody was given to {owner}: --owner is for those who have none.")
        for row in rows:
            row |= {"side": self.side} if self.side else {}
            row |= {ENCOUNTER: self.encounter} if self.encounter else {}
            if owner and spelling(row[NAME]) != spelling(owner):
                row.setdefault(OWNER, owner)
        dice = Dice([*request.rolls, *context.answers], context.roller)
        action = Enrol(rows, self.update)
        outcome = context.play(context.table, action, request.words, dice)
        dice.finish()
        known = {spelling(each.name) for each in context.table}
        old = sum(spelling(row[NAME]) in known for row in rows)
        told = f"{counted(len(rows) - old, 'creature')} added" + (
            f", {old} updated" if old > 0 else ""
        )
        return outcome.remarking(LogLine(printable(it), RULE) for it in [f"{told}.", *remarks])


def _matching(patterns: Sequence[str]) -> Iterator[str]:
    """No shell has expanded * and ? in a script, at the prompt of `play`, or on Windows."""
    for pattern in patterns:
        if {"*", "?"}.isdisjoint(pattern) or os.path.exists(path_of(pattern)):
            yield pattern
            continue
        fitting = glob(str(path_of(pattern)).replace("[", "[[]"))
        # Excel keeps a ~$team.xlsx beside a workbook that is open.
        if not (names := sorted(it for it in fitting if not path_of(it).name.startswith("~$"))):
            raise FileTrouble(f"No file is called {pattern}.")
        yield from names


class Export(Question, frozen=True):
    """Write every creature, with its wounds, as .csv, .tsv, .xlsx or .json."""

    verb = "export"
    example = "export party.xlsx"
    names_files = True

    file: Annotated[str, Arg(Verbatim("FILE"))]
    force: Annotated[bool, Flag(SWITCH, "overwrite a file that exists")] = False

    def answer(self, context: CommandContext) -> Reply:
        from scarbook.rosters.writing import written

        path = path_of(self.file)
        content = written(context.game.roster(), context.table, path.suffix)
        context.store.spare(path)
        with new_file(path, overwrite=self.force) as draft:
            draft.write_bytes(content)
        return Reply(
            [Line(f"Wrote {counted(len(context.table.creatures), 'creature')} to {path}.", RULE)],
            wrote=True,
        )
