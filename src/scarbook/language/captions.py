"""Commands and their flags as a page names them, for somebody who has never typed one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from scarbook.errors import NotUnderstood
from scarbook.language.arguments import flags_of
from scarbook.language.command import SWITCH, Command, Field, fields_of
from scarbook.language.kinds import OneOf
from scarbook.language.parser import Language
from scarbook.wording import listed

_EXAMPLE = re.compile(r" For example: .*", re.DOTALL)
_FLAG = r"(?<![\w-])--[a-z][a-z0-9-]*"
# What somebody typed is repeated in straight quotes, and is left as it is.
_SYNTAX = re.compile(rf'(?<!\w)`(?P<code>[^`]+)`(?!\w)|"[^"]*"|(?P<word>{_FLAG}|\b[A-Z]{{3,}}\b)')
_NOTES = "notes"
"""The rule of the lines that repeat what the GM wrote."""


def in_words(command: Command) -> str:
    """Such as "Treatment: Pika, by Ash, the others rest"."""
    given = sorted(command.given(), key=lambda it: not it[0].positional)
    parts = [told for field, value in given for told in _told(field, value)]
    return f"{command.captioned()}: {', '.join(parts)}" if parts else command.captioned()


def _told(field: Field, value: Any) -> Iterator[str]:
    values = value if field.mark.many else [value]
    if field.mark.for_scripts:
        return
    if isinstance(field.kind, OneOf):
        by_word = {it.word: it for it in field.spellings}
        for word, each in values:
            yield from _told(by_word[word], [each])
    elif field.kind is SWITCH:
        yield _midsentence(field.caption if value else f"Not {_midsentence(field.caption)}")
    else:
        told = listed(map(field.kind.told, values))
        is_clear = (field.positional and not field.mark.joins) or field.kind.is_phrase
        yield told if is_clear else f"{field.mark.joins or _midsentence(field.caption)} {told}"


def _midsentence(caption: str) -> str:
    """The game's own terms, such as Damage Base, keep their capitals."""
    is_a_term = caption[1:2].isupper() or (" " in caption and caption.istitle())
    return caption if is_a_term else caption[0].lower() + caption[1:]


def kind_of(language: Language, line: str) -> type[Command] | None:
    with suppress(NotUnderstood):
        return language.pick(line.split(maxsplit=2)[:2])[0]
    return None


def without_syntax(text: str, language: Language, about: type[Command] | None = None) -> str:
    """An error or some help, with each command, flag and value called as its form calls it."""
    return _recaptioned(_EXAMPLE.sub("", text), language, about, with_values=True)


def line_without_syntax(
    text: str, rule: str | None, language: Language, about: type[Command] | None = None
) -> str:
    """A line of the log. It holds people's own names and texts, so nothing is ever cut from it."""
    return text if rule == _NOTES else _recaptioned(text, language, about, with_values=False)


def without_advice(text: str) -> str:
    """An error without the sentences that tell the GM how to get round it."""
    sentences = re.split(r"(?<=\.) ", text)
    return " ".join(it for it in sentences if not re.search(f"`|{_FLAG}", it)) or text


def _recaptioned(
    text: str, language: Language, about: type[Command] | None, *, with_values: bool
) -> str:
    def replaced(found: re.Match[str]) -> str:
        if found["code"]:
            return f"“{_code_in_words(language, found['code'], about)}”"
        word = found["word"] or ""
        caption = (with_values or word.startswith("--")) and _caption_of(language, word, about)
        return f"“{caption}”" if caption else found[0]

    return _SYNTAX.sub(replaced, text)


def _code_in_words(language: Language, code: str, about: type[Command] | None) -> str:
    if (kind := kind_of(language, code)) is None or not code.startswith(kind.verb):
        return _caption_of(language, code, about) or code
    # With a placeholder in it, it is a command's usage, and not a command.
    if not any(field.label in code.split() for field in fields_of(kind) if field.positional):
        with suppress(NotUnderstood):
            return in_words(language.parse(code).command)
    return kind.captioned()


def _caption_of(language: Language, label: str, about: type[Command] | None) -> str:
    if not label.startswith("--"):
        fields = fields_of(about) if about else ()
        return next((it.caption for it in fields if it.label == label), "")
    for kind in filter(None, [about, language.commands.get("learn"), *language.commands.values()]):
        if field := flags_of(kind).get(label):
            is_denied = label == field.negation
            return f"Not {_midsentence(field.caption)}" if is_denied else field.caption
    return ""
