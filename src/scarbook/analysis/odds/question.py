"""What a game declares in order to have `odds`."""

from collections.abc import Sequence
from typing import Annotated, Any, Self, TypeVar

from msgspec import Struct

from scarbook import limits
from scarbook.effects.hits import Attack, HitRules
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import find, select, unless_out
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import Command, Flag, Request, Viewer
from scarbook.language.kinds import Inner, Joined, Name, Number, Percent, Text
from scarbook.wording import quoted

V = TypeVar("V")


class _Move(Text):
    in_the_book = "move"


USE = Joined("ATTACKER:MOVE", ":", Name(), _Move("MOVE"), links=["uses"])
Hits = Annotated[
    Sequence[float],
    Flag(
        Percent(),
        "the percent chance to hit: once, or for each",
        many=True,
        caption="Chance to hit",
    ),
]


class Threat(Struct, frozen=True):
    """One of the attacks that come each round. It holds no creature, and so fits any table."""

    rules: HitRules[Any]
    move: Any
    terms: Any
    user: int = 0
    is_learnt: bool = False
    """Whether it is its user's own move, which has its costs and its frequency."""
    chance: float = 1.0

    def attack_on(self, table: Table[Any], target: Creature) -> Attack[Any]:
        user = table.creatures.get(self.user)
        move = user.move_to_use(self.move.name) if user and self.is_learnt else self.move
        move = self.rules.as_made(table, user, move) if user else move
        return Attack(self.rules, user, move, [target], self.terms)


def threat_of_move(table: Table[Any], who: str, name: str, terms: Any = None) -> Threat:
    user, rules = find(table, who), table.vocabulary.hits["move"]
    if (move := user.move_to_use(name)) is None:
        raise Refused(f"{user.name} has not learnt {quoted(name)}.")
    return Threat(rules, move, terms or rules.terms_type(), user.id, is_learnt=True)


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

    def threats(self, table: Any) -> list[Threat]:
        raise NotImplementedError

    def check(self, table: Any) -> None:
        """Refuse a question that makes no sense at the table as it is now."""
        users = [table.creatures[it.user].name for it in self.threats(table) if it.user]
        select(table, users, unless_out)

    @classmethod
    def wounds_type(cls) -> type:
        """The game's `Wounds`. It is imported only now, since no other command needs it."""
        raise NotImplementedError


def for_each_attack(values: Sequence[V], count: int, default: V, flag: str) -> Sequence[V]:
    if not 0 < count <= limits.ODDS_ATTACKS:
        raise NotUnderstood(f"`odds` takes 1 to {limits.ODDS_ATTACKS} attacks. See `help odds`.")
    if len(values) not in (0, 1, count):
        raise NotUnderstood(f"Give {flag} once for all {count} attacks, or once for each.")
    return values if len(values) == count else [values[0] if values else default] * count
