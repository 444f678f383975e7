"""Looking after the file: `backup` and `check`."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any

from scarbook.campaign.context import CommandContext, Question
from scarbook.campaign.storage.changes import Change, Mismatch, patched
from scarbook.campaign.storage.store import Store
from scarbook.common.commands.moves import follow_the_book
from scarbook.common.game import AnyGame
from scarbook.engine.table import Table
from scarbook.errors import Damaged
from scarbook.files import path_of
from scarbook.language.command import SWITCH, Arg, Flag
from scarbook.language.kinds import Verbatim
from scarbook.views.reply import Reply, plain_lines
from scarbook.wording import counted


class Backup(Question, frozen=True):
    """Copy the campaign, or go back to a copy. Both are safe while the web table runs."""

    verb = "backup"
    example = "backup before-the-finale.bak"
    names_files = True

    file: Annotated[str, Arg(Verbatim("FILE"))]
    force: Annotated[bool, Flag(SWITCH, "overwrite a file that exists")] = False
    restore: Annotated[
        bool, Flag(SWITCH, "put FILE in the campaign's place, and keep what it replaces")
    ] = False

    def answer(self, context: CommandContext) -> Reply:
        context.store.copy_to(path_of(self.file), overwrite=self.force)
        entries = counted(context.store.revision(), "entry", "entries")
        return Reply(
            plain_lines([f"Copied the campaign, with its {entries}, to {self.file}."]), wrote=True
        )


class Check(Question, frozen=True):
    """Verify that the file is sound, and that its log adds up to its table."""

    verb = "check"
    caption = "Check the file"
    example = "check"

    def answer(self, context: CommandContext) -> Reply:
        store = context.store
        entries = counted(verify(store, context.game), "entry", "entries")
        return Reply(plain_lines([f"{store.name} is sound: its log of {entries} gives its table."]))


def verify(store: Store, game: AnyGame) -> int:
    """Gives the number of entries."""
    store.check_pages()
    table, entries = store.table(game), list(store.entries(before=2**62))
    # Numbers are never used twice, so a restore leaps over those of the entries that it replaced.
    numbers = [0, *(entry.number for entry in entries)]
    gaps = (
        it.kind != "restore" and it.number != n + 1 for n, it in zip(numbers, entries, strict=False)
    )
    if any(gaps) or numbers[-1] != store.revision():
        raise Damaged(f"{store.name} is damaged: entries are missing from its log.")
    # Undo goes by the steps as they were taken, and amend by the actions as they now stand.
    histories = (store.steps_taken(), (entry.changes() for entry in entries if entry.stands))
    if not all(_adds_up(table, history) for history in histories):
        raise Damaged(f"{store.name} is damaged: its log does not add up to its table.")
    patched(table, (each for step in store.steps("undone", len(entries)) for each in step.changes))
    return len(entries)


def _adds_up(table: Table[Any], history: Iterable[list[Change]]) -> bool:
    try:
        summed = patched(type(table)(), chain.from_iterable(history))
    except Mismatch:
        return False
    follow_the_book(summed)
    return bool(summed == table)
