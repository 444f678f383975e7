"""What a game declares in order to have `odds` and `forecast`."""

from collections.abc import Callable, Hashable, Sequence
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Struct

from scarbook.kernel import limits
from scarbook.kernel.command import Command, Flag, Targets, Viewer
from scarbook.kernel.dice import Pool
from scarbook.kernel.errors import NotUnderstood
from scarbook.kernel.game import AnyGame
from scarbook.kernel.kinds import Number, Percent, Text
from scarbook.kernel.numbers import Numbers
from scarbook.kernel.table import Creature

V = TypeVar("V")
State = tuple[Numbers, ...]

Hits = Annotated[
    Sequence[float], Flag(Percent(), "the percent chance to hit: once, or for each", many=True)
]


class Blow(Hashable, Protocol):
    """One thing that may happen in a round. Equal blows are worked out only once."""

    @property
    def pool(self) -> Pool | None: ...

    @property
    def chance(self) -> float:
        """That it lands at all."""

    def land(self, state: State, faces: Numbers) -> State: ...


class Fate(Struct, frozen=True):
    """How a state would stand if it all ended there, in one of the ways that the end can go."""

    down: Numbers
    """Down or dead."""
    dead: Numbers
    injuries: Numbers
    chance: float = 1.0


class Prospect(Struct, frozen=True):
    """A creature as a few numbers, and what comes at it in each round."""

    start: tuple[int, ...]
    rounds: tuple[tuple[Blow, ...], ...]
    verdict: Callable[[State], Sequence[Fate]]


class Odds(Command, frozen=True, kw_only=True):
    verb = "odds"
    for_players = True

    rounds: Annotated[int, Flag(Number(1, limits.ODDS_ROUNDS), "1 unless given")] = 1
    if_: Annotated[
        str | None, Flag(Text("COMMAND", limits.NOTE), "as if this command were done first")
    ] = None
    as_: Viewer = "gm"

    @property
    def targets(self) -> Sequence[str]:
        raise NotImplementedError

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


Step = tuple[str, ...]
"""The words of a command."""
Chances = dict[int, float]
"""The chance of each length of time. What is missing from 1 is the chance of never."""


def is_fit(creature: Creature) -> bool:
    whole = creature.hp == creature.hp_cap and not creature.injury_count
    return creature.up and whole and not creature.ailments


MILESTONES: dict[str, Callable[[Creature], bool]] = {
    "hp_full": lambda it: it.hp == it.hp_cap,
    "injuries_gone": lambda it: not it.injury_count,
    "fit": is_fit,
}
"""What a `Way` gives the times of, in the order of its fields."""


class Way(Struct, frozen=True):
    """One way of recovering, and how long it takes one creature."""

    way: str
    unit: str
    """What the times count: minutes or days."""
    hp_full: Chances
    """Until HP first stand at the cap."""
    injuries_gone: Chances
    fit: Chances
    """Until both hold, and no lasting status is left."""
    cost: str
    steps: list[Step]
    """The commands that do it. In days, the one for the coming day."""
    helper: str = ""


class Forecast(Command, frozen=True):
    verb = "forecast"
    example = "forecast"
    for_players = True

    who: Targets = ()
    as_: Viewer = "gm"

    def ways(self, game: AnyGame, table: Any, creature: Any) -> list[Way]:
        """Raises `Refused` with the reason if there is none."""
        raise NotImplementedError

    def caveat(self, table: Any, creature: Any) -> str:
        """What could keep it from recovering at all."""
        return ""
