"""The state that every game keeps. A game extends each record with its own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, Literal, Self, TypeVar

from msgspec import Struct, field, json, structs

from scarbook import limits
from scarbook.errors import TooLarge

Side = Literal["pc", "ally", "foe"]
Condition = Literal["up", "down", "dead"]


class Timer(Struct):
    """Runs out as the order reaches `place` (None: the top) in `round`."""

    rounds: int
    round: int
    place: int | None
    over: bool = False


class Status(Struct, kw_only=True):
    name: str
    timer: Timer | None = None


class Creature(Struct, kw_only=True, gc=False, omit_defaults=True):
    """Every command reads and copies them all, which these two options speed up."""

    id: int = 0
    """Its own for good: no rename, undo or amendment hands it to another."""
    added: int = 0
    """Stands in for the id in the order added, once an amendment has put somebody before it."""
    name: str = ""
    side: Side = "pc"
    tier: int = 1
    hp: int = 0
    max_hp: int = 0
    dead: bool = False
    statuses: Sequence[Status] = []
    hidden: bool = False
    boxed: bool = False
    met: bool = False
    """Whether the players have seen it through a battle."""
    owner: int | None = None
    batch: int = 0
    """Shared by the creatures of one `add --count`."""
    notes: list[str] = []
    counters: dict[str, int] = {}

    @property
    def hp_cap(self) -> int:
        return self.max_hp

    @property
    def injury_count(self) -> int:
        return 0

    @property
    def ailments(self) -> list[str]:
        """The statuses that outlast a battle, and keep it from being fit."""
        return []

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
    def unseen(self) -> bool:
        """Whether the players know nothing of it: it is hidden, or a foe that waits in the box."""
        return self.hidden or (self.boxed and not self.in_party and not self.met)

    def has(self, status: str) -> bool:
        return any(each.name == status for each in self.statuses)


class Place(Struct):
    """A place in the order. One that is left empty stays while a timer waits for it."""

    id: int
    creature: int | None
    rank: tuple[int, int]
    """What the order is sorted by, highest first."""
    earned: tuple[int, int]
    """The creature's own rank when it was seated; `rank` differs once the GM moves it."""


class ShownTurn(Struct, frozen=True):
    round: int
    creature: int
    kind: str = "turn"


class Battle(Struct, kw_only=True):
    round: int = 1
    places: list[Place] = []
    next_place: int = 1
    reached: int | None = None
    """The place that the order has come to; None at the top of a round."""
    turn: int | None = None
    """Who has the turn: the creature at `reached`, unless somebody cut in."""
    cutting_in: list[int] = []
    had_turn: list[int] = []
    acted: list[int] = []
    took_part: list[int] = []
    shown: ShownTurn | None = None
    """The last turn that the players saw begin. They go on seeing it during a hidden one."""

    def showing(self, turn: ShownTurn) -> Self:
        return structs.replace(self, round=turn.round, turn=turn.creature)

    @property
    def order(self) -> list[int]:
        return [place.creature for place in self.places if place.creature is not None]

    def place_of(self, creature: Creature) -> Place:
        return next(place for place in self.places if place.creature == creature.id)

    def position(self, place_id: int | None) -> int:
        """How far down the order a place is; -1 for the top of the round."""
        return next((n for n, place in enumerate(self.places) if place.id == place_id), -1)

    def has_passed(self, creature: Creature) -> bool:
        return self.position(self.place_of(creature).id) <= self.position(self.reached)

    def turn_to_come(self, creature: Creature) -> bool:
        if creature.id in self.cutting_in:
            return True
        return creature.id not in self.had_turn and not self.has_passed(creature)

    def note_action(self, creature: Creature) -> None:
        if creature.id not in self.acted:
            self.acted.append(creature.id)


def table_is_full() -> TooLarge:
    return TooLarge(f"A table holds at most {limits.CREATURES:,} creatures.")


C = TypeVar("C", bound=Creature)
S = TypeVar("S", bound=Struct)


def in_order_added(creatures: Iterable[C]) -> list[C]:
    return sorted(creatures, key=lambda each: each.added or each.id)


def copy_of(record: S) -> S:
    """A copy that shares nothing with the original."""
    return json.decode(json.encode(record), type=type(record))


class Options(Struct, kw_only=True):
    """House rules. A game extends the record, and each field is one `option`."""

    dice: Literal["auto", "ask"] = "auto"


class Table(Struct, Generic[C], kw_only=True):
    options: Options = field(default_factory=Options)
    creatures: dict[int, C] = {}
    """By id, in the order added."""
    next_id: int = 1
    """Above every id that has been at this table."""
    removed_unseen: list[int] = []
    """Those who were hidden when they left, and so stay out of the players' log."""
    battle: Battle | None = None

    def __iter__(self) -> Iterator[C]:
        return iter(self.creatures.values())

    def admit(self, creature: C) -> None:
        if len(self.creatures) >= limits.CREATURES:
            raise table_is_full()
        last = next(reversed(self.creatures.values()), None)
        if last and (latest := last.added or last.id) >= creature.id:
            creature.added = latest + 1
        self.creatures[creature.id] = creature
        self.next_id = max(self.next_id, creature.id + 1)

    def in_battle(self, creature: Creature) -> bool:
        battle = self.battle
        return battle is not None and any(at.creature == creature.id for at in battle.places)

    def fighters(self) -> list[C]:
        """Those in the order, first to last."""
        return [self.creatures[each] for each in self.battle.order] if self.battle else []

    def whose_turn(self) -> C | None:
        return self.creatures.get(self.battle.turn or 0) if self.battle else None

    def party(self) -> list[C]:
        """The players' side, without the boxed."""
        return [each for each in self if each.in_party and not each.boxed]

    def team(self, leader: Creature) -> list[C]:
        return [each for each in self if leader.id in (each.id, each.owner)]

    def owner_of(self, creature: Creature) -> C | None:
        return self.creatures.get(creature.owner or 0)
