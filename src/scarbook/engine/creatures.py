"""What every game keeps of a creature. A game extends each record with its own."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct

from scarbook.engine.definitions import Definition, Move
from scarbook.engine.names import key

_ENTRY = attrgetter("entry")

Side = Literal["pc", "ally", "foe"]
Condition = Literal["up", "down", "dead"]


class Timer(Struct, omit_defaults=True):
    """Runs out as the order reaches `place` (None: the top) in `round`, or with a turn."""

    rounds: int
    round: int
    place: int | None
    over: bool = False
    turn_of: int | None = None
    """It waits for this one's turn instead, and `place` is where that one last stood."""
    at_end: bool = False
    """Whether it lasts through that turn."""
    turn_has_begun: bool = False


class Status(Struct, kw_only=True, omit_defaults=True):
    name: str
    timer: Timer | None = None
    source: int | None = None
    """Who gave it."""
    count: int = 0
    """The charges that it has used, or its stacks beyond the first."""

    def as_seen(self) -> Self:
        """Without what players are not told of a foe's."""
        return self


class Effect(Struct, frozen=True, gc=False):
    """A definition as it lies on one creature."""

    definition: Definition
    status: Any = None
    """None for a trait."""

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def is_used_up(self) -> bool:
        return bool(self.status and 0 < self.definition.charges <= self.status.count)


class Creature(Struct, kw_only=True, gc=False, omit_defaults=True):
    """Every command reads and copies them all, which these two options speed up."""

    basic_move: ClassVar[Any] = None
    """One that everybody in its game has."""

    in_plain_sight: ClassVar[tuple[str, ...]] = ()
    """Of its game's own fields, those that players know even of a foe."""
    id: int = 0
    """Its own for good: no rename, undo or amendment hands it to another."""
    added: int = 0
    """Stands in for the id in the order added, once an amendment has put somebody before it."""
    name: str = ""
    alias: str = ""
    """What the players call it, while it is a foe."""
    side: Side = "pc"
    tier: int = 1
    hp: int = 0
    max_hp: int = 0
    dead: bool = False
    statuses: Sequence[Status] = []
    traits: list[str] = []
    moves: Sequence[Move] = []
    hidden: bool = False
    unannounced: bool = False
    """An imported foe is kept from the players until it enters a battle, or is revealed."""
    boxed: bool = False
    encounter: str = ""
    """The prepared encounter in which it waits. Only a boxed foe has one."""
    met: bool = False
    """Whether the players have seen it through a battle."""
    owner: int | None = None
    batch: int = 0
    """Shared by the creatures of one `add --count`."""
    notes: list[str] = []
    counters: dict[str, int] = {}
    used_today: dict[str, int] = {}
    """By effect, how often a trigger with a daily limit has run."""

    @property
    def hp_cap(self) -> int:
        return self.max_hp

    @property
    def injury_count(self) -> int:
        return 0

    @property
    def up(self) -> bool:
        return self.hp > 0 and not self.dead

    @property
    def condition(self) -> Condition:
        return "dead" if self.dead else "up" if self.up else "down"

    @property
    def bloodied(self) -> bool:
        return 2 * self.hp <= self.max_hp

    @property
    def health(self) -> str:
        """All that players learn of a foe's HP."""
        if not self.up:
            return self.condition
        return "bloodied" if self.bloodied else "healthy"

    @property
    def in_party(self) -> bool:
        return self.side != "foe"

    @property
    def known_as(self) -> str:
        """To the players."""
        return self.alias if self.alias and not self.in_party else self.name

    @property
    def unseen(self) -> bool:
        """Whether the players know nothing of it: it is hidden, or a foe that waits."""
        waits = self.unannounced or (self.boxed and not self.met)
        return self.hidden or (waits and not self.in_party)

    @property
    def bears_effects(self) -> bool:
        return bool(self.statuses or self.traits or any(map(_ENTRY, self.moves)))

    @property
    def relies_on(self) -> tuple[int | None, ...]:
        """The ids of those who must be at the table for its own rules to work."""
        return (self.owner,)

    def keep_within_caps(self) -> None:
        self.hp = min(self.hp, self.hp_cap)

    def has(self, status: str) -> bool:
        return any(each.name == status for each in self.statuses)

    def move_called(self, name: str) -> Any:
        wanted = key(name)
        named = (it for it in self.moves if key(it.name) == wanted)
        in_full = (it for it in self.moves if " [" in it.entry and key(it.entry) == wanted)
        return next(named, None) or next(in_full, None)

    def moves_to_use(self) -> list[Any]:
        """Its own, and then the one that everybody has."""
        has_basic = self.basic_move and not self.move_called(self.basic_move.name)
        return [*self.moves, self.basic_move] if has_basic else list(self.moves)

    def move_to_use(self, name: str) -> Any:
        """Its own of that name, or else the one that everybody has."""
        is_basic = self.basic_move and key(self.basic_move.name) == key(name)
        return self.move_called(name) or (self.basic_move if is_basic else None)


C = TypeVar("C", bound=Creature)


def in_order_added(creatures: Iterable[C]) -> list[C]:
    return sorted(creatures, key=lambda each: each.added or each.id)


class Held(Struct, Generic[C], frozen=True, gc=False):
    """An effect, with the creature that has it."""

    bearer: C
    effect: Effect
    is_in_use: bool = False
    """Whether it is the move that is being used, or one of its keywords."""

    @property
    def is_idle(self) -> bool:
        """A move that is only known neither changes nor forbids anything."""
        return self.effect.definition.sort == "move" and not self.is_in_use
