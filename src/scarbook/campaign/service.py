"""The one door to a campaign, for the shell and for programs alike."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Self

from scarbook import games
from scarbook.campaign.amend import Amend
from scarbook.campaign.desk import Desk, Question, Retelling
from scarbook.campaign.entries import Outcome
from scarbook.campaign.log import Log
from scarbook.campaign.recap import Recap
from scarbook.campaign.reference import Help, Rules
from scarbook.campaign.reply import Line, Reply
from scarbook.campaign.show import Show
from scarbook.campaign.store import Store
from scarbook.campaign.undo import Redo, Undo
from scarbook.campaign.views import View
from scarbook.commands.language import Language, Request, with_rolls, write
from scarbook.kernel.actions.house_rules import Option
from scarbook.kernel.command import Action, Command
from scarbook.kernel.dice import Dice, Roller, ask
from scarbook.kernel.errors import ScarbookError
from scarbook.kernel.game import AnyGame
from scarbook.kernel.lookup import find
from scarbook.kernel.table import Creature, Table

Typed = str | Command | Sequence[str]
"""A command line, a typed command, or words that are already split."""


def language_of(game: AnyGame) -> Language:
    return Language(
        {
            **game.actions,
            "History": (Undo, Redo, Amend, Log, Recap),
            "Looking things up": (Show, Rules, Option, Help),
        }
    )


class Campaign:
    """An open campaign. Each call sees the file as it then is, whoever else writes to it."""

    def __init__(self, store: Store, seed: int | None = None) -> None:
        self._store, self._seed = store, seed
        try:
            with store.transaction(write=False):
                self.game = games.load(store.rules())
        except ScarbookError:
            store.close()
            raise
        self.language = language_of(self.game)

    @classmethod
    def create(cls, path: str | PathLike[str], rules: str, *, seed: int | None = None) -> Self:
        """Make a new campaign file. An existing file is never overwritten."""
        return cls(Store.create(Path(path), rules, games.load(rules).table_type()), seed)

    @classmethod
    def in_memory(cls, rules: str, *, seed: int | None = None) -> Self:
        return cls(Store.create(None, rules, games.load(rules).table_type()), seed)

    @classmethod
    def open(cls, path: str | PathLike[str], *, seed: int | None = None) -> Self:
        return cls(Store.open(Path(path)), seed)

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def table(self) -> Table[Creature]:
        """A copy of the game's own typed state."""
        with self._store.transaction(write=False):
            table: Table[Creature] = self._store.table(self.game.table_type)
        return table

    @property
    def revision(self) -> int:
        """The number of the latest log entry. It rises with every change, an undo included."""
        with self._store.transaction(write=False):
            return self._store.revision()

    def creature(self, name: str) -> Creature:
        return find(self.table, name)

    def view(self, *, player: bool = False) -> dict[str, Any]:
        """The `table` of `show`."""
        return View(self.game, self.table, player=player).facts()

    def do(
        self,
        command: Typed,
        *,
        rolls: Iterable[int] = (),
        preview: bool = False,
        answers: Sequence[int] | None = None,
    ) -> Reply:
        """Do a command, or raise `ScarbookError` and change nothing.

        A caller that can ask for real dice passes `answers`. Under `option dice ask` a missing
        roll then raises `RollNeeded`: ask for it, add it to `answers`, and call again.
        """
        request = self._read(command, rolls)
        asked, preview = request.command, preview or self._is_preview(request)
        reads_only = isinstance(asked, Question) or (isinstance(asked, Action) and asked.reads_only)
        store, records = self._store, not (reads_only or preview)
        with store.transaction(write=records):
            table = store.table(self.game.table_type)
            asks = records and answers is not None and table.options.dice == "ask"
            roller = ask if asks else self._roller(preview)
            desk = Desk(self.game, self.language, store, table, roller, answers or ())
            if isinstance(asked, Question):
                return asked.answer(desk)
            outcome = _plan(desk, request)
            entry = store.record(outcome) if records else None
        lines = [Line(line.text, line.rule) for line in outcome.story.lines]
        return Reply(lines, entry, outcome.story.rolls, preview)

    def _read(self, command: Typed, rolls: Iterable[int]) -> Request:
        """A typed command is checked by being written out and read back, like any other."""
        request = self.language.parse(write(command) if isinstance(command, Command) else command)
        more = with_rolls("", rolls)
        return self.language.parse(request.words + more) if more else request

    def _is_preview(self, request: Request) -> bool:
        inner = request.command.command if isinstance(request.command, Amend) else None
        return request.preview or (inner is not None and self.language.parse(inner).preview)

    def _roller(self, preview: bool) -> Roller:
        """Seeded by the revision, so that neither a refusal nor a reopening shifts later rolls."""
        seed = None if self._seed is None else f"{self._seed} {self._store.revision()} {preview}"
        face = Random(seed).randint
        return lambda purpose, pool: pool.throw(face)


def _plan(desk: Desk, request: Request) -> Outcome:
    command, table = request.command, desk.table
    if isinstance(command, Retelling):
        return command.plan(desk, request)
    assert isinstance(command, Action)
    dice = Dice([*request.rolls, *desk.answers], desk.roller)
    action = command.untangled(table)
    outcome = desk.play(table, action, request.words, dice, lambda name: find(table, name).name)
    dice.finish()
    return outcome
