"""The layout of a campaign file, and the way from each older one to this."""

from collections.abc import Callable
from sqlite3 import Connection

ENDING = ".scarbook"
APPLICATION_ID = int.from_bytes(b"Scar")


def _to_format_2(db: Connection) -> None:
    from scarbook.campaign.storage.format_1.migration import migrate  # A file needs it only once.

    migrate(db)


MIGRATIONS: list[Callable[[Connection], None]] = [_to_format_2]
"""The first takes format 1 to format 2, and so on. Each must rewrite old entries too."""


def current() -> int:
    return 1 + len(MIGRATIONS)


SCHEMA = (
    "CREATE TABLE campaign (rules TEXT NOT NULL, revision INTEGER NOT NULL, address TEXT)",
    "CREATE TABLE present (id INTEGER PRIMARY KEY, state TEXT NOT NULL)",
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, state TEXT NOT NULL,"
    " at TEXT NOT NULL, story TEXT NOT NULL, changes TEXT NOT NULL,"
    " link INTEGER NOT NULL, author TEXT NOT NULL, request TEXT,"
    " has_news INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX entries_with_news ON entries (number) WHERE has_news",
    "CREATE INDEX entries_by_state ON entries (state, number)",
    "CREATE UNIQUE INDEX entries_by_request ON entries (link, request) WHERE request IS NOT NULL",
    "CREATE TABLE revisions (number INTEGER NOT NULL, amendment INTEGER NOT NULL,"
    " story TEXT NOT NULL, changes TEXT NOT NULL, has_news INTEGER NOT NULL DEFAULT 0,"
    " PRIMARY KEY (number, amendment))",
    "CREATE INDEX revisions_with_news ON revisions (number) WHERE has_news",
    "CREATE TABLE links (id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE,"
    " role TEXT NOT NULL, team TEXT NOT NULL)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
