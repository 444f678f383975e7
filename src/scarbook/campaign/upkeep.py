"""Looking after the file: `backup` and `check`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from scarbook.campaign.changes import Change, Mismatch, patched
from scarbook.campaign.desk import Desk, Question
from scarbook.campaign.reply import Reply, plain_lines
from scarbook.kernel.command import SWITCH, Arg, Flag
from scarbook.kernel.errors import FileTrouble
from scarbook.kernel.kinds import Verbatim
from scarbook.kernel.wording import counted


class Backup(Question, frozen=True):
    """Copy the campaign, safely even while the web table runs."""

    verb = "backup"
    example = "backup before-the-finale.bak"
    names_files = True

    file: Annotated[str, Arg(Verbatim("FILE"))]
    force: Annotated[bool, Flag(SWITCH, "overwrite a file that exists")] = False

    def answer(self, desk: Desk) -> Reply:
        desk.store.copy_to(Path(self.file), overwrite=self.force)
        entries = counted(desk.store.revision(), "entry", "entries")
        return Reply(plain_lines([f"Copied the campaign, with its {entries}, to {self.file}."]))


class Check(Question, frozen=True):
    """Verify that the file is sound, and that its log adds up to its table."""

    verb = "check"
    example = "check"

    def answer(self, desk: Desk) -> Reply:
        store = desk.store
        store.check_pages()
        numbers = [entry.number for entry in store.entries(before=2**62)]
        # Undo goes by the steps as they were taken, and amend by the actions as they now stand.
        amended = ((it.number, it.changes()) for it in store.entries() if it.stands)
        histories = (store.steps_taken(), amended)
        if numbers != list(range(1, store.revision() + 1)):
            raise FileTrouble(f"{store.name} is damaged: entries are missing from its log.")
        if not all(_adds_up(desk, history) for history in histories):
            raise FileTrouble(f"{store.name} is damaged: its log does not add up to its table.")
        redone = (change for step in store.steps("undone", len(numbers)) for change in step.changes)
        patched(desk.table, redone)
        entries = counted(len(numbers), "entry", "entries")
        return Reply(plain_lines([f"{store.name} is sound: its log of {entries} gives its table."]))


def _adds_up(desk: Desk, history: Iterable[tuple[int, list[Change]]]) -> bool:
    changes = (change for _, made in history for change in made)
    try:
        return bool(patched(desk.game.table_type(), changes) == desk.table)
    except Mismatch:
        return False
