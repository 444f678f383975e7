"""A Pokémon's move, with its figures."""

from collections.abc import Hashable
from typing import Literal

from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.definitions import Move

LOSSES = ("lose", "drain")
Frequency = Literal["at-will", "eot", "scene", "daily"]


class PokemonMove(Move, kw_only=True):
    damage_base: int = 0
    dice: Amount | None = None
    type: str = ""
    special: bool = False
    ac: int | None = None
    on: int | None = None
    """The least natural roll for its steps on a target."""
    on_even: bool = False
    """Whether that roll must be even too."""
    range: str = ""
    """For people to read. Its keywords have been taken from it."""
    crit_on: int = 20
    recoil: Multiplier | None = None
    frequency: Frequency = "at-will"
    uses: int = 1
    used: int = 0
    """Of a Daily move, since it was last restored."""
    used_on: int = 0
    borrowed: str = ""
    """The status without which it is forgotten."""

    @property
    def is_damaging(self) -> bool:
        return self.damage_base > 0 or self.dice is not None

    @property
    def has_class(self) -> bool:
        """One that costs its target fixed HP is still physical or special, and of its type."""
        if self.damage_base > 0 or self.dice is not None or "fixed loss" in self.keywords:
            return True
        for step in self.does:  # noqa: SIM110  `any` takes three times as long.
            if step.verb in LOSSES:
                return True
        return False

    @property
    def is_attack(self) -> bool:
        return self.ac is not None or self.is_damaging

    @property
    def figures(self) -> Hashable:
        own = self.type, self.special, self.has_class, self.is_damaging, self.range
        return self.name, self.entry, self.keywords, self.aim, own

    @property
    def takes_several(self) -> bool:
        return self.takes_all or "area" in self.keywords or "several targets" in self.keywords

    @property
    def is_borrowed(self) -> bool:
        return bool(self.borrowed)

    @property
    def is_struggle(self) -> bool:
        """Even one that was learnt with other figures."""
        return self.name.title() == STRUGGLE.name

    @property
    def is_spent(self) -> bool:
        return self.frequency == "daily" and self.used >= self.uses


STRUGGLE = PokemonMove(name="Struggle", damage_base=4, ac=4, type="normal", keywords=("melee",))
