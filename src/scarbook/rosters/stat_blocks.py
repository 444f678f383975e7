"""Rosters that list a Pokémon's statistics, where HP is no hit points and SpD may be no Speed."""

from collections.abc import Sequence
from contextlib import suppress

from scarbook.common import cells
from scarbook.common.roster import MAX_HP, Roster, ptu_max_hp
from scarbook.errors import NotUnderstood
from scarbook.rosters.records import Cell, Findings, Record

LEVEL, OTHER_STAT = "level", "special attack"
HP_STAT = "hp stat"
"""No column of a roster, but max HP can be worked out from it."""
_HP_STAT = {"hpstat", "stathp"}


def meanings(roster: Roster, keys: Sequence[str], plain: Sequence[str | None]) -> list[str | None]:
    """What headings stand for beside each other. In `plain`, a lone `hp` is still just that."""
    names = list(plain)
    if MAX_HP not in plain and roster.works_out_max_hp:
        names = [HP_STAT if each in _HP_STAT else it for each, it in zip(keys, plain, strict=True)]
    has_speed = not {"speed", "spe"}.isdisjoint(keys)
    if "spd" in keys and (has_speed or OTHER_STAT in names) and "special defense" not in names:
        names[keys.index("spd")] = "special defense"  # A second one is Speed, which comes last.
    return names


def work_out_max_hp(record: Record, level: Cell | None, hp_stat: Cell, into: Findings) -> None:
    if level is None:
        into.refuse_file("has an `hp stat`, but no `level` to work out max HP from")
        return
    numbers, trainer = [], False
    for cell in (level, hp_stat):
        try:
            numbers.append(cells.whole()(cell.text))
        except NotUnderstood as error:
            record.faults.append(record.fault(cell, error))
    with suppress(NotUnderstood, KeyError):  # A bad cell there is reported with the others.
        trainer = cells.yes_or_no(record.cells["trainer"].text)
    max_hp = ptu_max_hp(numbers[0], numbers[1], trainer=trainer) if len(numbers) == 2 else 1
    record.cells[MAX_HP] = Cell(str(max_hp), "the max HP from the level and the HP stat")


def refuse_hp_stat(roster: Roster, record: Record, level: Cell | None, into: Findings) -> None:
    """Max HP are never under the level plus 10, so a lone `hp` that is must be the statistic."""
    with suppress(NotUnderstood, KeyError):
        cell = record.cells[MAX_HP]
        least = ptu_max_hp(cells.whole()(level.text) if level else 1, 0, trainer=False)
        if cells.whole()(cell.text) < least:
            advice = (
                "call the column `hp stat`, and max HP are worked out from it and the `level`"
                if roster.works_out_max_hp
                else "add a column `max hp`, since only PTU works that out from an `hp stat`"
            )
            into.refuse_file(
                f"seems to hold the HP stat, not hit points: in {record.place}, {cell.heading}, "
                f"{cell.text} is under the level plus 10. If so, {advice}. If not, call it `max hp`"
            )
