"""Reading the history: by creature, by text, or as a script."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from scarbook import limits
from scarbook.campaign.context import CommandContext, Question
from scarbook.campaign.history.hindsight import Reading, readable
from scarbook.campaign.storage.entries import Entry
from scarbook.common.narration.gists import outcome_of
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import named, select
from scarbook.errors import NotUnderstood
from scarbook.language.command import SWITCH, Flag, Targets, Viewer
from scarbook.language.kinds import Number, Text
from scarbook.language.parser import with_rolls
from scarbook.views.reply import Line, LogEntry, Reply, plain_lines
from scarbook.views.view import View

PAGE = 50

Since = Annotated[
    int, Flag(Number(0, 1_000_000_000), "only entries after this one", caption="After entry")
]


class Log(Question, frozen=True):
    """The numbered entries: the latest, or those about somebody or holding some text."""

    verb = "log"
    is_only_typed = True
    example = "log --find massive"
    for_players = True

    who: Targets = ()
    as_: Viewer = "gm"
    find: Annotated[
        str,
        Flag(Text("TEXT", limits.NOTE), "only entries with these words, day or date"),
    ] = ""
    since: Since = 0
    before: Annotated[int | None, Flag(Number(1, 1_000_000_000), "only entries before this")] = None
    last: Annotated[
        int | None, Flag(Number(1, placeholder="K"), f"how many; {PAGE} unless given")
    ] = None
    all: Annotated[bool, Flag(SWITCH, "however many there are")] = False
    script: Annotated[bool, Flag(SWITCH, "as commands that `run` plays to the same table")] = False

    def answer(self, context: CommandContext) -> Reply:
        if self.script:
            return self._script(context)
        if self.all and self.last:
            raise NotUnderstood("Give --all or --last K, not both.")
        found = self.entries(context)
        page = list(found if self.all else islice(found, self.last or PAGE))[::-1]
        advice = "" if page else "The log holds nothing of that sort."
        if next(found, None):
            advice = "There are earlier entries: `--last K` or `--all` shows more."
        return Reply([line for entry in page for line in entry.lines], entries=page, advice=advice)

    def entries(self, context: CommandContext) -> Iterator[LogEntry]:
        """Newest first."""
        from scarbook.campaign.history.search import Search

        view = context.view(player=self.as_ == "player")
        about = {creature.id for creature in select(view.table, self.who)}
        search = Search(self.find)
        for reading in readable(context.store, view, self.since, self.before):
            seen = _as_seen(view, reading, about)
            if seen and (not self.find or search.finds(seen, _all_text(view, reading, seen))):
                yield seen

    def _script(self, context: CommandContext) -> Reply:
        if (
            self.who
            or self.find
            or self.before
            or self.as_ == "player"
            or context.player
            or self.last
        ):
            raise NotUnderstood("A script is the GM's whole log: only --since goes with --script.")
        stories = (it.story for it in context.store.entries(after=self.since) if it.state == "done")
        script = (
            with_rolls(story.script, (roll.result for roll in story.rolls))
            for story in stories
            if story.script
        )
        return Reply(plain_lines(script))


def _all_text(view: View, reading: Reading, seen: LogEntry) -> str:
    """A creature is found by the name that it has today as well."""
    today = (it.name for it in _renamed(view, reading))
    lines = (text for it in seen.lines for text in (it.text, it.rule or ""))
    return " ".join([seen.words, seen.outcome, *lines, *today])


def _renamed(view: View, reading: Reading) -> list[Creature]:
    then, table = reading.names.then, view.table
    about = dict.fromkeys(it for line in reading.lines for it in line.about if it in then)
    present = (table.creatures[each] for each in about if each in table.creatures)
    return [each for each in present if each.name != then[each.id]]


def _as_seen(view: View, reading: Reading, about: set[int]) -> LogEntry | None:
    entry, story, lines = reading.entry, reading.entry.story, reading.lines
    if about:
        involved = {each for line in lines for each in line.about}
        involved.update(() if view.player else story.touched)
        # An entry that can never come back is no part of anybody's story.
        if entry.state == "abandoned" or not about & involved:
            return None
        lines = [line for line in lines if not line.about or about.intersection(line.about)]
    told = [Line(line.text, line.rule) for line in lines]
    outcome = outcome_of(lines)
    offers = " ".join(it.text for it in lines if it.gist and it.gist.part == "offer")
    if view.player:
        author = entry.author if entry.author and named(view.table, entry.author) else ""
        seen = LogEntry(told, author=author, day=reading.day, outcome=outcome, offers=offers)
        return seen if told else None
    renames = (
        f"{reading.names.then[it.id]} is now {it.name}"
        for it in _renamed(view, reading)
        if not any(it.name in line.text for line in lines)
    )
    return LogEntry(
        told,
        entry.number,
        story.words,
        entry.at,
        _remark(entry),
        entry.author,
        story.script if entry.state == "done" and len(story.script) <= 2 * limits.NOTE else "",
        reading.day,
        "; ".join(renames),
        outcome,
        offers,
    )


def _remark(entry: Entry) -> str:
    if entry.state in ("undone", "abandoned"):
        return "undone"
    if entry.amended_by is None:
        return ""
    if not entry.story.script:
        return f"dropped by {entry.amended_by}"
    if entry.story.words == entry.first_words:
        return f"played again by {entry.amended_by}"
    return f"amended by {entry.amended_by}; was: {entry.first_words}"
