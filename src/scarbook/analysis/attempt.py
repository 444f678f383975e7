"""What one use of a move is likely to do to one target."""

from contextlib import suppress
from typing import Any

from msgspec import Struct, structs

from scarbook.analysis.chain import Budget, work_out
from scarbook.analysis.prospect import Attempt, Odds
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import LOSSES, Move
from scarbook.engine.lookup import Found
from scarbook.engine.table import Table
from scarbook.errors import Refused


class Outlook(Struct, frozen=True):
    attempt: Attempt
    injuries: dict[int, float] = {}
    """The chance of each number of new ones, a miss included."""
    down: float = 0.0
    dead: float = 0.0
    harms_more: bool = False
    """Whether its steps do harm besides its damage."""
    is_least: bool = False
    """Whether some of that harm could not be counted."""


def outlook(
    odds: type[Odds], table: Table[Any], user: Creature, move: Move, target: Creature
) -> Outlook | None:
    """None for a move that rolls nothing, or one with too many dice to count."""
    with suppress(Refused):
        harms = [step for step in move.does if step.verb in (*LOSSES, "injure")]
        attempt = odds.attempt(table, user, move, target) or (Attempt(1) if harms else None)
        if attempt is None or not (attempt.damage or harms):
            return Outlook(attempt) if attempt else None
        question = odds.of_one_use(Found.of(user), move.name, Found.of(target))
        prospect = question.prospect(table, target)
        alone = structs.replace(prospect, rounds=(prospect.rounds[0][: prospect.first_attacks],))
        figures = work_out(alone, Budget())
        new = {count - target.injury_count: share for count, share in figures.injuries.items()}
        is_least = any(step.amount is None or step.amount.pool for step in harms)
        return Outlook(
            attempt,
            new,
            figures.down[0] if target.up else 0,
            figures.dead[0],
            bool(harms),
            is_least,
        )
    return None
