"""Correcting an old entry. The work is done while others go on using the campaign."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from scarbook.campaign.context import CommandContext
from scarbook.campaign.history.amend import Amend
from scarbook.campaign.history.new_doubts import NewDoubts
from scarbook.campaign.history.replay import Past, Replay
from scarbook.campaign.storage.changes import Change, backwards, compare, patched
from scarbook.campaign.storage.entries import Entry, Outcome, Revision, Story
from scarbook.campaign.storage.news import Renamed
from scarbook.campaign.storage.store import Store
from scarbook.common.narration.gists import WORKING
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.dice import Dice, KeptRoll
from scarbook.engine.table import Table
from scarbook.errors import Doubt, NotUnderstood, Refused, ScarbookError
from scarbook.language.command import Request
from scarbook.views.differences import RULE, differences, pairs
from scarbook.wording import counted


def standing_since(store: Store, number: int) -> list[Entry]:
    """An entry that can be amended, and the later actions that stand."""
    entries = list(store.entries(after=number - 1))
    if not entries or entries[0].number != number:
        raise Refused(f"There is no entry {number}. `log` shows the numbers.")
    first, *later = entries
    if first.kind != "action":
        raise Refused(f"Entry {first.number} is `{first.story.words}`, which cannot be amended.")
    if first.state != "done":
        raise Refused(f"Entry {first.number} was undone, so there is nothing to amend.")
    return [first, *(it for it in later if it.stands and it.story.script)]


def undone(table: Table[Any], made: Sequence[list[Change]]) -> Table[Any]:
    """The table before the entries that made these changes."""
    return patched(table, (change for each in reversed(made) for change in backwards(each)))


class Amendment:
    """An `amend` being worked out. Only making it and `catch_up` read the file."""

    def __init__(self, context: CommandContext, amend: Amend, request: Request) -> None:
        self.context, self.amend, self.request = context, amend, request
        self.waiting = standing_since(context.store, amend.number)
        """The entries that have yet to be played."""
        for number in set(amend.also_drop) - {it.number for it in self.waiting[1:]}:
            raise Refused(
                f"Entry {number} is no later action that stands, so it cannot be dropped."
            )
        if amend.die and amend.drop:
            raise NotUnderstood("An entry that is dropped rolls nothing, so leave out --die.")
        self.revisions: list[Revision] = []
        self.played = 0
        self.told: list[str] = []
        self._seen = context.revision
        self._can_ask = context.can_ask and not request.preview
        doubts = NewDoubts(context, amend.answer, can_ask=self._can_ask)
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
        turns = {it.number for it, made in steps if _passes_turn(made)}
        last_turn = max(turns.difference(self.amend.also_drop), default=0)
        if not self.told:
            then = undone(self.context.table, [made for _, made in steps])
            self._as_it_went = self._replay.table = then
            self._correct(self._past(*steps.pop(0)))
        for entry, changes in steps:
            past = self._past(entry, changes)
            if entry.number in self.amend.also_drop:
                self._drop(entry)
                continue
            try:
                outcome = self._replay.repeat(past, has_last_turn=entry.number >= last_turn)
            except Refused as refusal:
                raise self._way_out(entry, refusal) from None
            self.played += 1
            if (outcome.story, outcome.changes) != (entry.story, changes):
                self.revisions.append(Revision.of(entry.number, outcome))

    def _past(self, entry: Entry, changes: list[Change]) -> Past:
        past = Past(entry, changes, self._as_it_went)
        self._as_it_went = past.after
        return past

    def _correct(self, past: Past) -> None:
        number, words = past.entry.number, past.entry.story.words
        if self.amend.command is None:
            self._replay.fresh.given.extendleft(reversed(self.request.rolls))
            self._drop(past.entry)
            return
        past.rolls, changed = self._with_dice_corrected(past)
        new = self._replay.replace(past, self.amend.command, self.request.rolls)
        corrected = []
        for was, result in changed:
            die = f"The {was.dice} for {was.purpose}"
            if not any((it.dice, it.result) == (was.dice, result) for it in new.story.rolls):
                raise Refused(f"{die} would no longer count, so it cannot be {result}.")
            corrected.append(f"{die}: {was.result} → {result}.")
        is_only_dice = corrected and new.story.script == past.entry.story.script
        became = "" if is_only_dice else f" → `{new.story.words}`"
        self.told += [f"Amended {number}: `{words}`{became}.", *corrected]
        self.revisions.append(Revision.of(number, new))

    def _with_dice_corrected(
        self, past: Past
    ) -> tuple[tuple[KeptRoll, ...], list[tuple[KeptRoll, int]]]:
        """Its rolls as they should have been, and each that differs with its new result."""
        rolls, results = past.rolls, dict(self.amend.die)
        if (last := max(results, default=0)) > len(rolls):
            raise Refused(
                f"Entry {past.entry.number} made {counted(len(rolls), 'roll')}, not {last}."
            )
        both = [(it, results.get(place, it.result)) for place, it in enumerate(rolls, 1)]
        corrected = tuple(structs.replace(it, result=result) for it, result in both)
        return corrected, [(it, result) for it, result in both if it.result != result]

    def _drop(self, entry: Entry) -> None:
        words = entry.story.words
        self.told.append(f"Dropped {entry.number}: `{words}`.")
        dropped = Outcome("action", self._replay.table, Story(words))
        self.revisions.append(Revision.of(entry.number, dropped))

    def _way_out(self, entry: Entry, refusal: Refused) -> ScarbookError:
        flag = f"--also-drop {entry.number}"
        if not self._can_ask:
            return Refused(f"{refusal} To drop that entry too, add {flag}.")
        choices = {f"Drop entry {entry.number} too": flag}
        return Doubt(f"in the way {entry.number}", str(refusal), choices)

    def outcome(self, context: CommandContext) -> Outcome:
        replay = self._replay
        if spare := replay.fresh.given:
            raise Refused(f"--roll {spare[0]} was left unused: no entry needs another roll.")
        replay.doubts.finish()
        lines = [LogLine(text, RULE) for text in self.told]
        if self.played:
            played = f"Played {counted(self.played, 'later entry', 'later entries')} again."
            lines.append(LogLine(played, RULE, gist=WORKING))
        lines += [LogLine(text, RULE) for text in replay.notes()]
        lines += differences(context.game, context.table, replay.table) or [
            LogLine("It makes no difference to the table as it is shown.", RULE)
        ]
        news = tuple(
            Renamed(was.id, was.name)
            for was, now in pairs(context.table, replay.table)
            if was and now and was.name != now.name
        )
        story = Story(
            self.request.words, rolls=tuple(replay.fresh.made), lines=tuple(lines), news=news
        )
        changes = compare(context.table, replay.table)
        return Outcome("amend", replay.table, story, changes, revisions=self.revisions)


def _passes_turn(changes: list[Change]) -> bool:
    return any(it.path in (("battle",), ("battle", "turn"), ("battle", "round")) for it in changes)
