"""The campaign file: one SQLite database, one transaction a command."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import DecodeError, json

from scarbook.campaign.changes import Change
from scarbook.campaign.entries import Entry, EntryState, Outcome, Step, Story
from scarbook.kernel.errors import FileTrouble
from scarbook.kernel.scene import T
from scarbook.kernel.table import Table

ENDING = ".scarbook"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Scar")
PATIENCE = 20.0
"""Seconds to wait for another writer."""

_SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE campaign (rules TEXT NOT NULL, revision INTEGER NOT NULL, address TEXT)",
    "CREATE TABLE present (state TEXT NOT NULL)",
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, state TEXT NOT NULL,"
    " at TEXT NOT NULL, story TEXT NOT NULL, changes TEXT NOT NULL,"
    " link INTEGER NOT NULL, author TEXT NOT NULL, request TEXT)",
    "CREATE INDEX entries_by_state ON entries (state, number)",
    "CREATE UNIQUE INDEX entries_by_request ON entries (link, request) WHERE request IS NOT NULL",
    "CREATE TABLE links (id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE,"
    " role TEXT NOT NULL, team TEXT NOT NULL)",
    "CREATE TABLE revisions (number INTEGER NOT NULL, amendment INTEGER NOT NULL,"
    " story TEXT NOT NULL, changes TEXT NOT NULL, PRIMARY KEY (number, amendment))",
)

# Each entry beside the latest of its revisions whose amendment has not been undone.
_AS_AMENDED = """
    FROM entries e LEFT JOIN revisions r ON r.number = e.number AND r.amendment = (
        SELECT max(v.amendment) FROM revisions v JOIN entries a ON a.number = v.amendment
        WHERE v.number = e.number AND a.state = 'done')
"""

_TROUBLES = {
    "SQLITE_BUSY": "is in use by another program. Try again in a moment",
    "SQLITE_CANTOPEN": "cannot be opened. Check its permissions and those of its folder",
    "SQLITE_CORRUPT": "is damaged. Go back to a copy of it",
    "SQLITE_FULL": "cannot be saved: the disk is full",
    "SQLITE_IOERR": "cannot be read or saved: the disk reports an error, or is full",
    "SQLITE_NOTADB": "is not a Scarbook campaign",
    "SQLITE_READONLY": "cannot be changed: it or its folder is read-only",
}


class Store:
    def __init__(self, path: Path | None) -> None:
        """Connect to a file that exists, or with None to memory."""
        self.name = path.name if path else "The campaign"
        address = f"{path.resolve().as_uri()}?mode=rw" if path else ":memory:"
        with self._explained():
            self.db = sqlite3.connect(address, uri=True, timeout=PATIENCE, isolation_level=None)
            try:
                self.db.execute("PRAGMA synchronous = EXTRA")
            except sqlite3.Error:
                self.db.close()
                raise

    @classmethod
    def create(cls, path: Path | None, rules: str, table: Table[Any]) -> "Store":
        if path:
            _claim(path)
        store = cls(path)
        try:
            with store.transaction(write=True):
                for statement in _SCHEMA:
                    store.db.execute(statement)
                store.db.execute("INSERT INTO campaign VALUES (?, 0, NULL)", [rules])
                store.db.execute("INSERT INTO present VALUES (?)", [_text(table)])
        except FileTrouble:
            store.close()
            if path:
                path.unlink()
            raise
        return store

    @classmethod
    def open(cls, path: Path) -> "Store":
        if not _is_file(path):
            raise FileTrouble(
                f"There is no campaign file {path.name} there. `scarbook new` makes one."
            )
        store = cls(path)
        try:
            with store.transaction(write=False):
                store._check_format()
        except FileTrouble:
            store.close()
            raise
        return store

    def _check_format(self) -> None:
        if self._one("PRAGMA application_id") != APPLICATION_ID:
            raise FileTrouble(f"{self.name} {_TROUBLES['SQLITE_NOTADB']}.")
        if (version := self._one("PRAGMA user_version")) > FORMAT:
            raise FileTrouble(
                f"{self.name} was saved by a newer Scarbook (format {version}; this one reads "
                f"{FORMAT}). Upgrade Scarbook to open it."
            )

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.Error, DecodeError) as error:
            code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            trouble = _TROUBLES.get(code, _TROUBLES["SQLITE_CORRUPT"])
            raise FileTrouble(f"{self.name} {trouble}.") from error

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        with self._explained():
            self.db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self.db.commit()
            finally:
                self.db.rollback()

    def _one(self, query: str) -> Any:
        row = self.db.execute(query).fetchone()
        if row is None:
            raise sqlite3.DatabaseError(query)
        return row[0]

    def rules(self) -> str:
        return str(self._one("SELECT rules FROM campaign"))

    def revision(self) -> int:
        """The number of the latest entry."""
        return int(self._one("SELECT revision FROM campaign"))

    def table(self, table_type: type[T]) -> T:
        table: T = json.decode(self._one("SELECT state FROM present"), type=table_type)
        return table

    def entries(
        self, *, after: int = 0, before: int | None = None, newest_first: bool = False
    ) -> Iterator[Entry]:
        rows = self.db.execute(
            "SELECT e.number, e.kind, e.state, e.at, e.story, r.story, r.amendment, e.author "
            f"{_AS_AMENDED} WHERE e.number > ? AND e.number < ? "
            f"ORDER BY e.number {'DESC' * newest_first}",
            [after, before or self.revision() + 1],
        )
        for number, kind, state, at, first_story, revised, amendment, author in rows:
            first = json.decode(first_story, type=Story)
            story = json.decode(revised, type=Story) if revised else first
            yield Entry(number, kind, state, at, story, first.words, amendment, author)

    def changes_since(self, number: int) -> dict[int, list[Change]]:
        """Those of each action that stands, as amended, from this entry on."""
        rows = self.db.execute(
            f"SELECT e.number, coalesce(r.changes, e.changes) {_AS_AMENDED}"
            "WHERE e.number >= ? AND e.state = 'done' AND e.kind = 'action' ORDER BY e.number",
            [number],
        )
        return {each: json.decode(changes, type=list[Change]) for each, changes in rows}

    def steps(self, state: EntryState, count: int) -> list[Step]:
        """The next entries to undo ("done") or to redo ("undone")."""
        rows = self.db.execute(
            "SELECT number, story, changes, link FROM entries WHERE state = ? "
            f"ORDER BY number {'DESC' * (state == 'done')} LIMIT ?",
            [state, count],
        )
        return [
            Step(
                n, json.decode(story, type=Story).words, json.decode(made, type=list[Change]), link
            )
            for n, story, made, link in rows
        ]

    def answered(self, link: int, request: str) -> tuple[int, Story] | None:
        """The entry that a request with this id has already become."""
        query = "SELECT number, story FROM entries WHERE link = ? AND request = ?"
        row = self.db.execute(query, [link, request]).fetchone()
        return (row[0], json.decode(row[1], type=Story)) if row else None

    def record(self, outcome: Outcome, link: int, author: str, request: str | None) -> int:
        """Write one entry and the table after it, and give the entry's number."""
        db, number = self.db, self.revision() + 1
        is_step = outcome.kind in ("action", "amend")
        if is_step:
            db.execute("UPDATE entries SET state = 'abandoned' WHERE state = 'undone'")
        crossed_to = "undone" if outcome.kind == "undo" else "done"
        db.executemany(
            "UPDATE entries SET state = ? WHERE number = ?",
            [(crossed_to, each) for each in outcome.crossed],
        )
        at = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        told = [_text(outcome.story), _text(outcome.changes)]
        db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                number,
                outcome.kind,
                "done" if is_step else "noted",
                at,
                *told,
                link,
                author,
                request,
            ],
        )
        db.executemany(
            "INSERT INTO revisions VALUES (?, ?, ?, ?)",
            [(it.number, number, _text(it.story), _text(it.changes)) for it in outcome.revisions],
        )
        db.execute("UPDATE present SET state = ?", [_text(outcome.table)])
        db.execute("UPDATE campaign SET revision = ?", [number])
        return number


def _text(record: object) -> str:
    return json.encode(record).decode()


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError as error:
        raise FileTrouble(f"{path} cannot be opened: {error.strerror}.") from error


def _claim(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise FileTrouble(f"{path} already exists, and is never overwritten.") from None
    except OSError as error:
        raise FileTrouble(f"{path} cannot be created: {error.strerror}.") from error
