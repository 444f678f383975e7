"""The files that PTU players have: Roll20's JSON, and the community's "Fancy" spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.roster import CURRENT_HP, MAX_HP, MOVES, NAME, OWNER, Roster
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.rosters.records import Cell, Findings, Grid, Record, as_text
from scarbook.rosters.sheet_moves import SheetMove
from scarbook.rosters.stat_blocks import ptu_max_hp
from scarbook.wording import listed, those_true

_ROLL20 = {
    CURRENT_HP: "HitPoints",
    "injuries": "Injuries",
    "temp hp": "TempHitPoints",
    "weight class": "WeightClass",
    "level": "Level",
    "type": "type1",
    "type 2": "type2",
}
_STATS = {
    "attack": "ATK",
    "defense": "DEF",
    "special attack": "SPATK",
    "special defense": "SPDEF",
    "speed": "SPEED",
}
# By kind of tab: the headings that mark it, and where its values are.
_FANCY = {
    "no": (
        {"A1": "nickname", "J5": "maxhp"},
        {
            NAME: "B1",
            MAX_HP: "J6",
            CURRENT_HP: "M6",
            "injuries": "K6",
            "level": "B2",
            "type": "B4",
            "type 2": "C4",
        }
        | {stat: f"G{row}" for row, stat in enumerate(_STATS, 7)},
    ),
    "yes": (
        {"A1": "name", "B1": "playedby", "H1": "maxhp"},
        {NAME: "A2", MAX_HP: "H2", "injuries": "I2", "level": "G2"}
        | {stat: f"G{row}" for row, stat in enumerate(_STATS, 5)},
    ),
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
        **{
            stat: Cell(
                str(max(0, total(f"base_{it}", it, f"{it}_bonus"))), f"the sum of the {it} fields"
            )
            for stat, it in _STATS.items()
        },
        "trainer": Cell(str(trainer), "field CharType"),
    }
    if roster.has_hp_stat:
        types = {key(cell(it).text) for it in ("type1", "type2")}
        moves = [_roll20_move(it, types, roster) for it in _numbered(fields, "Move")]
        abilities = [as_text(it["Name"]) for it in _numbered(fields, "Ability")]
        _add_moves(record, moves, abilities, into)
    into.records.append(record)


def _numbered(fields: dict[str, Any], stem: str) -> Iterator[dict[str, Any]]:
    for field, value in fields.items():
        is_one = re.fullmatch(rf"{stem}[0-9]+", field) and isinstance(value, dict)
        if is_one and not cells.is_blank(as_text(value.get("Name"))):
            yield value


def _roll20_move(fields: dict[str, Any], types: set[str], roster: Roster) -> SheetMove:
    name, kind, category, base, frequency, ac, reach, effect = (
        as_text(fields.get(it)).strip()
        for it in ("Name", "Type", "DType", "DB", "Freq", "AC", "Range", "Effects")
    )
    damage = []
    if re.fullmatch(r"[1-9][0-9]?", base):
        damage = roster.damage_flags(int(base), has_own_type=bool(kind) and key(kind) in types)
    return SheetMove(name, kind, category, damage, frequency, ac, reach, effect)


def _add_moves(
    record: Record, moves: Sequence[SheetMove], abilities: Sequence[str], into: Findings
) -> None:
    moves = [move for move in moves if key(move.name) != "struggle"]  # Everybody knows that.
    record.cells[MOVES] = Cell("\n".join(move.line() for move in moves), "its moves")
    record.cells["abilities"] = Cell(cells.joined(abilities) if abilities else "", "its abilities")
    if reminders := [move.name for move in moves if move.reminder]:
        name = record.cells[NAME].text.strip()
        into.remarks.append(
            f"The further effects of {name}'s {listed(reminders)} are kept as reminders."
        )


def _rows_under(grid: Grid, heading: str) -> Iterator[list[str]]:
    """Those with a name, between the headings of a part of the Pokémon tab and the next part."""
    firsts = [key(row[0][: limits.NAME]) if row else "" for row in grid]
    start = firsts.index(heading) + 2 if heading in firsts else len(grid)
    for row, first in zip(grid[start:], firsts[start:], strict=True):
        if not any((*row[1:2], *row[3:5])):
            return  # The heading of the next part.
        if first:
            yield [*(it.strip() for it in row), *[""] * 12]


def _fancy_move(row: list[str]) -> SheetMove:
    name, kind, category, _, dice, _, _, frequency, ac, reach, _, effect, *_ = row
    dice = dice.partition("/")[0].replace(" ", "")  # Some sheets add the set damage after a slash.
    damage = ["--dice", dice] if re.match(r"[0-9]", dice) else []
    return SheetMove(name, kind, category, damage, frequency, ac, reach, effect)


def fancy_tab(place: str, grid: Grid, roster: Roster, into: Findings) -> Record | None:
    def cell(address: str) -> Cell:
        row, column = int(address[1:]) - 1, ord(address[0]) - ord("A")
        text = grid[row][column] if row < len(grid) and column < len(grid[row]) else ""
        return Cell(text, f"cell {address}")

    for trainer, (marks, values) in _FANCY.items():
        if all(key(cell(address).text[: limits.NAME]) == mark for address, mark in marks.items()):
            found = {column: cell(address) for column, address in values.items()}
            if trainer == "no" and not found[NAME].text.strip():
                found[NAME] = Cell(cell("J1").text, "cell B1 or J1")
            record = Record(place, found | {"trainer": Cell(trainer, "the kind of tab")})
            if trainer == "no" and roster.has_hp_stat and found[NAME].text.strip():
                moves = list(map(_fancy_move, _rows_under(grid, "movelist")))
                abilities = [row[0] for row in _rows_under(grid, "abilities")]
                _add_moves(
                    record,
                    moves,
                    [*abilities, *those_true({"shiny": key(cell("J3").text) == "shiny"})],
                    into,
                )
            return record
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
