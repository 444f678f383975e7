"""The one form in which a whole creature, with its stats and its moves, is entered or edited."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook.common.commands.moves import spelt_out
from scarbook.common.own_rows import own_rows
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.language.command import SWITCH, Field, fields_of
from scarbook.web.forms.command_form import fields_in_order
from scarbook.web.forms.inputs import Input, Inputs, Values, values_of


class MoveRow(Struct, frozen=True):
    name: str
    inputs: list[Input]
    rare: list[Input]
    is_own: bool
    """Whether it was given by its figures, and not by name."""


class CreatureForm(Struct, frozen=True):
    creature: Creature | None
    """The one that is edited. Only what is changed is then sent."""
    is_prepared: bool
    inputs: list[Input]
    rare: list[Input]
    moves: list[MoveRow]
    """The last is an empty one to copy. There is none in a game without moves."""
    noun: str
    sides: dict[int, str]
    """By id, so that the side can follow the choice of an owner or a model."""
    has_book: bool


def creature_form(made: Inputs, creature: Creature | None, begun: Values) -> CreatureForm:
    table = made.table
    values = _as_it_is(made, creature) if creature else {**_at_first(made), **begun}
    idle = {*made.game.sheets.idle_flags(table), "--move", *([] if table.battle else ["--join"])}
    has_book = bool((table.vocabulary and table.vocabulary.has_book) or own_rows(table).species)
    idle |= set() if has_book else {"--from"}

    def inputs(fields: Sequence[Field]) -> list[Input]:
        shown = (it for it in fields if it.label not in idle and not it.name.startswith("no_"))
        return [
            _fitted(made, it, values.get(it.name, ()), creature) for it in shown if it.name != "who"
        ]

    usual, rare = fields_in_order(made)
    # What it has been given is never tucked away, and neither is a foe's alias.
    is_foe = values.get("side") == ["foe"]
    given = [
        it
        for it in rare
        if (it.name in ("encounter", "trait") and values.get(it.name))
        or (it.name == "alias" and is_foe)
    ]
    return CreatureForm(
        creature,
        bool(begun.get("encounter")),
        inputs(usual + given),
        inputs([it for it in rare if it not in given]),
        [_move_row(made, it) for it in (*(creature.moves if creature else ()), None)]
        if made.field("move")
        else [],
        made.game.sheets.move_noun,
        {each.id: each.side for each in table},
        has_book,
    )


def _at_first(made: Inputs) -> Values:
    """The side is guessed only where it is plain, since the wrong one shows a foe's numbers."""
    if made.table.battle:
        return {"side": ["foe"], "join": [True]}
    return {} if made.table.party() else {"side": ["pc"]}


def _as_it_is(made: Inputs, creature: Creature) -> Values:
    values: dict[str, Sequence[Any]] = {
        "name": [creature.name],
        "current_hp": [creature.hp],
        "owner": [creature.owner] if creature.owner else [],
        "trait": creature.traits,
        "encounter": [creature.encounter] if creature.encounter else [],
    }
    values |= made.game.sheets.flag_values(creature)
    for field in fields_of(made.kind):
        stored = getattr(creature, field.mark.sets, None)
        if field.mark.many and stored:
            values[field.name] = stored
        elif not field.mark.many and stored not in (None, ""):
            values[field.name] = [stored if field.kind is SWITCH else field.kind.shown(stored)]
    return values


def _fitted(made: Inputs, field: Field, values: Sequence[Any], creature: Creature | None) -> Input:
    it = made.of(field, values)
    if field.name == "side":
        return structs.replace(it, required=True, help="")
    if creature is None:
        return it
    undoing = made.field(f"no_{field.name}")
    if undoing and undoing.mark.many:
        names = (value[0] if isinstance(value, tuple) else value for value in values)
        rows = zip(it.parts, names, strict=False)
        kept = [structs.replace(row, replaced=(undoing.label, (name,))) for row, name in rows]
        return structs.replace(it, parts=[*kept, *it.parts[len(kept) :]], edits_by_row=True)
    if field.mark.sets.startswith("max_") and creature.up:
        current = made.field(f"current_{field.mark.sets.removeprefix('max_')}")
        it = structs.replace(it, moves=current.label if current else "")
    cleared = undoing.label if undoing else it.negation
    return structs.replace(
        it, cleared=(cleared,) if cleared else (), required=bool(values and not cleared)
    )


def _move_row(made: Inputs, move: Move | None) -> MoveRow:
    """One that was learnt by name shows its figures. To change one makes it the creature's own."""
    learn = made.game.verbs()["learn"]
    of_learn = Inputs(made.game, made.language, made.table, learn)
    values = values_of(spelt_out(made.table, learn, move)) if move else {}
    usual, rare = (
        [of_learn.of(it, values.get(it.name, ())) for it in fields if it.name != "who"]
        for fields in fields_in_order(of_learn)
    )
    return MoveRow(move.name if move else "", usual, rare, bool(move and move.flags))
