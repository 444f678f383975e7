"""What conditions and amounts can ask of Last Odyssey's characters and abilities."""

from collections.abc import Callable
from typing import Any, cast

from msgspec import structs

from scarbook.effects.bans import what_forbids
from scarbook.effects.figures import Viewpoint
from scarbook.effects.hits import Hit
from scarbook.effects.occasions import Occasion
from scarbook.engine.creatures import Effect, Held
from scarbook.games.odyssey.elements import weakness
from scarbook.games.odyssey.rules import permissions, prices, rows
from scarbook.games.odyssey.rules.aiming import weakness_with
from scarbook.games.odyssey.rules.hits import attack_with
from scarbook.games.odyssey.rules.statuses import mp_cost
from scarbook.games.odyssey.rules.training import earned
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.games.odyssey.statistics import ROLES
from scarbook.games.odyssey.the_book import BOOK

WITHIN_REACH = "within reach"


def is_sort(verb: str, hit: Occasion[Any]) -> bool:
    return bool(hit.move.verb == verb)


def has_as(field: str, word: str, table: OdysseyTable, character: Character) -> bool:
    return bool(getattr(character, field) == word)


def is_ally(one: Character, other: Character) -> bool:
    return other is not one and other.in_party == one.in_party


def is_enemy(one: Character, other: Character) -> bool:
    return other.in_party != one.in_party


def is_alike(one: Character, other: Character) -> bool:
    """Of the same entry of the book."""
    return other is one or bool(one.entry and one.entry == other.entry)


def is_kin(one: Character, other: Character) -> bool:
    return is_ally(one, other) and is_alike(one, other)


def count_up(
    counts: Callable[[Character, Character], bool], table: OdysseyTable, character: Character
) -> int:
    """Of those who are up. The odds' marker has an id below 0, and is nobody."""
    return sum(it.up and it.id > 0 and counts(character, it) for it in table.fighters())


def count_statuses(table: OdysseyTable, character: Character) -> int:
    return sum(not table.definition_of(it).is_mark for it in character.statuses)


def weakness_to_it(table: OdysseyTable, hit: Occasion[Any]) -> int:
    if hit.move is None or hit.target is None:
        return 0
    return weakness(hit.move.element, table.counts_as(hit.target))


def final_weakness(table: OdysseyTable, hit: Occasion[Any]) -> int:
    aim = hit.aim if isinstance(hit, Hit) else None
    return weakness_with(hit.move.element, aim.against, aim.to_weakness) if aim else 0


def is_earned(use: Occasion[Any]) -> bool:
    """Whether its user could use it without any gear."""
    user, entry = use.attacker, use.move.entry
    if user is None or entry not in earned(user):
        return False
    return all(entry not in BOOK.lists[role] or role == user.role for role in ROLES)


def acts_later(view: Viewpoint, other: Character) -> bool:
    order, bearer = view.table.battle.order if view.table.battle else [], view.held.bearer
    return bearer.id in order and other.id in order[order.index(bearer.id) + 1 :]


def _asks_for_reach(effect: Effect) -> bool:
    return any(WITHIN_REACH in it.words for it in effect.definition.all_conditions)


def can_be_attacked(view: Viewpoint, other: Character) -> bool:
    """By the bearer alone, who may first have to step to the front."""
    table, bearer = cast("OdysseyTable", view.table), view.held.bearer
    if not other.up or table.is_away(other):
        return False
    stepped = bearer if rows.why_rooted(table, bearer) else structs.replace(bearer, row="front")
    guarding = [Held(other, it) for it in table.effects_on(other) if not _asks_for_reach(it)]
    return any(
        it.is_attack
        and not it.takes_all
        and mp_cost(table, bearer, prices.cost_of(table, bearer, it)[1]) <= bearer.mp
        and not permissions.why_unusable(table, bearer, it)
        and not rows.out_of_reach(table, stepped, it, other)
        and not what_forbids(table, attack_with(table, bearer, it, [other]), guarding)
        for it in bearer.moves_to_use()
    )


def is_of_the_element(view: Viewpoint, character: Character) -> bool:
    move, table = view.occasion.move, cast("OdysseyTable", view.table)
    own = table.counts_as(character) or table.element_of(character)
    return bool(move and move.element and move.element == own)


def knows_the_move(view: Viewpoint, character: Character) -> bool:
    move = view.occasion.move
    return bool(move and move.entry and any(it.entry == move.entry for it in character.moves))


def enemies_in_front(table: OdysseyTable, character: Character) -> int:
    def counts(one: Character, other: Character) -> bool:
        return is_enemy(one, other) and table.row_of(other) == "front" and not table.is_away(other)

    return count_up(counts, table, character)
