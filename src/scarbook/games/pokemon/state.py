"""What a Pokémon campaign keeps."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from msgspec import Struct, field, structs

from scarbook.effects.changes import changed, own_parts
from scarbook.effects.occasions import TURN_MOMENTS, Occasion
from scarbook.engine.clock import HOUR
from scarbook.engine.creatures import Creature, Effect, Held
from scarbook.engine.definitions import Definition, Step, Trigger, label
from scarbook.engine.names import key
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.amounts import ticks
from scarbook.games.pokemon.battle_state import Affliction, PokemonBattle
from scarbook.games.pokemon.bearing import (
    NO_FIELD,
    NOTHING,
    Bearing,
    bearing_of,
    brought_by,
    stacks_of,
)
from scarbook.games.pokemon.edition import Edition
from scarbook.games.pokemon.moves import LOSSES, PokemonMove
from scarbook.games.pokemon.options import PokemonOptions
from scarbook.games.pokemon.properties import Property
from scarbook.wording import counted

TOP_TIER = 4
_STAGES = {stat: f"{stat}-stage" for stat in arithmetic.STAGED}
_FIELDS = {stat: stat.replace("-", "_") for stat in arithmetic.STATS}


class LastHit(Struct, frozen=True, omit_defaults=True, gc=False):
    """An attack as the GM gave it."""

    amount: str
    kind: arithmetic.DamageKind
    defense: int | None
    times: str | None
    user: int = 0
    move: str = ""
    """With these two, it was that creature's move, and the rest says nothing."""


class Pokemon(Creature, kw_only=True):
    """A Pokémon or a trainer: the rules of harm are the same for both."""

    edition: ClassVar[Edition]

    statuses: list[Affliction] = []
    injuries: int = 0
    temp_hp: int = 0
    temp_hp_age: int = 0
    """Minutes since they were granted."""
    moves: list[PokemonMove] = []
    attack: int = 0
    defense: int = 0
    special_attack: int = 0
    special_defense: int = 0
    speed: int = 0
    reduction: int = 0
    stages: dict[str, int] = {}
    types: list[str] = []
    species: str = ""
    """If it was made from one."""
    level: int | None = None
    evolutions: int = 1
    bars: int = 1
    """Those that are left, with the one that its HP belong to."""
    all_bars: int = 1
    turns: int = 1
    boldness: int = 0
    robust: bool = False
    fearless: bool = False
    trainer: bool = False
    points: int = 0
    max_points: int = 0
    daily: list[str] = []
    daily_spent: dict[str, int] = {}
    """Each spent move, and the day on which it was used."""
    size: int = 4
    weight_class: int = 3
    rest_every: int = HOUR
    rest_ticks: int = 1
    heals_at: int = 0
    """The minute of the next natural healing, while it has injuries."""
    healed_on: int = 0
    healed: int = 0
    """Injuries healed on the day `healed_on`."""
    rested: int = 0
    """Minutes of unbroken rest so far."""
    downtime: int = 0
    """The last of those minutes that count towards an Extended Rest."""
    rest_day_ends: int = 0
    rested_that_day: int = 0
    """Minutes of rest in the 24 hours up to `rest_day_ends`."""
    bandaged_until: int | None = None
    airless: int = 0
    """Rounds without air."""
    suffocation: int = 0
    """How many of its injuries only air can heal."""
    wakes_at: int | None = None
    """The minute until which it stays down, although an item has given it HP."""
    last_hit: LastHit | None = None

    @property
    def hp_cap(self) -> int:
        return arithmetic.hp_cap(self.max_hp, self.injuries, self.edition.most_tenths_lost)

    @property
    def injury_count(self) -> int:
        return self.injuries

    @property
    def up(self) -> bool:
        return self.hp > 0 and not self.dead and self.wakes_at is None

    @property
    def heavily_injured(self) -> bool:
        return self.injuries >= arithmetic.HEAVY_INJURIES

    @property
    def tick(self) -> int:
        return arithmetic.tick(self.max_hp)

    @property
    def healable(self) -> int:
        return self.injuries - self.suffocation

    @property
    def next_healing(self) -> int | None:
        """The next minute at which time alone may heal an injury."""
        return min(
            filter(None, [self.healable and self.heals_at, self.bandaged_until]), default=None
        )

    @property
    def rest_gain(self) -> int:
        """The HP of one spell of rest."""
        share = self.edition.rest_share // (2 if self.bandaged_until else 1)
        return self.rest_ticks * max(1, self.max_hp // share)

    @property
    def spent_moves(self) -> list[str]:
        return list(
            dict.fromkeys([*self.daily_spent, *(it.name for it in self.moves if it.is_spent)])
        )

    def is_spared_by(self, definition: Definition) -> bool:
        return self.turns > 1 and Property.SPARES_BOSSES in definition.properties

    def settle_bars(self, had: int) -> None:
        """After the GM has set how many are left. One that has lost none simply has that many."""
        if self.bars != had:
            self.all_bars = self.bars if had == self.all_bars else max(self.all_bars, self.bars)

    def forget_other_moves(self) -> None:
        """After its list of Daily moves has changed."""
        spent = {key(move): day for move, day in self.daily_spent.items()}
        self.daily_spent = {move: spent[key(move)] for move in self.daily if key(move) in spent}

    def break_rest(self) -> None:
        self.rested = self.downtime = 0


class PokemonTable(Table[Pokemon], kw_only=True):
    edition: ClassVar[Edition]

    options: PokemonOptions = field(default_factory=PokemonOptions)
    battle: PokemonBattle | None = None
    now: int = 8 * HOUR

    def in_friendly_battle(self, creature: Pokemon) -> bool:
        return self.battle is not None and self.battle.friendly and self.in_battle(creature)

    def definition_of(self, status: Affliction) -> Definition:
        definition = self.definition(status.name)
        if status.persistent and not definition.persistent:
            definition = structs.replace(definition, persistent=True)
        return definition if status.own_ticks is None else _with_ticks(definition, status.own_ticks)

    def is_cured_by_fainting(self, status: Affliction) -> bool:
        is_kept = status.for_the_battle and self.definition(status.name).is_mark
        return self.edition.fainting_cures and not is_kept

    @cached_property
    def _bearings(self) -> dict[int, Bearing]:
        return {}

    def bearing(self, creature: Pokemon) -> Bearing:
        """All that lies on it. Every rule asks, so it is kept until any of that changes."""
        battle = self.battle
        if not (creature.traits or creature.statuses or (battle and battle.field)):
            return NOTHING
        found = self._bearings.get(creature.id)
        field = battle.field if battle and battle.field and self.in_battle(creature) else NO_FIELD
        if (
            found is None
            or found.statuses is not creature.statuses
            or found.field is not field
            or found.traits != creature.traits
            or found.defined is not self.defined
            or found.side is not creature.side
        ):
            found = self._bearings[creature.id] = bearing_of(self, creature, field)
        return found

    def effects_on(self, creature: Pokemon) -> Sequence[Effect]:  # type: ignore[override]
        return self.bearing(creature).effects

    def effect_with(self, creature: Pokemon, property_: str) -> Effect | None:  # type: ignore[override]
        return self.bearing(creature).properties.get(property_)

    def all_definitions_on(self, creature: Pokemon) -> list[Definition]:  # type: ignore[override]
        found = Table.all_definitions_on(self, creature)
        for laid in self.battle.field if self.battle else ():
            found.append(self.definition(laid.name))
        for status in creature.statuses:
            if status.named:
                found += map(
                    self.definition, brought_by(Effect(self.definition_of(status), status))
                )
        for definition in found:  # It grows on the way.
            if definition.brings:
                found += [it for it in map(self.definition, definition.brings) if it not in found]
        return found

    def has_effects_on_all(self) -> bool:
        return self.battle is not None and bool(self.battle.weather or self.battle.field)

    def types_of(self, creature: Pokemon) -> Sequence[str]:
        bearing = self.bearing(creature)
        return bearing.types(creature.types) if bearing.retyping else creature.types

    def weight_class(self, creature: Pokemon) -> int:
        weight = creature.weight_class
        for effect in self.effects_on(creature):
            if Property.BORROWS_A_SHAPE in effect.definition.properties and effect.status:
                weight = effect.status.amount or weight
        more = (it.definition.weight * stacks_of(it) for it in self.effects_on(creature))
        return max(1, weight + sum(more))

    def stage(self, creature: Pokemon, stat: str, bearing: Bearing | None = None) -> int:
        """With those of its statuses. One who asks for several can hand in what lies on it."""
        stage, number = creature.stages.get(stat, 0), _STAGES[stat]
        if effects := (bearing or self.bearing(creature)).changing.get(number):
            stage = changed(stage, own_parts(self, creature, number, effects))
        return stage and min(max(stage, self.edition.lowest_stage), self.edition.highest_stage)

    def stat(self, creature: Pokemon, stat: str, bearing: Bearing | None = None) -> int:
        bearing = bearing or self.bearing(creature)
        if stat in creature.stages or stat in bearing.stats_changed:
            return self.stat_at(creature, stat, self.stage(creature, stat, bearing), bearing)
        base: int = getattr(creature, _FIELDS[stat])
        return base if base > 0 else 0

    def stat_at(
        self, creature: Pokemon, stat: str, stage: int, bearing: Bearing | None = None
    ) -> int:
        base, changing = (
            getattr(creature, _FIELDS[stat]),
            (bearing or self.bearing(creature)).changing,
        )
        if effects := changing.get(number := f"base-{stat}"):
            base = changed(base, own_parts(self, creature, number, effects))
        value = max(0, self.edition.staged(base, stage, creature.tier))
        if effects := changing.get(stat):
            return max(0, changed(value, own_parts(self, creature, stat, effects)))
        return value

    def initiative(self, creature: Pokemon, bearing: Bearing | None = None) -> int:
        bearing = bearing or self.bearing(creature)
        speed, effects = self.stat(creature, "speed", bearing), bearing.changing.get("initiative")
        return (
            changed(speed, own_parts(self, creature, "initiative", effects)) if effects else speed
        )

    def weather(self) -> Definition | None:
        weather = self.battle and self.battle.weather
        return self.look_up("weather", weather.name) if weather else None

    def surroundings(self) -> list[Effect]:
        return [Effect(weather)] if (weather := self.weather()) else []

    def stops(self, creature: Pokemon, effect: Effect) -> bool:
        """Whether it cannot act for this."""
        it, has_failed = effect.definition, effect.status is not None and effect.status.stops_turn
        return has_failed or (
            Property.CANNOT_ACT in it.properties and not creature.is_spared_by(it)
        )

    def what_stops(self, creature: Pokemon, move: PokemonMove | None = None) -> str | None:
        """The status under which it cannot act, unless the move is for just that."""
        bearing = self.bearing(creature)
        if not (bearing.to_save_against or Property.CANNOT_ACT in bearing.properties):
            return None
        for effect in bearing.effects:
            if self.stops(creature, effect) and not (
                move and f"while {effect.name}" in move.keywords
            ):
                return effect.name
        return None

    def body_of(self, creature: Pokemon, hit: Occasion[Any] | None = None) -> arithmetic.Body:
        """Without what the hit ignores."""
        found = self.bearing(creature).properties
        properties = tuple(found) if found else ()
        if found and hit and hit.ignored:
            properties = tuple(it for it in found if not hit.ignores(Held(creature, found[it])))
        return _body(
            creature.max_hp,
            creature.robust,
            creature.all_bars,
            self.edition.most_tenths_lost,
            self.options.massive_percent,
            self.options.death,
            self.in_friendly_battle(creature),
            properties,
        )

    def has_acted(self, creature: Pokemon) -> bool:
        """Whether a Standard Action is on record for its turn."""
        return self.battle is not None and creature.id in self.battle.took_standard_action

    def has_done_something(self, creature: Pokemon) -> bool:
        """On the turn that it has. Damage that was typed counts too."""
        is_noted = self.battle is not None and creature.id in self.battle.acted
        return self.has_acted(creature) or (is_noted and creature.turns == 1)

    def pass_on_uses(self, user: Pokemon, old: PokemonMove, new: PokemonMove) -> None:  # type: ignore[override]
        new.used, new.used_on = old.used, old.used_on
        new.borrowed = old.borrowed if old.edition not in (0, new.edition) else ""
        was, now = key(old.name), key(new.name)
        if was == now:
            return
        user.daily = [new.name if key(it) == was else it for it in user.daily]
        spent = user.daily_spent.items()
        user.daily_spent = {new.name if key(it) == was else it: day for it, day in spent}
        if self.battle:
            self.battle.moves_used = [
                structs.replace(it, move=now) if (it.user, it.move) == (user.id, was) else it
                for it in self.battle.moves_used
            ]

    def may_owe_drain(self, creature: Pokemon) -> bool:
        unaccounted = self.whose_turn() is creature and not self.has_acted(creature)
        return unaccounted and creature.heavily_injured and creature.up


@lru_cache(maxsize=256)
def _body(
    max_hp: int,
    robust: bool,
    all_bars: int,
    most_tenths_lost: int,
    massive_percent: int,
    death: bool,
    is_friendly: bool,
    properties: tuple[str, ...],
) -> arithmetic.Body:
    has_soul = Property.SOULLESS not in properties
    return arithmetic.Body(
        max_hp,
        robust,
        most_tenths_lost,
        least_massive=arithmetic.least_massive(max_hp, massive_percent),
        injuries_kill=death and has_soul,
        hp_kills=death and has_soul and not is_friendly,
        is_injurable=has_soul,
        massive_injures=has_soul and Property.NO_MASSIVE_INJURY not in properties,
        endures=Property.ENDURES in properties,
        all_bars=all_bars,
    )


def _with_ticks(definition: Definition, count: int) -> Definition:
    kept = [
        structs.replace(it, does=tuple(step for step in it.does if step.verb not in LOSSES))
        if it.when in TURN_MOMENTS
        else it
        for it in definition.triggers
    ]
    about = f"As given, it loses {counted(count, 'Tick')} at the end of its turn."
    if count:
        kept.insert(0, Trigger(when="turn-end", does=(Step("lose", ticks(count)),)))
    if definition != label(definition.name):
        about += f" Apart from the loss: {definition.about}"
    properties = tuple(it for it in definition.properties if it != Property.LOSS_DOUBLES)
    return structs.replace(definition, about=about, properties=properties, triggers=tuple(kept))


PokemonScene = Scene[PokemonTable, Pokemon]
