"""Forms made from the commands' own declarations, so that a pointer can do all that words can."""

from collections.abc import Container, Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import named
from scarbook.engine.table import Table
from scarbook.language.command import Field, fields_of
from scarbook.language.kinds import Inner, Verbatim
from scarbook.language.usage import summary
from scarbook.web.forms.inputs import Input, Inputs, Values
from scarbook.web.forms.switches import sides_of_a_switch

_IN_PLAIN_SIGHT = 6
"""How many fields a form shows before it tucks the rest away."""


class Form(Struct, frozen=True):
    verb: str
    caption: str
    summary: str
    inputs: list[Input]
    rare: list[Input]
    only_items: bool
    may_roll: bool


def fields_in_order(made: Inputs, given: Container[str] = ()) -> tuple[list[Field], list[Field]]:
    """Those in plain sight, with any that are `given`, and the others."""
    kind = made.kind
    offered = (
        it
        for it in fields_of(kind)
        if not it.mark.for_scripts and not isinstance(it.kind, Verbatim | Inner)
    )
    own = sorted(offered, key=lambda it: (not it.positional, not it.required))
    needed = [it for it in own if it.positional or it.required]
    usual = [it for name in kind.usual for it in own if it.name == name and it not in needed]
    fields = [*needed, *usual, *(it for it in own if it not in needed + usual)]
    cut = sum(len(it.spellings) for it in needed + usual) if usual else _IN_PLAIN_SIGHT
    fields = [each for it in fields for each in it.spellings]
    shown = fields[:cut] + [it for it in fields[cut:] if it.name in given]
    return shown, [it for it in fields[cut:] if it.name not in given]


def form_for(
    made: Inputs,
    selected: Sequence[Creature],
    begun: Values,
    *,
    only_items: bool = False,
    shows_the_given: bool = False,
    without: Sequence[str] = (),
) -> Form:
    """`begun` has what was already typed or picked on the screen."""
    kind, table = made.kind, made.table
    usual, rare = fields_in_order(made, begun if shows_the_given else ())
    creatures = [it for it in usual if it.positional and it.kind.names_creatures]
    actor = next(iter(begun.get(creatures[0].name, ())), None) if creatures else None
    presets = _presets(made.game, table, creatures, selected, table.creatures.get(actor or 0))
    values = {name: [each.id for each in it] for name, it in presets.items()} | dict(begun)
    first = values.get(creatures[0].name, ())[:1] if creatures else ()
    subjects = list(
        filter(None, (table.creatures.get(it) or named(table, str(it)) for it in first))
    )
    earlier = [each.name for each in subjects]
    for each in subjects:
        made.put_first(each)
    usual = [it for it in usual if it.name not in without]

    def inputs(fields: Sequence[Field]) -> list[Input]:
        return [made.of(it, values.get(it.name, ()), earlier) for it in fields]

    shown = inputs(usual)
    if only_items:
        # The other usual fields are for attacks.
        shown = [_of_items(table, it) if it.about else it for it in shown if not it.flag]
    return Form(
        kind.verb,
        kind.captioned(),
        made.plain(summary(kind)),
        shown,
        inputs(rare),
        only_items,
        kind.is_step,
    )


def _of_items(table: Table[Any], it: Input) -> Input:
    items = {name: about for name, about in it.about.items() if name in table.catalog().items}
    advice = "" if items else "There are none yet. Make one under More."
    return structs.replace(
        it, label="Item", about=items, choices={name: name for name in items}, help=advice
    )


def _presets(
    game: AnyGame,
    table: Table[Any],
    creatures: list[Field],
    selected: Sequence[Creature],
    actor: Creature | None,
) -> dict[str, Sequence[Creature]]:
    """The selection is the target. Before a target comes the actor; after one, a team-mate."""
    if not creatures or not (creatures[0].required or creatures[0].mark.unless):
        return {}
    subject = creatures[0].name
    if len(creatures) == 1:
        return {subject: selected}
    if creatures[1].mark.many:
        acting = actor or table.whose_turn()
        if acting is None and not creatures[1].required:
            return {subject: selected}
        targets = [each for each in selected if each is not acting]
        return {subject: [acting] if acting else [], creatures[1].name: targets}
    if not selected:
        return {}
    first = selected[0]
    team = table.team(table.owner_of(first) or first)
    fielded, ready = sides_of_a_switch(game, table, sorted(team, key=lambda it: it is not first))
    return {subject: fielded or selected, creatures[1].name: ready}
