"""Correcting an old entry, and playing the later ones again."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from scarbook.campaign.changes import backwards, compare, patched
from scarbook.campaign.desk import Desk, Retelling
from scarbook.campaign.differences import RULE, differences
from scarbook.campaign.entries import Entry, Outcome, Revision, Story
from scarbook.commands.language import Request
from scarbook.kernel.command import SWITCH, Action, Arg, Flag
from scarbook.kernel.dice import Dice, Pool, Roll, RollNeeded
from scarbook.kernel.errors import NotUnderstood, Refused, ScarbookError
from scarbook.kernel.kinds import Number, Tail
from scarbook.kernel.lookup import find, named
from scarbook.kernel.scene import LogLine
from scarbook.kernel.table import Table
from scarbook.kernel.wording import counted

EntryNumber = Number(1, 1_000_000_000)


class Amend(Retelling, frozen=True):
    """Replace or drop a log entry. Later ones are played again with the rolls that they had."""

    verb = "amend"
    example = "amend 12 damage Wolf 13"

    number: Annotated[int, Arg(EntryNumber)]
    command: Annotated[str | None, Arg(Tail(), unless="drop")] = None
    drop: Annotated[bool, Flag(SWITCH, "as if it had never been done")] = False

    def plan(self, desk: Desk, request: Request) -> Outcome:
        first, *later = self._entries(desk)
        old_changes = dict(desk.store.changes_since(self.number))
        undone = (each for made in reversed(old_changes.values()) for each in backwards(made))
        replay = _Replay(desk, patched(desk.table, undone))
        if self.command is None:
            replay.fresh.given.extendleft(reversed(request.rolls))
            new = Outcome("action", replay.table, Story(first.story.words))
            told = f"Dropped {self.number}: {first.story.words}."
        else:
            new = replay.replace(first, desk.language.parse(self.command), request.rolls)
            told = f"Amended {self.number}: {first.story.words} → {new.story.words}."
        revisions = [Revision(self.number, new.story, new.changes)]
        for entry in later:
            outcome = replay.repeat(entry)
            if (outcome.story, outcome.changes) != (entry.story, old_changes[entry.number]):
                revisions.append(Revision(entry.number, outcome.story, outcome.changes))
        if spare := replay.fresh.given:
            raise Refused(f"--roll {spare[0]} was left unused: no entry needs another roll.")
        again = f"Played {counted(len(later), 'later entry', 'later entries')} again."
        changed = differences(desk.game, desk.table, replay.table)
        notes = [told, *[again] * bool(later), *replay.notes]
        notes += ["It makes no difference to the table as it is shown."] * (not changed)
        lines = (*(LogLine(text, RULE) for text in notes), *changed)
        story = Story(request.words, rolls=tuple(replay.fresh.made), lines=lines)
        changes = compare(desk.table, replay.table)
        return Outcome("amend", replay.table, story, changes, revisions=revisions)

    def _entries(self, desk: Desk) -> list[Entry]:
        """The entry to amend, and the actions that stand after it."""
        if self.number > desk.store.revision():
            raise Refused(f"There is no entry {self.number}. `log` shows the numbers.")
        first, *later = desk.store.entries(after=self.number - 1)
        if first.kind != "action":
            raise Refused(f"Entry {self.number} is `{first.story.words}`, which cannot be amended.")
        if first.state != "done":
            raise Refused(f"Entry {self.number} was undone, so there is nothing to amend.")
        return [first, *(it for it in later if it.state == "done" and it.story.script)]


class _Replay:
    def __init__(self, desk: Desk, table: Table[Any]) -> None:
        self.desk, self.table = desk, table
        self.fresh = Dice(desk.answers, desk.roller)
        self.notes: list[str] = []

    def replace(self, entry: Entry, request: Request, more_rolls: Sequence[int]) -> Outcome:
        action = request.command
        if not isinstance(action, Action) or action.reads_only:
            raise NotUnderstood(f"`{request.words}` is not a command that an entry can become.")
        action = action.untangled(self.table)
        return self._play(entry, action, request.words, [*request.rolls, *more_rolls], typed=True)

    def repeat(self, entry: Entry) -> Outcome:
        action = self.desk.language.parse(entry.story.script).command
        assert isinstance(action, Action)
        return self._play(entry, action, entry.story.words, [], typed=False)

    def _play(
        self, entry: Entry, action: Action, words: str, given: Sequence[int], *, typed: bool
    ) -> Outcome:
        kept, typed_rolls = list(entry.story.rolls), deque(given)
        dice = Dice((), partial(self._roll, entry.number, kept, typed_rolls))
        in_full = self._as_typed if typed else self._as_stored
        try:
            outcome = self.desk.play(self.table, action, words, dice, in_full)
        except RollNeeded:
            raise
        except ScarbookError as error:
            fit = "would not fit there" if typed else "would no longer fit"
            raise Refused(f"Entry {entry.number} ({words}) {fit}: {error}") from error
        self.fresh.given.extendleft(reversed(typed_rolls))
        if not typed:
            self.notes += [f"Entry {entry.number} no longer needs {_told(it)}." for it in kept]
        self.table = outcome.table
        return outcome

    def _roll(
        self, number: int, kept: list[Roll], typed: deque[int], purpose: str, pool: Pool
    ) -> int:
        """A typed result replaces the stored one; with neither, the roll is new."""
        stored = next((it for it in kept if (it.purpose, it.dice) == (purpose, str(pool))), None)
        if stored:
            kept.remove(stored)
        if typed:
            return typed.popleft()
        if stored:
            return stored.result
        result = self.fresh.roll(f"{purpose} in entry {number}", pool)
        self.notes.append(f"Entry {number} now needs {_told(Roll(purpose, str(pool), result))}.")
        return result

    def _as_typed(self, name: str) -> str:
        """The GM may call a creature by the name that it had then, or by the one it has now."""
        today = named(self.desk.table, name)
        if today and today.id in self.table.creatures and not named(self.table, name):
            return str(self.table.creatures[today.id].name)
        return str(find(self.table, name).name)

    def _as_stored(self, name: str) -> str:
        """Never by prefix: with Pika gone, its wounds must not land on Pikachu."""
        if creature := named(self.table, name):
            return str(creature.name)
        raise Refused(f"{name} would not be at the table.")


def _told(roll: Roll) -> str:
    return f"{roll.dice} for {roll.purpose} ({roll.result})"
