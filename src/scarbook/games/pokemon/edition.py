"""The settings in which the two Pokémon games differ. The engine never asks which one it is."""

from collections.abc import Callable

from msgspec import Struct


class Edition(Struct, frozen=True, kw_only=True):
    most_tenths_lost: int
    """Of max HP, to injuries."""
    points: str
    """What a trainer spends."""
    treatment_cost: int
    has_damage_bases: bool
    lowest_stage: int
    highest_stage: int
    staged: Callable[[int, int, int], int]
    """A stat from its base, its stage and the creature's Tier."""
    evasion: Callable[[int, int], int]
    """From Speed and the defence that is attacked."""
    most_evasion: int | None
    """From all sources."""
    breather_status: str
    """What one has who takes a breather, until the end of its next turn."""
    top_status_tier: int
    fainting_cures: bool
    item_wakes_after: int
    """The minutes that one stays down whom an item has healed above 0 HP."""
    patient_status: str
    """What one gains on whom another uses a healing item in battle."""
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
