"""Held items, which are among a Pokémon's traits."""

from typing import Any

from scarbook.common.events import DidNothing
from scarbook.effects import triggers
from scarbook.engine.creatures import Effect, Held
from scarbook.games.pokemon.events import ItemMoved, ItemUsedUp, Protected
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable

WAYS = {
    "take": "loses its held item to the user, if that holds none",
    "give": "gets the user's held item, if it holds none",
    "swap": "trades held items with the user",
    "drop": "drops its held item",
}


def held_by(table: PokemonTable, creature: Pokemon) -> str | None:
    return next((it for it in creature.traits if table.definition(it).sort == "item"), None)


def _what_keeps(table: PokemonTable, holder: Pokemon, item: str) -> Effect | None:
    for effect in table.effects_on(holder):
        properties, is_named = (
            effect.definition.properties,
            item in effect.definition.asked_by_changes,
        )
        if Property.KEEPS_ITEMS in properties or (
            is_named and Property.KEEPS_NAMED_ITEM in properties
        ):
            return effect
    return None


def move(scene: PokemonScene, way: str, user: Pokemon, target: Pokemon) -> None:
    own, other = held_by(scene.table, user), held_by(scene.table, target)
    if other and way != "give" and (keeper := _what_keeps(scene.table, target, other)):
        scene.emit(Protected(target, keeper.name, Property.KEEPS_ITEMS))
        return
    taken = other if way in ("swap", "drop") or (way == "take" and not own) else None
    given = own if way == "swap" or (way == "give" and not other) else None
    if taken:
        _hand_over(scene, taken, target, None if way == "drop" else user)
    if given:
        _hand_over(scene, given, user, target)
    if not (taken or given) and way in ("give", "swap"):
        scene.emit(DidNothing(target, "held-items"))


def _hand_over(scene: PokemonScene, item: str, holder: Pokemon, to: Pokemon | None) -> None:
    holder.traits.remove(item)
    if to:
        to.traits = [*to.traits, item]
        scene.bearers.watch(to)
    scene.emit(ItemMoved(holder, item, to))


def consume(scene: PokemonScene, held: Held[Any] | None) -> None:
    if held and held.effect.name in held.bearer.traits:
        held.bearer.traits.remove(held.effect.name)
        scene.emit(ItemUsedUp(held.bearer, held.effect.name))
        if "snack" in held.effect.definition.kinds:
            triggers.happens(scene, "eating", held.bearer)
