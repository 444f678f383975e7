"""Forms made from the commands' own declarations, so that a pointer can do all that words can."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from scarbook.commands.arguments import ROLL
from scarbook.commands.usage import summary
from scarbook.kernel.command import SWITCH, Arg, Command, Field, fields_of
from scarbook.kernel.game import AnyGame
from scarbook.kernel.kinds import Choice, Who
from scarbook.kernel.lookup import named
from scarbook.kernel.names import GROUPS
from scarbook.kernel.table import Table

_IN_PLAIN_SIGHT = 6
"""How many fields a form shows before it tucks the rest away."""


class Input(Struct, frozen=True):
    label: str
    shape: Literal["text", "switch", "one", "several"]
    flag: str = ""
    help: str = ""
    choices: Sequence[str] = ()
    chosen: Sequence[str] = ()
    required: bool = False
    repeats: bool = False
    negation: str = ""


class Form(Struct, frozen=True):
    verb: str
    summary: str
    example: str
    inputs: list[Input]
    rare: list[Input]


def form_for(
    game: AnyGame, table: Table[Any], kind: type[Command], selected: Sequence[str]
) -> Form:
    offered = (it for it in fields_of(kind) if not it.mark.for_scripts)
    own = sorted(offered, key=lambda it: (not it.positional, not it.required))
    needed = [it for it in own if it.positional or it.required]
    usual = [it for name in kind.usual for it in own if it.name == name and it not in needed]
    fields = [*needed, *usual, *(it for it in own if it not in needed + usual)]
    cut = sum(len(it.spellings) for it in needed + usual) if usual else _IN_PLAIN_SIGHT
    fields = [each for it in fields for each in it.spellings]
    shared = [ROLL] * kind.is_step
    subject = next((it for it in fields if it.positional and it.kind.names_creatures), None)
    chosen = _presets(table, fields, subject, selected) | {"join": ["yes"] * bool(table.battle)}
    inputs = [_input(game, table, kind, it, chosen.get(it.name, ())) for it in fields + shared]
    cut = min(cut, len(fields))
    return Form(kind.verb, summary(kind), kind.example, inputs[:cut], inputs[cut:])


def _presets(
    table: Table[Any], fields: list[Field], subject: Field | None, selected: Sequence[str]
) -> dict[str, Sequence[str]]:
    """The selection is the target. Before a target comes the actor; after one, a team-mate."""
    creatures = [it for it in fields if it.positional and it.kind.names_creatures]
    if subject is None or not subject.required:
        return {}
    if len(creatures) == 1:
        return {subject.name: selected}
    if creatures[1].mark.many:
        acting = table.whose_turn()
        targets = [name for name in selected if not acting or name != acting.name]
        return {subject.name: [acting.name] if acting else [], creatures[1].name: targets}
    first = named(table, selected[0]) if selected else None
    team = [it for it in table if first and it.owner and it.owner in (first.owner, first.id)]
    ready = [it.name for it in team if it.up and not it.boxed and not table.in_battle(it)]
    fielded = [it.name for it in team if table.in_battle(it)]
    if first and first.owner and not table.in_battle(first):
        return {subject.name: fielded, creatures[1].name: selected}
    return {
        subject.name: selected if first and first.owner else fielded or selected,
        creatures[1].name: ready,
    }


def _input(
    game: AnyGame, table: Table[Any], kind: type[Command], field: Field, chosen: Sequence[str]
) -> Input:
    label = field.word.replace("-", " ")
    flag = "" if field.positional else field.label
    required = field.required and not (isinstance(field.mark, Arg) and field.mark.unless)
    choices = list(kind.suggest(game, field, []))
    shape: Literal["text", "switch", "one", "several"] = "text"
    if field.kind is SWITCH:
        shape = "switch"
    elif field.kind.names_creatures:
        shape = "several" if field.mark.many else "one"
        wants_boxed = not field.positional or not field.mark.many
        creatures = sorted(
            (it for it in table if kind.could_name(table, field, it)), key=lambda it: it.boxed
        )
        choices = [it.name for it in creatures if wants_boxed or not it.boxed or it.name in chosen]
        choices += GROUPS * isinstance(field.kind, Who)
    elif isinstance(field.kind, Choice):
        shape = "one"
    typed = field.kind.placeholder if shape == "text" and len(field.kind.placeholder) > 9 else ""
    return Input(
        label,
        shape,
        flag,
        " ".join(filter(None, [field.mark.help, typed])),
        choices,
        chosen
        if shape == "several"
        else [it for it in chosen if shape != "one" or it in choices][:1],
        required,
        field.mark.many and shape == "text",
        field.negation or "",
    )
