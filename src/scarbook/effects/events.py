"""What triggers and offers report."""

from typing import Literal

from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Definition, Trigger
from scarbook.engine.dice import Pool
from scarbook.engine.events import ConditionChanged, Event


class Landed(Event):
    """For those who count hits. A game reports each in its own words."""

    target: Creature
    damage: int
    is_a_graze: bool


class AsideTold(Event):
    """What a move or an ability does that is none of Scarbook's business."""

    user: Creature
    definition: Definition


class Triggered(Event):
    bearer: Creature
    definition: Definition
    is_chosen: bool


class TableRolled(Event):
    bearer: Creature
    name: str
    die: Pool
    faces: int
    at_most: int | None = None


class Offered(Event):
    who: Creature
    name: str
    about: Creature
    """Whom the moment came to."""
    trigger: Trigger


class NotOfferedOutsideBattle(Event):
    who: Creature
    name: str


class Stopped(Event):
    """A hit, damage, a status or a move in stages has come to nothing."""

    bearer: Creature
    name: str
    target: Creature | None
    what: str
    attacker: Creature | None


class Redirected(Event):
    bearer: Creature
    name: str
    target: Creature
    instead: Creature


class Altered(Event):
    """A downing or a miss has turned out otherwise."""

    bearer: Creature
    name: str
    target: Creature
    how: Literal["endure", "hit", "graze"]


class TakenBack(ConditionChanged):
    """An attack is about to be played again."""

    who: Creature
    name: str
    restored: list[tuple[Creature, int]]
    """Each whom it involved, with the HP that they had a moment ago."""
    answers: list[tuple[Creature, str]] = []
    """The offers that were taken after it, and that go back with it."""


class DoneOnTop(Event):
    """What was done to a creature after an attack holds after its second playing too."""

    creature: Creature
    is_to_hp: bool


class NoSuchMove(Event):
    """A step would have it use one that it does not know."""

    creature: Creature
    name: str
