"""What the campaign file holds: the table as it is, and the entries that led to it."""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from types import GenericAlias
from typing import Any, Self

from msgspec import structs

from scarbook.campaign.storage.changes import Change, stored, touched
from scarbook.campaign.storage.database import Database
from scarbook.campaign.storage.entries import Entry, EntryState, Outcome, Step, Story, as_json
from scarbook.common.commands.moves import follow_the_book
from scarbook.common.game import AnyGame
from scarbook.engine.creatures import in_order_added
from scarbook.engine.table import Table

_FOR_A_GLANCE = 0.3
"""Seconds to wait for a file that another program holds."""

# As one JSON list, which is read much faster than hundreds of rows.
_CREATURES = """
    SELECT CAST('[' || coalesce(group_concat(state), '') || ']' AS BLOB) FROM present WHERE id > 0
"""

# Each entry beside the latest of its revisions whose amendment has not been undone.
_AS_AMENDED = """
    FROM entries e LEFT JOIN revisions r ON r.number = e.number AND r.amendment = (
        SELECT max(v.amendment) FROM revisions v JOIN entries a ON a.number = v.amendment
        WHERE v.number = e.number AND a.state = 'done')
"""

_WITH_NEWS = """AND e.number IN (
    SELECT number FROM entries WHERE has_news UNION SELECT number FROM revisions WHERE has_news)
"""


class Store(Database):
    """All but `create` and `glance` are for use inside a transaction."""

    @classmethod
    def create(cls, path: Path | None, game: AnyGame) -> Self:
        with cls.creating(path) as store:
            store.db.execute("INSERT INTO campaign VALUES (?, 0, NULL)", [game.name])
            store._save(game.table_type(), ())
        return store

    @classmethod
    def glance(cls, path: Path) -> tuple[str, int, str]:
        """The game, and the number and the time of the latest entry. An older file is left so."""
        with closing(cls(path, _FOR_A_GLANCE)) as store, store.transaction(write=False):
            store._version(path)
            latest = "SELECT coalesce((SELECT at FROM entries ORDER BY number DESC LIMIT 1), '')"
            return store.rules(), store.revision(), store.one(latest)

    def rules(self) -> str:
        return str(self.one("SELECT rules FROM campaign"))

    def revision(self) -> int:
        """The number of the latest entry."""
        return int(self.one("SELECT revision FROM campaign"))

    def table(self, game: AnyGame) -> Table[Any]:
        """Row 0 is the table without its creatures; each other row is one of those."""
        first = self.one("SELECT CAST(state AS BLOB) FROM present WHERE id = 0")
        table: Table[Any] = stored(first, game.table_type)
        others = self.one(_CREATURES)
        shape: Any = GenericAlias(list, game.creature_type)
        creatures = stored(others, shape)
        table.creatures = {each.id: each for each in in_order_added(creatures)}
        follow_the_book(table)
        return table

    def _save(self, table: Table[Any], changed: Iterable[int]) -> None:
        for number in (0, *changed):
            part = table.creatures.get(number) if number else structs.replace(table, creatures={})
            if part is None:
                self.db.execute("DELETE FROM present WHERE id = ?", [number])
            else:
                self.db.execute("REPLACE INTO present VALUES (?, ?)", [number, as_json(part)])

    def entries(
        self,
        *,
        after: int = 0,
        before: int | None = None,
        newest_first: bool = False,
        with_news: bool = False,
    ) -> Iterator[Entry]:
        """`with_news` leaves out those that have none, however they have been retold."""
        rows = self.db.execute(
            "SELECT e.number, e.kind, e.state, e.at, e.story, r.story, r.amendment, e.author,"
            f" coalesce(r.changes, e.changes) {_AS_AMENDED} WHERE e.number > ? AND e.number < ? "
            f"{_WITH_NEWS if with_news else ''} ORDER BY e.number {'DESC' if newest_first else ''}",
            [after, before or self.revision() + 1],
        )
        for number, kind, state, at, first_story, revised, amendment, author, changes in rows:
            first = stored(first_story, Story)
            story = stored(revised, Story) if revised else first
            yield Entry(number, kind, state, at, story, first.words, amendment, author, changes)

    def actions(self) -> Iterator[tuple[int, bytes]]:
        """The number and the story of each that stands, as JSON, for a reader of them all."""
        return self.db.execute(
            f"SELECT e.number, CAST(coalesce(r.story, e.story) AS BLOB) {_AS_AMENDED}"
            " WHERE e.kind = 'action' AND +e.state = 'done' ORDER BY e.number"
        )

    def steps_taken(self) -> Iterator[list[Change]]:
        """The changes of each step that stands, as it was first taken."""
        rows = self.db.execute("SELECT changes FROM entries WHERE state = 'done' ORDER BY number")
        return (stored(changes, list[Change]) for (changes,) in rows)

    def steps(self, state: EntryState, count: int) -> list[Step]:
        """The next entries to undo ("done") or to redo ("undone")."""
        rows = self.db.execute(
            "SELECT number, story, changes, link FROM entries WHERE state = ? "
            f"ORDER BY number {'DESC' if state == 'done' else ''} LIMIT ?",
            [state, count],
        )
        return [
            Step(n, stored(story, Story), stored(made, list[Change]), link)
            for n, story, made, link in rows
        ]

    def answered(self, link: int, request: str) -> tuple[int, Story] | None:
        """The entry that a request with this id has already become."""
        query = "SELECT number, story FROM entries WHERE link = ? AND request = ?"
        row = self.db.execute(query, [link, request]).fetchone()
        return (row[0], stored(row[1], Story)) if row else None

    def take_history_of(self, other: "Store") -> None:
        """Its table and its log replace these. The links stay, so none that was revoked returns."""
        for name in ("present", "entries", "revisions"):
            self.db.execute(f"DELETE FROM {name}")
            rows = other.db.execute(f"SELECT * FROM {name}")
            blanks = ", ".join("?" * len(rows.description))
            self.db.executemany(f"INSERT INTO {name} VALUES ({blanks})", rows)
        self.db.execute("UPDATE campaign SET revision = max(revision, ?)", [other.revision()])

    def record(self, outcome: Outcome, link: int, author: str, request: str | None) -> int:
        """Write one entry and the table after it, and give the entry's number."""
        db, number = self.db, self.revision() + 1
        is_step = outcome.kind in ("action", "amend")
        if is_step:
            db.execute("UPDATE entries SET state = 'abandoned' WHERE state = 'undone'")
        crossed_to = "undone" if outcome.kind == "undo" else "done"
        db.executemany(
            "UPDATE entries SET state = ? WHERE number = ?",
            [(crossed_to, step.number) for step in outcome.crossed],
        )
        at = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        told = [as_json(outcome.story), as_json(outcome.changes if is_step else [])]
        db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                number,
                outcome.kind,
                "done" if is_step else "noted",
                at,
                *told,
                link,
                author,
                request,
                bool(outcome.story.news),
            ],
        )
        db.executemany(
            "INSERT INTO revisions VALUES (?, ?, ?, ?, ?)",
            [(it.number, number, it.story, it.changes, it.has_news) for it in outcome.revisions],
        )
        self._save(outcome.table, touched(outcome.changes))
        db.execute("UPDATE campaign SET revision = ?", [number])
        return number
