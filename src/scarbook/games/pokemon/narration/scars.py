"""What the book of scars keeps of injuries, healing and death."""

from scarbook.common.narration.chronicler import Chronicler
from scarbook.common.narration.facts import Blame, Death, Healing, Injury
from scarbook.common.narration.narrator import Narration
from scarbook.engine.events import Cause
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.events import (
    Acting,
    BarsLost,
    Died,
    Healed,
    Injured,
    InjuriesHealed,
    MarkersReached,
    MassivelyDamaged,
)
from scarbook.games.pokemon.narration.harm import fatal_wounds, marker_name
from scarbook.games.pokemon.state import Pokemon

NARRATION = Narration()
HEALINGS = {
    "natural": "Natural healing",
    "bandage": "Bandage",
    "suffocation": "Air",
    "daily-limit": "Healed outright",
    "treat": "Treatment",
    "center": "Pokémon Center",
}
_EFFECTS = {
    "fall": "a fall",
    "suffocation": "lack of air",
    "drain": "the cost of a hit while Heavily Injured",
}


def _blame(cause: Cause) -> Blame:
    if isinstance(cause, Acting):
        return Blame("the cost of acting while Heavily Injured")
    return Blame.of(cause, _EFFECTS.get(cause.rule, ""))


def _injure(
    book: Chronicler, victim: Pokemon, rule: str, how: str, cause: Cause, count: int = 1
) -> None:
    book.record(Injury(victim.id, book.time_for(victim), rule, how, _blame(cause), count=count))


@NARRATION.facts_of
def _injured(it: Injured, book: Chronicler) -> None:
    _injure(book, it.victim, it.cause.rule, "injured outright", it.cause, it.count)


@NARRATION.facts_of
def _massively_damaged(it: MassivelyDamaged, book: Chronicler) -> None:
    _injure(book, it.victim, "massive", f"massive damage ({it.amount})", it.cause)


@NARRATION.facts_of
def _markers_reached(it: MarkersReached, book: Chronicler) -> None:
    if it.count > arithmetic.FATAL_INJURIES:
        _injure(book, it.victim, "markers", "reached a marker", it.cause, it.count)
        return
    for index in range(it.first, it.first + it.count):
        how = f"reached the {marker_name(it.victim, index)}"
        _injure(book, it.victim, "markers", how, it.cause)


@NARRATION.facts_of
def _bars_lost(it: BarsLost, book: Chronicler) -> None:
    if it.is_injured:
        _injure(book, it.boss, "boss", "lost half of its bars", it.cause)


@NARRATION.facts_of
def _died(it: Died, book: Chronicler) -> None:
    how = fatal_wounds(it.victim, it.of)
    book.record(Death(it.victim.id, book.time_for(it.victim), "death", how, _blame(it.cause)))


@NARRATION.facts_of
def _healed(it: Healed, book: Chronicler) -> None:
    book.time_for(it.patient, it.cause.at)


@NARRATION.facts_of
def _injuries_healed(it: InjuriesHealed, book: Chronicler) -> None:
    time, own = book.time_for(it.patient, it.minute), it.rule if it.rule == "suffocation" else ""
    book.record(Healing(it.patient.id, time, it.rule, it.count, effect=it.effect, of_rule=own))
