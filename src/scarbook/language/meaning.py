"""Settling what a command's words mean at the table as it stands."""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from scarbook.engine.creatures import C
from scarbook.engine.lookup import Found, advise_quotes, find, named, select
from scarbook.engine.names import is_a_group, key, typed
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import Action, Command, Request
from scarbook.language.kinds import CutName, Renamer, Who
from scarbook.wording import quoted

K = TypeVar("K", bound=Command)
MOST_WORDS_IN_A_NAME = 8
"""Of a move, an item or a status that is typed without quotes."""


def spelt_out(table: Table[C], command: K, in_full: Renamer | None = None) -> K:
    """A command as it was meant, with every name in full."""
    command = command.with_each(lambda _, value: _unless_cut(table, value))
    command = command.with_each(lambda kind, value: kind.at_table(value, table)).as_meant(table)
    for field, value in command.given():
        if isinstance(field.kind, Who) and field.positional:
            _refuse_split_name(table, value)
    return command.renamed(in_full or (lambda name: Found.of(find(table, name))))


def action_of(request: Request) -> Action:
    """For the command of an --if."""
    action = request.command
    if not isinstance(action, Action) or action.reads_only:
        raise NotUnderstood(f"--if takes a command that changes the table, not `{action.verb}`.")
    return action


def could_name(table: Table[C], word: str) -> bool:
    """Whether a word picks somebody out, be it only by the start of a name."""
    try:
        select(table, [word])
    except Refused:
        return False
    return True


def _unless_cut(table: Table[C], value: object) -> object:
    if not isinstance(value, CutName):
        return value
    whole = f"{value} {value.next_word}"
    if not is_a_group(whole) and could_name(table, whole):
        name = find(table, whole).name
        raise Refused(
            f"{quoted(value.next_word)} could end the name {name}, or begin what follows it. "
            f"Put quotes round the words that belong together, or type {typed(name)}."
        )
    return str(value)


def _refuse_split_name(table: Table[C], who: Sequence[str]) -> None:
    """Without its quotes, Mr. Mime could be read as Mr. Mime and Mime Jr."""
    for start, length in product(range(len(who) - 1), (2, 3, 4)):
        words = who[start : start + length]
        whole = named(table, " ".join(words))
        if whole and all(map(key, words)) and not all(named(table, word) for word in words):
            raise Refused(advise_quotes(whole.name))


def refuse_split_label(table: Table[C], who: Sequence[str], label: str) -> None:
    """In `status Pika on fire`, the word "on" is not meant for Onix."""
    last = who[-1]
    if len(who) > 1 and 0 < len(key(last)) < 3 and last.isalpha() and not named(table, last):
        raise Refused(
            f'{quoted(last)} could begin a name, or be part of "{last} {label}". '
            "Put quotes round words that belong together, or type more of the name."
        )
