"""What the shared commands report."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from scarbook.engine.creatures import Condition, Creature
from scarbook.engine.definitions import Definition, Move
from scarbook.engine.events import Event
from scarbook.language.command import Field


class Correction(Struct, frozen=True):
    """One value that the GM has written over, under the name by which they gave it."""

    what: str
    old: str | None = None
    new: str | None = None


class AlreadyFighting(Event):
    creature: Creature


class NotFighting(Event):
    who: Sequence[str]


class BattleEnded(Event):
    pass


class FoesBoxed(Event):
    foes: Sequence[Creature]


class CutIn(Event):
    creature: Creature


class ActsNext(Event):
    creature: Creature
    rule: str


class SwitchedAcrossTeams(Event):
    leaving: Creature
    joining: Creature


class MovedInOrder(Event):
    creature: Creature
    after: Creature


class AlreadyOwned(Event):
    creature: Creature
    owner: Creature
    rule: str


class TakenFromOwner(Event):
    creature: Creature
    former: Creature
    rule: str


class Recruited(Event):
    """Each game that has such a command has its own words for it."""

    creature: Creature
    owner: Creature


class HitBy(Event):
    source: Creature
    victim: Creature
    rule: str


class StatusExplained(Event):
    definition: Definition
    rule: str
    guess: str | None = None
    """The defined name that a label may be a slip for."""


class Defined(Event):
    definition: Definition
    replaces: bool


class Undefined(Event):
    definition: Definition
    built_in_is_back: bool


class ItemUsed(Event):
    user: Creature
    item: Definition
    targets: Sequence[Creature]


class DidNothing(Event):
    """An item or an ability."""

    target: Creature
    rule: str


class Arrived(Event):
    creature: Creature


class Renamed(Event):
    creature: Creature
    new_name: str
    was_unseen: bool


class Corrected(Event):
    creature: Creature
    corrections: Sequence[Correction]
    hp_before: int
    condition_before: Condition


class Removed(Event):
    creature: Creature


class LostOwner(Event):
    creature: Creature


class Hidden(Event):
    creature: Creature
    already: bool


class AlreadyInView(Event):
    creature: Creature


class Prepared(Event):
    foes: Sequence[Creature]


class EncounterBegan(Event):
    name: str


class Boxed(Event):
    creature: Creature
    already: bool


class Unboxed(Event):
    creature: Creature
    already: bool
    was_unseen: bool


class Noted(Event):
    creature: Creature
    text: str


class NotesCleared(Event):
    creature: Creature
    count: int


class Counted(Event):
    creature: Creature
    label: str
    old: int
    new: int


class CounterCleared(Event):
    creature: Creature
    label: str


class RowUpdated(Event):
    creature: Creature
    corrections: Sequence[Correction]


class RowEnrolled(Event):
    creature: Creature


class RowOverCap(Event):
    creature: Creature
    hp: int


class HouseRuleShown(Event):
    option: Field
    value: object


class HouseRuleSet(Event):
    option: Field
    old: object
    new: object


class Learnt(Event):
    """Each game has its own words for it."""

    learner: Creature
    move: Any
    replaced: Any


class Forgot(Event):
    creature: Creature
    move: Move


class TraitsLeftOut(Event):
    creature: Creature
    names: Sequence[str]


class MovesKept(Event):
    creature: Creature
    unsaid: dict[str, list[str]]
    """By move, the captions of what a roster did not speak of."""


class MovesWithoutNumbers(Event):
    creature: Creature
    names: Sequence[str]
