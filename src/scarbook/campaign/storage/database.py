"""The SQLite file as a file: making, opening and copying it, and saying what is wrong with it."""

import os
import re
import sqlite3
import stat
from _thread import allocate_lock  # `threading` is slow to import.
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from scarbook.campaign.storage import format, sharing
from scarbook.campaign.storage.changes import Mismatch
from scarbook.checkpoints import at_checkpoints, checkpoint
from scarbook.errors import Damaged, FileTrouble
from scarbook.files import PRIVATE, new_file, refuse_unfit_name

_ONE_COPY_AT_A_TIME = allocate_lock()
"""Copies that are made side by side each hold the file for longer."""

_DAMAGED = (
    "is damaged, so go back to a backup of it, under Campaigns or with `backup --restore FILE`"
)
_FOREIGN = "is not a Scarbook campaign"
_TROUBLES = {
    "SQLITE_BUSY": sharing.IN_USE,
    "SQLITE_CANTOPEN": "cannot be opened: check its permissions and those of its folder",
    "SQLITE_FULL": "cannot be saved: the disk is full",
    "SQLITE_IOERR": "cannot be read or saved: the disk is full, or reports an error",
    "SQLITE_READONLY": "cannot be changed: it or its folder is read-only",
}


class _ReadOnly(FileTrouble):
    """The file, or its folder."""


class Database:
    def __init__(self, path: Path | None, patience: float | None = None) -> None:
        """A file that exists, or with None memory. It is connected to when it is first used."""
        self.path = path
        self.name = path.name if path else "The campaign"
        """Not the whole path, since players may read an error."""
        self._connection: sqlite3.Connection | None = None
        self._is_copy = False
        self._patience = patience or sharing.PATIENCE

    @property
    def db(self) -> sqlite3.Connection:
        if self._connection is None:
            address = _address(self.path) if self.path else ":memory:"
            db = sqlite3.connect(address, uri=True, timeout=self._patience, isolation_level=None)
            with ExitStack() as on_failure:
                on_failure.callback(db.close)
                # The default rollback journal leaves one file at rest. These make a commit last.
                db.execute("PRAGMA synchronous = EXTRA")
                db.execute("PRAGMA fullfsync = ON")
                db.execute("PRAGMA cache_spill = OFF")  # It would shut readers out before `save`.
                on_failure.pop_all()
            self._connection = db
        return self._connection

    @classmethod
    @contextmanager
    def creating(cls, path: Path | None) -> Iterator[Self]:
        """A new file, inside the transaction that lays it out. If that fails, it is removed."""
        if path:
            _claim(path)
        try:
            new = cls(path)
            with new._closed_on_failure(), new.transaction(write=True):
                new.db.execute(f"PRAGMA application_id = {format.APPLICATION_ID}")
                new.db.execute(f"PRAGMA user_version = {format.current()}")
                for statement in format.SCHEMA:
                    new.db.execute(statement)
                yield new
        except BaseException:
            if path:
                path.unlink()
            raise

    @classmethod
    def open(cls, path: Path, *, to_read: bool = False) -> Self:
        """An older file is migrated. If it is read-only, or only `to_read`, a private copy is."""
        if not _is_file(path):
            raise FileTrouble(f"There is no campaign file {path.name} there.")
        opened = cls(path)
        with opened._closed_on_failure():
            with opened.transaction(write=False):
                version = opened._version(path)
                _keep_private(path)
            if version == format.current():
                return opened
            if not to_read:
                with suppress(_ReadOnly):
                    opened._migrate(keep_beside=path)
                    return opened
            opened._go_on_with_a_migrated_copy()
        return opened

    def _version(self, path: Path) -> int:
        if self.one("PRAGMA application_id") != format.APPLICATION_ID:
            raise Damaged(f"{self.name} {_FOREIGN}.")
        if (version := self.one("PRAGMA user_version")) > format.current():
            raise FileTrouble(
                f"{self.name} was saved by a newer Scarbook (format {version}, and this one reads "
                f"{format.current()}), so upgrade to open it."
            )
        # SQLite would read the missing end of a last page as zeros.
        if version < 1 or path.stat().st_size % self.one("PRAGMA page_size"):
            raise Damaged(f"{self.name} {_DAMAGED}.")
        return int(version)

    @sharing.patiently
    def _migrate(self, keep_beside: Path | None) -> None:
        with self.transaction(write=True):
            if (version := self.one("PRAGMA user_version")) >= format.current():
                return  # Another program was quicker.
            self.db.execute(f"PRAGMA user_version = {format.current()}")
            for migration in format.MIGRATIONS[version - 1 :]:
                migration(self.db)
            if path := keep_beside:
                # Until this is saved, another connection reads the old file, and none can write.
                with closing(Database(path)) as old:
                    old.copy_to(path.with_name(f"{path.name}.format-{version}.bak"), overwrite=True)

    def _go_on_with_a_migrated_copy(self) -> None:
        copy = self._private_copy()
        self.close()
        self._connection, self._is_copy = copy.db, True
        self._migrate(keep_beside=None)
        self.db.execute("PRAGMA query_only = ON")  # A write is refused, as the file's would be.

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def release(self) -> None:
        """Let go of the file until it is next used. Windows cannot move a file that is open."""
        if not self._is_copy:
            self.close()
            self._connection = None

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    @staticmethod
    @contextmanager
    def _explained(name: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.Error, Mismatch) as error:
            code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            if code in _TROUBLES:
                trouble = _ReadOnly if code == "SQLITE_READONLY" else FileTrouble
                raise trouble(f"{name} {_TROUBLES[code]}.") from error
            raise Damaged(f"{name} {_FOREIGN if code == 'SQLITE_NOTADB' else _DAMAGED}.") from error

    def explained(self) -> AbstractContextManager[None]:
        """For work on what was read, which may still turn out to be damaged."""
        return self._explained(self.name)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """Nothing is made to rest while it holds the file."""
        with self.explained(), at_checkpoints(None):
            self.db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                if write:
                    sharing.save(self.db, self.name)
            finally:
                self.db.rollback()

    def one(self, query: str) -> Any:
        row = self.db.execute(query).fetchone()
        if row is None or row[0] is None:
            raise sqlite3.DatabaseError(query)
        return row[0]

    def check_pages(self) -> None:
        if self.one("PRAGMA integrity_check") != "ok":
            raise Damaged(f"{self.name} {_DAMAGED}.")

    def spare(self, path: Path) -> None:
        """Refuse a path that is about to be written, if it is this very file."""
        if self.path and _is_file(path) and self.path.samefile(path):
            raise FileTrouble(f"{path} is the campaign itself.")

    def _private_copy(self) -> Self:
        copy = type(self)(None)
        with copy._closed_on_failure(), self.explained():
            # With no name, SQLite makes a private temporary file, and removes it.
            copy.name, copy._connection = self.name, sqlite3.connect("", isolation_level=None)
            with _ONE_COPY_AT_A_TIME, self.transaction(write=False):
                self.one("PRAGMA user_version")  # `backup` would wait for a writer without end.
                self.db.backup(copy.db)
        return copy

    @contextmanager
    def scratch_copy(self) -> Iterator[Self]:
        """A copy to read for as long as it takes, with a checkpoint at each row."""
        with closing(self._private_copy()) as copy, self.explained():
            copy.db.row_factory = _after_a_checkpoint
            yield copy

    def copy_to(self, path: Path, *, overwrite: bool) -> None:
        self.spare(path)
        with (
            new_file(path, overwrite=overwrite, mode=PRIVATE) as draft,
            self._explained(str(path)),
            closing(sqlite3.connect(draft)) as copy,
        ):
            self.db.backup(copy)
            journal_of(path).unlink(missing_ok=True)  # The old file's would be played on the new.


def _after_a_checkpoint(_: sqlite3.Cursor, row: tuple[Any, ...]) -> tuple[Any, ...]:
    checkpoint()
    return row


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _keep_private(path: Path) -> None:
    """It holds the links. One that has been shared with a group alone is left so."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & stat.S_IROTH and os.name == "posix":
            path.chmod(mode & stat.S_IRWXU)


def _address(path: Path) -> str:
    """`mode=rw` never creates the file. SQLite wants a Windows share's server in the path."""
    return re.sub(r"^file://(?=[^/])", "file:////", path.absolute().as_uri()) + "?mode=rw"


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError as error:
        raise FileTrouble(f"{path.name} cannot be opened: {error.strerror}.") from error


def _claim(path: Path) -> None:
    refuse_unfit_name(path)
    try:
        path.touch(PRIVATE, exist_ok=False)
    except FileExistsError:
        raise FileTrouble(f"{path} already exists, and is never overwritten.") from None
    except OSError as error:
        raise FileTrouble(f"{path} cannot be created: {error.strerror}.") from error
