"""What could be typed next: commands, names, flags and their values."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from scarbook.engine.creatures import Creature
from scarbook.engine.encounters import encounters_of
from scarbook.engine.names import ENCOUNTER, GROUPS, TEAM, key, typed
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood
from scarbook.language.arguments import flags_of
from scarbook.language.command import SWITCH, Command, Field, fields_of
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Joined, Kind, Tail, Who
from scarbook.language.parser import Language
from scarbook.language.usage import summary
from scarbook.language.words import is_flag, quote, split, with_plain_dashes

# The word being typed: an open quote with what follows it, or a run without spaces.
_LAST_WORD = re.compile(r"""(?<!\S)(["“][^"”]*|\S*)$""")


class Suggestion(Struct, frozen=True):
    word: str
    about: str = ""


def complete(
    language: Language, game: Any, table: Table[Any], line: str
) -> tuple[str, list[Suggestion]]:
    """The unfinished last word of a line, and what could replace it."""
    begun = found[0] if (found := _LAST_WORD.search(line)) else ""
    try:
        earlier = list(map(with_plain_dashes, split(line.removesuffix(begun))))
        offered = list(_Completer(language, game, table, in_ascii(begun)).after(earlier))
    except NotUnderstood:
        return begun, []
    return begun, [it for it in dict.fromkeys(offered) if key(it.word).startswith(key(begun))]


class _Completer:
    def __init__(self, language: Language, game: Any, table: Table[Any], begun: str) -> None:
        self.language, self.game, self.table, self.begun = language, game, table, begun

    def after(self, words: Sequence[str]) -> Iterator[Suggestion]:
        commands = self.language.commands
        if not words:
            for verb, kind in commands.items():
                yield Suggestion(verb, summary(kind))
        elif len(words) == 1 and (seconds := self.language.second_words(words[0].lower())):
            for second in seconds:
                yield Suggestion(second, summary(commands[f"{words[0].lower()} {second}"]))
        else:
            yield from self._arguments(*self.language.pick(words))

    def _arguments(self, kind: type[Command], words: Sequence[str]) -> Iterator[Suggestion]:
        flags, args = flags_of(kind), [it for it in fields_of(kind) if it.positional]
        positional: list[str] = []
        awaited: Field | None = None
        for index, word in enumerate(words):
            if awaited:
                awaited = None
            elif is_flag(word):
                awaited = flags[word] if word in flags and flags[word].kind is not SWITCH else None
            elif _is_tail(args, len(positional)):
                yield from self.after(words[index:])
                return
            else:
                positional.append(word)
        if awaited:
            yield from self._values(kind, awaited, positional)
        elif self.begun.startswith("-"):
            yield from (Suggestion(label, field.mark.help) for label, field in flags.items())
        elif _is_tail(args, len(positional)):
            yield from self.after([])
        else:
            several = next((n for n, it in enumerate(args) if it.mark.many), len(args))
            for field in reversed(args[min(several, len(positional)) : len(positional) + 1]):
                yield from self._values(kind, field, positional)

    def _values(self, kind: type[Command], field: Field, before: list[str]) -> Iterator[Suggestion]:
        if isinstance(field.kind, Joined):
            done = self.begun.split(field.kind.mark)[:-1]
            lead = "".join(piece + field.kind.mark for piece in done)
            for part in field.kind.parts[len(done) : len(done) + 1]:
                pieces = [
                    *map(typed, part.offers(self.table)),
                    *(typed(it.word) for it in self._names(part)),
                ]
                yield from (Suggestion(lead + piece) for piece in pieces)
            return
        offers = kind.suggest(self.game, self.table, field, before)
        yield from (Suggestion(quote(word), about) for word, about in offers.items())
        yield from self._names(field.kind, partial(kind.could_name, self.table, field))

    def _names(self, kind: Kind, fits: Callable[[Creature], bool] = bool) -> Iterator[Suggestion]:
        if not kind.names_creatures:
            return
        for creature in sorted(filter(fits, self.table), key=lambda each: each.boxed):
            state = "boxed" if creature.boxed else f"{creature.hp}/{creature.hp_cap}"
            yield Suggestion(quote(creature.name), f"{creature.side}, {state}")
        if isinstance(kind, Who):
            yield from (Suggestion(group, "group") for group in GROUPS)
            yield from (
                Suggestion(ENCOUNTER + typed(it), "group") for it in encounters_of(self.table)
            )
            for owner in filter(None, map(self.table.owner_of, self.table)):
                yield Suggestion(TEAM + typed(owner.name), "group")


def _is_tail(args: Sequence[Field], index: int) -> bool:
    return index < len(args) and isinstance(args[index].kind, Tail)
