"""The one form in which a whole creature, with its stats and its moves, is entered or edited."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook.common.commands.creatures import CreatureFlags
from scarbook.common.commands.defining import about_move
from scarbook.common.commands.moves import has_moves_by_name, learn_with_flags, written_name
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.table import Table
from scarbook.language.command import SWITCH, Field, fields_of
from scarbook.language.meaning import spelt_out
from scarbook.web.forms.command_form import fields_in_order
from scarbook.web.forms.inputs import Input, Inputs, Values, is_sent_as_a_step, values_of

FROM = "from_"
_NOT_THE_BOOKS = ("name", "count", "side", "owner", "encounter", "join")


class MoveRow(Struct, frozen=True):
    name: str
    inputs: list[Input]
    rare: list[Input]
    about: str = ""
    by_name: str = ""
    """That by which it is learnt, unless it was given by its figures."""


class CreatureForm(Struct, frozen=True):
    title: str
    words: list[str | int]
    """Those that its command begins with."""
    edits: bool
    """Whether it shows a creature as it is or would be. Only what is changed is then sent."""
    is_new: bool
    is_prepared: bool
    inputs: list[Input]
    rare: list[Input]
    moves: list[MoveRow]
    """The last is an empty one to copy. There is none in a game without moves."""
    move_search: Input | None
    noun: str
    sides: dict[int, str]
    """By id, so that the side can follow the choice of an owner or a model."""


def new_creature_form(made: Inputs, begun: Values) -> CreatureForm:
    if begun.get("encounter"):
        return _form(made, "Prepare a foe", ["add"], {"side": ["foe"], **begun}, None)
    return _form(made, "Add to the table", ["add"], {**side_at_first(made.table), **begun}, None)


def edit_form(made: Inputs, creature: Creature) -> CreatureForm:
    values = _as_it_is(made, creature)
    return _form(made, f"Edit {creature.name}", ["set", creature.id], values, creature)


def picked_form(made: Inputs, picked: CreatureFlags) -> CreatureForm:
    """For one of the book's, which is changed before it is added."""
    after = made.game.rehearse(made.table, spelt_out(made.table, picked), Dice((), lowest))
    model = next(each for each in after if each.id not in made.table.creatures)
    given, fixed = values_of(picked), (FROM, *picked.with_a_pick)
    values = {**_as_it_is(made, model), "name": (), "owner": ()}
    values |= {name: it for name, it in given.items() if name in _NOT_THE_BOOKS}
    chosen = [(field, value) for field, value in picked.given() if field.name in fixed]
    chosen.sort(key=lambda it: fixed.index(it[0].name))
    words = [word for field, value in chosen for word in (field.label, field.kind.write(value))]
    (_, name), *more = chosen
    title = ", ".join([name, *(f"{field.caption.lower()} {value}" for field, value in more)])
    return _form(made, title, ["add", *words], values, model, hidden=(*fixed, "like"))


def _form(
    made: Inputs,
    title: str,
    words: list[str | int],
    values: Values,
    creature: Creature | None,
    hidden: Sequence[str] = (),
) -> CreatureForm:
    table, is_new = made.table, made.kind.verb == "add"
    idle = {*made.game.sheets.idle_flags(table), "--move", *([] if table.battle else ["--join"])}
    if creature:
        made.put_first(creature)

    def inputs(fields: Sequence[Field]) -> list[Input]:
        return [
            _fitted(made, it, values.get(it.name, ()), creature)
            for it in fields
            if not (it.label in idle or it.name in ("who", FROM, *hidden))
            and not it.name.startswith("no_")
        ]

    usual, rare = fields_in_order(made)
    # What it has been given is never tucked away, and neither is a foe's alias.
    is_foe = values.get("side") == ["foe"]
    given = [
        it
        for it in rare
        if (it.name == "encounter" and values.get(it.name))
        or (it.name == "trait" and table.vocabulary and table.vocabulary.has_book)
        or (it.name == "trait" and values.get(it.name))
        or (it.name == "alias" and is_foe)
    ]
    has_moves, known = made.field("move") is not None, creature.moves if creature else ()
    return CreatureForm(
        title,
        words,
        creature is not None,
        is_new,
        is_new and bool(values.get("encounter")),
        inputs(usual + given),
        inputs([it for it in rare if it not in given]),
        [move_row(made, it) for it in (*known, None)] if has_moves else [],
        _move_search(made) if has_moves and has_moves_by_name(table) else None,
        made.game.sheets.move_noun,
        {each.id: each.side for each in table},
    )


def side_at_first(table: Table[Any]) -> Values:
    """The side is guessed only where it is plain, since the wrong one shows a foe's numbers."""
    if table.battle:
        return {"side": ["foe"], "join": [True]}
    return {} if table.party() else {"side": ["pc"]}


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
    it, is_new = made.of(field, values), made.kind.verb == "add"
    it = structs.replace(it, is_fresh=is_new and field.name in _NOT_THE_BOOKS)
    if field.name == "side":
        return structs.replace(it, required=True, help="")
    if creature is None or it.is_fresh:
        return it
    undoing = made.field(f"no_{field.name}")
    if undoing and undoing.mark.many:
        names = (value[0] if isinstance(value, tuple) else value for value in values)
        rows = zip(it.parts, names, strict=False)
        kept = [structs.replace(row, replaced=(undoing.label, (name,))) for row, name in rows]
        return structs.replace(it, parts=[*kept, *it.parts[len(kept) :]], edits_by_row=True)
    if is_sent_as_a_step(field, creature) and not is_new:
        current = made.field(f"current_{field.mark.sets.removeprefix('max_')}")
        it = structs.replace(it, moves=current.label if current else "")
    cleared = undoing.label if undoing else it.negation
    return structs.replace(
        it, cleared=(cleared,) if cleared else (), required=bool(values and not cleared)
    )


def _of_learn(made: Inputs) -> Inputs:
    of_learn = Inputs(made.game, made.language, made.table, made.table.learn)
    of_learn.own = made.own
    return of_learn


def _move_search(made: Inputs) -> Input:
    of_learn = _of_learn(made)
    name = of_learn.field("name")
    assert name
    it = of_learn.of(name, ())
    return structs.replace(it, flag="--move", required=False, blank="Type a name to add one")


def move_row(made: Inputs, move: Move | None) -> MoveRow:
    """One that was learnt by name shows its figures. To change one makes it the creature's own."""
    of_learn = _of_learn(made)
    values = values_of(learn_with_flags(made.table, of_learn.kind, move)) if move else {}

    def inputs(fields: Sequence[Field]) -> list[Input]:
        shown = (of_learn.of(it, values.get(it.name, ())) for it in fields if it.name != "who")
        # A pick would leave the old figures under the new name.
        return [it if it.flag else structs.replace(it, choices={}) for it in shown]

    usual, rare = fields_in_order(of_learn, values)
    if move is None:
        return MoveRow("", inputs(usual), inputs(rare))
    about, by_name = about_move(made.game, made.table, move), written_name(move)
    return MoveRow(move.name, inputs(usual), inputs(rare), about, "" if move.flags else by_name)
