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
    caption: str
    pool: str = "HP"


SHARED_VERBS = {
    "lose": Verb("amount", "loses {}", "Loses HP"),
    "drain": Verb("amount", "loses {}, which heals the source", "Is drained of HP"),
    "heal": Verb("amount", "heals {}", "Heals HP"),
    "revive": Verb("amount", "is revived with {}", "Is revived"),
    "status": Verb("status", "gains the status {}", "Gains a status"),
    "cure": Verb("cure", "is cured of {}", "Is cured of"),
    "injure": Verb("count", "gains {}", "Gains injuries"),
    "mend": Verb("count", "heals {}", "Heals injuries"),
    "remind": Verb("text", "brings a reminder: “{}”", "A reminder for you"),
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
    cures: Sequence[str] = ()
    """What `cure` can end besides statuses."""
    on_others: str = ""
    """The property, if any, by which the steps of a status fall on others than its bearer."""
    has_weather: bool = False
    own_keys: Sequence[str] = ()
    """Those of a status that not every game has."""
    persistent: str = "It outlasts the battle."
