"""Correcting an old entry. The work is done while others go on using the campaign."""

from typing import Any

from msgspec import structs

from scarbook.campaign.context import CommandContext
from scarbook.campaign.history.amend import Amend
from scarbook.campaign.history.new_doubts import NewDoubts
from scarbook.campaign.history.replay import Past, Replay
from scarbook.campaign.storage.changes import Change, backwards, compare, patched
from scarbook.campaign.storage.entries import Entry, Outcome, Revision, Story
from scarbook.campaign.storage.news import Renamed
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.dice import Dice
from scarbook.engine.table import Table
from scarbook.errors import Doubt, Refused
from scarbook.language.command import Request
from scarbook.views.differences import RULE, differences, pairs
from scarbook.wording import counted


class Amendment:
    """An `amend` being worked out. Only making it and `catch_up` read the file."""

    def __init__(self, context: CommandContext, amend: Amend, request: Request) -> None:
        self.context, self.amend, self.request = context, amend, request
        entries = list(context.store.entries(after=amend.number - 1))
        if not entries or entries[0].number != amend.number:
            raise Refused(f"There is no entry {amend.number}. `log` shows the numbers.")
        first, *later = entries
        if first.kind != "action":
            raise Refused(
                f"Entry {first.number} is `{first.story.words}`, which cannot be amended."
            )
        if first.state != "done":
            raise Refused(f"Entry {first.number} was undone, so there is nothing to amend.")
        self.waiting = [first, *(it for it in later if it.stands and it.story.script)]
        """The entries that have yet to be played."""
        self.revisions: list[Revision] = []
        self.played = 0
        self.told = ""
        self._seen = context.revision
        doubts = NewDoubts(context, amend.answer, can_ask=context.can_ask and not request.preview)
        self.rolled = Dice((), context.roller)
        """Those that Scarbook has made for it."""
        self._replay = Replay(
            structs.replace(context, roller=self.rolled.roll), context.table, doubts
        )
        self._as_it_went: Table[Any] = context.table

    def catch_up(self, context: CommandContext) -> bool:
        """Take on the actions done meanwhile. False if the history itself has changed."""
        newer = list(context.store.entries(after=self._seen))
        if not all(entry.stands for entry in newer):
            return False
        self.waiting += newer
        self._seen = context.revision
        return True

    def work(self) -> None:
        try:
            self._play_the_waiting()
        except Doubt as doubt:
            doubt.answers = self.context.answers_with(self.rolled)
            raise

    def _play_the_waiting(self) -> None:
        steps, self.waiting = [(entry, entry.changes()) for entry in self.waiting], []
        last_turn = max((it.number for it, made in steps if _passes_turn(made)), default=0)
        if not self.told:
            undone = (change for _, made in reversed(steps) for change in backwards(made))
            self._as_it_went = self._replay.table = patched(self.context.table, undone)
            self._correct(self._past(*steps.pop(0)))
        for entry, changes in steps:
            past = self._past(entry, changes)
            outcome = self._replay.repeat(past, has_last_turn=entry.number >= last_turn)
            self.played += 1
            if (outcome.story, outcome.changes) != (entry.story, changes):
                self.revisions.append(Revision.of(entry.number, outcome))

    def _past(self, entry: Entry, changes: list[Change]) -> Past:
        past = Past(entry, changes, self._as_it_went)
        self._as_it_went = past.after
        return past

    def _correct(self, past: Past) -> None:
        number, words, replay = past.entry.number, past.entry.story.words, self._replay
        if self.amend.command is None:
            replay.fresh.given.extendleft(reversed(self.request.rolls))
            new = Outcome("action", replay.table, Story(words))
            self.told = f"Dropped {number}: `{words}`."
        else:
            new = replay.replace(past, self.amend.command, self.request.rolls)
            self.told = f"Amended {number}: `{words}` → `{new.story.words}`."
        self.revisions.append(Revision.of(number, new))

    def outcome(self, context: CommandContext) -> Outcome:
        replay = self._replay
        if spare := replay.fresh.given:
            raise Refused(f"--roll {spare[0]} was left unused: no entry needs another roll.")
        replay.doubts.finish()
        notes, changed = [self.told], differences(context.game, context.table, replay.table)
        if self.played:
            notes.append(f"Played {counted(self.played, 'later entry', 'later entries')} again.")
        notes += replay.notes()
        if not changed:
            notes.append("It makes no difference to the table as it is shown.")
        lines = (*(LogLine(text, RULE) for text in notes), *changed)
        news = tuple(
            Renamed(was.id, was.name)
            for was, now in pairs(context.table, replay.table)
            if was and now and was.name != now.name
        )
        story = Story(self.request.words, rolls=tuple(replay.fresh.made), lines=lines, news=news)
        changes = compare(context.table, replay.table)
        return Outcome("amend", replay.table, story, changes, revisions=self.revisions)


def _passes_turn(changes: list[Change]) -> bool:
    return any(it.path in (("battle",), ("battle", "turn"), ("battle", "round")) for it in changes)
