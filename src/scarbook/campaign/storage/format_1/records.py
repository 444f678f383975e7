"""Rewriting the records that format 2 holds in another shape, in the table and in every change."""

from sqlite3 import Connection
from typing import Any

from msgspec import json, to_builtins

from scarbook.campaign.storage.changes import stored
from scarbook.engine.definitions import Condition, adding

_MOMENTS = ("turn_start", "turn_end", "round_end")
_OLD_KEYS = (*_MOMENTS, "modify", "stages", "boosts", "unit", "ticks")
_COLUMNS = (("present", "state"), ("entries", "changes"), ("revisions", "changes"))
_LOSE_A_TICK = ("burned", "poisoned")


def rewrite_records(db: Connection) -> None:
    for table, column in _COLUMNS:
        holds_one = " OR ".join(f"""instr({column}, '"{key}":')""" for key in _OLD_KEYS)
        rows = db.execute(f"SELECT rowid, {column} FROM {table} WHERE {holds_one}").fetchall()
        for row, text in rows:
            new = json.encode(_rewritten(stored(text, object))).decode()
            db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", [new, row])


def _rewritten(value: Any) -> Any:
    """A record is known by a key that holds text, which in a creature's counters none does."""
    if isinstance(value, list):
        return [_rewritten(each) for each in value]
    if not isinstance(value, dict):
        return value
    record = {key: _rewritten(each) for key, each in value.items()}
    if isinstance(record.get("sort"), str):
        _rewrite_definition(record)
    elif isinstance(record.get("unit"), str) and record["unit"] != "tick":
        record["terms"] = [{"figure": record.pop("unit"), "times": record.pop("count", 0)}]
    elif isinstance(record.get("name"), str) and "ticks" in record:
        _rewrite_status(record)
    return record


def _rewrite_definition(record: dict[str, Any]) -> None:
    """What it did at each moment is now a trigger, and what it added a change."""
    timed = ((moment.replace("_", "-"), record.pop(moment, ())) for moment in _MOMENTS)
    changes = [
        *(adding(f"{stat}-stage", by) for stat, by in record.pop("stages", ())),
        *(adding(stat, by) for stat, by in record.pop("modify", ())),
        *(adding("damage", by, Condition("move", (of,))) for of, by in record.pop("boosts", ())),
    ]
    record["triggers"] = [{"when": when, "does": steps} for when, steps in timed if steps]
    record["changes"] = to_builtins(changes)


def _rewrite_status(record: dict[str, Any]) -> None:
    """Scarbook 0.1.0 wrote down its usual loss too."""
    usual = 1 if record["name"] in _LOSE_A_TICK else 0
    if (ticks := record.pop("ticks")) not in (usual, None):
        record.setdefault("own_ticks", ticks)
