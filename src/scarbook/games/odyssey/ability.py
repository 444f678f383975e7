"""An ability as a character knows it, and the actions that count as one."""

from enum import StrEnum
from typing import Literal

from scarbook.engine.amounts import ONCE, Amount, Multiplier
from scarbook.engine.definitions import Move, Step


class Ability(Move, kw_only=True):
    verb: Literal["strike", "spell", "sleight", ""] = ""
    """With none, it cannot miss."""
    status: str = ""
    """That of a sleight."""
    lasting: Step | None = None
    """The step that gives it, if that says how long it lasts."""
    element: str = ""
    times: Multiplier = ONCE
    ap: int = 1
    mp: int = 0
    amount: Amount | None = None
    """Of plain damage that the GM has typed."""
    anima: int = 0
    limit: Literal["", "round", "battle"] = ""
    deals: Literal["", "physical", "magical"] = ""
    """Its sort of damage, if that is not the usual one of a strike or a spell."""
    hits_mp: bool = False
    base: int | None = None
    """Base damage that needs no die, and that no Defense lessens."""
    accuracy: int | None = None
    """An item's, in place of its user's."""
    is_copy: bool = False
    is_one_of_many: bool = False
    """Whether using this copy leaves the others."""

    @property
    def sort_of_damage(self) -> str:
        return self.deals or {"strike": "physical", "spell": "magical"}.get(self.verb, "")

    @property
    def is_attack(self) -> bool:
        return bool(self.verb)


class Keyword(StrEnum):
    """Those that the rules look for."""

    MELEE = "melee"
    BASIC = "basic"
    PARADIGM = "paradigm"
    CAPSTONE = "capstone"
    ITEM = "item"
    CHANGE_OF_ROW = "change of row"


BASIC_ATTACK = Ability(name="attack", verb="strike", keywords=("melee", "basic"))
# So that bans, costs and triggers can speak of these two actions as they do of abilities.
USE_OF_AN_ITEM = Ability(name="an item", keywords=("item",))
CHANGE_OF_ROW = Ability(name="a change of row", keywords=("change of row",))
