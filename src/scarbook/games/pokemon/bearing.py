"""All that lies on one Pokémon: its abilities, its item, its statuses and the field's effects."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from scarbook.engine.creatures import Effect
from scarbook.engine.definitions import Definition
from scarbook.engine.table import Table
from scarbook.games.pokemon.battle_state import FieldEffect
from scarbook.games.pokemon.properties import Property

NO_FIELD: list[FieldEffect] = []
_SILENCING = frozenset((Property.NO_ABILITIES, Property.SILENCES_NAMED, Property.NO_ITEMS))
_REACHING = _SILENCING | {Property.HAS_NAMED_ABILITIES}
"""Those by which one effect has a say in which others there are."""


class Bearing(Struct, gc=False):
    """The first five are what it was made from. No rule alters a list of statuses in place."""

    traits: list[str]
    statuses: Sequence[Any]
    field: Sequence[FieldEffect]
    defined: list[Definition]
    side: str
    effects: tuple[Effect, ...]
    properties: dict[str, Effect] = {}
    """For each, the first effect that has it."""
    changing: dict[str, list[Effect]] = {}
    """By number, those that could change it."""
    stats_changed: set[str] = set()
    """Or their bases, or their stages."""
    retyping: list[Effect] = []
    to_save_against: list[Any] = []
    summary: str = ""
    """It is the same for the same effects, whatever they have counted."""

    def types(self, own: Sequence[str]) -> Sequence[str]:
        for effect in self.retyping:
            if Property.HAS_NAMED_TYPES in effect.definition.properties and effect.status:
                own = effect.status.named or own
            for change in effect.definition.types:
                own = [it for it in own if it != change[1:]] + [change[1:]] * (change[0] == "+")
        return own


NOTHING = Bearing([], (), NO_FIELD, [], "", ())


def stacks_of(effect: Effect) -> int:
    return effect.status.count + 1 if effect.status and effect.definition.stacks else 1


def bearing_of(table: Table[Any], creature: Any, field: Sequence[FieldEffect]) -> Bearing:
    effects = list(Table.effects_on(table, creature))
    for it in field:
        if it.of_party in (None, creature.in_party):
            effects.append(Effect(table.definition(it.name), it))
    for effect in effects:
        if effect.definition.brings or not _REACHING.isdisjoint(effect.definition.properties):
            effects = _in_force(table, creature, effects)
            break
    bearing = Bearing(
        list(creature.traits),
        creature.statuses,
        field,
        table.defined,
        creature.side,
        tuple(effects),
    )
    for effect in effects:
        definition, status = effect.definition, effect.status
        bearing.summary += f"{definition.name}{status.named if status else ''},"
        if status and (
            definition.reaches_others or Property.ONE_FOR_EACH_GIVER in definition.properties
        ):
            bearing.summary += f"{status.source},"
        if definition.save and status and type(status) is not FieldEffect:
            bearing.to_save_against.append(status)
        for each in definition.properties:
            bearing.properties.setdefault(each, effect)
        for number in definition.numbers_changed:
            bearing.changing.setdefault(number, []).append(effect)
        bearing.stats_changed |= definition.stats_changed
        if definition.types or Property.HAS_NAMED_TYPES in definition.properties:
            bearing.retyping.append(effect)
    return bearing


def _in_force(table: Table[Any], creature: Any, effects: list[Effect]) -> list[Effect]:
    """Less what is silenced, and with what the rest bring. A brought ability is not silenced."""
    silencing = [it for it in effects if not _SILENCING.isdisjoint(it.definition.properties)]
    kept = [it for it in effects if not any(_silences(each, it) for each in silencing)]
    for effect in kept:  # It grows on the way.
        for name in brought_by(effect):
            brought = table.definition(name)
            is_there = any(it.name == name for it in kept)
            if not (is_there or brought.immune_among(creature.types)):
                kept.append(Effect(brought))
    return kept


def brought_by(effect: Effect) -> Iterator[str]:
    yield from effect.definition.brings
    if effect.status and Property.HAS_NAMED_ABILITIES in effect.definition.properties:
        yield from effect.status.named


def is_an_ability(effect: Effect) -> bool:
    definition = effect.definition
    is_a_trait = effect.status is None and definition.sort == "trait"
    return is_a_trait and "fixed" not in definition.kinds


def _silences(effect: Effect, other: Effect) -> bool:
    properties = effect.definition.properties
    if other.definition.sort == "item":
        return Property.NO_ITEMS in properties
    is_named = effect.status is not None and other.name in effect.status.named
    return is_an_ability(other) and (
        Property.NO_ABILITIES in properties or (Property.SILENCES_NAMED in properties and is_named)
    )
