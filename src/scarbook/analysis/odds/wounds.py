"""A creature's wounds as a few numbers, which a game can work on for many states at once."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from scarbook.analysis.odds.question import Threat
from scarbook.effects.hits import Attack
from scarbook.engine.numbers import Array, Truths

State = tuple[Array, ...]
"""An array for each of its numbers. One that is the same in all states may be a plain int."""


class Ending(Struct, frozen=True):
    """How a state would stand if it all ended there, in one of the ways that the end can go."""

    down: Truths
    """Down or dead."""
    dead: Truths
    injuries: "Array | int"
    chance: float = 1.0


class Wounds(Struct, frozen=True):
    """It holds all that decides what harm does to the creature, besides the state."""

    verbs: ClassVar[Collection[str]] = ()
    """The steps that `land` knows."""
    properties: ClassVar[Collection[str]] = ()
    """Those that act the same whatever the creature's wounds."""
    trait_properties: ClassVar[Collection[str]] = ()
    """Those that it holds itself, and which must therefore never end."""

    @classmethod
    def of(cls, table: Any, creature: Any) -> "tuple[Wounds, tuple[Any, ...]]":
        """With the state that it is in."""
        raise NotImplementedError

    @classmethod
    def is_past_harm(cls, creature: Any) -> bool:
        """Whether no attack comes at it any more."""
        raise NotImplementedError

    @classmethod
    def cannot_matter(cls, table: Any) -> set[str]:
        """The ids of rules whose dice need not be thrown."""
        return set()

    @classmethod
    def left_out(cls, table: Any, threat: Threat) -> list[str]:
        """What the question takes for granted."""
        return []

    def endings(self, state: State) -> Sequence[Ending]:
        raise NotImplementedError

    def suits(self, table: Any, target: Any) -> bool:
        """Whether the state holds all that harm can change of this creature, and that matters."""
        raise NotImplementedError

    def is_plain(self, attack: Attack[Any]) -> bool:
        """Whether it does nothing but damage, whose amount does not go by the target's HP."""
        raise NotImplementedError

    def stances(self, table: Any, target: Any) -> list[Any]:
        """The creature in each of the ways in which its wounds change how hard it is hit."""
        raise NotImplementedError

    def goes_by_stance(self, attack: Attack[Any]) -> bool:
        """Whether its damage could differ between them, where nobody has an effect."""
        return True

    def stance_of(self, state: State) -> Array:
        """Its place in `stances`."""
        raise NotImplementedError

    def sort_of(self, attack: Attack[Any]) -> str:
        """What `land` is told of an attack."""
        return "attack"

    def land(self, what: str, state: State, amount: Array) -> State:
        """An attack of some sort, or a step, which comes only to one that is up."""
        raise NotImplementedError
