"""A roster in JSON, however its creatures are nested."""

import json
from collections.abc import Iterator
from typing import Any

from scarbook.kernel.errors import FileTrouble
from scarbook.kernel.names import key
from scarbook.kernel.roster import MAX_HP, NAME, OWNER
from scarbook.rosters.character_sheets import is_roll20, read_roll20
from scarbook.rosters.plain import Headings
from scarbook.rosters.records import Cell, Findings, as_text

Fields = dict[str, Any]

_SIDES = {"foes": "foe", "enemies": "foe", "monsters": "foe", "allies": "ally"}


def read_json(name: str, text: str, headings: Headings, into: Findings) -> None:
    unused: list[str] = []
    try:
        creatures = list(_creatures(json.loads(text, strict=False), {}, headings, unused))
    except (ValueError, RecursionError) as error:
        raise FileTrouble(f"{name} is not JSON: {error}.") from None
    for number, (fields, implied) in enumerate(creatures, 1):
        place = name if len(creatures) == 1 else f"{name}, row {number}"
        if is_roll20(fields):
            read_roll20(place, fields, into)
        else:
            names = headings.meanings(list(fields))
            cells = (Cell(_flat(value), f"field {field}") for field, value in fields.items())
            headings.record(place, zip(names, cells, strict=True), into)
            unused += [field for field, it in zip(fields, names, strict=True) if not it]
        for column, value in implied.items():
            into.records[-1].cells.setdefault(column, Cell(value, "from where it stands"))
    headings.unused(name, unused, into)


def _creatures(
    value: Any, implied: dict[str, str], headings: Headings, unused: list[str]
) -> Iterator[tuple[Fields, dict[str, str]]]:
    """Each creature's own fields, and the cells that its place in the file implies."""
    if isinstance(value, list):
        unnamed = {column: it for column, it in implied.items() if column != NAME}
        for each in value:
            yield from _creatures(each, unnamed, headings, unused)
    elif isinstance(value, dict) and is_roll20(value):
        yield value, implied
    elif isinstance(value, dict):
        inner = {field: it for field, it in value.items() if _holds_creatures(it, headings)}
        own = {field: it for field, it in value.items() if field not in inner}
        meanings = dict(zip(headings.meanings(list(own)), own.values(), strict=True))
        if _is_creature(own, headings) or (not inner and meanings.keys() - {None}):
            yield own, implied
            implied = {OWNER: as_text(meanings.get(NAME)) or implied.get(NAME, "")}
        else:
            unused += own
        for field, each in inner.items():
            side = {"side": _SIDES[key(field)]} if key(field) in _SIDES else {}
            yield from _creatures(each, implied | side | {NAME: field}, headings, unused)


def _is_creature(fields: Fields, headings: Headings) -> bool:
    return is_roll20(fields) or MAX_HP in headings.meanings(list(fields))


def _holds_creatures(value: Any, headings: Headings) -> bool:
    if isinstance(value, dict):
        named = headings.find([list(value)])[1] > 0
        return (
            named or _is_creature(value, headings) or _holds_creatures([*value.values()], headings)
        )
    return isinstance(value, list) and any(_holds_creatures(each, headings) for each in value)


def _flat(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{label} {as_text(each)}" for label, each in value.items()]
    return "\n".join(map(as_text, value)) if isinstance(value, list) else as_text(value)
