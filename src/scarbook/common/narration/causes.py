"""The words for the status, trait or item that something comes from."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from scarbook.common.narration.narrator import Narrator
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Definition, short_name
from scarbook.engine.events import Cause
from scarbook.engine.table import Table


def _defined(table: Table[Any], name: str) -> Definition | None:
    return table.look_up("status", name) or table.look_up("item", name)


def effect_in_words(tell: Narrator, cause: Cause) -> str:
    """A name has its capitals, and a noun such as "poison" has none."""
    return short_name(cause.effect) if _defined(tell.table, cause.effect) else cause.effect


def is_trait_or_item(table: Table[Any], name: str) -> bool:
    """Players see a foe's statuses, but not these."""
    definition = _defined(table, name)
    return definition is not None and definition.sort != "status"


def _is_a_foes_secret(tell: Narrator, cause: Cause) -> bool:
    if cause.is_open or cause.source is None or cause.source.in_party:
        return False
    return is_trait_or_item(tell.table, cause.definition or cause.effect)


def tell_with_cause(
    tell: Narrator,
    cause: Cause,
    form: str,
    line: Callable[[str], str],
    creature: Creature,
    *,
    vaguely: str | bool = False,
    rule: str = "",
) -> None:
    """`line` is given the words for the cause, in a `form` such as " from {}", or else nothing."""
    whole = line(form.format(effect_in_words(tell, cause)) if cause.effect else "")
    told = line("") if _is_a_foes_secret(tell, cause) else whole
    tell.say(rule or cause.rule, told, creature, vaguely=vaguely)
    if told != whole:
        said = tell.lines[-1]
        public = told if said.public is True else said.public
        tell.lines[-1] = structs.replace(said, text=whole, public=public)
