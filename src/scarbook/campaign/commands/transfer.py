"""`import`, `book import` and `export`."""

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import structs

from scarbook.campaign.context import CommandContext, HistoryCommand, Question
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.common.commands.encounters import EncounterName
from scarbook.common.commands.enrol import Enrol, Update
from scarbook.common.narration.narrator import LogLine
from scarbook.common.roster import ENCOUNTER, NAME, OWNER, Row
from scarbook.engine.creatures import Side
from scarbook.engine.dice import Dice
from scarbook.engine.lookup import find
from scarbook.engine.names import spelling
from scarbook.errors import FileTrouble, NotUnderstood, Refused
from scarbook.files import new_file, path_of
from scarbook.language.command import SWITCH, Action, Arg, Flag, Request
from scarbook.language.kinds import SIDE, Name, Text, Verbatim
from scarbook.views.reply import Line, Reply
from scarbook.wording import counted, printable

if TYPE_CHECKING:
    from scarbook.rosters.checking import InUse

RULE = "roster"


class Import(HistoryCommand, frozen=True):
    """Add the creatures of roster files or character sheets: all of them, or none."""

    verb = "import"
    example = "import team.xlsx --preview"
    names_files = True

    files: Annotated[Sequence[str], Arg(Verbatim("FILE"), many=True)]
    side: Annotated[Side | None, Flag(SIDE, "for all of them")] = None
    owner: Annotated[str | None, Flag(Name(), "for those who have none")] = None
    only: Annotated[
        Sequence[str], Flag(Text("NAME"), "take just those that are named", many=True)
    ] = ()
    list_: Annotated[bool, Flag(SWITCH, "only name those that the files hold")] = False
    update: Update = False
    skip: Annotated[
        bool,
        Flag(SWITCH, "leave out those already at the table", caption="Skip those at the table"),
    ] = False
    keep_both: Annotated[
        bool, Flag(SWITCH, "a name that is in use gets a number", caption="Keep both")
    ] = False
    encounter: Annotated[str | None, Flag(EncounterName(), "they wait in it, unseen")] = None

    @property
    def reads_only(self) -> bool:
        return self.list_

    def plan(self, context: CommandContext, request: Request) -> Outcome:
        from scarbook.rosters import checking, choosing  # Their readers are slow to import.

        if self.list_ and len(self.given()) > 2:
            raise NotUnderstood("--list imports nobody, so it goes with no other flag.")
        roster, table = context.game.roster(), context.table
        files = checking.read_all(_contents(context, self.files), roster, table)
        if self.list_:
            lines = (LogLine(printable(name), RULE) for name in choosing.names_in(files))
            return Outcome("action", table, Story(request.words, lines=tuple(lines)))
        if self.only:
            choosing.keep_only(files, self.only)
        rows, remarks = checking.rows_of(files, roster, table, self._in_use())
        return self._enrol(context, request, rows, remarks)

    def _in_use(self) -> "InUse":
        ways: dict[InUse, bool] = {
            "update": self.update,
            "skip": self.skip,
            "keep both": self.keep_both,
        }
        if len(chosen := [way for way, is_given in ways.items() if is_given]) > 1:
            raise NotUnderstood("Give only one of --update, --skip and --keep-both.")
        return chosen[0] if chosen else "refuse"

    def _enrol(
        self, context: CommandContext, request: Request, rows: list[Row], remarks: list[str]
    ) -> Outcome:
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


class ImportTables(HistoryCommand, frozen=True):
    """Add your own tables of moves or species to the book, in the Pokémon games."""

    verb = "book import"
    caption = "Import your own tables"
    example = "book import moves.xlsx --preview"
    names_files = True

    files: Annotated[Sequence[str], Arg(Verbatim("FILE"), many=True)]

    def plan(self, context: CommandContext, request: Request) -> Outcome:
        from scarbook.rosters.own_tables import read_tables  # Its readers are slow to import.

        if not (sorts := context.game.roster().own_tables):
            raise Refused(
                f"{context.game.title} has no tables of moves or species. `import` reads its "
                "creatures and stat blocks, and `define --file` your own abilities."
            )
        Dice(request.rolls, context.roller).finish()
        rows, passed_over, remarks = read_tables(_contents(context, self.files), sorts)
        action = context.game.verbs()["book rows"](rows)
        assert isinstance(action, Action)
        outcome = context.play(context.table, action, request.words, Dice((), context.roller))
        total = f"{counted(len(rows), 'row')} taken, and {passed_over or 'none'} passed over."
        lines = LogLine(total, RULE), *outcome.story.lines
        outcome = structs.replace(outcome, story=structs.replace(outcome.story, lines=lines))
        return outcome.remarking(LogLine(printable(it), RULE) for it in remarks)


def _contents(context: CommandContext, files: Sequence[str]) -> dict[str, bytes]:
    names = files if context.attached is not None else _matching(files)
    return {name: context.file(name) for name in names}


def _matching(patterns: Sequence[str]) -> Iterator[str]:
    """No shell has expanded * and ? in a script, at the prompt of `play`, or on Windows."""
    from glob import glob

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
