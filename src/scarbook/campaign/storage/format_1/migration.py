"""Writing into each entry what format 1 left to be worked out by whoever read it.

An entry that was abandoned can never stand again, so its story is left alone.
"""

from collections.abc import Iterator
from itertools import chain
from sqlite3 import Connection

from msgspec import Struct, structs

from scarbook import games
from scarbook.campaign.storage.changes import Change, backwards, stored
from scarbook.campaign.storage.entries import Story, as_json
from scarbook.campaign.storage.format_1.facts import facts_of
from scarbook.campaign.storage.format_1.follower import Followed, Follower
from scarbook.campaign.storage.format_1.records import rewrite_records
from scarbook.campaign.storage.news import MissedTurn, Renamed, news_of
from scarbook.common.narration.facts import Fact
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import KeptRoll
from scarbook.engine.names import spelling

_LAYOUT = (
    "ALTER TABLE entries ADD has_news INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX entries_with_news ON entries (number) WHERE has_news",
    "ALTER TABLE revisions ADD has_news INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX revisions_with_news ON revisions (number) WHERE has_news",
    "CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
_DOCTOR = "the doctor's care of "
_MISSED_TURN = "history"
"""The rule that no other line of an action cited."""
_FIRST_LASTING_ID = 10_000
"""Lower ones are those of Scarbook 0.1.0, whose amendments handed them out afresh."""


class _OldStory(Story, frozen=True):
    facts: tuple[Fact, ...] | None = None  # type: ignore[assignment]


class _Action(Struct):
    """An action as it stands at some point of the history."""

    old_story: str
    changes: str
    story: str


def migrate(db: Connection) -> None:
    for statement in _LAYOUT:
        db.execute(statement)
    rewrite_records(db)
    log = _Log(db)
    # Those that are undone come last, and are taken as a redo would take them.
    steps = "SELECT number, kind, story, changes FROM entries WHERE state IN ('done', 'undone')"
    for number, kind, story, changes in db.execute(f"{steps} ORDER BY number").fetchall():
        take = log.take_action if kind == "action" else log.take_amendment
        new = take(number, story, changes)
        if (text := as_json(new)) != story:
            query = "UPDATE entries SET story = ?, has_news = ? WHERE number = ?"
            db.execute(query, [text, bool(new.news), number])


class _Log:
    """It must be given each step in turn."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._game = games.load(str(db.execute("SELECT max(rules) FROM campaign").fetchone()[0]))
        self._follower = Follower(self._game)
        self._actions: dict[int, _Action] = {}

    def take_action(self, number: int, story: str, changes: str) -> Story:
        step = self._follower.follow(stored(changes, list[Change]))
        old, sheets = stored(story, _OldStory), self._game.sheets
        rolls = tuple(self._identified(roll, step) for roll in old.rolls)
        facts = tuple(facts_of(sheets, step, old.lines)) if old.facts is None else old.facts
        news = (
            *news_of(step.pairs, old.lines, step.began, step.ended),
            *(
                MissedTurn(it)
                for line in old.lines
                if line.rule == _MISSED_TURN
                for it in line.about
            ),
        )
        new = Story(old.words, old.script, rolls, old.lines, old.touched, facts, news)
        self._actions[number] = _Action(story, changes, as_json(new))
        return new

    def take_amendment(self, amendment: int, story: str, _: str) -> Story:
        """Back to the first action that it retold, and forward again as it retold them."""
        rows = self._db.execute(
            "SELECT number, story, changes FROM revisions WHERE amendment = ?", [amendment]
        )
        retold = {number: (told, changes) for number, told, changes in rows}
        before, first = dict(self._follower.creatures), min(retold, default=amendment)
        numbers = [it for it in range(first, amendment) if it in self._actions]
        for number in reversed(numbers):
            self._follower.follow(backwards(stored(self._actions[number].changes, list[Change])))
        for number in numbers:
            was = self._actions[number]
            new = self.take_action(number, *retold.get(number, (was.old_story, was.changes)))
            now = self._actions[number]
            # One that it left as it was can have other facts all the same, such as another day.
            if number in retold or now.story != was.story:
                self._db.execute(
                    "REPLACE INTO revisions VALUES (?, ?, ?, ?, ?)",
                    [number, amendment, now.story, now.changes, bool(new.news)],
                )
        return structs.replace(stored(story, Story), news=tuple(self._renamed_since(before)))

    def _renamed_since(self, before: dict[int, Creature]) -> Iterator[Renamed]:
        """Ids that were handed out afresh only look like a round of renames."""
        after = self._follower.creatures
        names = {spelling(each.name) for each in after.values()}
        for was in before.values():
            lost_its_id = was.id < _FIRST_LASTING_ID and spelling(was.name) in names
            if after.get(was.id, was).name != was.name and not lost_its_id:
                yield Renamed(was.id, was.name)

    def _identified(self, roll: KeptRoll, step: Followed) -> KeptRoll:
        """The rolls of Scarbook 0.1.0 have only their purpose, in words."""
        if roll.kind:
            return roll
        name, _, kind = roll.purpose.rpartition("'s ")
        if roll.purpose.startswith(_DOCTOR):
            name, kind = roll.purpose.removeprefix(_DOCTOR), "day with the doctor"
        around = chain((was for was, _ in step.pairs if was), self._follower.creatures.values())
        whose = next((each.id for each in around if each.name == name), 0) if name else 0
        return structs.replace(roll, kind=kind, whose=whose)
