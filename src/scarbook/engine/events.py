"""What rules report. An event holds facts, and a game's narration puts them into words.

An event is heard at once, so its creatures stand as they did when it happened. A field `rule` is
the id of the rule that brought it about.
"""

from typing import Any

from msgspec import Struct

from scarbook.engine.amounts import Amount
from scarbook.engine.creatures import Creature


class Cause(Struct, frozen=True, gc=False):
    """Why harm or healing comes."""

    rule: str
    effect: str = ""
    """The name of the status, trait or item, if it comes from one."""
    source: Creature | None = None
    """Who dealt it, gave the status, or uses the item."""
    move: str = ""
    is_open: bool = True
    """Whether the source acts in sight of all, which one who once gave a status does not."""
    at: int = 0
    """The game's time, inside a stretch that has not been put on the clock yet."""
    definition: str = ""
    """The name of its definition, where `effect` is the word for it in a line."""
    hit: Any = None
    """The hit that it is part of."""


class Event(Struct, gc=False):
    pass


class ConditionChanged(Event):
    """The base of every event by which a creature goes down, gets up, dies, comes or goes."""


class Unreported(Event):
    """It happened, but is not worth a line."""

    event: Event


class AmountRolled(Event):
    amount: Amount
    faces: int
    total: int


class Appeared(Event):
    """To the players."""

    creature: Creature


class BattleBegan(Event):
    pass


class JoinedBattle(Event):
    creature: Creature


class LeftBattle(Event):
    creature: Creature


class RoundBegan(Event):
    round: int


class TurnBegan(Event):
    creature: Creature
    opens_round: bool
    """Whether it is the first of its round that the players could see."""


class TurnPassedBy(Event):
    """In an entry that is played again, the one whose turn it was is not up."""

    creature: Creature
    opens_round: bool


class TurnMissed(Event):
    """In an entry that is played again, one who could now act had no turn then."""

    creature: Creature


class NobodyIsUp(Event):
    pass


class NobodyHasTheTurn(Event):
    pass


class StatusesEnded(Event):
    creature: Creature
    names: list[str]
    rule: str


class NothingToCure(Event):
    creature: Creature
    name: str
    rule: str


class WorseIsThere(Event):
    creature: Creature
    name: str
    worse: str
    rule: str


class Reminded(Event):
    creature: Creature
    text: str
    cause: Cause
