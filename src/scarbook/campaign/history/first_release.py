"""Reading what Scarbook 0.1.0 wrote, where it kept less than is kept now."""

from typing import Any

from msgspec import structs

from scarbook.campaign.context import IDS_PER_ENTRY
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import KeptRoll
from scarbook.engine.lookup import named
from scarbook.engine.table import Table

_DOCTOR = "the doctor's care of "


def identified(roll: KeptRoll, *tables: Table[Any]) -> KeptRoll:
    """Its rolls have only their purpose in words. `tables` are those around the roll's entry."""
    if roll.kind:
        return roll
    name, _, kind = roll.purpose.rpartition("'s ")
    if roll.purpose.startswith(_DOCTOR):
        name, kind = roll.purpose.removeprefix(_DOCTOR), "day with the doctor"
    whose = next(filter(None, (named(table, name) for table in tables)), None) if name else None
    return structs.replace(roll, kind=kind, whose=whose.id if whose else 0)


def may_have_lost_its_id(was: Creature, after: Table[Any]) -> bool:
    """Its amendments handed ids out afresh, so undoing one can look like a round of renames."""
    return was.id < IDS_PER_ENTRY and named(after, was.name) is not None
