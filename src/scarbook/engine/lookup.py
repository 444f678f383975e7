"""From the words that a GM types to the creatures that they mean."""

import re
from collections.abc import Callable, Sequence
from typing import Self

from scarbook.engine.creatures import C, Creature
from scarbook.engine.encounters import waiting_in
from scarbook.engine.names import (
    GROUPS,
    TURN,
    encounter_in,
    group_of,
    is_a_group,
    key,
    leader_in,
    spelling,
    starts_with,
    typed,
)
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.wording import listed, nearest, quoted

Obstacle = Callable[[C], str | None]
"""Says why a command cannot touch a creature, or None if it can."""


class Found(str):
    """A name that has been looked up once. From then on it stands for its creature by id."""

    id: int

    @classmethod
    def of(cls, creature: Creature) -> Self:
        found = cls(creature.name)
        found.id = creature.id
        return found


def unless_dead(creature: Creature) -> str | None:
    return f"{creature.name} is dead." if creature.dead else None


def unless_out(creature: Creature) -> str | None:
    return None if creature.up else f"{creature.name} is {creature.condition}."


def unless_boxed(creature: Creature) -> str | None:
    return f"{creature.name} is boxed. Use `unbox` first." if creature.boxed else None


def unless_unhurt(creature: Creature) -> str | None:
    return None if creature.injury_count else f"{creature.name} has no injuries."


def named(table: Table[C], word: str) -> C | None:
    """The creature whose name is spelt just so."""
    wanted = spelling(word)
    alike = (creature for creature in table if spelling(creature.name) == wanted)
    return max(alike, key=lambda creature: creature.name == word, default=None)


def find(table: Table[C], word: str) -> C:
    if isinstance(word, Found) and word.id in table.creatures:
        return table.creatures[word.id]
    if word == TURN:
        if (acting := table.whose_turn()) is None:
            raise Refused('"." is whoever has the turn, and nobody has it.')
        return acting
    if is_a_group(word):
        raise Refused(f"{quoted(word)} is a group, and one creature is needed here.")
    if exact := named(table, word):
        return exact
    fitting = _fitting(table, word)
    if len(fitting) == 1:
        return fitting[0]
    if not fitting:
        raise Refused(f"Nobody is called {quoted(word)}. {_advice(table, key(word))}")
    names, advice = [each.name for each in fitting], "Type more of the name."
    if spaced := next((name for name in names if " " in name), None):
        advice = f'Type more of it, in one word or in quotes: {typed(spaced)}, "{spaced}".'
    raise Refused(f"{quoted(word)} could be {listed(names, 'or')}. {advice}")


def _fitting(table: Table[C], word: str) -> list[C]:
    """Whole names come before the starts of names, and the unboxed before the boxed."""
    begun = [each for each in table if starts_with(each.name, word)] or _numbered(table, word)
    whole = [each for each in begun if key(each.name) == key(word)]
    return whole or [each for each in begun if not each.boxed] or begun


def _numbered(table: Table[C], word: str) -> list[C]:
    """`rat3` is the start and the number of Rattata 3, unless some are called just Rat."""
    if not (parts := re.fullmatch(r"(\D+)([0-9]+)", spelling(word))):
        return []
    stem, number = parts.groups()
    begun = [each for each in table if starts_with(each.name, stem)]
    if any(re.fullmatch(rf"{re.escape(stem)}[0-9]+", spelling(each.name)) for each in begun):
        return []
    return [each for each in begun if each.name.endswith(f" {number}")]


def advise_quotes(name: str) -> str:
    return f'Did you mean "{name}"? Put quotes round a name with a space, or type {typed(name)}.'


def _advice(table: Table[C], wanted: str) -> str:
    if not table.creatures:
        return "The table is empty: `add` somebody first."
    for creature in table:
        if wanted and wanted in map(key, creature.name.split()[1:]):
            return advise_quotes(creature.name)
    if wanted.isdigit():
        return "A number here needs its flag: `help` and the command's name lists them."
    known = {key(creature.name): creature.name for creature in table} | {g: g for g in GROUPS}
    guess = nearest(wanted, known)
    return f"Did you mean {known[guess]}?" if guess else "`show` lists who is at the table."


def members(table: Table[C], word: str, *, unboxing: bool = False) -> list[C] | None:
    """Who is in a group, in the order added; None if the word is no group."""
    if (name := leader_in(word)) is not None:
        return [each for each in table.team(find(table, name)) if unboxing or not each.boxed]
    if (name := encounter_in(word)) is not None:
        return waiting_in(table, name)
    if (group := group_of(word)) is None:
        return None
    if group == "boxed":
        return [each for each in table if each.boxed]
    if group == "party":
        return table.party()
    return [each for each in table if not each.boxed and (group == "all" or not each.in_party)]


def select(
    table: Table[C], who: Sequence[str], *obstacles: Obstacle[C], unboxing: bool = False
) -> list[C]:
    """The targets of a command, each once. A group skips those that it cannot touch."""

    def obstacle(creature: C) -> str | None:
        return next(filter(None, (each(creature) for each in obstacles)), None)

    chosen: dict[int, C] = {}
    nobody = ""
    for word in dict.fromkeys(who):
        group = members(table, word, unboxing=unboxing)
        candidates = [find(table, word)] if group is None else group
        chosen |= {each.id: each for each in candidates if not obstacle(each)}
        reason = candidates and obstacle(candidates[0])
        if reason and group is None:
            raise Refused(reason)
        nobody = (
            f"That leaves nobody in {quoted(word)}: {reason}"
            if reason
            else f"Nobody is in {quoted(word)}."
        )
    if who and not chosen:
        raise Refused(nobody)
    return list(chosen.values())
