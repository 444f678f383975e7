"""The moments at which triggers come, and what is known at each."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal

from msgspec import Struct

from scarbook.engine.creatures import C, Held
from scarbook.engine.definitions import Change, Reach

Known = Literal["hit", "roll", "other", "target", "damage", "status", "stage", "use"]
"""What a moment can tell. `other` is an attacker and a target, and `hit` is the move too.
`use` is how a whole use of a move went."""


class Moment(Struct, frozen=True):
    phrase: str
    """With {} for whom it comes to."""
    knows: tuple[Known, ...] = ()
    before: str = ""
    """The phrase for a trigger that interrupts it. Without one, none can."""
    is_timed: bool = False
    """Whether the order brings it, so that it comes only to a creature's own effects."""
    is_special: bool = False
    """Whether only those games have it that say so."""


WHILE_IN_USE = ("setting-up", "using", "hitting", "missing", "shielded", "downing")
"""The moments that come to the user of a move."""
_ROLLED: tuple[Known, ...] = ("hit", "roll", "other")
_HURT: tuple[Known, ...] = (*_ROLLED, "damage")

MOMENTS = {
    "turn-start": Moment("at the start of its turn", is_timed=True),
    "turn-end": Moment("at the end of its turn", is_timed=True),
    "round-end": Moment("at the end of each round", is_timed=True),
    "expiring": Moment("when its time runs out", is_timed=True),
    "entering": Moment("when {} enters the battle", ("target",)),
    "leaving": Moment("when {} leaves the battle", ("target",)),
    "chosen": Moment("when it chooses", ("other",)),
    "paying": Moment("when {} pays for a move", ("hit",), "when {} pays for a move"),
    "using": Moment("when {} has used a move", (*_HURT, "use"), "when {} uses a move"),
    "targeted": Moment("when {} was attacked", ("hit", "other"), "when {} is attacked"),
    "hitting": Moment("when {} hits", _HURT, "when {} would hit"),
    "missing": Moment("when {} misses", _ROLLED, "when {} would miss"),
    "hit": Moment("when {} is hit", _HURT, "when {} would be hit"),
    "missed": Moment("when {} is missed", _ROLLED, "when {} would be missed"),
    "damaged": Moment("when {} takes damage", _HURT, "when {} would take damage"),
    "downed": Moment("when {} is downed", _HURT, "when {} would be downed"),
    "downing": Moment("when {} downs another", _HURT, "when {} would down another"),
    "gaining-status": Moment(
        "when {} gains a status", ("other", "status"), "when {} would gain a status"
    ),
    "stage-moving": Moment(
        "when a stat of {} moves", ("other", "stage"), "when a stat of {} would move"
    ),
    "saving": Moment(
        "when {} has rolled a save", ("status",), "when {} would roll a save", is_special=True
    ),
    "breathing": Moment("when {} takes a breather", is_special=True),
    "eating": Moment("when {} uses up a snack", is_special=True),
    "setting-up": Moment(
        "when {} sets a move up", ("hit",), "when {} would set a move up", is_special=True
    ),
    "shielded": Moment(
        "when a shield has stopped a move of {}",
        _ROLLED,
        "when a shield would stop a move of {}",
        is_special=True,
    ),
}
TURN_MOMENTS = ("turn-start", "turn-end", "round-end")

REACHES: dict[Reach, str] = {
    "self": "it",
    "attacker": "the attacker",
    "target": "the target",
    "source": "whoever gave it",
    "allies": "an ally",
    "side": "it or an ally",
    "enemies": "an enemy",
    "everybody": "anybody",
    "named": "whoever is named",
}


class Occasion(Struct, Generic[C], kw_only=True, gc=False):
    """What is happening. Conditions read it, and a trigger that interrupts alters it."""

    attacker: C | None = None
    target: C | None = None
    all_targets: Sequence[C] = ()
    """Only when it is about the use of a move as a whole."""
    effects: Sequence[Held[C]] = ()
    """All that have a say, as they stood when it began."""
    move: Any = None
    is_multi: bool = False
    roll: int | None = None
    is_critical: bool = False
    hits: int = 0
    """How many targets a use of a move has hit."""
    damage: int = 0
    cause: str = ""
    """The status, trait or weather that the damage comes from."""
    status: str = ""
    stat: str = ""
    stages: int = 0
    figures: Mapping[str, int] | None = None
    """Once the moment is past, those that an offer has kept of it."""

    move_type: str = ""
    """Once the moment is past, the type of its move."""
    move_name: str = ""
    """Likewise, the name of its move."""
    absorbed: int = 0
    """Of the damage, what was taken by that which protects the target's HP."""
    ignored: tuple[str, ...] = ()
    """The names and kinds of the effects that have no say in it."""
    changes: tuple[tuple[Held[C], Change], ...] = ()
    """Those that triggers have added."""
    is_blocked: bool = False
    is_dodged: bool = False
    """It misses, whatever was rolled."""
    is_endured: bool = False
    though_missed: Literal["", "hit", "graze"] = ""
    redirected_to: C | None = None
    decoy: Any = None
    """The status that takes the hit in its target's place."""

    def ignores(self, held: Held[C]) -> bool:
        """A whole kind of effects is ignored only on the attacker's enemies."""
        definition, attacker = held.effect.definition, self.attacker
        is_own = attacker is not None and attacker.in_party == held.bearer.in_party
        names = (it for it in definition.names if not (is_own and it in definition.kinds))
        return any(it in self.ignored for it in names)


def reaches(reach: Reach, held: Held[C], creature: C | None, occasion: Occasion[C]) -> bool:
    """Whether a creature is among those that an effect speaks of."""
    bearer = held.bearer
    if reach == "self" or creature is None:
        return creature is bearer
    if reach == "attacker":
        return creature is occasion.attacker and bearer is occasion.target
    if reach == "target":
        return creature is occasion.target and bearer is occasion.attacker
    if reach == "source":
        return bool(held.effect.status) and held.effect.status.source == creature.id
    is_friend = creature.in_party == bearer.in_party
    if reach == "allies":
        return is_friend and creature is not bearer
    return reach == "everybody" or is_friend == (reach == "side")
