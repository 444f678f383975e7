"""The table: everything that a campaign keeps, apart from its log."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct, field, json

from scarbook import limits
from scarbook.engine.battle import Battle
from scarbook.engine.catalog import Catalog
from scarbook.engine.creatures import C, Creature, Effect, Status
from scarbook.engine.definitions import Definition, Family, Move, label
from scarbook.errors import TooLarge

_ENTRY = attrgetter("entry")


def table_is_full() -> TooLarge:
    return TooLarge(f"A table holds at most {limits.CREATURES:,} creatures.")


S = TypeVar("S", bound=Struct)


def copy_of(record: S) -> S:
    """A copy that shares nothing with the original."""
    return json.decode(json.encode(record), type=type(record))


class Options(Struct, kw_only=True):
    """House rules. A game extends the record, and each field is one `option`."""

    dice: Literal["auto", "ask"] = "auto"
    player_turns: bool = True


class Table(Struct, Generic[C], kw_only=True, dict=True):
    vocabulary: ClassVar[Any] = None
    """What its game's effects are made of, if it has any."""
    learn: ClassVar[Any] = None
    """Its game's command of that name, which reads the figures of a move."""

    options: Options = field(default_factory=Options)
    creatures: dict[int, C] = {}
    """By id, in the order added."""
    next_id: int = 1
    """Above every id that has been at this table."""
    removed_unseen: list[int] = []
    """Those who were hidden when they left, and so stay out of the players' log."""
    battle: Battle | None = None
    defined: list[Definition] = []
    """The GM's own."""
    own_rows: bytes = b""
    """Their tables of moves and species, packed by `common/own_rows.py`."""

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
        # A plain loop, since every action asks this and `any` takes three times as long.
        for place in self.battle.places if self.battle else ():
            if place.creature == creature.id:
                return True
        return False

    def fighters(self) -> list[C]:
        """Those in the order, first to last."""
        places, creatures = self.battle.places if self.battle else (), self.creatures
        return [*{it.creature: creatures[it.creature] for it in places if it.creature}.values()]

    def are_together(self, one: Creature, other: Creature) -> bool:
        """Both in the battle, or both outside it."""
        return self.in_battle(one) == self.in_battle(other)

    def bearing_on_all(self) -> set[int]:
        """The ids of those whose mere presence changes who can be attacked."""
        return set()

    def whose_turn(self) -> C | None:
        return self.creatures.get(self.battle.turn or 0) if self.battle else None

    def party(self) -> list[C]:
        """The players' side, without the boxed."""
        return [each for each in self if each.in_party and not each.boxed]

    def team(self, leader: Creature) -> list[C]:
        return [each for each in self if leader.id in (each.id, each.owner)]

    def owner_of(self, creature: Creature) -> C | None:
        return self.creatures.get(creature.owner or 0)

    def acts_out_of_turn(self, creature: C) -> bool:
        """Whether it has been granted an action, to take at once."""
        return False

    def pass_on_uses(self, user: C, old: Move, new: Move) -> None:
        """A move that is changed or renamed stays as spent as it was."""

    def built_in(self) -> Catalog:
        return self.vocabulary.built_in() if self.vocabulary else Catalog()

    def catalog(self) -> Catalog:
        return self.built_in().with_own(self.defined) if self.defined else self.built_in()

    def look_up(self, family: Family, name: str) -> Definition | None:
        for own in self.defined:
            if own.name == name and own.is_of(family):
                return own
        found: Definition | None = self.built_in().read[family][name]
        return found

    def definition(self, name: str) -> Definition:
        """Of a status or a trait."""
        if self.defined or not self.vocabulary:
            return self.look_up("status", name) or label(name)
        return self.vocabulary.built_in().statuses.read[name] or label(name)

    def definition_of(self, status: Any) -> Definition:
        """With whatever was said when it was given."""
        return self.definition(status.name)

    def effects_on(self, creature: Creature) -> Sequence[Effect]:
        """Traits first, and then statuses in the order gained, less any that another replaces."""
        # Plain loops, since each attack asks this many times.
        effects = []
        for name in creature.traits:
            effects.append(Effect(self.definition(name)))
        for status in creature.statuses:
            if status.name not in creature.traits:
                effects.append(Effect(self.definition_of(status), status))
        for effect in effects:
            if effect.definition.replaces:
                replaced = {it.definition.replaces for it in effects}
                return [it for it in effects if it.name not in replaced]
        return effects

    def offered_moves(self, creature: Creature) -> list[Definition]:
        """The definitions of those of its moves that make offers. No other need be read."""
        entries = tuple(map(_ENTRY, creature.moves))
        return self.catalog().offering(entries) if any(entries) else []

    def all_definitions_on(self, creature: Creature) -> list[Definition]:
        """Even those that have no say just now."""
        return [
            *map(self.definition, creature.traits),
            *map(self.definition_of, creature.statuses),
            *self.offered_moves(creature),
        ]

    def has_effects_on_all(self) -> bool:
        """Whether any may lie on a creature that has none of its own."""
        return False

    def surroundings(self) -> list[Effect]:
        """Effects that lie on everybody in the battle, such as the weather."""
        return []

    def effect_with(self, creature: Creature, property_: str) -> Effect | None:
        for effect in self.effects_on(creature):
            if property_ in effect.definition.properties:
                return effect
        return None

    def is_persistent(self, status: Status) -> bool:
        return self.definition_of(status).persistent

    def ailments(self, creature: Creature) -> list[str]:
        """The statuses that outlast a battle, and keep it from being fit."""
        return [status.name for status in creature.statuses if self.is_persistent(status)]
