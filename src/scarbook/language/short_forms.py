"""The ways in which people write a game's own words, such as Sp. Atk for `special-attack`."""

from collections.abc import Collection
from itertools import product

from scarbook.engine.names import is_typed_as, key
from scarbook.errors import NotUnderstood
from scarbook.wording import listed, quoted

_SORTS = {
    "": ("",),
    "special-": ("special", "spec", "sp", "s"),
    "physical-": ("physical", "phys", "phy", "p"),
    "magical-": ("magical", "magic", "mag", "m"),
    "status-": ("status",),
}
_STATS = {
    "attack": ("attack", "atk", "att"),
    "defense": ("defense", "defence", "def"),
    "accuracy": ("accuracy", "acc"),
}
_IN_FULL = {
    **{
        start + end: (sort + stat,)
        for sort, stat in product(_SORTS, _STATS)
        for start, end in product(_SORTS[sort], _STATS[stat])
    },
    "spa": ("special-attack",),
    "spe": ("speed",),
    "spd": ("speed", "special-defense"),  # Character sheets mean the one, and players the other.
    "eva": ("evasion",),
    "res": ("resistance",),
    "init": ("initiative",),
}


def word_meant(typed: str, known: Collection[str]) -> str | None:
    """The known word, whatever the case or punctuation, and even if it is cut short as usual."""
    for each in known:
        if is_typed_as(each, typed):
            return each
    meant = [it for it in _IN_FULL.get(key(typed), ()) if it in known]
    if len(meant) > 1:
        raise NotUnderstood(f"{quoted(typed)} could be {listed(meant, 'or')}. Write it out.")
    return meant[0] if meant else None
