"""The small table on which a question is played: those who can make a difference to its target."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import structs

from scarbook.common.commands.battle import fielded
from scarbook.effects import offers
from scarbook.effects.triggers import effects_of
from scarbook.engine import order
from scarbook.engine.battle import Place
from scarbook.engine.creatures import Creature
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table, copy_of

MARKER = -1
"""The id of a creature that stands in the order where the question was asked, and does nothing."""


def cast_of(table: Table[Any], parties: Iterable[int], *, player: bool) -> Table[Any]:
    """A player's has none of the foes' numbers or effects, and nobody who is hidden."""
    known = {it.id: it for it in table if not (player and (it.unseen or not it.in_party))}
    ids = set(parties) | table.bearing_on_all()
    onlookers = [it for it in known.values() if it.bears_effects]
    if onlookers:
        around = {it.id for it in _in_the_battle(table, ids)}
        onlookers = [it for it in onlookers if it.id in around]
    ids |= {it.id for it in onlookers if _bears_on_others(table, it)}
    if any(_counts_heads(table, known[it]) for it in ids & known.keys()):
        ids |= {it.id for it in _in_the_battle(table, ids) if not (player and it.unseen)}
    while True:
        sources = {it.source for each in ids & known.keys() for it in known[each].statuses}
        bound = {it.id for it in onlookers if any(each.source in ids for each in it.statuses)}
        if not (more := ((sources & table.creatures.keys()) | bound) - ids):
            break
        ids |= more
    cast = {it.id: known.get(it.id) or blank(it) for it in table if it.id in ids}
    return copy_of(structs.replace(table, creatures=cast, defined=[], own_rows=b""))


def _in_the_battle(table: Table[Any], parties: set[int]) -> list[Creature]:
    """With none on, those who would begin one. An owner still sends out only one."""
    if table.battle:
        return table.fighters()
    owners = {it.owner for it in table if it.id in parties} - {None}
    return fielded(it for it in table if it.owner not in owners)


def blank(creature: Creature, new_id: int = 0) -> Creature:
    hp, side = int(creature.up or bool(new_id)), creature.side
    return type(creature)(id=new_id or creature.id, side=side, hp=hp, max_hp=1)


def _bears_on_others(table: Table[Any], creature: Creature) -> bool:
    return any(
        it.reaches_others
        or table.vocabulary.on_others in it.properties
        or any(each.to in ("allies", "side", "enemies", "everybody") for each in it.triggers)
        for it in (effect.definition for effect in effects_of(table, creature))
    )


def _counts_heads(table: Table[Any], creature: Creature) -> bool:
    amounts = (it for effect in table.effects_on(creature) for it in effect.definition.all_amounts)
    figures = table.vocabulary.figures
    return any(figures[term.figure].counts_heads for it in amounts for term in it.terms)


def take_places(scene: AnyScene, battle_type: type, model: Creature) -> int:
    """As if all were in battle. Gives the one whose turn shows that the order has gone round."""
    table = scene.table
    battle = table.battle = table.battle or battle_type()
    battle.offers, battle.last_attack = [], None
    acting = battle.turn if battle.turn in table.creatures else None
    is_in_its_place = [it.id for it in battle.places_of(acting)] == [battle.reached]
    order.vacate(scene, [Creature(id=it) for it in battle.order if it not in table.creatures])
    for creature in table:
        if not table.in_battle(creature):
            order.admit(scene, creature, scene.referee.rank(table, creature))
    marker = table.creatures[MARKER] = blank(model, MARKER)
    at = battle.position(battle.reached) + 1
    beside, own = battle.places[max(0, at - 1)].rank, scene.referee.rank(table, marker)
    battle.places.insert(at, Place(MARKER, MARKER, beside, own))
    battle.had_turn.append(MARKER)
    return acting if acting and is_in_its_place else MARKER


def go_round(scene: AnyScene, first: int, to_round: int, after_each: Callable[[], None]) -> None:
    """From this turn to the same point of that round, with nobody acting."""
    table, battle = scene.table, order.ongoing(scene)
    table.creatures[MARKER] = blank(table.creatures[MARKER], MARKER)
    scene.bearers.pop(MARKER, None)
    while battle.round <= to_round:
        last = first if table.creatures[first].up else MARKER
        if battle.round == to_round and battle.turn == last:
            return
        offers.lapse(table, of_the_turn_too=True)
        if acting := table.whose_turn():
            scene.referee.turn_ends(scene, acting)
        order.pass_turn(scene)
        after_each()
        if battle.turn is None:
            return
