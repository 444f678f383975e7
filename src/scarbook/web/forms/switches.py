"""Whom a form for a switch offers."""

from collections.abc import Iterable
from typing import Any

from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table


def sides_of_a_switch(
    game: AnyGame, table: Table[Any], team: Iterable[Creature]
) -> tuple[list[Creature], list[Creature]]:
    """Those of a team who could go out, and those who could come in."""
    members = [each for each in team if game.sheets.is_switched(each)]
    fielded = [each for each in members if table.in_battle(each)]
    return fielded, [it for it in members if it.up and not it.boxed and it not in fielded]
