"""The types, and what each does against the others."""

from functools import cache

from scarbook.engine.amounts import ONCE, Multiplier, ratio

# For each type of attack: those that it is strong against, those that resist it, and the immune.
CHART = {
    "bug": ("dark grass psychic", "fairy fighting fire flying ghost poison steel", ""),
    "dark": ("ghost psychic", "dark fairy fighting", ""),
    "dragon": ("dragon", "steel", "fairy"),
    "electric": ("flying water", "dragon electric grass", "ground"),
    "fairy": ("dark dragon fighting", "fire poison steel", ""),
    "fighting": ("dark ice normal rock steel", "bug fairy flying poison psychic", "ghost"),
    "fire": ("bug grass ice steel", "dragon fire rock water", ""),
    "flying": ("bug fighting grass", "electric rock steel", ""),
    "ghost": ("ghost psychic", "dark", "normal"),
    "grass": ("ground rock water", "bug dragon fire flying grass poison steel", ""),
    "ground": ("electric fire poison rock steel", "bug grass", "flying"),
    "ice": ("dragon flying grass ground", "fire ice steel water", ""),
    "normal": ("", "rock steel", "ghost"),
    "poison": ("fairy grass", "ghost ground poison rock", "steel"),
    "psychic": ("fighting poison", "psychic steel", "dark"),
    "rock": ("bug fire flying ice", "fighting ground steel", ""),
    "steel": ("fairy ice rock", "electric fire steel water", ""),
    "water": ("fire ground rock", "dragon grass water", ""),
}
TYPES = tuple(CHART)
MOST_TYPES = 3
IMMUNE = ratio(0)
_BY_BALANCE = {
    -3: ratio(1, 8),
    -2: ratio(1, 4),
    -1: ratio(1, 2),
    0: ONCE,
    1: ratio(3, 2),
    2: ratio(2),
    3: ratio(3),
}


@cache
def effectiveness(
    attack: str, types: tuple[str, ...], more_steps: int = 0, heeds_immunity: bool = True
) -> Multiplier:
    """An attack with no type is neutral against all."""
    weak, resisting, immune = (set(it.split()) & set(types) for it in CHART.get(attack, ("",) * 3))
    balance = min(max(len(weak) - len(resisting) + more_steps, -MOST_TYPES), MOST_TYPES)
    return IMMUNE if immune and heeds_immunity else _BY_BALANCE[balance]
