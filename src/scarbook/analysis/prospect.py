"""What a game declares in order to have `odds`."""

from collections.abc import Callable, Hashable, Sequence
from typing import Annotated, Any, Protocol, Self, TypeVar

from msgspec import Struct

from scarbook import limits
from scarbook.engine.dice import Pool
from scarbook.engine.numbers import Array, Truths, either, only_if
from scarbook.errors import NotUnderstood
from scarbook.language.command import Command, Flag, Request, Viewer
from scarbook.language.kinds import Inner, Joined, Name, Number, Percent, Text

V = TypeVar("V")
State = tuple[Array, ...]
"""An array for each of its numbers. One that is the same in all states may be a plain int."""

USE = Joined("ATTACKER:MOVE", ":", Name(), Text("MOVE"), links=["uses"])
Hits = Annotated[
    Sequence[float],
    Flag(
        Percent(),
        "the percent chance to hit: once, or for each",
        many=True,
        caption="Chance to hit",
    ),
]


class Branch(Struct, frozen=True):
    """One way in which a blow can come, with the dice that it then has."""

    pool: Pool | None
    chance: float = 1.0
    mark: int = 0
    """Added to the faces, by which the blow can tell its branches apart."""


class Blow(Hashable, Protocol):
    """One thing that may happen in a round. Equal blows are worked out only once."""

    @property
    def branches(self) -> Sequence[Branch]:
        """What their chances lack to 1 is the chance that it does not land."""

    def land(self, state: State, faces: Array) -> State: ...


class Fate(Struct, frozen=True):
    """How a state would stand if it all ended there, in one of the ways that the end can go."""

    down: Truths
    """Down or dead."""
    dead: Truths
    injuries: "Array | int"
    chance: float = 1.0


class Prospect(Struct, frozen=True):
    """A creature as a few numbers, and what comes at it in each round."""

    start: tuple[int, ...]
    rounds: tuple[tuple[Blow, ...], ...]
    verdict: Callable[[State], Sequence[Fate]]
    uncounted: tuple[str, ...] = ()
    first_attacks: int = 0
    """So many blows of the first round are the attacks, which come before what statuses do."""


class Attempt(Struct, frozen=True):
    """One use of a move against one target."""

    hit: float
    damage: dict[int, float] = {}
    """The chance of each amount, once it has hit."""
    verb: str = "hit"


class Odds(Command, frozen=True, kw_only=True):
    verb = "odds"
    for_players = True

    rounds: Annotated[int, Flag(Number(1, limits.ODDS_ROUNDS), "1 unless given")] = 1
    if_: Annotated[
        Request | None, Flag(Inner(), "as if this command were done first", caption="What if")
    ] = None
    as_: Viewer = "gm"

    @property
    def targets(self) -> Sequence[str]:
        raise NotImplementedError

    @classmethod
    def another_such_hit(cls, table: Any, creature: Any) -> Self | None:
        """The question that repeats the last attack on a creature."""
        return None

    @classmethod
    def of_one_use(cls, user: str, move: str, target: str) -> Self:
        raise NotImplementedError

    @classmethod
    def attempt(cls, table: Any, user: Any, move: Any, target: Any) -> Attempt | None:
        """None for a move that attacks nobody."""
        return None

    def check(self, table: Any) -> None:
        """Refuse a question that makes no sense at the table as it is now."""

    def prospect(self, table: Any, creature: Any) -> Prospect:
        raise NotImplementedError


def for_each_attack(values: Sequence[V], count: int, default: V, flag: str) -> Sequence[V]:
    if not 0 < count <= limits.ODDS_ATTACKS:
        raise NotUnderstood(f"`odds` takes 1 to {limits.ODDS_ATTACKS} attacks. See `help odds`.")
    if len(values) not in (0, 1, count):
        raise NotUnderstood(f"Give {flag} once for all {count} attacks, or once for each.")
    return values if len(values) == count else [values[0] if values else default] * count


def followed_by(steps: Sequence[Blow], state: State, condition: Truths) -> State:
    """The state after blows that have no dice, where the condition holds."""
    for step in steps:
        after = step.land(state, only_if(False, state[0]))
        state = tuple(either(condition, new, old) for new, old in zip(after, state, strict=True))
    return state
