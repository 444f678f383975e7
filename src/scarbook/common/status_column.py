"""The column of a roster that holds statuses, each with its terms: `marked (until end Ash)`."""

from collections.abc import Callable, Sequence
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.cells import Terms
from scarbook.common.roster import STATUSES, Column
from scarbook.effects.words import refuse_flag_inside
from scarbook.engine.creatures import Creature, Status, Timer
from scarbook.engine.lookup import named
from scarbook.engine.names import key
from scarbook.engine.scene import Scene
from scarbook.engine.statuses import defined_name, status_named
from scarbook.engine.table import Table
from scarbook.engine.timers import rounds_left, start_timer, until_turn, usual_timer
from scarbook.errors import NotUnderstood, Refused
from scarbook.wording import listed, quoted

_ENDS = ("rounds", "until start", "until end")
_SHARED: cells.KnownTerms = {
    "rounds": (1, limits.ROUNDS),
    **dict.fromkeys(cells.NAMING_TERMS, str),
    "run out": None,
    "label": None,
}


def statuses_column(
    known: cells.KnownTerms,
    terms_of: Callable[[Any, Any], Terms],
    status_with: Callable[[Any, str, Terms], Status],
) -> Column:
    """The arguments are for the game's own terms: which there are, writing them and using them."""

    def read(item: str) -> tuple[str, Terms]:
        name, terms = cells.with_terms(item, {**known, **_SHARED})
        if len(terms.keys() & _ENDS) > 1:
            raise NotUnderstood(f"A status has only one of {listed(_ENDS)}.")
        refuse_flag_inside(name, "The name of a status")
        return cells.text()(name), terms

    def all_terms(table: Table[Any], bearer: Creature, status: Status) -> Terms:
        return terms_of(table, status) | _shared_terms(table, bearer, status)

    def write(table: Table[Any], bearer: Creature) -> str:
        return cells.joined(
            [cells.termed(it.name, all_terms(table, bearer, it)) for it in bearer.statuses]
        )

    def settled(table: Table[Any], bearer: Creature, name: str, given: Terms) -> Status:
        """One that it has already keeps the terms that are not given."""
        old = status_named(bearer.statuses, name)
        had = all_terms(table, bearer, old) if old else {}
        if old and given.items() <= had.items():
            return old
        ends = () if given.keys().isdisjoint(_ENDS) else (*_ENDS, "run out")
        terms = {term: value for term, value in had.items() if term not in ends} | given
        status = status_with(bearer, name, terms)
        status.timer = old.timer if old and not ends else _timer(table, bearer, name, terms)
        status.source = _creature(table, bearer, terms["by"]).id if "by" in terms else None
        return status

    def put(scene: Scene[Any, Any], bearer: Creature, given: Sequence[tuple[str, Terms]]) -> None:
        table = scene.table
        meant = {
            name.lower() if "label" in terms else defined_name(table, name): terms
            for name, terms in given
        }
        bearer.statuses = [settled(table, bearer, name, terms) for name, terms in meant.items()]

    headings = ("status", "conditions", "condition", "state")
    return Column(STATUSES, cells.items(read), write, put, headings, "")


def _shared_terms(table: Table[Any], bearer: Creature, status: Status) -> Terms:
    terms, timer, name = Terms(), status.timer, status.name
    if timer and timer != usual_timer(table, bearer, name):
        if other := table.creatures.get(timer.turn_of or 0):
            terms["until end" if timer.at_end else "until start"] = cells.as_term(other.name)
        else:
            terms["rounds"] = max(1, rounds_left(table, timer))
        terms |= {"run out": True} if timer.over else {}
    if source := table.creatures.get(status.source or 0):
        terms["by"] = cells.as_term(source.name)
    is_mistakable = key(name) in cells.SHORT_STATUSES or defined_name(table, name) != name
    if is_mistakable and not table.look_up("status", name):
        terms["label"] = True
    return terms


def _timer(table: Table[Any], bearer: Creature, name: str, terms: Terms) -> Timer | None:
    timer = start_timer(table, terms.get("rounds")) or usual_timer(table, bearer, name)
    if other := terms.get("until start") or terms.get("until end"):
        timer = until_turn(table, _creature(table, bearer, other), at_end="until end" in terms)
    if timer:
        timer.over = "run out" in terms
    return timer


def _creature(table: Table[Any], bearer: Creature, name: str) -> Creature:
    found: Creature | None = named(table, name)
    if found is None:
        raise Refused(
            f"A status of {bearer.name}'s names {quoted(name)}, and nobody has that name. "
            "Import or `add` them too."
        )
    return found
