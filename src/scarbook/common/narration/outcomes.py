"""The gists of the events that every game shares."""

from typing import Any

from scarbook.common.events import Arrived, EncounterBegan, HitBy, Learnt, StatusExplained, Unboxed
from scarbook.common.narration.gists import WORKING, Gist, Gists
from scarbook.common.narration.narrator import Narration
from scarbook.effects.events import AsideTold, Offered, TakenBack
from scarbook.engine.events import AmountRolled, Appeared
from scarbook.engine.names import without_number
from scarbook.engine.table import Table

NARRATION = Narration()
NARRATION.always([WORKING], AmountRolled, Appeared, EncounterBegan)
NARRATION.always([Gist("aside")], AsideTold)
NARRATION.always([Gist("offer")], Offered)


@NARRATION.gist_of
def _hit_by(it: HitBy, table: Table[Any]) -> Gists:
    return [Gist("blow", f"{it.source.name} hits {it.victim.name}.")]


@NARRATION.gist_of
def _learnt(it: Learnt, table: Table[Any]) -> Gists:
    return [
        Gist("short", f"{it.learner.name} learns {it.move.name}{' anew' * bool(it.replaced)}."),
        None,
    ]


@NARRATION.gist_of
def _status_explained(it: StatusExplained, table: Table[Any]) -> Gists:
    """That a name does nothing, or leaves something to the GM, must be read."""
    is_played = it.definition.name in table.catalog().statuses and not it.definition.left_to_the_gm
    return [WORKING if is_played else None]


@NARRATION.gist_of
def _unboxed(it: Unboxed, table: Table[Any]) -> Gists:
    """A battle that it comes out for names it."""
    return [None if it.already else WORKING]


@NARRATION.gist_of
def _arrived(it: Arrived, table: Table[Any]) -> Gists:
    """The first of several copies speaks for them all."""
    first = it.creature
    if first.batch != first.id:
        return [Gist("short", "")]
    if (count := sum(each.batch == first.id for each in table)) == 1:
        return [None]
    place, hp = first.encounter or "the table", f"{first.hp} HP each"
    return [Gist("short", f"{count} × {without_number(first.name)} join {place}, with {hp}.")]


@NARRATION.gist_of
def _taken_back(it: TakenBack, table: Table[Any]) -> Gists:
    restored = [WORKING for creature, hp in it.restored if creature.hp != hp]
    return [Gist("short", "Played again:"), *restored, None]
