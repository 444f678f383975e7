"""What has been done in a battle, for the moves that go by that."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from scarbook.effects.figures import Viewpoint
from scarbook.effects.hits import Attack
from scarbook.effects.occasions import Occasion
from scarbook.effects.vocabulary import Figure
from scarbook.games.pokemon.battle_state import Deed
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable

RULE = "deeds"
"""The odds and `risk` waive it where nothing looks back, which lets equal tables be one."""


def note(
    scene: PokemonScene,
    attack: Attack[Pokemon],
    target: Pokemon,
    damage: int,
    downed: bool = False,
    *,
    is_more: bool = False,
) -> None:
    """`is_more` is for what a hit does after it has been noted."""
    if (battle := scene.table.battle) and RULE not in scene.waived:
        move, user = attack.move, attack.user.id if attack.user else 0
        is_first = target is attack.targets[0] and not is_more
        outcome = damage, downed, is_first, not (attack.user and attack.user.unseen)
        battle.deeds.append(Deed(battle.round, user, move.name, move.type, target.id, *outcome))


def latest_first(table: Any) -> Iterator[Deed]:
    deeds: list[Deed] = table.battle.deeds if table.battle else []
    return reversed(deeds)


def uses_by(table: PokemonTable, user: Pokemon | None) -> Iterator[Deed]:
    """One for each move that it has used, the latest first."""
    deeds = latest_first(table)
    return (it for it in deeds if user and it.user == user.id and it.move and it.is_first)


def _since(table: Any, rounds_ago: int) -> Iterator[Deed]:
    first = table.battle.round - rounds_ago if table.battle else 0
    return takewhile(lambda it: it.round >= first, latest_first(table))


def _streak(table: PokemonTable, hit: Occasion[Any]) -> int:
    def goes_on(it: Deed) -> bool:
        is_same = hit.target is not None and (it.move, it.target) == (hit.move.name, hit.target.id)
        return is_same and it.damage > 0

    return len(list(takewhile(goes_on, uses_by(table, hit.attacker)))) if hit.move else 0


def _times_used(table: PokemonTable, hit: Occasion[Any]) -> int:
    return sum(it.move == hit.move.name for it in uses_by(table, hit.attacker)) if hit.move else 0


def _rounds_running(table: PokemonTable, hit: Occasion[Any]) -> int:
    rounds = {it.round for it in latest_first(table) if hit.move and it.move == hit.move.name}
    now = table.battle.round if table.battle else 0
    return len(list(takewhile(rounds.__contains__, range(now - 1, 0, -1))))


def _damage_this_round(table: PokemonTable, creature: Pokemon) -> int:
    return sum(it.damage for it in _since(table, 0) if it.target == creature.id)


FIGURES = {
    "streak": Figure("its hits in a row on that target", _streak, "hit"),
    "times-used": Figure("its earlier uses of the move in this battle", _times_used, "hit"),
    "rounds-running": Figure(
        "the rounds in a row, up to the last, in which the move was used", _rounds_running, "hit"
    ),
    "damage-this-round": Figure("damage from attacks in this round", _damage_this_round),
}


def _has_hurt_it(view: Viewpoint, other: Pokemon) -> bool:
    pair = other.id, view.held.bearer.id
    return any(it.damage and (it.user, it.target) == pair for it in _since(view.table, 0))


def _last_hit_it(view: Viewpoint, other: Pokemon) -> bool:
    for it in _since(view.table, 1):
        if it.user == other.id and it.target == view.held.bearer.id and it.damage:
            return True
        if it.user == other.id and it.is_first:
            break
    return False


def _has_downed_an_ally(view: Viewpoint, other: Pokemon) -> bool:
    fallen = (it.target for it in _since(view.table, 2) if it.downed and it.user == other.id)
    allies = filter(None, map(view.table.creatures.get, fallen))
    return any(it.in_party == view.held.bearer.in_party for it in allies)


RELATIONS = {
    "one that has hurt it this round": _has_hurt_it,
    "one whose last move hurt it": _last_hit_it,
    "one that has just downed an ally": _has_downed_an_ally,
}


def waived_at(table: PokemonTable) -> set[str]:
    """For the odds and `risk`. A move that stands for another could be any."""
    moves = (table.look_up("move", it.entry) for one in table for it in one.moves if it.entry)
    borne = (it for one in table for it in table.all_definitions_on(one))
    for it in (*table.defined, *borne, *filter(None, moves)):
        asked = {term.figure for amount in it.all_amounts for term in amount.terms}
        asked.update(word for each in it.all_conditions for word in each.words)
        looks_back = it.pick and table.vocabulary.picks[it.pick].looks_back
        if (
            looks_back
            or it.has_step("perform", "borrow")
            or not asked.isdisjoint(FIGURES | RELATIONS)
        ):
            return set()
    return {RULE}
