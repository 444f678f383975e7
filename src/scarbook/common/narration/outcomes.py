"""The gists of the events that every game shares."""

from typing import Any

from scarbook.common.events import HitBy, Learnt, StatusExplained
from scarbook.common.narration.gists import WORKING, Gist, Gists
from scarbook.common.narration.narrator import Narration
from scarbook.effects.events import Offered
from scarbook.engine.events import AmountRolled
from scarbook.engine.table import Table

NARRATION = Narration()
NARRATION.always([WORKING], AmountRolled)
NARRATION.always([Gist("offer")], Offered)


@NARRATION.gist_of
def _hit_by(it: HitBy, table: Table[Any]) -> Gists:
    return [Gist("blow", f"{it.source.name} hits {it.victim.name}.")]


@NARRATION.gist_of
def _learnt(it: Learnt, table: Table[Any]) -> Gists:
    return [Gist("short", f"{it.learner.name} learns {it.move.name}{' anew' * bool(it.replaced)}.")]


@NARRATION.gist_of
def _status_explained(it: StatusExplained, table: Table[Any]) -> Gists:
    """That a name does nothing, or leaves something to the GM, must be read."""
    is_played = it.definition.name in table.catalog().statuses and not it.definition.left_to_the_gm
    return [WORKING if is_played else None]
