"""The settings in which the two Pokémon games differ. The engine never asks which one it is."""

from msgspec import Struct


class Edition(Struct, frozen=True, kw_only=True):
    most_tenths_lost: int
    """Of max HP, to injuries."""
    points: str
    """What a trainer spends."""
    treatment_cost: int
    persistent: tuple[str, ...]
    top_status_tier: int
    fainting_cures: bool
    waking_reminder: str
    woken_by: tuple[str, ...]
    """The kinds of damage that wake a sleeper."""
    temp_hp_lasts: int | None
    """Minutes, outside battle; None for as long as it takes."""
    catches_the_fainted: bool
    max_hp_from_level: bool
    """Whether a roster may give a level and an HP stat in place of max HP."""
    rest_share: int
    """A spell of rest heals max HP divided by this."""
    daily_rest: int
    """The minutes of rest that heal in one day."""
    extended_rest_needs_downtime: bool
    days_to_restore_a_move: int
    light_injuries_count_as_heavy: bool
    """At the Center, once there are five."""
