"""A PTU character sheet, as Roll20 saves it in JSON."""

import re
from collections.abc import Iterator
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.roster import CURRENT_HP, MAX_HP, NAME, Roster, ptu_max_hp
from scarbook.errors import NotUnderstood
from scarbook.rosters.records import Cell, Findings, Record, as_text
from scarbook.rosters.sheet_moves import add_moves

_ROLL20 = {
    CURRENT_HP: "HitPoints",
    "injuries": "Injuries",
    "temp hp": "TempHitPoints",
    "weight class": "WeightClass",
    "level": "Level",
    "type": "type1",
    "type 2": "type2",
}
_OF_A_MOVE = {
    NAME: "Name",
    "type": "Type",
    "class": "DType",
    "damage base": "DB",
    "frequency": "Freq",
    "ac": "AC",
    "range": "Range",
    "effect": "Effects",
}
_STATS = {
    "attack": "ATK",
    "defense": "DEF",
    "special attack": "SPATK",
    "special defense": "SPDEF",
    "speed": "SPEED",
}


def is_foundry_actor(value: Any) -> bool:
    marks = ("prototypeToken", "token", "img", "_stats")
    if not isinstance(value, dict) or value.keys().isdisjoint(marks):
        return False
    return isinstance(value.get("system", value.get("data")), dict)


def is_roll20(fields: dict[str, Any]) -> bool:
    return "CharType" in fields or {"base_HP", "Level"} <= fields.keys()


def read_roll20(place: str, fields: dict[str, Any], roster: Roster, into: Findings) -> None:
    def cell(field: str) -> Cell:
        return Cell(as_text(fields.get(field)), f"field {field}")

    def total(*names: str) -> int:
        given = [each for each in map(cell, names) if not cells.is_blank(each.text)]
        numbers = []
        for each in given:
            try:
                numbers.append(cells.whole(-limits.NUMBER)(each.text))
            except NotUnderstood as error:
                record.faults.append(record.fault(each, error))
        return sum(numbers)

    record = Record(place, {column: cell(field) for column, field in _ROLL20.items()})
    for needed in ("Level", "base_HP"):
        if cells.is_blank(cell(needed).text):
            record.faults.append(f"{place}: {needed} is missing, and max HP is worked out from it.")
    if record.cells["weight class"].text == "0":
        del record.cells["weight class"]
    trainer = total("CharType") == 1
    # `HP` is the stat, in points. The hit points themselves are not in the file.
    max_hp = ptu_max_hp(total("Level"), total("base_HP", "HP", "HP_bonus"), trainer=trainer)
    names = [cell(field) for field in ("nickname", "species", "name")]
    record.cells |= {
        NAME: next((each for each in names if each.text.strip()), names[0]),
        MAX_HP: Cell(str(max_hp), "the max HP from Level and HP"),
        **{
            stat: Cell(
                str(max(0, total(f"base_{it}", it, f"{it}_bonus"))), f"the sum of the {it} fields"
            )
            for stat, it in _STATS.items()
            if any(cell(field).text for field in (f"base_{it}", it, f"{it}_bonus"))
        },
        "trainer": Cell(cell("CharType").text and str(trainer), "field CharType"),
    }
    if roster.has_hp_stat:
        moves = [
            {column: as_text(it.get(field)) for column, field in _OF_A_MOVE.items()}
            for it in _numbered(fields, "Move")
        ]
        abilities = [as_text(it["Name"]) for it in _numbered(fields, "Ability")]
        add_moves(record, moves, abilities, cell("HeldItem"))
    into.records.append(record)


def _numbered(fields: dict[str, Any], stem: str) -> Iterator[dict[str, Any]]:
    for field, value in fields.items():
        is_one = re.fullmatch(rf"{stem}[0-9]+", field) and isinstance(value, dict)
        if is_one and not cells.is_blank(as_text(value.get("Name"))):
            yield value
