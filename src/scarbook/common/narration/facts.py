"""What an entry records of wounds, beside its lines. The book of scars is read from these."""

from msgspec import Struct

from scarbook.engine.creatures import Creature
from scarbook.engine.events import Cause


class Blame(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """What an injury or a death is put down to."""

    effect: str = ""
    source: int = 0
    name: str = ""
    """That of the source at the time."""
    move: str = ""
    is_secret: bool = False
    """Whether the players could not see the source do it."""
    is_of_downing: bool = False
    """Whether it is whatever downed the creature, in an earlier entry."""

    @classmethod
    def of(cls, cause: Cause, effect: str = "") -> "Blame":
        source, effect = cause.source, cause.effect or effect
        if source is None:
            return cls(effect)
        return cls(effect, source.id, source.name, cause.move, source.unseen or not cause.is_open)


class _Fact(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    creature: int
    time: int
    """On the game's clock."""


class Standing(_Fact, frozen=True, tag="hp"):
    """It follows the other facts of its creature and time, and says what they came to."""

    hp: int
    hp_cap: int
    injuries: int
    dead: bool = False
    is_secret: bool = False

    @classmethod
    def of(cls, it: Creature, time: int) -> "Standing":
        is_secret = it.unseen or not it.in_party
        return cls(it.id, time, it.hp, it.hp_cap, it.injury_count, it.dead, is_secret)


class Injury(_Fact, frozen=True, tag="injury"):
    rule: str
    how: str
    """In words that name nobody."""
    blame: Blame = Blame()
    what: str = ""
    """The statistic that it lowers, in a game that has such."""
    count: int = 1
    detail: str = ""
    """For the GM alone."""


class Healing(_Fact, frozen=True, tag="healing"):
    rule: str
    count: int = 1
    what: str = ""
    effect: str = ""
    of_rule: str = ""
    """It heals the injuries of this rule, and not the oldest."""
    since: int | None = None
    """If all that is known is that it came between then and its `time`."""


class Downing(_Fact, frozen=True, tag="down"):
    blame: Blame


class Death(_Fact, frozen=True, tag="death"):
    rule: str
    how: str
    blame: Blame = Blame()


class TakenBack(_Fact, frozen=True, tag="back"):
    """An attack never happened after all."""

    injuries: int
    """How many it had given."""
    was_fatal: bool


Fact = Standing | Injury | Healing | Downing | Death | TakenBack
