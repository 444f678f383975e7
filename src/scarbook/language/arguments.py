"""Filling a command's fields from the words after its verb."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice, takewhile
from typing import Any

from scarbook import limits
from scarbook.errors import NotUnderstood
from scarbook.language.command import SWITCH, Command, Field, Flag, fields_of
from scarbook.language.kinds import CutName, Kind, Number, OneOf, Quoted, Sentence, Tail
from scarbook.language.short_forms import word_meant
from scarbook.language.usage import usage
from scarbook.language.words import is_flag, join
from scarbook.wording import did_you_mean, quoted

_MOST_WORDS = 15
"""In one value, such as 2 days 3 hours and 30 minutes, or 2d6 + 1d8 + 8."""
_MOST_FACES = limits.DICE * limits.SIDES
ROLL = Field(
    "roll",
    Flag(
        Number(-_MOST_FACES, _MOST_FACES),
        "what real dice showed, once for each roll",
        many=True,
    ),
    (),
)
PREVIEW = Field("preview", Flag(SWITCH, "show what it would do, and record nothing"), False)


@cache
def flags_of(kind: type[Command]) -> dict[str, Field]:
    """Those that help and completion offer."""
    return {label: it for label, it in _all_flags(kind).items() if not it.mark.for_scripts}


@cache
def _all_flags(kind: type[Command]) -> dict[str, Field]:
    own = [it for field in fields_of(kind) if not field.positional for it in field.spellings]
    flags = {field.label: field for field in (*own, *([ROLL, PREVIEW] if kind.is_step else []))}
    return flags | {field.negation: field for field in own if field.negation}


@cache
def _fields_by_flag(kind: type[Command]) -> dict[str, Field]:
    """Several flags may fill one field."""
    shared = (field for field in fields_of(kind) if isinstance(field.kind, OneOf))
    return _all_flags(kind) | {it.label: field for field in shared for it in field.spellings}


def read_arguments(
    kind: type[Command], words: Sequence[str]
) -> tuple[Command, tuple[int, ...], bool]:
    """The command, with the rolls given for it and whether it is a preview."""
    values: dict[str, Any] = {}
    positional = _read_flags(kind, deque(words), values)
    try:
        _read_positional(kind, positional, values)
    except NotUnderstood as error:
        bare = [f"--{word}" for word in positional if f"--{word}" in flags_of(kind)]
        raise NotUnderstood(f"{error} Did you mean {bare[0]}?" if bare else str(error)) from None
    for field in fields_of(kind):
        if field.required and field.name not in values:
            raise _missing(kind, field)
    values = {name: tuple(it) if isinstance(it, list) else it for name, it in values.items()}
    rolls, preview = values.pop(ROLL.name, ()), values.pop(PREVIEW.name, False)
    return kind(**values), rolls, preview


def check_arguments(kind: type[Command], built: Command) -> Command:
    """`built` may be of another edition's class, or of the one that the editions share."""
    fields, values = {field.name: field for field in fields_of(kind)}, {}
    for given, value in built.given():
        if (field := fields.get(given.name)) is None:
            raise NotUnderstood(f"`{kind.verb}` has no flag {quoted(given.label)}.")
        if not field.mark.many:
            values[field.name] = field.kind.checked(value, field.label)
        elif several := [value] if isinstance(value, str) else value:
            values[field.name] = tuple(field.kind.checked(it, field.label) for it in several)
    for field in fields.values():
        is_replaced = field.mark.unless in values
        if is_replaced and field.name in values:
            raise NotUnderstood(f"Give {field.label} or --{field.mark.unless}, not both.")
        if _needed(field) and field.name not in values and not is_replaced:
            raise _missing(kind, field)
    return kind(**values)


def _read_flags(kind: type[Command], words: deque[str], values: dict[str, Any]) -> list[str]:
    """Take the flags out of the words, and give what remains."""
    flags = _fields_by_flag(kind)
    args = [field for field in fields_of(kind) if field.positional]
    before_tail = next((n for n, field in enumerate(args) if isinstance(field.kind, Tail)), None)
    positional: list[str] = []
    while words:
        word = words.popleft()
        if is_flag(word):
            label, equals, value = word.partition("=")
            label = label.lower().replace("_", "-")
            if label not in flags and (meant := word_meant(label, [it[2:] for it in flags])):
                label = f"--{meant}"
            if label not in flags:
                advice = _flag_advice(kind, label, flags_of(kind))
                raise NotUnderstood(
                    kind.hints.get(label, f"`{kind.verb}` has no flag {quoted(label)}. {advice}")
                )
            _read_flag(flags[label], label, value if equals else None, words, values)
        elif len(positional) == before_tail:
            # The inner command keeps its flags. It may also come whole, as one quoted word.
            positional.append(f"{word} {join(_without_own_flags(kind, words))}".strip())
        else:
            positional.append(word)
    return positional


def _without_own_flags(kind: type[Command], words: deque[str]) -> list[str]:
    """Take a tail out of the words, and leave the flags that follow it but are not its own."""
    own = {field.label for field in fields_of(kind) if field.mark.many and not field.positional}
    tail, kept = [], []
    while words:
        word = words.popleft()
        if is_flag(word) and word in own and words:
            kept += [word, words.popleft()]
        else:
            tail.append(word)
    words.extend(kept)
    return tail


def _flag_advice(kind: type[Command], label: str, flags: dict[str, Field]) -> str:
    for flag, field in flags.items():
        if label[2:] in field.kind.suggestions:
            return f"Did you mean {flag} {label[2:]}?"
    return did_you_mean(label, flags, f"`help {kind.verb}` lists its flags.")


def _read_flag(
    field: Field, label: str, word: str | None, words: deque[str], values: dict[str, Any]
) -> None:
    if field.kind is SWITCH:
        if word is not None:
            raise NotUnderstood(f"{label} takes no value.")
        given = [label != field.negation]
    else:
        if word is None and (not words or is_flag(words[0])):
            raise NotUnderstood(f"{label} needs a value: {label} {field.kind.placeholder}.")
        own = field.kind.kinds[label[2:]] if isinstance(field.kind, OneOf) else field.kind
        if word is None:
            ahead = list(takewhile(lambda it: not is_flag(it), islice(words, _MOST_WORDS)))
            count = _words_in_value(own, len(ahead), lambda length: ahead[:length])
            word = " ".join([words.popleft() for _ in range(count)])
        pieces = own.pieces(word) if field.mark.many else [word]
        given = [field.kind.parse(str(it), label) for it in pieces]
    if field.mark.many:
        values.setdefault(field.name, []).extend(given)
    elif values.setdefault(field.name, given[0]) != given[0]:
        raise NotUnderstood(f"{field.label} is given twice, with different values.")


def _words_in_value(kind: Kind, most: int, run_of: Callable[[int], Sequence[str]]) -> int:
    """The longest run of words that is one value, such as `1 hour 30 minutes`."""
    for length in range(min(most, _MOST_WORDS), 1, -1):
        words = run_of(length)
        if not any(isinstance(word, Quoted) for word in words) and kind.is_one_value(words):
            return length
    return 1


def _words_in_last(args: Sequence[Field], words: Sequence[str]) -> int:
    last, most = args[-1].kind, len(words) - sum(map(_needed, args[:-1]))
    if last.takes_the_rest and not any(field.mark.many for field in args):
        return 1 if any(isinstance(word, Quoted) for word in words[-most:]) else most
    return _words_in_value(last, most, lambda length: words[-length:])


def _read_positional(kind: type[Command], words: list[str], values: dict[str, Any]) -> None:
    def replaced(field: Field) -> bool:
        return field.mark.unless in values

    args = [field for field in fields_of(kind) if field.positional and not replaced(field)]
    if args and (count := _words_in_last(args, words)) > 1:
        before, first = words[:-count], words[-count]
        if before and not isinstance(before[-1], Quoted) and args[-1].kind.could_end_a_name(first):
            before[-1] = cut = CutName(before[-1])
            cut.next_word = first
        words = [*before, " ".join(words[-count:])]
    spare = len(words) - sum(map(_needed, args))
    if spare < 0:
        raise _missing(kind, [field for field in args if _needed(field)][len(words)])
    rest = deque(words)
    for field in args:
        extra = spare if field.mark.many else min(spare, 1 - _needed(field))
        spare -= extra
        own = [rest.popleft() for _ in range(_needed(field) + extra)]
        kept = Quoted if isinstance(field.kind, Sentence) else CutName
        taken = [field.kind.parse(it if type(it) is kept else str(it), field.label) for it in own]
        if taken:
            values[field.name] = taken if field.mark.many else taken[0]
    if rest:
        raise NotUnderstood(
            f"{quoted(rest[0])} is one word too many for `{usage(kind)}`. "
            "A value needs its flag, and a name with a space needs quotes. "
            f"For example: {kind.example}"
        )


def _needed(field: Field) -> int:
    return int(field.required or (bool(field.mark.unless)))


def _missing(kind: type[Command], field: Field) -> NotUnderstood:
    return NotUnderstood(
        f"{field.label} is missing from `{usage(kind)}`. For example: {kind.example}"
    )
