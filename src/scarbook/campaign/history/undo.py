"""Stepping back and forth through the history."""

from typing import Annotated, ClassVar, Literal

from scarbook.campaign.context import CommandContext, HistoryCommand
from scarbook.campaign.storage.changes import backwards, compare, patched
from scarbook.campaign.storage.entries import Outcome, Step, Story
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.dice import Dice
from scarbook.errors import Refused
from scarbook.language.command import Arg, Request
from scarbook.language.kinds import Number
from scarbook.views.differences import RULE, differences
from scarbook.wording import counted

_MOST_NAMED = 10


class _Step(HistoryCommand, frozen=True):
    verb: ClassVar[Literal["undo", "redo"]]
    of_the_moment = True

    count: Annotated[int, Arg(Number(1, 1_000_000_000, "K"), caption="How many steps")] = 1

    def plan(self, context: CommandContext, request: Request) -> Outcome:
        Dice(request.rolls, context.roller).finish()
        back = self.verb == "undo"
        steps = context.store.steps("done" if back else "undone", self.count)
        if len(steps) < self.count:
            only = f"only {counted(len(steps), 'step')}" if steps else "nothing"
            raise Refused(f"The log holds {only} to {self.verb}.")
        changes = (each for it in steps for each in (backwards(it.changes) if back else it.changes))
        table = patched(context.table, changes)
        did = "Undid" if back else "Redid"
        lines = [
            LogLine(
                f"{did} {it.number} (`{it.story.words}`).", RULE, public=_for_player(context, it)
            )
            for it in steps[:_MOST_NAMED]
        ]
        if len(steps) > _MOST_NAMED:
            lines.append(LogLine(f"{did} {len(steps) - _MOST_NAMED} more.", RULE))
        lines += differences(context.game, context.table, table)
        story = Story(request.words, lines=tuple(lines))
        return Outcome(self.verb, table, story, compare(context.table, table), crossed=steps)


def _for_player(context: CommandContext, step: Step) -> str | bool:
    """A player who undoes their own entry is told which, in the words that they were given."""
    if not context.player:
        return False
    told = " ".join(line.text for line in context.view().lines(step.story.lines))
    return f"Undid “{told}”" if told else "Undid your last entry."


class Undo(_Step, frozen=True):
    """Take back the last entry, or several."""

    verb = "undo"
    example = "undo 2"


class Redo(_Step, frozen=True):
    """Bring back what was undone, with the same rolls."""

    verb = "redo"
    example = "redo"
