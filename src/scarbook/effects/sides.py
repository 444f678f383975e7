"""Whom a move takes when nobody is named."""

from scarbook.effects.bans import spares
from scarbook.effects.offers import freed_by
from scarbook.effects.steps import is_for_allies
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import C, Creature, in_order_added
from scarbook.engine.definitions import Move, any_step
from scarbook.engine.table import Table


def enemies_of(table: Table[C], user: Creature) -> list[C]:
    """Those who are up in the battle."""
    return [it for it in table.fighters() if it.up and it.in_party != user.in_party]


def all_targets_of(table: Table[C], user: Creature, move: Move) -> list[C]:
    """Those whom a move for all takes when nobody is named."""
    return [it for it in _side_taken(table, user, move) if not spares(table, user, move, it)]


def _side_taken(table: Table[C], user: Creature, move: Move) -> list[C]:
    if not is_for_allies(table.vocabulary, move):
        others = (it for it in table.fighters() if it.up and it is not user)
        hit = others if move.aim == "everybody" else enemies_of(table, user)
        return in_order_added(hit) if table.in_battle(user) else []
    present = table.fighters() if table.in_battle(user) else (it for it in table if not it.boxed)
    allies = (it for it in present if it.in_party == user.in_party and not it.dead)
    return in_order_added(it for it in allies if it.up or any_step(move.does, "revive"))


def targets_for(table: Table[C], offer: Offer) -> list[C]:
    """The enemies within reach of the move that an offer frees. A repeat is for another."""
    if not (move := freed_by(table, offer)):
        return []
    user, rules = table.creatures[offer.who], table.vocabulary.hits["move"]
    first = offer.target if offer.trigger.frees == "this" else None
    return [
        it
        for it in enemies_of(table, user)
        if it.id != first and not rules.out_of_reach(table, user, move, it)
    ]
