"""The values of a table by their places, such as "12 hp", so that a change can be taken back."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, json, msgpack, structs

from scarbook.engine.table import Table

_OF_OFFERS = ("offers", "last_attack")


def snapshot(table: Table[Any]) -> dict[str, bytes]:
    """Few are ever read again, so the records stay packed."""
    return {name: msgpack.encode(record) for name, record in _records(table).items()}


def _records(table: Table[Any]) -> dict[str, Any]:
    return {"battle": table.battle} | {str(it.id): it for it in table if not it.boxed}


def differences(was: dict[str, bytes], table: Table[Any]) -> Iterator[tuple[str, Any, Any]]:
    for name, now in _records(table).items():
        if name in was and was[name] != msgpack.encode(now):
            then = msgpack.decode(was[name], type=type(now))
            for field in now.__struct_fields__:
                old, new = getattr(then, field), getattr(now, field)
                if old != new and field not in _OF_OFFERS:
                    yield f"{name} {field}", plain(old), plain(new)


def plain(value: Any) -> Any:
    """As it is after the file has been read again."""
    return json.decode(json.encode(value))


def id_in(place: str) -> int:
    name = place.split()[0]
    return int(name) if name.isdecimal() else 0


def moved_alike(value: Any, old: Any, new: Any) -> Any:
    """The value, changed as `old` was changed into `new`."""
    if old == new or value == old:
        return value if old == new else new
    if all(type(it) is int for it in (value, old, new)):
        return value + new - old
    if all(isinstance(it, list) for it in (value, old, new)):
        gone = [_known_by(it) for it in old if it not in new]
        come = [it for it in new if it not in old]
        displaced = gone + [_known_by(it) for it in come]
        return [it for it in value if _known_by(it) not in displaced] + come
    if all(isinstance(it, dict) for it in (value, old, new)) and _are_counts(value, old, new):
        moved = {it: value.get(it, 0) + new.get(it, 0) - old.get(it, 0) for it in value | old | new}
        return {name: count for name, count in moved.items() if count}
    return new


def clashes(value: Any, old: Any, new: Any) -> bool:
    """Whether both have changed one number, so that nobody can tell if it was set or moved."""
    if all(isinstance(it, dict) for it in (value, old, new)) and _are_counts(value, old, new):
        return any(clashes(*(it.get(name, 0) for it in (value, old, new))) for name in value | old)
    return type(old) is int and value != old != new


def _known_by(item: Any) -> Any:
    return item.get("name", item) if isinstance(item, dict) else item


def _are_counts(*tables: dict[str, Any]) -> bool:
    return all(type(it) is int for table in tables for it in table.values())


@cache
def _types_of(record: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in structs.fields(record)}


def value_at(table: Table[Any], place: str) -> Any:
    name, field = place.split()
    return plain(getattr(table.creatures[int(name)] if id_in(place) else table.battle, field))


def put(table: Table[Any], place: str, value: Any) -> None:
    """In the record itself, which others may be holding."""
    name, field = place.split()
    record: Any = table.creatures[int(name)] if id_in(place) else table.battle
    wanted = _types_of(record.__class__)[field]
    setattr(record, field, json.decode(json.encode(value), type=wanted))
