"""Forms made from the commands' own declarations, so that a pointer can do all that words can."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from scarbook.common.game import AnyGame
from scarbook.common.panels import Word
from scarbook.engine.creatures import Creature
from scarbook.engine.names import GROUPS
from scarbook.engine.table import Table
from scarbook.language.arguments import ROLL
from scarbook.language.command import SWITCH, Command, Field, fields_of
from scarbook.language.kinds import Choice, Sentence, Verbatim, Who
from scarbook.language.usage import summary
from scarbook.web.lineup import sides_of_a_switch

_IN_PLAIN_SIGHT = 6
"""How many fields a form shows before it tucks the rest away."""


class Input(Struct, frozen=True):
    label: str
    shape: Literal["text", "switch", "one", "several"]
    flag: str = ""
    help: str = ""
    choices: Mapping[str, Word] = {}
    """By what they are called."""
    chosen: Sequence[Word] = ()
    required: bool = False
    repeats: bool = False
    negation: str = ""
    is_sentence: bool = False
    about: Mapping[str, str] = {}
    """A line on each of the choices, if they have one."""


def by_label(words: Iterable[str]) -> dict[str, Word]:
    return {word: word for word in words}


class Form(Struct, frozen=True):
    verb: str
    summary: str
    example: str
    inputs: list[Input]
    rare: list[Input]


def form_for(
    game: AnyGame,
    table: Table[Any],
    kind: type[Command],
    selected: Sequence[Creature],
    begun: Mapping[str, Word],
) -> Form:
    """`begun` has, by field, what was already typed or picked on the screen."""
    offered = (
        it
        for it in fields_of(kind)
        if not it.mark.for_scripts and not isinstance(it.kind, Verbatim)
    )
    own = sorted(offered, key=lambda it: (not it.positional, not it.required))
    needed = [it for it in own if it.positional or it.required]
    usual = [it for name in kind.usual for it in own if it.name == name and it not in needed]
    fields = [*needed, *usual, *(it for it in own if it not in needed + usual)]
    cut = sum(len(it.spellings) for it in needed + usual) if usual else _IN_PLAIN_SIGHT
    fields = [each for it in fields for each in it.spellings]
    shared = [ROLL] if kind.is_step else []
    subject = next((it for it in fields if it.positional and it.kind.names_creatures), None)
    chosen: dict[str, Sequence[Word]] = {"join": (["yes"] if table.battle else [])}
    for name, creatures in _presets(game, table, fields, subject, selected).items():
        chosen[name] = [each.id for each in creatures]
    chosen |= {name: [word] for name, word in begun.items()}
    earlier = (
        [table.creatures[it].name for it in chosen.get(subject.name, ())[:1] if isinstance(it, int)]
        if subject
        else []
    )
    inputs = [
        _input(game, table, kind, it, chosen.get(it.name, ()), earlier) for it in fields + shared
    ]
    cut = min(cut, len(fields))
    return Form(kind.verb, summary(kind), kind.example, inputs[:cut], inputs[cut:])


def _presets(
    game: AnyGame,
    table: Table[Any],
    fields: list[Field],
    subject: Field | None,
    selected: Sequence[Creature],
) -> dict[str, Sequence[Creature]]:
    """The selection is the target. Before a target comes the actor; after one, a team-mate."""
    creatures = [it for it in fields if it.positional and it.kind.names_creatures]
    if subject is None or not subject.required:
        return {}
    if len(creatures) == 1:
        return {subject.name: selected}
    if creatures[1].mark.many:
        acting = table.whose_turn()
        if acting is None and not creatures[1].required:
            return {subject.name: selected}
        targets = [each for each in selected if each is not acting]
        return {subject.name: [acting] if acting else [], creatures[1].name: targets}
    if not selected:
        return {}
    first = selected[0]
    team = table.team(table.owner_of(first) or first)
    fielded, ready = sides_of_a_switch(game, table, sorted(team, key=lambda it: it is not first))
    return {subject.name: fielded or selected, creatures[1].name: ready}


def _input(
    game: AnyGame,
    table: Table[Any],
    kind: type[Command],
    field: Field,
    chosen: Sequence[Word],
    earlier: Sequence[str],
) -> Input:
    label = field.word.replace("-", " ")
    flag = "" if field.positional else field.label
    required = field.required and not (field.mark.unless)
    offers = kind.suggest(game, table, field, earlier)
    choices = by_label(offers)
    shape: Literal["text", "switch", "one", "several"] = "text"
    if field.kind is SWITCH:
        shape = "switch"
    elif field.kind.names_creatures:
        shape = "several" if field.mark.many else "one"
        wants_boxed = not field.positional or not field.mark.many
        creatures = sorted(
            (it for it in table if kind.could_name(table, field, it)), key=lambda it: it.boxed
        )
        choices = {
            it.name: it.id for it in creatures if wants_boxed or not it.boxed or it.id in chosen
        }
        choices |= by_label(GROUPS if isinstance(field.kind, Who) else ())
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
        else [it for it in chosen if shape != "one" or it in choices.values()][:1],
        required,
        field.mark.many and shape == "text",
        field.negation or "",
        isinstance(field.kind, Sentence),
        offers if field.positional and any(offers.values()) else {},
    )
