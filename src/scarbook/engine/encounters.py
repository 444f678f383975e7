"""Encounters: foes who wait in the box under one name, until their battle."""

from collections.abc import Sequence
from typing import Any

from scarbook.engine.creatures import C, Creature
from scarbook.engine.names import spelling, starts_with
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.wording import listed, quoted


def encounters_of(table: Table[C]) -> dict[str, list[C]]:
    found: dict[str, list[C]] = {}
    for creature in table:
        if creature.encounter:
            found.setdefault(creature.encounter, []).append(creature)
    return found


def as_spelt(table: Table[Any], name: str) -> str:
    """The encounter that has this name, whatever its case or punctuation; or else a new one."""
    return next((it for it in encounters_of(table) if spelling(it) == spelling(name)), name)


def encounter_called(table: Table[Any], word: str) -> str:
    known = encounters_of(table)
    if (exact := as_spelt(table, word)) in known:
        return exact
    fitting = [name for name in known if starts_with(name, word)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Refused(f"{quoted(word)} could be {listed(fitting, 'or')}. Type more of the name.")
    others = f" There {'is' if len(known) == 1 else 'are'} {listed(known)}." if known else ""
    raise Refused(f"No encounter is called {quoted(word)}.{others}")


def waiting_in(table: Table[C], word: str) -> list[C]:
    return encounters_of(table)[encounter_called(table, word)]


def unless_unfit_to_wait(table: Table[Any], creature: Creature) -> str | None:
    if creature.in_party:
        advice = (
            f" Take {creature.name} out with `unbox` first."
            if creature.encounter and creature.name
            else ""
        )
        return f"An encounter holds only foes.{advice}"
    if table.in_battle(creature):
        return f"{creature.name} is in the order. Use `battle leave` first."
    return None


def prepare(table: Table[Any], creature: Creature, encounter: str) -> None:
    if reason := unless_unfit_to_wait(table, creature):
        raise Refused(reason)
    creature.encounter, creature.boxed = as_spelt(table, encounter), True


def with_their_teams(table: Table[C], foes: Sequence[C]) -> list[C]:
    owners = {each.id for each in foes}
    owned = (it for it in table if it.owner in owners and not unless_unfit_to_wait(table, it))
    return list({each.id: each for each in (*foes, *owned)}.values())


def take_out_of_box(creature: Creature) -> None:
    creature.unannounced &= not creature.boxed
    creature.boxed, creature.encounter = False, ""
