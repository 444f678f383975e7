"""The files that PTU players have: Roll20's JSON, and the community's "Fancy" spreadsheet."""

from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.roster import CURRENT_HP, MAX_HP, NAME, OWNER
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.rosters.records import Cell, Findings, Grid, Record, as_text
from scarbook.rosters.stat_blocks import ptu_max_hp

_ROLL20 = {
    CURRENT_HP: "HitPoints",
    "injuries": "Injuries",
    "temp hp": "TempHitPoints",
    "weight class": "WeightClass",
}
# By kind of tab: the headings that mark it, and where its values are.
_FANCY = {
    "no": (
        {"A1": "nickname", "J5": "maxhp"},
        {NAME: "B1", MAX_HP: "J6", CURRENT_HP: "M6", "injuries": "K6", "speed": "G11"},
    ),
    "yes": (
        {"A1": "name", "B1": "playedby", "H1": "maxhp"},
        {NAME: "A2", MAX_HP: "H2", "injuries": "I2", "speed": "G9"},
    ),
}


def is_foundry_actor(value: Any) -> bool:
    marks = ("prototypeToken", "token", "img", "_stats")
    if not isinstance(value, dict) or value.keys().isdisjoint(marks):
        return False
    return isinstance(value.get("system", value.get("data")), dict)


def is_roll20(fields: dict[str, Any]) -> bool:
    return "CharType" in fields or {"base_HP", "Level"} <= fields.keys()


def read_roll20(place: str, fields: dict[str, Any], into: Findings) -> None:
    def cell(field: str) -> Cell:
        return Cell(as_text(fields.get(field)), f"field {field}")

    def total(*names: str) -> int:
        given = [each for each in map(cell, names) if not cells.is_blank(each.text)]
        numbers = []
        for each in given:
            try:
                numbers.append(cells.whole(-limits.NUMBER)(each.text))
            except NotUnderstood as error:
                into.faults.append(record.fault(each, error))
        return sum(numbers)

    record = Record(place, {column: cell(field) for column, field in _ROLL20.items()})
    for needed in ("Level", "base_HP"):
        if cells.is_blank(cell(needed).text):
            into.faults.append(f"{place}: {needed} is missing, and max HP is worked out from it.")
    if record.cells["weight class"].text == "0":
        del record.cells["weight class"]
    trainer = total("CharType") == 1
    # `HP` is the stat, in points. The hit points themselves are not in the file.
    max_hp = ptu_max_hp(total("Level"), total("base_HP", "HP", "HP_bonus"), trainer=trainer)
    names = [cell(field) for field in ("nickname", "species", "name")]
    record.cells |= {
        NAME: next((each for each in names if each.text.strip()), names[0]),
        MAX_HP: Cell(str(max_hp), "the max HP from Level and HP"),
        "speed": Cell(
            str(total("base_SPEED", "SPEED", "SPEED_bonus")), "the sum of the SPEED fields"
        ),
        "trainer": Cell(str(trainer), "field CharType"),
    }
    into.records.append(record)


def fancy_tab(place: str, grid: Grid) -> Record | None:
    def cell(address: str) -> Cell:
        row, column = int(address[1:]) - 1, ord(address[0]) - ord("A")
        text = grid[row][column] if row < len(grid) and column < len(grid[row]) else ""
        return Cell(text, f"cell {address}")

    for trainer, (marks, values) in _FANCY.items():
        if all(key(cell(address).text[: limits.NAME]) == mark for address, mark in marks.items()):
            found = {column: cell(address) for column, address in values.items()}
            if trainer == "no" and not found[NAME].text.strip():
                found[NAME] = Cell(cell("J1").text, "cell B1 or J1")
            return Record(place, found | {"trainer": Cell(trainer, "the kind of tab")})
    return None


def read_fancy_workbook(tabs: dict[str, Record], into: Findings) -> None:
    """Its unfilled tabs are spare ones, and its Pokémon are its trainer's."""
    filled = {title: it for title, it in tabs.items() if it.cells[NAME].text.strip()} or tabs
    trainers = [it for it in filled.values() if it.cells["trainer"].text == "yes"]
    for record in filled.values():
        if len(trainers) == 1 and record is not trainers[0]:
            record.cells[OWNER] = trainers[0].cells[NAME]
        into.records.append(record)
    into.remarks += [
        f"{tabs[it].place} has no name, and was left out." for it in tabs if it not in filled
    ]
