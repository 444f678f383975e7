"""The closed set of values that a command's field can hold, and how each is read from a word."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from scarbook import limits
from scarbook.engine.amounts import Amount, read_amount, read_multiplier
from scarbook.engine.clock import duration, read_duration, read_time
from scarbook.engine.names import TEAM, group_of, key, leader_in
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.keyboard import in_ascii, wide
from scarbook.wording import did_you_mean, listed, plain, quoted

Renamer = Callable[[str], str]


class Quoted(str):
    """A word that stood in quotes, and so is never a flag, nor part of a longer value."""


class Kind:
    placeholder = "TEXT"
    suggestions: Sequence[str] = ()
    names_creatures = False
    is_numeric = False
    """Whether its digits and signs are read in any form that a keyboard gives them."""
    may_have_spaces = False
    """Whether several words can make one value, as 8h 30m does."""

    def parse(self, word: str, label: str) -> Any:
        """The value that a typed word stands for. `label` names the field in an error."""
        return self.read(in_ascii(word) if self.is_numeric else word, label)

    def read(self, word: str, label: str) -> Any:
        return word

    def write(self, value: Any) -> str:
        return str(value)

    def renamed(self, value: Any, rename: Renamer) -> Any:
        """The value with every creature's name in it passed through `rename`."""
        return value

    def settled(self, value: Any, old: Any, label: str) -> Any:
        """What to store when the value is applied to something that held `old`."""
        return value

    def shown(self, stored: Any) -> str:
        return plain(stored)


class Switch(Kind):
    """A flag with no value."""

    placeholder = ""


class Text(Kind):
    def __init__(
        self, placeholder: str, most: int = limits.NAME, suggestions: Sequence[str] = ()
    ) -> None:
        self.placeholder, self.most, self.suggestions = placeholder, most, suggestions

    def read(self, word: str, label: str) -> str:
        text = " ".join(word.split())
        if not 0 < len(text) <= self.most:
            raise NotUnderstood(f"{label} takes 1 to {self.most:,} characters.")
        return text


class Sentence(Text):
    """Text that follows names, from which only its quotes set it apart."""

    def read(self, word: str, label: str) -> str:
        text = super().read(word, label)
        return Quoted(text) if isinstance(word, Quoted) else text

    def write(self, value: str) -> str:
        return Quoted(value)


class Tail(Kind):
    """The rest of the line: a command inside a command."""

    placeholder = "COMMAND"


class Number(Kind):
    is_numeric = True

    def __init__(self, low: int = 0, high: int = limits.NUMBER, placeholder: str = "N") -> None:
        self.low, self.high, self.placeholder = low, high, placeholder

    def read(self, word: str, label: str) -> int | str:
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", word) or not self.low <= int(word) <= self.high:
            raise NotUnderstood(
                f"{label} takes a whole number from {self.low:,} to {self.high:,}, "
                f"not {quoted(word)}."
            )
        return int(word)


class Change(Number):
    """A new value, or a step from the old one: `+4`, and `-4` where values are never negative."""

    def read(self, word: str, label: str) -> int | str:
        is_step = re.fullmatch(r"\+[0-9]{1,9}" if self.low < 0 else r"[+-][0-9]{1,9}", word)
        return word if is_step else super().read(word, label)

    def settled(self, value: int | str, old: int | None, label: str) -> int:
        new = value if isinstance(value, int) else (old or 0) + int(value)
        if not self.low <= new <= self.high:
            raise Refused(
                f"{label} {value} would give {new}, but it runs from {self.low:,} to {self.high:,}."
            )
        return new


class Percent(Kind):
    placeholder = "PERCENT"
    is_numeric = True

    def read(self, word: str, label: str) -> float:
        if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,6})?%?", word) or float(word.strip("%")) > 100:
            raise NotUnderstood(f"{label} takes a percentage from 0 to 100, not {quoted(word)}.")
        return float(word.strip("%"))

    def write(self, value: float) -> str:
        return f"{value:.6f}".rstrip("0").rstrip(".")


class Choice(Kind):
    def __init__(self, *choices: str, placeholder: str = "") -> None:
        self.suggestions = choices
        self.placeholder = placeholder or "|".join(choices)

    def read(self, word: str, label: str) -> Any:
        for choice in self.suggestions:
            if key(choice) == key(word):
                return choice
        raise NotUnderstood(
            f"{label} takes {listed(self.suggestions, 'or')}, not {quoted(word)}. "
            + did_you_mean(word.lower(), self.suggestions)
        )


class OnOff(Choice):
    def __init__(self) -> None:
        super().__init__("on", "off")

    def read(self, word: str, label: str) -> bool:
        return bool(super().read(word, label) == "on")

    def write(self, value: bool) -> str:
        return "on" if value else "off"


class Name(Kind):
    """One creature at the table."""

    names_creatures = True

    def __init__(self, placeholder: str = "NAME") -> None:
        self.placeholder = placeholder

    def renamed(self, value: str, rename: Renamer) -> str:
        return rename(value)


class Who(Kind):
    """A creature or a group."""

    placeholder = "WHO"
    names_creatures = True

    def renamed(self, value: str, rename: Renamer) -> str:
        if (trainer := leader_in(value)) is not None:
            return TEAM + rename(trainer)
        return group_of(value) or rename(value)


class Joined(Kind):
    """Several values in one word, such as HEALER:PATIENT."""

    def __init__(self, placeholder: str, mark: str, *parts: Kind, least: int = 2) -> None:
        self.placeholder, self.mark, self.parts, self.least = placeholder, mark, parts, least

    def split(self, word: str, label: str = "") -> list[Any]:
        pieces = word.split(self.mark)
        if not self.least <= len(pieces) <= len(self.parts) or not all(pieces):
            raise NotUnderstood(f"{label} takes {self.placeholder}, not {quoted(word)}.")
        return [kind.parse(piece, label) for kind, piece in zip(self.parts, pieces, strict=False)]

    def read(self, word: str, label: str) -> str:
        self.split(word, label)
        return word

    def renamed(self, value: str, rename: Renamer) -> str:
        parts = zip(self.parts, self.split(value), strict=False)
        return self.join(*(str(kind.renamed(piece, rename)) for kind, piece in parts))

    def join(self, *pieces: str) -> str:
        """A mark inside a name is written in its wide form, which names match all the same."""
        return self.mark.join(piece.replace(self.mark, wide(self.mark)) for piece in pieces)


class OneOf(Kind):
    """Several flags that fill one list, so that their order is kept: (flag's word, value)."""

    def __init__(self, **kinds: Kind) -> None:
        self.kinds = kinds

    def read(self, word: str, label: str) -> tuple[str, Any]:
        return label[2:], self.kinds[label[2:]].parse(word, label)

    def renamed(self, value: tuple[str, Any], rename: Renamer) -> tuple[str, Any]:
        return value[0], self.kinds[value[0]].renamed(value[1], rename)


class Quantity(Kind):
    """A game extends `amount` to read its own units."""

    placeholder = "AMOUNT"
    is_numeric = True

    def __init__(self, *, opposite: str = "") -> None:
        self.opposite = opposite

    def amount(self, word: str) -> Amount:
        return read_amount(word)

    def read(self, word: str, label: str) -> Amount:
        if word.startswith(("+", "-")):
            other = self.opposite and not word.startswith("+")
            advice = f"For the opposite, use `{self.opposite}` with" if other else "Write"
            raise NotUnderstood(f"An amount has no sign. {advice} {quoted(word[1:])}.")
        return self.amount(word)


class Factor(Kind):
    placeholder = "X"
    is_numeric = True

    def __init__(self, low: str, high: str) -> None:
        self.low, self.high = low, high

    def read(self, word: str, label: str) -> str:
        word = word.strip("xX×") or word
        if not read_multiplier(self.low) <= read_multiplier(word) <= read_multiplier(self.high):
            raise NotUnderstood(f"{label} runs from {self.low} to {self.high}, not {word}.")
        return word


class Duration(Kind):
    placeholder = "DURATION"
    is_numeric = may_have_spaces = True

    def __init__(self, least: int = 0) -> None:
        self.least = least

    def read(self, word: str, label: str) -> str:
        if read_duration(word) < self.least:
            raise NotUnderstood(f"{label} is at least {duration(self.least)}.")
        return word

    def settled(self, value: str, old: int, label: str) -> int:
        return read_duration(value)

    def shown(self, stored: int) -> str:
        return duration(stored)


class TimeOfDay(Kind):
    placeholder = "HH:MM"
    is_numeric = may_have_spaces = True

    def read(self, word: str, label: str) -> str:
        read_time(word)
        return word


class Verbatim(Kind):
    """A word that is kept exactly, such as a file's name."""

    def __init__(self, placeholder: str) -> None:
        self.placeholder = placeholder
