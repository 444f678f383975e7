"""A roster in JSON, however its creatures are nested."""

import json
from collections.abc import Iterator
from typing import Any

from scarbook import limits
from scarbook.common.roster import MAX_HP, NAME, OWNER
from scarbook.engine.names import key
from scarbook.errors import FileTrouble
from scarbook.rosters.plain import Headings, name_unused
from scarbook.rosters.records import Cell, Findings, as_text
from scarbook.rosters.roll20 import is_foundry_actor, is_roll20, read_roll20
from scarbook.rosters.stat_blocks import HP_STAT
from scarbook.wording import quoted

Fields = dict[str, Any]

_SIDES = {"foes": "foe", "enemies": "foe", "monsters": "foe", "allies": "ally"}


def read_json(name: str, text: str, headings: Headings, into: Findings) -> None:
    search = _Search(headings)
    try:
        whole = json.loads(text, strict=False)
        if any(map(is_foundry_actor, whole if isinstance(whole, list) else [whole])):
            into.refuse_file("is an export from Foundry VTT, which Scarbook does not read")
            return
        creatures = list(search.within(whole, {}))
    except (ValueError, RecursionError) as error:
        raise FileTrouble(f"{name} is not JSON: {error}.") from None
    meanings: dict[str, str | None] = {}
    of_use: set[str] = set()
    into.faults += [
        f"{name}: {quoted(it)} is no creature: it should be an object." for it in search.strays
    ]
    for number, (fields, implied) in enumerate(creatures, 1):
        place = name if len(creatures) == 1 else f"{name}, row {number}"
        if is_roll20(fields):
            read_roll20(place, fields, headings.roster, into)
        else:
            names = headings.meanings(list(fields))
            cells = (
                Cell(flat(value), f"field {field}", key(field[: limits.NAME]))
                for field, value in fields.items()
            )
            of_use |= headings.record(place, zip(names, cells, strict=True), into)
            meanings |= zip(fields, names, strict=True)
        for column, value in implied.items():
            into.records[-1].cells.setdefault(column, Cell(value, "from where it stands"))
    unused = (field for field, meaning in meanings.items() if meaning not in of_use)
    name_unused(name, [*search.unused, *unused], into)


class _Search:
    def __init__(self, headings: Headings) -> None:
        self.headings = headings
        self.unused: list[str] = []
        self.strays: list[str] = []

    def within(
        self, value: Any, implied: dict[str, str]
    ) -> Iterator[tuple[Fields, dict[str, str]]]:
        """Each creature's own fields, and the cells that its place in the file implies."""
        if isinstance(value, list):
            unnamed = {column: it for column, it in implied.items() if column != NAME}
            for each in filter(None, value):
                if isinstance(each, dict):
                    yield from self.within(each, unnamed)
                else:
                    self.strays.append(as_text(each))
            return
        if not isinstance(value, dict):
            return
        inner, plain = self._inner(value), self._plain(value)
        if is_roll20(value) or plain.keys() - {NAME} or (plain and not inner):
            yield {field: it for field, it in value.items() if field not in inner}, implied
            implied = {OWNER: as_text(plain.get(NAME)) or implied.get(NAME, "")}
        else:
            inner = {field: it for field, it in value.items() if _holds_objects(it)}
            self.unused += [field for field in value if field not in inner]
        for field, each in inner.items():
            side = {"side": _SIDES[key(field)]} if key(field) in _SIDES else {}
            yield from self.within(each, implied | side | {NAME: field})

    def _plain(self, fields: Fields) -> Fields:
        """By column, the values that make an object look like a creature."""
        own = {field: it for field, it in fields.items() if not _holds_objects(it)}
        pairs = zip(self.headings.meanings(list(own)), own.values(), strict=True)
        return {column: value for column, value in pairs if column}

    def _inner(self, fields: Fields) -> Fields:
        """Inside a creature, only a list with HP in it is a team. Its moves and stats are not."""
        return {
            field: value
            for field, value in fields.items()
            if isinstance(value, list)
            and any(
                isinstance(it, dict)
                and (is_roll20(it) or {MAX_HP, HP_STAT} & self._plain(it).keys())
                for it in value
            )
        }


def _holds_objects(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_holds_objects, value)))


def flat(value: object) -> str:
    if isinstance(value, list) and value and all(isinstance(it, dict) for it in value):
        value = [it.get("name", it.get("Name")) for it in value]
    if isinstance(value, dict):
        value = [f"{label} {as_text(each)}" for label, each in value.items()]
    return "\n".join(map(as_text, value)) if isinstance(value, list) else as_text(value)
