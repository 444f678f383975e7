"""The closed set of words from which a game's definitions are made."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from scarbook.language.kinds import Quantity

Argument = Literal["amount", "status", "cure", "count", "stat", "stage", "text", "nothing"]


class Verb(Struct, frozen=True):
    takes: Argument
    phrase: str
    """What it does to "it", with {} for the argument."""
    pool: str = "HP"


SHARED_VERBS = {
    "lose": Verb("amount", "loses {}"),
    "drain": Verb("amount", "loses {}, which heals the source"),
    "heal": Verb("amount", "heals {}"),
    "revive": Verb("amount", "is revived with {}"),
    "status": Verb("status", "gains the status {}"),
    "cure": Verb("cure", "is cured of {}"),
    "injure": Verb("count", "gains {}"),
    "mend": Verb("count", "heals {}"),
    "remind": Verb("text", "brings a reminder: “{}”"),
}


class Vocabulary(Struct, frozen=True, kw_only=True):
    verbs: Mapping[str, Verb]
    quantity: Quantity
    stats: Sequence[str]
    properties: Mapping[str, str]
    """Each with a sentence on what it does."""
    types: Sequence[str] = ()
    """Or elements."""
    staged: Sequence[str] = ()
    """What has stages."""
    has_weather: bool = False
    own_keys: Sequence[str] = ()
    """Those of a status that not every game has."""
    persistent: str = "It outlasts the battle."
