"""Sharing the file. While SQLite waits to save a write, it lets no new reader in."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from time import monotonic, sleep
from typing import ParamSpec, TypeVar

from scarbook.errors import FileTrouble

P = ParamSpec("P")
R = TypeVar("R")

# All in seconds.
PATIENCE = 20.0
"""How long to wait for another program."""
_LONGEST_READ = 0.1
_READERS_KEPT_OUT = 0.3
"""Time enough for our own readers to finish, or to take their copy."""
_READERS_LET_IN = 0.25
"""A waiting reader looks again every 0.1 s."""

_STEPS_BETWEEN_LOOKS = 1000
"""Of SQLite's own work, between two looks at the clock."""
IN_USE = "is in use by another program, so try again in a moment"


class Blocked(FileTrouble):
    """A reader kept a write from being saved. See `patiently`."""


def patiently(write: Callable[P, R]) -> Callable[P, R]:
    """For each function that writes: it is begun again for as long as a reader blocks it."""

    @wraps(write)
    def trying(*args: P.args, **kwargs: P.kwargs) -> R:
        deadline = monotonic() + PATIENCE
        while True:
            try:
                return write(*args, **kwargs)
            except Blocked:
                if monotonic() > deadline:
                    raise

    return trying


def save(db: sqlite3.Connection, name: str) -> None:
    """Commit, or give way to a reader who stays. Only a rollback lets the other readers in."""
    try:
        with _waiting_at_most(db, _READERS_KEPT_OUT):
            db.commit()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        db.rollback()
        db.execute("BEGIN IMMEDIATE")  # Or the next writer would shut them out again at once.
        sleep(_READERS_LET_IN)
        raise Blocked(f"{name} {IN_USE}.") from error


@contextmanager
def _waiting_at_most(db: sqlite3.Connection, seconds: float) -> Iterator[None]:
    db.execute(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE:.0f}")


@contextmanager
def unless_slow(db: sqlite3.Connection) -> Iterator[None]:
    """Leaves its block early if the reading in it would keep a writer waiting."""
    deadline = monotonic() + _LONGEST_READ
    db.set_progress_handler(lambda: monotonic() >= deadline, _STEPS_BETWEEN_LOOKS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_INTERRUPT:
            raise
        if monotonic() < deadline:
            raise KeyboardInterrupt from None  # It fell in the handler, where SQLite drops it.
    finally:
        db.set_progress_handler(None, 0)
