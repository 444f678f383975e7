"""The questions that play would have asked, had an amended entry been right from the start."""

from collections.abc import Iterable
from typing import Any

from scarbook.campaign.context import CommandContext
from scarbook.campaign.history.amend import Answer
from scarbook.engine.aliases import reworded
from scarbook.engine.table import Table
from scarbook.errors import Doubt, Refused
from scarbook.language.command import Action
from scarbook.language.parser import write
from scarbook.wording import listed


class NewDoubts:
    def __init__(
        self, context: CommandContext, answers: Iterable[Answer], *, can_ask: bool
    ) -> None:
        self._context, self._can_ask = context, can_ask
        self._answers = list(answers)
        self.notes: list[str] = []

    def settled(
        self, entry: int, stored: Action, then: Table[Any], action: Action, now: Table[Any]
    ) -> Action:
        """The action with the answers that it now needs. What play did ask stays as answered."""
        for doubt in list(action.doubts(now)):
            is_new = all(it.topic != doubt.topic for it in stored.doubts(then))
            if (
                is_new
                and any(doubt.choices.values())
                and (words := self._answer(entry, now, doubt))
            ):
                answered = self._context.language.parse(f"{write(action)} {words}").command
                assert isinstance(answered, Action)
                action = answered
        return action

    def _answer(self, entry: int, table: Table[Any], doubt: Doubt) -> str:
        choices = {
            it.removeprefix("--") or f"no-{doubt.topic}": it for it in doubt.choices.values()
        }
        for word in choices:
            if (entry, word) in self._answers:
                self._answers.remove((entry, word))
                return choices[word]
        today = self._context.table.creatures
        names = {it.name: today.get(it.id, it).name for it in table}
        when = f", in round {table.battle.round}" if table.battle else ""
        hint = " It attacked on that turn." if doubt.likely else ""
        question = f"Entry {entry}{when}: {reworded(str(doubt), names)}{hint}"
        if self._can_ask:
            labels = zip(doubt.choices, choices, strict=True)
            answers = {label: f"--answer {entry}:{word}" for label, word in labels}
            raise Doubt(f"{doubt.topic} {entry}", question, answers)
        taken = "That is taken as yes" if doubt.likely else "It was left so"
        others = listed((f"{entry}:{it}" for it in choices if choices[it] != doubt.likely), "or")
        self.notes.append(
            f"{question} {taken}. Otherwise `undo`, and amend with --answer {others}."
        )
        return doubt.likely

    def finish(self) -> None:
        if self._answers:
            entry, word = self._answers[0]
            raise Refused(
                f"--answer {entry}:{word} was left unused: that entry asks no such thing."
            )
