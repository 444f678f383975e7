"""What the GM has made before, as the command that would make it again."""

from collections.abc import Sequence
from itertools import chain

from msgspec import structs

from scarbook.campaign.service import Campaign
from scarbook.common.commands.define import DefineByFlags, DefineText
from scarbook.common.commands.moves import Learn, learn_with_flags
from scarbook.effects.reading import Declaration
from scarbook.engine.creatures import Creature
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import SWITCH, Command, fields_of
from scarbook.web.forms.inputs import Inputs


def names_to_reopen(made: Inputs, selected: Sequence[Creature]) -> list[str]:
    if issubclass(made.kind, Learn):
        return [it.name for it in selected[0].moves] if len(selected) == 1 else []
    if issubclass(made.kind, DefineByFlags):
        return [it.name for it in made.table.defined if it.family == made.kind.family]
    return []


def reopened(campaign: Campaign, made: Inputs, selected: Sequence[Creature], name: str) -> Command:
    if issubclass(made.kind, DefineByFlags):
        return _as_last_written(campaign, made.kind, name)
    learn = learn_with_flags(made.table, made.kind, selected[0].move_called(name))
    return structs.replace(learn, who=(selected[0].name,))


def _as_last_written(campaign: Campaign, kind: type[DefineByFlags], name: str) -> Command:
    """A definition keeps what it does, and only the log keeps how that was said."""
    sorts = ("status", "trait") if kind.family == "status" else (kind.family,)
    for line in reversed(campaign.do("log --script").lines):
        if not line.text.startswith("define "):
            continue
        try:
            command = campaign.language.parse(line.text).command
        except NotUnderstood:
            continue
        if isinstance(command, kind) and key(command.name) == key(name):
            return command
        for it in chain(*command.lines) if isinstance(command, DefineText) else ():
            if it.sort in sorts and key(it.name) == key(name):
                return _by_flags(kind, it) or DefineText([[it]])
    raise Refused(f"The log does not say how {name} was made, so it can only be made anew.")


def _by_flags(kind: type[DefineByFlags], written: Declaration) -> Command | None:
    """None if it says more than the form can, which would then be lost."""
    fields, values = {it.word: it for it in fields_of(kind)}, {}
    for word, value in written.fields.items():
        field, several = fields.get(word), value if isinstance(value, list) else [value]
        sort = bool if field and field.kind is SWITCH else str
        if field is None or not all(isinstance(it, sort) for it in several):
            return None
        values[field.name] = several if field.mark.many else value
    return kind(name=written.name, **values) if written.sort == kind.family else None
