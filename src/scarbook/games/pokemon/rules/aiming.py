"""The numbers of a move against a target, for the table and for the odds."""

from functools import cache
from typing import Literal

from msgspec import Struct, structs

from scarbook.engine.amounts import Amount, Multiplier, doubled, exactly
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, SET_DAMAGE, Aim
from scarbook.games.pokemon.state import Pokemon, PokemonMove, PokemonTable
from scarbook.games.pokemon.type_chart import effectiveness
from scarbook.games.pokemon.vocabulary import Property, damage_base

OWN_TYPE_BONUS = 2
Told = Literal["hit", "critical"]
"""What the GM has said in place of the d20."""


class Adjustments(Struct, frozen=True):
    """What the GM has said of one use."""

    accuracy: int = 0
    bonus: int = 0
    times: Multiplier | None = None
    told: Told | None = None
    damage_base: int | None = None
    free: bool = False


AS_LEARNT = Adjustments()


def as_used(move: PokemonMove, adjusted: Adjustments) -> PokemonMove:
    base = adjusted.damage_base
    return structs.replace(move, damage_base=base, dice=None) if base else move


def stat_names(special: bool) -> tuple[str, str]:
    return ("special-attack", "special-defense") if special else ("attack", "defense")


def evasion(table: PokemonTable, target: Pokemon, defense: int) -> int:
    if not target.up or table.effect_with(target, Property.NO_EVASION):
        return 0
    return table.edition.evasion(table.stat(target, "speed"), defense)


def aim_at(
    table: PokemonTable, user: Pokemon, move: PokemonMove, target: Pokemon, adjusted: Adjustments
) -> Aim:
    move = as_used(move, adjusted)
    attack, defense_name = stat_names(move.special)
    defense, weather = table.stat(target, defense_name), table.weather()
    is_out_in_it = table.in_battle(user) or table.in_battle(target)
    return Aim(
        move.ac,
        table.stage(user, "accuracy") + adjusted.accuracy,
        evasion(table, target, defense if move.is_damaging else 0),
        table.stat(user, attack),
        adjusted.bonus,
        dict(weather.boosts).get(move.type, 0) if weather and is_out_in_it else 0,
        defense,
        target.reduction,
        adjusted.times or effectiveness(move.type, tuple(target.types)),
    )


def rolls_d20(move: PokemonMove) -> bool:
    return move.ac is not None or move.on is not None or move.damage_base > 0


def naturals_that_hit(move: PokemonMove, aim: Aim) -> list[int]:
    """Out of twenty. Each is 0 for a move that rolls no d20."""
    return [it for it in range(1, 21) if it >= aim.needs] if rolls_d20(move) else [0] * 20


def is_critical(table: PokemonTable, move: PokemonMove, natural: int) -> bool:
    return natural >= move.crit_on and table.edition.has_damage_bases and move.is_damaging


def dice_of(table: PokemonTable, user: Pokemon, move: PokemonMove, *, critical: bool) -> Amount:
    """A critical hit doubles the dice and their constant, as one roll."""
    amount = move.dice
    if amount is None:
        bonus = OWN_TYPE_BONUS if move.gains_for_type and move.type in user.types else 0
        amount = _of_base(move.damage_base + bonus, table.options.has_set_damage)
    return doubled(amount) if critical else amount


@cache
def _of_base(base: int, is_set: bool) -> Amount:
    base = min(base, len(DAMAGE_BASES))
    return exactly(SET_DAMAGE[base - 1]) if is_set else damage_base(base)
