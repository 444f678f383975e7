"""The one door to a campaign, for the shell and for programs alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec import Struct, structs

from scarbook import games
from scarbook.analysis.forecast.question import Forecast
from scarbook.analysis.odds.question import Odds
from scarbook.analysis.risk.question import Risk
from scarbook.campaign.access import players
from scarbook.campaign.access.callers import LOCAL_GM, Caller
from scarbook.campaign.access.invitations import Invite, Revoke
from scarbook.campaign.access.links import Links
from scarbook.campaign.commands.book import Book
from scarbook.campaign.commands.define import Define
from scarbook.campaign.commands.encounters import Encounters
from scarbook.campaign.commands.recap import Recap
from scarbook.campaign.commands.reference import Help, Rules
from scarbook.campaign.commands.restore import restore
from scarbook.campaign.commands.scars import Scars
from scarbook.campaign.commands.show import Show
from scarbook.campaign.commands.transfer import Export, Import, ImportTables
from scarbook.campaign.commands.upkeep import Backup, Check
from scarbook.campaign.context import CommandContext, HistoryCommand, Question
from scarbook.campaign.history.amend import Amend
from scarbook.campaign.history.log import Log
from scarbook.campaign.history.undo import Redo, Undo
from scarbook.campaign.storage.entries import Entry, Outcome, Story
from scarbook.campaign.storage.sharing import patiently, unless_slow
from scarbook.campaign.storage.store import Store
from scarbook.common.commands.define import DEFINING
from scarbook.common.commands.enrol import Enrol
from scarbook.common.commands.option import Option
from scarbook.common.game import AnyGame
from scarbook.common.narration.gists import outcome_of
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Dice, Roller, ask
from scarbook.engine.lookup import find
from scarbook.engine.table import Table
from scarbook.errors import Refused, ScarbookError, Stale
from scarbook.language.command import Action, Command, Request
from scarbook.language.meaning import spelt_out
from scarbook.language.parser import Language, given_rolls
from scarbook.views.reply import Line, Reply
from scarbook.views.view import View

if TYPE_CHECKING:
    from scarbook.campaign.history.amendment import Amendment

Typed = str | Sequence[str] | Command | Request
"""A command line, its words, a typed command, or one that has been parsed."""
Progress = Callable[[str], None]
Begun = Reply | Callable[[], Reply]
"""The reply, or else work that may take seconds and must not hold the file."""
R = TypeVar("R")
Way = Callable[[CommandContext, Any, "_Call"], R]
"""How one sort of command is done, once its caller has been admitted."""

_PLAYED_UNDER_LOCK = 20
_AMENDMENT_PASSES = 8
_LINES_OF_A_HINT = 3


def language_of(game: AnyGame) -> Language:
    return Language(
        {
            **game.actions,
            **({"Your own statuses and items": (Define, *DEFINING)} if game.vocabulary else {}),
            "Rosters": (Import, Export, Enrol, ImportTables),
            "History": (Undo, Redo, Amend, Log, Scars, Recap),
            "The players' phones": (Invite, Revoke),
            "The file": (Backup, Check),
            "Looking things up": (Show, Encounters, Book, Rules, Option, Help),
        }
    )


class _Call(Struct, frozen=True):
    """What `do` was handed."""

    campaign: "Campaign"
    request: Request
    answers: Sequence[int] | None
    caller: Caller
    progress: Progress


class Campaign:
    """An open campaign. Each call sees the file as it then is, whoever else writes to it."""

    def __init__(self, store: Store, seed: int | None = None) -> None:
        self._store, self._seed = store, seed
        try:
            self._load_game()
        except ScarbookError:
            store.close()
            raise

    def _load_game(self) -> None:
        with self._store.transaction(write=False):
            self.game = games.load(self._store.rules())
        self.language = language_of(self.game)

    @classmethod
    def create(cls, path: str | PathLike[str], rules: str, *, seed: int | None = None) -> Self:
        """Make a new campaign file. An existing file is never overwritten."""
        return cls(Store.create(Path(path), games.load(rules)), seed)

    @classmethod
    def in_memory(cls, rules: str, *, seed: int | None = None) -> Self:
        return cls(Store.create(None, games.load(rules)), seed)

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
            table: Table[Creature] = self._store.table(self.game)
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

    def snapshot(self, *, player: bool = False) -> tuple[int, View]:
        """The revision, and the table as it is at that revision."""
        with self._store.transaction(write=False):
            table = self._store.table(self.game)
            return self._store.revision(), View(self.game, table, player=player)

    def before(self, number: int) -> tuple[Entry, Table[Creature]]:
        """An entry that can be amended, and the table on which it was done."""
        from scarbook.campaign.history.amendment import standing_since, undone

        with self._store.transaction(write=False):
            entries, table = standing_since(self._store, number), self._store.table(self.game)
        return entries[0], undone(table, [it.changes() for it in entries])

    def do(
        self,
        command: Typed,
        *,
        rolls: Iterable[int] = (),
        preview: bool = False,
        answers: Sequence[int] | None = None,
        caller: Caller = LOCAL_GM,
        progress: Progress | None = None,
    ) -> Reply:
        """Do a command, or raise `ScarbookError` and change nothing.

        A caller that can ask for real dice passes `answers`. Under `option dice ask` a missing
        roll then raises `RollNeeded`: ask for it, add it to `answers`, and call again.
        `progress` is told how far `risk` has come, and is given no text once it is over.
        """
        request = self._read(command, rolls, preview)
        asked = request.command
        if isinstance(asked, Backup) and asked.restore and not caller.link.token:
            return self._restore(asked)  # Nothing is read first, since the file may be damaged.
        way = next(_WAYS[sort] for sort in type(asked).__mro__ if sort in _WAYS)
        return self._do(way, _Call(self, request, answers, caller, progress or (lambda _: None)))

    def _do(self, way: Way[Begun], call: _Call) -> Reply:
        begun = self._begin(way, call)
        return begun() if callable(begun) else begun

    @patiently
    def _begin(self, way: Way[Begun], call: _Call) -> Begun:
        request, caller = call.request, call.caller
        with self._store.transaction(write=_writes(request) and caller.link.role != "player"):
            context = self._context_for(request, call.answers, caller)
            if earlier := caller.earlier_entry(context, request):
                return _told(context, *earlier)
            request = caller.admitted(context, request)
            return way(context, request.command, structs.replace(call, request=request))

    def firming_up(self, risk: Risk) -> Iterator[Reply]:
        """Better and better answers, of the table as it is now. The file is not read again."""
        with self._store.transaction(write=False):
            return _firming_up(self._context(LOCAL_GM, self._roller(preview=False)), risk)

    @patiently
    def answered(self, caller: Caller) -> Reply | None:
        """What became of the caller's request. A withdrawal waits for any that is under way."""
        waits = caller.request_id in caller.withdrawn and caller.link.role != "player"
        with self._store.transaction(write=waits):
            earlier = self._store.answered(caller.link.id, caller.request_id or "")
            if earlier is None:
                return None
            return _told(self._context(caller, roller=ask), *earlier)

    def _restore(self, backup: Backup) -> Reply:
        if (path := self._store.path) is None:
            raise Refused("A campaign in memory cannot be restored. Open the backup instead.")
        self._store.release()
        reply = restore(path, backup)
        self._store.close()
        self._store = Store.open(path)
        self._load_game()  # A file that was beyond reading can be replaced by another game's.
        return reply

    def _context_for(
        self, request: Request, answers: Sequence[int] | None, caller: Caller
    ) -> CommandContext:
        context = self._context(caller, self._roller(request.preview))
        has_dice = caller.has_dice or context.table.options.dice == "ask"
        asks = _is_recorded(request) and answers is not None and has_dice
        return structs.replace(
            context, roller=ask if asks else context.roller, answers=answers or ()
        )

    def _context(self, caller: Caller, roller: Roller) -> CommandContext:
        store = self._store
        return CommandContext(
            self.game,
            self.language,
            store,
            store.revision(),
            store.table(self.game),
            roller,
            roller,
            player=caller.link.role != "gm",
            team=caller.link.team,
            attached=caller.attached,
            can_ask=caller.settled is not None,
        )

    def _read(self, command: Typed, rolls: Iterable[int], preview: bool) -> Request:
        if isinstance(command, Command):
            request = self.language.accept(command)
        else:
            request = command if isinstance(command, Request) else self.language.parse(command)
        return structs.replace(given_rolls(request, rolls), preview=preview or request.preview)

    def _roller(self, preview: bool) -> Roller:
        """Seeded by the revision, so that neither a refusal nor a reopening shifts later rolls."""
        seed = None if self._seed is None else f"{self._seed} {self._store.revision()} {preview}"

        @cache
        def faces() -> Callable[[int, int], int]:
            from random import Random  # Most commands roll nothing.

            return Random(seed).randint

        return lambda throw: throw.pool.throw(faces())


def is_question(request: Request) -> bool:
    """Whether it changes nothing, and so can be stopped at any moment."""
    return not (_writes(request) or (request.command.names_a_file and not request.preview))


def _writes(request: Request) -> bool:
    asked = request.command
    return _is_recorded(request) or (isinstance(asked, Question) and asked.writes)


def _is_recorded(request: Request) -> bool:
    command = request.command
    reads_only = request.preview or command.reads_only
    return command.is_step and not reads_only


def _conclude(context: CommandContext, call: _Call, outcome: Outcome, rolled: Dice) -> Reply:
    """Record an outcome, unless it is only looked at. `rolled` has the rolls that Scarbook made."""
    request, caller = call.request, call.caller
    after, store = structs.replace(context, table=outcome.table), context.store
    if not _is_recorded(request):
        effects = after.view().effects(context.table) if request.preview else None
        reply = _told(after, None, outcome.story)
        return structs.replace(reply, preview=request.preview, effects=effects)
    caller.confirm(context, outcome, context.answers_with(rolled))
    number = store.record(outcome, caller.link.id, caller.link.team, caller.request_id)
    if renamed := outcome.renamed():
        Links(store).follow_renames(renamed, context.table, outcome.table)
    return _told(after, number, outcome.story)


def _from_a_copy(context: CommandContext, question: Question) -> Reply:
    with context.store.scratch_copy() as copy:
        revision, table = copy.revision(), copy.table(context.game)
        return question.answer(structs.replace(context, store=copy, revision=revision, table=table))


def _firming_up(context: CommandContext, question: Risk) -> Iterator[Reply]:
    from scarbook.campaign.commands import risk  # No other command needs its many parts.

    return risk.answers(context, question)


def _told(context: CommandContext, number: int | None, story: Story) -> Reply:
    lines = story.lines if not context.player else tuple(context.view().lines(story.lines))
    told = [Line(line.text, line.rule) for line in lines] or [Line("Done.", "history")]
    rolls = (
        it.told() for it in story.rolls if not context.player or _is_of_party(context, it.whose)
    )
    return Reply(told, number, tuple(rolls), outcome=outcome_of(lines))


def _is_of_party(context: CommandContext, creature: int) -> bool:
    known = context.table.creatures.get(creature)
    return known is not None and known.in_party and not known.hidden


def _step(plan: Way[Outcome], context: CommandContext, step: Command, call: _Call) -> Reply:
    rolled = Dice((), context.roller)
    outcome = plan(structs.replace(context, roller=rolled.roll), step, call)
    return _conclude(context, call, outcome, rolled)


def _plan(context: CommandContext, action: Action, call: _Call) -> Outcome:
    request, table = call.request, context.table
    if context.player:
        return players.plan(context, request, call.caller.link.team)
    dice = Dice([*request.rolls, *context.answers], context.roller)
    outcome = context.play(table, spelt_out(table, action), request.words, dice)
    try:
        dice.finish()
    except Refused as refusal:
        # Such as the damage of an attack that turns out to miss.
        happens = outcome.story.lines[:_LINES_OF_A_HINT] if dice.made else ()
        hint = f"With those: {' '.join(it.text for it in happens)}" if happens else ""
        raise Refused(f"{refusal} {hint}") from None
    return outcome


def _amend(
    context: CommandContext,
    amend: Amend,
    call: _Call,
    begun: "Amendment | None" = None,
    passes: int = 0,
) -> Begun:
    """The file is locked only to read the entries, and to record what has been worked out."""
    from scarbook.campaign.history.amendment import Amendment  # No other command replays.

    if passes == _AMENDMENT_PASSES:
        raise Stale("The log kept changing while that was worked out. Try again in a quiet moment.")
    if begun is None or not begun.catch_up(context):
        begun = Amendment(context, amend, call.request)
    if len(begun.waiting) <= _PLAYED_UNDER_LOCK:
        begun.work()
        return _conclude(context, call, begun.outcome(context), begun.rolled)

    def work_and_come_back() -> Reply:
        with context.store.explained():
            begun.work()
        return call.campaign._do(partial(_amend, begun=begun, passes=passes + 1), call)

    return work_and_come_back


def _question(context: CommandContext, question: Question, call: _Call) -> Begun:
    if not is_question(call.request):
        return question.answer(context)
    with unless_slow(context.store.db):
        return question.answer(context)
    return partial(_from_a_copy, context, question)


def _estimate(context: CommandContext, question: Command, _: _Call) -> Begun:
    """The module named after its verb answers it. It may need NumPy, so it is imported late."""
    module = f"scarbook.campaign.commands.{question.verb}"
    return lambda: import_module(module).answer(context, question)


def _risk(context: CommandContext, question: Risk, progress: Progress) -> Reply:
    replies = _firming_up(context, question)
    try:
        while (reply := next(replies)).advice:
            progress(reply.advice)
        return reply
    finally:
        progress("")


_WAYS: dict[type, Way[Begun]] = {
    Action: partial(_step, _plan),
    HistoryCommand: partial(_step, lambda context, step, call: step.plan(context, call.request)),
    Amend: _amend,
    Question: _question,
    Odds: _estimate,
    Forecast: _estimate,
    Risk: lambda context, risk, call: partial(_risk, context, risk, call.progress),
}
