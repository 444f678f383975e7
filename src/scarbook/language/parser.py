"""A set of commands, and which of them a line of words asks for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import structs

from scarbook.errors import NotUnderstood
from scarbook.language.arguments import ROLL, check_arguments, read_arguments
from scarbook.language.command import SWITCH, Command, Field, Request, fields_of
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Inner, OneOf, Tail, printable_word
from scarbook.language.words import join, quote, split, with_plain_dashes
from scarbook.wording import did_you_mean, listed, quoted

SHORT_FORMS = {"d": "damage", "h": "heal", "n": "next", "u": "undo"}
# What people try, and the commands that they may be after.
_OTHER_WORDS = {
    ("hit", "hurt", "attack", "dmg"): ("damage", "strike"),
    ("fight", "combat", "initiative"): ("battle start",),
    ("list", "ls", "look"): ("show",),
    ("rest", "sleep"): ("rest", "camp", "inn"),
    ("rename", "edit", "level", "evolve"): ("set",),
    ("poison", "burn", "condition"): ("status",),
    ("delete", "rm"): ("remove",),
    ("swap",): ("switch",),
}
HELP_FLAGS = ("--help", "-h")


class Language:
    def __init__(self, topics: Mapping[str, Iterable[type[Command]]]) -> None:
        self.topics = {topic: tuple(commands) for topic, commands in topics.items()}
        self.commands = {each.verb: each for group in self.topics.values() for each in group}

    def parse(self, line: str | Sequence[str]) -> Request:
        """Read a line, or words that a shell has already split."""
        typed = split(line) if isinstance(line, str) else line
        words = [printable_word(with_plain_dashes(word)) for word in typed]
        if any(type(word) is str and word in HELP_FLAGS for word in words):
            words = ["help", *(word for word in words if word not in HELP_FLAGS)][:3]
        kind, rest = self.pick(words)
        command, rolls, preview = read_arguments(kind, rest)
        return self._whole(Request(command, join([*kind.verb.split(), *rest]), rolls, preview))

    def accept(self, command: Command) -> Request:
        """Check a command that a program has built, as its line would be checked."""
        kind, _ = self.pick(command.verb.split())
        checked = check_arguments(kind, command)
        return self._whole(Request(checked, write(checked)))

    def _whole(self, request: Request) -> Request:
        """With the command inside its command parsed too."""
        for field, given in request.command.given():
            if isinstance(field.kind, Inner):
                many = field.mark.many
                inner = tuple(self._inner(field, text) for text in (given if many else [given]))
                if not isinstance(field.kind, Tail) and any(it.preview for it in inner):
                    raise NotUnderstood(
                        f"Nothing in {field.label} is recorded, so leave out --preview."
                    )
                request = structs.replace(
                    request,
                    command=structs.replace(
                        request.command, **{field.name: inner if many else inner[0]}
                    ),
                    preview=request.preview or any(it.preview for it in inner),
                )
        return request

    def _inner(self, field: Field, text: str) -> Request:
        words = split(text)
        is_quoted_twice = len(words) == 1 and not isinstance(field.kind, Tail)
        return self.parse(words[0] if is_quoted_twice else words)

    def pick(self, words: Sequence[str]) -> tuple[type[Command], Sequence[str]]:
        """The command that these words begin with, and the words after its verb."""
        if not words:
            raise NotUnderstood("Nothing was typed. `help` lists the commands.")
        first = in_ascii(words[0]).lower()
        first = SHORT_FORMS.get(first, first)
        both = " ".join([first, *words[1:2]]).lower()
        for verb, length in ((both, 2), (first, 1)):
            if verb in self.commands and length <= len(words):
                return self.commands[verb], words[length:]
        if seconds := self.second_words(first):
            raise NotUnderstood(f"`{first}` goes on with {listed(seconds, 'or')}.")
        meant = [verb for verb in self.commands if verb.endswith(f" {first}")]
        meant += [verb for tried, verbs in _OTHER_WORDS.items() if first in tried for verb in verbs]
        advice = did_you_mean(first, self.commands, "`help` lists the commands of this game.")
        if meant := [verb for verb in meant if verb in self.commands]:
            example = self.commands[meant[0]].example
            advice = f"Did you mean {listed(meant, 'or')}? For example: {example}"
        if first == "scarbook":
            advice = "Leave it out here."
        raise NotUnderstood(f"{quoted(words[0])} is not a command here. {advice}")

    def second_words(self, first: str) -> list[str]:
        return [verb.split()[1] for verb in self.commands if verb.startswith(f"{first} ")]


def write(command: Command) -> str:
    """The line that reads back as this command."""
    values = {field.name: value for field, value in command.given()}
    fields = sorted(fields_of(type(command)), key=lambda field: not field.positional)
    parts = (_write(field, values[field.name]) for field in fields if field.name in values)
    return " ".join(filter(None, [command.verb, *parts]))


def _write(field: Field, value: Any) -> str:
    if field.kind is SWITCH:
        return field.label if value else field.negation or ""
    values = value if field.mark.many and not isinstance(value, str) else [value]
    if isinstance(field.kind, OneOf):
        return " ".join(
            f"--{word} {quote(field.kind.kinds[word].write(each))}" for word, each in values
        )
    lead = "" if field.positional else f"{field.label} "
    return " ".join(lead + quote(field.kind.write(each)) for each in values)


def given_rolls(request: Request, rolls: Iterable[int]) -> Request:
    """The request with these results of real dice after its own."""
    more = tuple(ROLL.kind.checked(roll, ROLL.label) for roll in rolls)
    if more and not request.command.is_step:
        raise NotUnderstood(f"`{request.command.verb}` makes no roll.")
    return structs.replace(
        request, words=with_rolls(request.words, more), rolls=request.rolls + more
    )


def with_rolls(line: str, rolls: Iterable[int]) -> str:
    return line + "".join(f" --roll {roll}" for roll in rolls)
