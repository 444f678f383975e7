"""When a creature is fit again, by each way of recovering that its game declares."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from scarbook import limits
from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.language.command import Command, Targets, Viewer

CommandWords = tuple[str, ...]
"""The words of a command."""
Chances = dict[int, float]
"""The chance of each length of time. What is missing from 1 is the chance of never."""


def is_fit(table: Table[Any], creature: Creature) -> bool:
    whole = creature.hp == creature.hp_cap and not creature.injury_count
    return creature.up and whole and not table.ailments(creature)


Milestone = Callable[[Table[Any], Creature], bool]
MILESTONES: dict[str, Milestone] = {
    "hp_full": lambda _, it: it.hp == it.hp_cap,
    "injuries_gone": lambda _, it: not it.injury_count,
    "fit": is_fit,
}
"""What a `Way` gives the times of, in the order of its fields."""


class Way(Struct, frozen=True):
    """One way of recovering, and how long it takes one creature."""

    way: str
    unit: str
    """What the times count: minutes or days."""
    hp_full: Chances
    """Until HP first stand at the cap."""
    injuries_gone: Chances
    fit: Chances
    """Until both hold, and no lasting status is left."""
    cost: str
    steps: list[CommandWords]
    """The commands that do it. In days, the one for the coming day."""
    helper: str = ""
    shortfall: str = ""
    """Why it may have to be broken off, such as a purse that runs out."""


class Forecast(Command, frozen=True):
    verb = "forecast"
    caption = "When are they fit"
    example = "forecast"
    for_players = True

    who: Targets = ()
    as_: Viewer = "gm"

    def ways(self, game: AnyGame, table: Any, creature: Any) -> list[Way]:
        """Raises `Refused` with the reason if there is none."""
        raise NotImplementedError

    def caveat(self, table: Any, creature: Any) -> str:
        """What could keep it from recovering at all."""
        return ""


class RecoveryForecast(Struct, frozen=True):
    name: str
    ways: list[Way]
    note: str = ""
    """Why there are no ways, or what they all depend on."""


def forecast_for(
    forecast: Forecast, game: AnyGame, table: Table[Any], patient: Creature
) -> RecoveryForecast:
    name = patient.name
    if is_fit(table, patient) or patient.dead:
        return RecoveryForecast(name, [], f"{name} is {'dead' if patient.dead else 'fit'}.")
    if patient.injury_count > limits.FORECAST_INJURIES:
        return RecoveryForecast(
            name, [], f"{name} is past the limit of {limits.FORECAST_INJURIES} injuries."
        )
    try:
        return RecoveryForecast(
            name, forecast.ways(game, table, patient), forecast.caveat(table, patient)
        )
    except Refused as refusal:
        return RecoveryForecast(name, [], str(refusal))
