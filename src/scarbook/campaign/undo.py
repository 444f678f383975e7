"""Stepping back and forth through the history."""

from typing import Annotated, ClassVar, Literal

from scarbook.campaign.changes import backwards, compare, patched
from scarbook.campaign.desk import Desk, Retelling
from scarbook.campaign.differences import RULE, differences
from scarbook.campaign.entries import Outcome, Step, Story
from scarbook.commands.language import Request
from scarbook.kernel.command import Arg
from scarbook.kernel.dice import Dice
from scarbook.kernel.errors import Refused
from scarbook.kernel.kinds import Number
from scarbook.kernel.scene import LogLine
from scarbook.kernel.wording import counted

_MOST_NAMED = 10


class _Step(Retelling, frozen=True):
    verb: ClassVar[Literal["undo", "redo"]]
    of_the_moment = True

    count: Annotated[int, Arg(Number(1, 1_000_000_000, "K"))] = 1

    def plan(self, desk: Desk, request: Request) -> Outcome:
        Dice(request.rolls, desk.roller).finish()
        back = self.verb == "undo"
        steps = desk.store.steps("done" if back else "undone", self.count)
        if len(steps) < self.count:
            only = f"only {counted(len(steps), 'step')}" if steps else "nothing"
            raise Refused(f"The log holds {only} to {self.verb}.")
        changes = (each for it in steps for each in (backwards(it.changes) if back else it.changes))
        table = patched(desk.table, changes)
        did = "Undid" if back else "Redid"
        lines = [
            LogLine(f"{did} {it.number} ({it.story.words}).", RULE, public=_for_player(desk, it))
            for it in steps[:_MOST_NAMED]
        ]
        if len(steps) > _MOST_NAMED:
            lines.append(LogLine(f"{did} {len(steps) - _MOST_NAMED} more.", RULE))
        lines += differences(desk.game, desk.table, table)
        story = Story(request.words, lines=tuple(lines))
        return Outcome(
            self.verb,
            table,
            story,
            compare(desk.table, table),
            crossed=[step.number for step in steps],
        )


def _for_player(desk: Desk, step: Step) -> str | bool:
    """A player who undoes their own entry is told which, in the words that they were given."""
    if not desk.player:
        return False
    told = " ".join(line.text for line in desk.view().lines(step.story.lines))
    return f"Undid “{told}”"


class Undo(_Step, frozen=True):
    """Take back the last command, or the last K."""

    verb = "undo"
    example = "undo 2"


class Redo(_Step, frozen=True):
    """Bring back what was undone, with the same rolls."""

    verb = "redo"
    example = "redo"
