"""Going back to a backup: after a crash, under a running server, or when the file is beyond use."""

from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from time import sleep

from scarbook import games
from scarbook.campaign.access.links import Links
from scarbook.campaign.commands.upkeep import Backup, verify
from scarbook.campaign.storage.database import journal_of
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.campaign.storage.sharing import Blocked, patiently
from scarbook.campaign.storage.store import Store
from scarbook.common.narration.narrator import LogLine
from scarbook.errors import Damaged, FileTrouble, NotUnderstood, Refused
from scarbook.files import path_of
from scarbook.language.parser import write
from scarbook.views.differences import RULE
from scarbook.views.reply import Line, Reply

_TRIES_TO_RENAME = 10
_LINKS_LOST = "The links were lost with the file, so everybody needs a new one."


def restore(path: Path, command: Backup) -> Reply:
    if command.force:
        raise NotUnderstood("--restore overwrites nothing, so leave out --force.")
    names = (path.with_name(f"{path.name}.replaced-{number}.bak") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with (
        closing(Store.open(path_of(command.file), to_read=True)) as backup,
        backup.transaction(write=False),
    ):
        backup.spare(path)
        verify(backup, games.load(backup.rules()))
        told = f"Went back to {backup.name}, as it stood after entry {backup.revision()}."
        if is_sound := _is_sound(path):
            told += f" The campaign as it was is kept in {kept.name}."
        else:
            if _set_aside(path, kept):
                told += f" The damaged file is kept as {kept.name}."
            backup.copy_to(path, overwrite=False)
        story = Story(write(command), lines=(LogLine(told, RULE),))
        number = _record(path, story, backup, kept if is_sound else None)
    return Reply([Line(told, RULE)], number, advice="" if is_sound else _LINKS_LOST)


@patiently
def _record(path: Path, story: Story, backup: Store, kept: Path | None) -> int:
    """Without `kept`, the file is a copy of the backup already."""
    try:
        with closing(Store.open(path)) as store, store.transaction(write=True):
            if kept:
                _replace(store, backup, path, kept)
            else:
                Links(store).renew()  # Some of the backup's may have been ended since.
            table = store.table(games.load(store.rules()))
            return store.record(Outcome("restore", table, story), 0, "", None)
    except Blocked:
        if kept:
            kept.unlink()  # Nothing has been replaced.
        raise


def _is_sound(path: Path) -> bool:
    """Opening it also deals with a journal that a crash has left."""
    try:
        if not path.exists():
            return False
        with closing(Store.open(path)) as store, store.transaction(write=False):
            store.check_pages()
            store.revision()
    except Damaged:
        return False
    return True


def _replace(store: Store, backup: Store, path: Path, kept: Path) -> None:
    """In one transaction, so that each entry is in the copy that is kept, or else comes after."""
    if store.rules() != backup.rules():
        raise Refused(f"{backup.name} is a campaign of {backup.rules()}, not of {store.rules()}.")
    # SQLite cannot copy through the connection that is writing.
    with closing(Store.open(path)) as reader:
        reader.copy_to(kept, overwrite=False)
    store.take_history_of(backup)


def _set_aside(path: Path, kept: Path) -> bool:
    """With its journal, which would otherwise be played on the backup. False if it is gone."""
    existed = path.exists()
    try:
        for old, new in ((path, kept), (journal_of(path), journal_of(kept))):
            if old.exists():
                _rename(old, new)
    except OSError as error:
        raise FileTrouble(f"{path.name} cannot be set aside: {error.strerror}.") from error
    return existed


def _rename(old: Path, new: Path) -> None:
    """Windows refuses while it is open, and a running table often looks into it."""
    for _ in range(_TRIES_TO_RENAME):
        with suppress(PermissionError):
            old.rename(new)
            return
        sleep(0.013)
    old.rename(new)
