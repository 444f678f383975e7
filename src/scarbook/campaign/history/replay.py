"""Playing old entries again, on a table that an amendment has changed.

The table as it really went is followed alongside. It says which creatures an entry's names meant,
which ones it brought in, and who had the turn after it, and the entry is held to all of that.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from msgspec import structs

from scarbook.campaign.context import CommandContext
from scarbook.campaign.history import older_rules
from scarbook.campaign.history.kept_dice import KeptDice
from scarbook.campaign.history.new_doubts import NewDoubts
from scarbook.campaign.storage.changes import Change, patched
from scarbook.campaign.storage.entries import Entry, Outcome, Story
from scarbook.campaign.storage.news import MissedTurn
from scarbook.common.commands.battle import NextTurn, PassesTurn, StartBattle
from scarbook.common.commands.enrol import Enrol
from scarbook.engine.dice import Dice, RollNeeded
from scarbook.engine.lookup import find, named
from scarbook.engine.names import spelling
from scarbook.engine.table import Table
from scarbook.errors import Doubt, NotUnderstood, Refused, ScarbookError
from scarbook.language.command import Action, Request
from scarbook.language.meaning import spelt_out
from scarbook.language.parser import write
from scarbook.wording import counted

AnyTable = Table[Any]


class Past:
    """An entry as it stood, with the tables before and after it."""

    def __init__(self, entry: Entry, changes: list[Change], before: AnyTable) -> None:
        self.entry, self.changes = entry, changes
        self.before, self.after = before, patched(before, changes)
        self.rolls = entry.story.rolls
        self.newcomers = [each for each in self.after if each.id not in before.creatures]
        self.is_reworded = False
        """Whether the amendment gives it another name for somebody, or an answer."""

    def had_the_rolls_of(self, outcome: Outcome) -> bool:
        return [it.known_by for it in outcome.story.rolls] == [it.known_by for it in self.rolls]

    def words_for(self, action: Action) -> str:
        """Words with a name that has since gone to another would mislead, so they are rewritten."""
        plain = action.passing_to(None) if isinstance(action, PassesTurn) else action
        return write(plain) if self.is_reworded else self.entry.story.words

    def merged(self, table: AnyTable, played: Outcome, anew: set[int]) -> Outcome:
        recorded = self.entry.story, self.changes
        return older_rules.merged(self.before, table, recorded, played, anew)

    def same_ids(self, names: Sequence[str]) -> list[int]:
        if len(names) != len(self.newcomers):
            raise Refused("Its rows would not be for the same creatures.")
        return [each.id for each in self.newcomers]


class Replay:
    def __init__(self, context: CommandContext, table: AnyTable, doubts: NewDoubts) -> None:
        self.context, self.table, self.doubts = context, table, doubts
        self.fresh = Dice(context.answers, context.roller)
        """For the rolls that no entry had."""
        self._notes: list[str] = []
        self._missed: Counter[int] = Counter()
        """By id, the turns that a creature would now have had."""

    def notes(self) -> list[str]:
        missed = (
            f"{self.table.creatures[each].name} would have had {counted(count, 'more turn')}. "
            "Each turn stays with whoever had it, so give those back by hand if you wish."
            for each, count in self._missed.items()
            if each in self.table.creatures
        )
        return [*self._notes, *self.doubts.notes, *missed]

    def replace(self, past: Past, request: Request, more_rolls: Sequence[int]) -> Outcome:
        """Play another command in the place of an entry."""
        action = request.command
        if not isinstance(action, Action) or action.reads_only:
            raise NotUnderstood(f"`{request.words}` is not a command that an entry can become.")
        number, typed = past.entry.number, deque([*request.rolls, *more_rolls])
        with _refusal_names(f"Entry {number} (`{request.words}`) would not fit there"):
            action = spelt_out(self.table, action, self._name_then)
            ids = partial(self._ids_for, past)
            play = partial(self.context.play, self.table, action, request.words, new_ids=ids)
            trial = KeptDice(number, past.rolls, None, deque(typed))
            with suppress(Refused):
                play(trial)
            # Dice that were rolled for the wrong creature were really the right one's.
            dice = KeptDice(number, past.rolls, self.fresh, typed, for_anybody=trial.unused())
            outcome = play(dice)
        self.fresh.given.extendleft(reversed(typed))
        self._notes += dice.news()
        self.table = outcome.table
        return outcome

    def _name_then(self, name: str) -> str:
        """The GM may call a creature by the name that it had then, or by the one it has now."""
        today = named(self.context.table, name)
        if today and today.id in self.table.creatures and not named(self.table, name):
            return str(self.table.creatures[today.id].name)
        return str(find(self.table, name).name)

    def _ids_for(self, past: Past, names: Sequence[str]) -> Iterator[int]:
        """Newcomers are those that the entry had, by name or else in turn. Any more are new."""
        ids = {spelling(each.name): each.id for each in past.newcomers}
        same = [ids.pop(spelling(name), None) for name in names]
        others, new = iter(ids.values()), self.context.new_ids(names)
        return (each or next(others, None) or next(new) for each in same)

    def repeat(self, past: Past, *, has_last_turn: bool) -> Outcome:
        """Play a later entry. `has_last_turn` says that no entry after it passes the turn."""
        story = past.entry.story
        if self.table == past.before:
            outcome = Outcome("action", past.after, story, past.changes)
        else:
            with _refusal_names(f"Entry {past.entry.number} (`{story.words}`) would no longer fit"):
                outcome = self._repeated(past, has_last_turn)
            self._missed += _missed_turns(outcome.story) - _missed_turns(story)
        self.table = outcome.table
        return outcome

    def _repeated(self, past: Past, has_last_turn: bool) -> Outcome:
        stored = self.context.language.parse(past.entry.story.script).command
        assert isinstance(stored, Action)
        action = self._recast(past, stored)
        with suppress(Refused):  # Playing it says why it no longer fits.
            answered = self.doubts.settled(
                past.entry.number, stored, past.before, action, self.table
            )
            action, past.is_reworded = answered, past.is_reworded or answered != action
        try:
            if isinstance(action, PassesTurn):
                action = self._with_turn_kept(past, action, has_last_turn)
            outcome = self._tried(past, self.table, action)
        except (Refused, NotUnderstood) as error:
            # Words that are no longer understood are so at any table.
            is_touched = (
                older_rules.bears_on(past.before, self.table, past.changes)
                if isinstance(error, Refused)
                else not older_rules.fits(self.table, past.changes)
            )
            if is_touched or self._without_the_amendment(past, stored):
                raise
            unplayed = Outcome("action", self.table, Story(past.words_for(action), write(action)))
            return past.merged(self.table, unplayed, set())
        anew = None
        if outcome.changes != past.changes:
            without = self._without_the_amendment(past, stored)
            if without and without.changes != past.changes:
                anew = older_rules.affected(
                    self.table, past.changes, without.changes, outcome.changes
                )
        if not past.had_the_rolls_of(outcome):
            dice = KeptDice(past.entry.number, past.rolls, self.fresh, only_for=anew)
            outcome = self.context.play(
                self.table, action, past.words_for(action), dice, past.same_ids
            )
            self._notes += dice.news()
        return outcome if anew is None else past.merged(self.table, outcome, anew)

    def _tried(self, past: Past, table: AnyTable, action: Action) -> Outcome:
        """Nobody is asked for a roll, and none is used up."""
        dice = KeptDice(past.entry.number, past.rolls, None)
        return self.context.play(table, action, past.words_for(action), dice, past.same_ids)

    def _without_the_amendment(self, past: Past, stored: Action) -> Outcome | None:
        """It differs from what was recorded only if a rule has changed since."""
        with suppress(Refused, NotUnderstood):
            return self._tried(past, past.before, stored)
        return None

    def _recast(self, past: Past, action: Action) -> Action:
        now = self.table.creatures
        names = {spelling(it.name): now[it.id].name for it in past.before if it.id in now}
        if isinstance(action, PassesTurn):
            action = action.passing_to(None)
        action, as_stored = action.recast(names), action
        past.is_reworded = action != as_stored and not isinstance(action, Enrol)
        if not isinstance(action, StartBattle) or action.who:
            return action
        # Those who fought, and those whom the amendment has brought to the table.
        usual = [each.id for each in action.usual_fighters(self.table)]
        fought = {it.id for it in past.after.fighters()} | (set(usual) - set(past.before.creatures))
        who = [it for it in self.table if it.id in fought and not it.dead and not it.boxed]
        if [each.id for each in who] == usual:
            return action
        return structs.replace(action, who=tuple(each.name for each in who))

    def _with_turn_kept(self, past: Past, action: PassesTurn, is_last: bool) -> PassesTurn:
        """The action as it is, if it gives the turn to whoever had it; else told to."""
        battle = past.after.battle
        if battle is None:
            return action
        try:
            trial = self._tried(past, self.table, action)
        except Refused:
            if not isinstance(action, NextTurn):
                raise
        else:
            if not isinstance(action, NextTurn) and _turn(trial.table) == _turn(self.table):
                return action
            # New dice for a tie could give the first turn to another.
            has_new_ties = isinstance(action, StartBattle) and not past.had_the_rolls_of(trial)
            if _turn(trial.table) == _turn(past.after) and not has_new_ties:
                return action
        free, holder = action.in_the_order(), self.table.creatures.get(battle.turn or 0)
        in_round = max(battle.round, _turn(self.table)[0])
        kept = free.passing_to(in_round, holder.name if holder else None)
        after = self._tried(past, self.table, kept).table
        if is_last and after.whose_turn() is None and any(it.up for it in after.fighters()):
            return free
        return kept.passing_to(in_round, kept.turn_of, _first_passed_over(past.after, after))


def _missed_turns(story: Story) -> Counter[int]:
    return Counter(it.creature for it in story.news if isinstance(it, MissedTurn))


def _turn(table: AnyTable) -> tuple[int, int | None]:
    return (table.battle.round, table.battle.turn) if table.battle else (0, None)


def _first_passed_over(then: AnyTable, now: AnyTable) -> str | None:
    """In an order that has changed, who was still to have a turn then, and now is not."""
    assert then.battle is not None
    assert now.battle is not None
    waiting = {each.id for each in then.fighters() if each.up and then.battle.turn_to_come(each)}
    for each in now.fighters():
        had_none = each.id not in now.battle.had_turn and not now.battle.turn_to_come(each)
        if each.id in waiting and had_none:
            return str(each.name)
    return None


@contextmanager
def _refusal_names(entry: str) -> Iterator[None]:
    try:
        yield
    except (RollNeeded, Doubt):
        raise
    except ScarbookError as error:
        raise Refused(f"{entry}: {error}") from error
