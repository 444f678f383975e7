"""The words for blows and statuses that every game shares."""

from typing import Any

from scarbook.common.events import HitBy, StatusMisspelt
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.events import AmountRolled, NothingToCure, StatusesEnded
from scarbook.engine.statuses import rounds_left
from scarbook.engine.table import Creature, Status, Table
from scarbook.wording import counted, listed

NARRATION = Narration()


def looks_hurt(victim: Creature, amount: int | None = None) -> str:
    """What players read when a foe takes damage."""
    looks = {"healthy": ", but still looks healthy", "bloodied": ", and is bloodied"}
    return f"{victim.name} takes {amount or 'damage'}{looks.get(victim.health, '')}."


@NARRATION.of
def _amount_rolled(it: AmountRolled, tell: Narrator) -> None:
    modified = "" if it.total == it.faces else f", for {it.total}"
    tell.secret("dice", f"{it.amount}: the dice show {it.faces}{modified}.")


@NARRATION.of
def _hit_by(it: HitBy, tell: Narrator) -> None:
    tell.announce(it.rule, f"{it.source.name} hits {it.victim.name}.", it.source, it.victim)


@NARRATION.of
def _statuses_ended(it: StatusesEnded, tell: Narrator) -> None:
    tell.announce(it.rule, f"{it.creature.name} is no longer {listed(it.names)}.", it.creature)


@NARRATION.of
def _nothing_to_cure(it: NothingToCure, tell: Narrator) -> None:
    others = listed(status.name for status in it.creature.statuses)
    has = f"is {others}, not {it.name}" if others else "has no status"
    tell.secret(it.rule, f"{it.creature.name} {has}: nothing to cure.", it.creature)


@NARRATION.of
def _status_misspelt(it: StatusMisspelt, tell: Narrator) -> None:
    tell.secret(it.rule, f'No rule knows "{it.name}". If you meant {it.guess}, `undo` and retype.')


def lasting(table: Table[Any], status: Status) -> str:
    timer = status.timer
    return f" for {counted(rounds_left(table.battle, timer), 'round')}" if timer else ""
