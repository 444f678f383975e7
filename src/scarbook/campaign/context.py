"""What a command has to hand while it runs, and the two sorts that are not a game's actions."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, ClassVar

from msgspec import Struct

from scarbook import limits
from scarbook.campaign.storage import changes
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.campaign.storage.news import MissedTurn, news_of
from scarbook.campaign.storage.store import Store
from scarbook.common.game import AnyGame
from scarbook.engine.dice import Dice, Roller
from scarbook.engine.events import TurnMissed
from scarbook.engine.scene import NewIds
from scarbook.engine.table import Table
from scarbook.errors import FileTrouble
from scarbook.files import path_of, read_file
from scarbook.language.command import Action, Command, Request
from scarbook.language.parser import Language, write
from scarbook.views.reply import Reply
from scarbook.views.view import View

IDS_PER_ENTRY = 2 * limits.CREATURES


class CommandContext(Struct, frozen=True):
    game: AnyGame
    language: Language
    store: Store
    revision: int
    table: Table[Any]
    roller: Roller
    unasked: Roller
    """For rolls that nobody may be asked for."""
    answers: Sequence[int] = ()
    """Rolls that were asked for, and given since."""
    player: bool = False
    """Whether a player is asking, whatever the command says."""
    team: str = ""
    """The leader of the team whose link asks."""
    attached: Mapping[str, bytes] | None = None
    """Files that came with the command. If any did, no other file is read."""
    can_ask: bool = False
    """Whether the caller can put a doubt to a person."""

    def view(self, *, player: bool = False) -> View:
        return View(self.game, self.table, player=player or self.player)

    def answers_with(self, rolled: Dice) -> list[int]:
        """To be sent again after a doubt, so that answering it rolls nothing anew."""
        return [*self.answers, *(roll.result for roll in rolled.made)]

    def new_ids(self, names: Sequence[str]) -> Iterator[int]:
        """Ids come from the number of the entry, which is never used twice."""
        return count((self.revision + 1) * IDS_PER_ENTRY)

    def play(
        self,
        table: Table[Any],
        action: Action,
        words: str,
        dice: Dice,
        new_ids: NewIds | None = None,
    ) -> Outcome:
        """Play an action whose names are spelt out, so that it can be played again."""
        after, told = self.game.perform(table, action, dice, new_ids or self.new_ids)
        changed = changes.compare(table, after)
        touched = changes.touched(changed)
        facts = told.chronicler.facts(touched)
        pairs = ((table.creatures.get(each), after.creatures.get(each)) for each in touched)
        news = (
            *news_of(pairs, told.lines, *map(self.game.sheets.time_of, (table, after))),
            *(MissedTurn(it.creature.id) for it in told.events if isinstance(it, TurnMissed)),
        )
        rolls, lines = tuple(dice.made), tuple(told.lines)
        story = Story(words, write(action), rolls, lines, touched, facts, news)
        return Outcome("action", after, story, changed)

    def file(self, name: str) -> bytes:
        if self.attached is None:
            return read_file(path_of(name))
        if name not in self.attached:
            raise FileTrouble(f"{name} was not sent.")
        return self.attached[name]


class Question(Command, frozen=True):
    """A command that leaves the table and its log alone."""

    writes: ClassVar[bool] = False

    def answer(self, context: CommandContext) -> Reply:
        raise NotImplementedError


class HistoryCommand(Command, frozen=True):
    """A command that changes the table by way of its history, or of files."""

    is_step = True

    def plan(self, context: CommandContext, request: Request) -> Outcome:
        raise NotImplementedError
