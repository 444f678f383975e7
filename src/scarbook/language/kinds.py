"""The closed set of values that a command's field can hold, and how each is read from a word."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from scarbook import limits
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.clock import duration
from scarbook.engine.names import TEAM, group_of, is_a_group, key, leader_in
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.amounts import read_amount, read_multiplier
from scarbook.language.durations import Minutes, read_duration, read_time
from scarbook.language.keyboard import in_ascii, wide
from scarbook.language.short_forms import word_meant
from scarbook.wording import UNPRINTABLE, did_you_mean, listed, plain, quoted, title

Renamer = Callable[[str], str]


class Quoted(str):
    """A word that stood in quotes, and so is never a flag, nor part of a longer value."""


class CutName(str):
    """A name whose next word was taken to begin a value, though it could be part of the name."""

    next_word: str


def printable_word(word: str) -> str:
    if found := UNPRINTABLE.search(word):
        undecoded = "\ud800" <= found[0] <= "\udfff"
        what = "is not UTF-8 text" if undecoded else "holds a control character"
        raise NotUnderstood(f"{quoted(word)} {what}.")
    return word


class Kind:
    placeholder = "TEXT"
    suggestions: Sequence[str] = ()
    names_creatures = False
    is_numeric = False
    """Whether its digits and signs are read in any form that a keyboard gives them."""
    takes_the_rest = False
    """Whether, after a single name, all the words that are left are its own."""
    is_closed = False
    """Whether only the words that it offers will do."""
    in_the_book = ""
    """The kind of entry that it names, if the book can say more of what it offers."""
    is_phrase = False
    """Whether what `told` gives makes sense without the caption of its field."""

    def parse(self, word: str, label: str) -> Any:
        """The value that a typed word stands for. `label` names the field in an error."""
        return self.read(in_ascii(word) if self.is_numeric else word, label)

    def read(self, word: str, label: str) -> Any:
        return word

    def is_one_value(self, words: Sequence[str]) -> bool:
        """Whether these words belong together without quotes, as 8h 30m do."""
        return False

    def could_end_a_name(self, word: str) -> bool:
        """For the first of the words of a value, such as the 1 of `Zubat 1 + 8`."""
        return self.takes_the_rest

    def pieces(self, word: str) -> list[str]:
        """For a flag that can be repeated: the values that one word gives."""
        return [word]

    def checked(self, value: Any, label: str) -> Any:
        """A value that a program gave, held to the same limits as a typed word."""
        return self.parse(printable_word(self.write(value)), label)

    def at_table(self, value: Any, table: Any) -> Any:
        """What the value means at this table, if that depends on it."""
        return value

    def offers(self, table: Any) -> Mapping[str, str]:
        """Words to suggest, each with what there is to say of it."""
        return dict.fromkeys(self.suggestions, "")

    def write(self, value: Any) -> str:
        return str(value)

    def told(self, value: Any) -> str:
        """The value as a page shows it."""
        return self.write(value)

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

    def checked(self, value: Any, label: str) -> bool:
        return bool(value)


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


class Inner(Kind):
    """A command inside a command. The parser turns its words into a `Request`."""

    placeholder = "COMMAND"


class Tail(Inner):
    """One that takes the rest of the line."""


def whole_number(low: int, high: int, given: int | None = None) -> str:
    """What is asked for. A limit that no game comes near is left out, unless `given` passes it."""
    has_low, has_high = low > -limits.NUMBER, high < limits.NUMBER
    if given is not None and abs(given) > limits.TALLY:
        return "a shorter number" if not has_high else whole_number(low, high)
    if given is not None:
        has_low, has_high = has_low or given < low, has_high or given > high
    if has_low and has_high:
        return f"a whole number from {low:,} to {high:,}"
    if has_low or has_high:
        return f"a whole number of {f'{low:,} or more' if has_low else f'{high:,} or less'}"
    return "a whole number"


class Number(Kind):
    is_numeric = True

    def __init__(self, low: int = 0, high: int = limits.NUMBER, placeholder: str = "N") -> None:
        self.low, self.high, self.placeholder = low, high, placeholder

    def read(self, word: str, label: str) -> int | str:
        number = int(word) if re.fullmatch(r"[+-]?[0-9]{1,100}", word) else None
        if number is None or not self.low <= number <= self.high:
            wanted = whole_number(self.low, self.high, number)
            raise NotUnderstood(f"{label} takes {wanted}, not {quoted(word)}.")
        return number


class Change(Number):
    """A new value, or a step from the old one: `+4`, and `-4` where values are never negative."""

    def read(self, word: str, label: str) -> int | str:
        is_step = re.fullmatch(r"\+[0-9]{1,9}" if self.low < 0 else r"[+-][0-9]{1,9}", word)
        return word if is_step else super().read(word, label)

    def settled(self, value: int | str, old: int | None, label: str) -> int:
        new = value if isinstance(value, int) else (old or 0) + int(value)
        if not self.low <= new <= self.high:
            wanted = whole_number(self.low, self.high, new)
            raise Refused(f"{label} {value} would give {new}, but it takes {wanted}.")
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
    is_closed = True

    def __init__(
        self, *choices: str, placeholder: str = "", captions: Mapping[str, str] | None = None
    ) -> None:
        self.suggestions, self.captions = choices, captions or {}
        self.placeholder = placeholder or "|".join(choices)

    def told(self, value: Any) -> str:
        word = self.write(value)
        return self.captions.get(word) or title(word)

    def read(self, word: str, label: str) -> Any:
        if (choice := word_meant(word, self.suggestions)) is not None:
            return choice
        raise NotUnderstood(
            f"{label} takes {listed(self.suggestions, 'or')}, not {quoted(word)}. "
            + did_you_mean(word.lower(), self.suggestions)
        )

    def pieces(self, word: str) -> list[str]:
        return [it.strip() for it in re.split("[/,]", word) if it.strip()] or [word]

    def is_one_value(self, words: Sequence[str]) -> bool:
        pieces = self.pieces(" ".join(words))
        return all(key(it) for it in (words[0], words[-1])) and all(
            word_meant(it, self.suggestions) for it in pieces
        )


class ChoiceOrNone(Choice):
    """For an attribute that is empty unless it is one of these."""

    def __init__(self, *choices: str, placeholder: str = "") -> None:
        super().__init__(*choices, "none", placeholder=placeholder)

    def settled(self, value: Any, old: Any, label: str) -> Any:
        return "" if value == "none" else value

    def shown(self, stored: Any) -> str:
        return stored or "none"


class OnOff(Choice):
    def __init__(self) -> None:
        super().__init__("on", "off")

    def read(self, word: str, label: str) -> bool:
        return bool(super().read(word, label) == "on")

    def write(self, value: bool) -> str:
        return "on" if value else "off"


SIDE = Choice(
    "pc", "ally", "foe", captions={"pc": "Player's character", "ally": "Ally", "foe": "Foe"}
)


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
        return (group_of(value) or value) if is_a_group(value) else rename(value)


class Joined(Kind):
    """Several values in one word, such as HEALER:PATIENT."""

    is_phrase = True

    def __init__(
        self, placeholder: str, mark: str, *parts: Kind, links: Sequence[str], least: int = 2
    ) -> None:
        """`links` are the words that stand between the parts on a page, such as "treats"."""
        self.placeholder, self.mark, self.parts, self.least = placeholder, mark, parts, least
        self.links = ("", *links)

    def told(self, value: tuple[Any, ...]) -> str:
        return " ".join(f"{link} {it}" for link, it in zip(self.links, value, strict=False)).strip()

    def read(self, word: str, label: str) -> tuple[Any, ...]:
        pieces = word.split(self.mark)
        if not self.least <= len(pieces) <= len(self.parts) or not all(pieces):
            raise NotUnderstood(f"{label} takes {self.placeholder}, not {quoted(word)}.")
        return tuple(kind.parse(it, label) for kind, it in zip(self.parts, pieces, strict=False))

    def renamed(self, value: tuple[Any, ...], rename: Renamer) -> tuple[Any, ...]:
        return tuple(kind.renamed(it, rename) for kind, it in zip(self.parts, value, strict=False))

    def write(self, value: tuple[Any, ...] | str) -> str:
        return value if isinstance(value, str) else joined(self.mark, map(str, value))

    def at_table(self, value: tuple[Any, ...], table: Any) -> tuple[Any, ...]:
        return tuple(kind.at_table(it, table) for kind, it in zip(self.parts, value, strict=False))


def joined(mark: str, pieces: Iterable[str]) -> str:
    """A mark inside a name is written in its wide form, which names match all the same."""
    return mark.join(piece.replace(mark, wide(mark)) for piece in pieces)


class OneOf(Kind):
    """Several flags that fill one list, so that their order is kept: (flag's word, value)."""

    def __init__(self, **captioned: tuple[Kind, str]) -> None:
        self.kinds = {word: kind for word, (kind, _) in captioned.items()}
        self.captions = {word: caption for word, (_, caption) in captioned.items()}

    def read(self, word: str, label: str) -> tuple[str, Any]:
        return label[2:], self.kinds[label[2:]].parse(word, label)

    def renamed(self, value: tuple[str, Any], rename: Renamer) -> tuple[str, Any]:
        return value[0], self.kinds[value[0]].renamed(value[1], rename)

    def checked(self, value: Any, label: str) -> tuple[str, Any]:
        if not isinstance(value, tuple | list):
            value = next(iter(self.kinds)), value
        flag = Choice(*self.kinds).read(value[0], label)
        return flag, self.kinds[flag].checked(value[1], f"--{flag}")

    def at_table(self, value: tuple[str, Any], table: Any) -> tuple[str, Any]:
        return value[0], self.kinds[value[0]].at_table(value[1], table)


class Quantity(Kind):
    """A game extends `amount` to read its own units."""

    placeholder = "AMOUNT"
    is_numeric = True

    def __init__(self, *, opposite: str = "") -> None:
        self.opposite = opposite

    def amount(self, word: str) -> Amount:
        return read_amount(word)

    def closed_up(self, text: str) -> str:
        """Without the spaces that people put into an amount, as it is then stored."""
        return re.sub(r" ?([+-]) ?| (?=%)", r"\1", " ".join(text.split()))

    def is_one_value(self, words: Sequence[str]) -> bool:
        begins_one = re.fullmatch(r"[0-9d][0-9d+-]*(?<!d)", in_ascii(words[0]).lower())
        text = in_ascii(" ".join(words)).lower()
        is_a_stray = "d" not in text and re.search(r"[0-9] [+-][0-9]", text)  # As in `heal A 2 -5`.
        return bool(begins_one) and not is_a_stray and " " not in self.closed_up(text)

    def could_end_a_name(self, word: str) -> bool:
        return word.isdecimal()

    def read(self, word: str, label: str) -> Amount:
        word = self.closed_up(word)
        if word.startswith(("+", "-")):
            other = self.opposite and not word.startswith("+")
            advice = f"For the opposite, use `{self.opposite}` with" if other else "Write"
            raise NotUnderstood(f"An amount has no sign. {advice} {quoted(word[1:])}.")
        return self.amount(word)

    def in_words(self, amount: Amount, pool: str = "HP") -> str:
        if amount.share and amount.share.over == amount.share.under:
            return f"all of its {'remaining ' * amount.of_current_hp}{pool}"
        if amount.share:
            return (
                f"{amount.share} of {'its remaining HP' if amount.of_current_hp else f'max {pool}'}"
            )
        return f"{amount} {pool}"


class Factor(Kind):
    placeholder = "X"
    is_numeric = True

    def __init__(self, low: str, high: str) -> None:
        self.low, self.high = low, high

    def read(self, word: str, label: str) -> Multiplier:
        factor = read_multiplier(word.strip("xX×") or word)
        if not read_multiplier(self.low) <= factor <= read_multiplier(self.high):
            raise NotUnderstood(f"{label} runs from {self.low} to {self.high}, not {factor}.")
        return factor


class _Time(Kind):
    is_numeric = True

    def is_one_value(self, words: Sequence[str]) -> bool:
        try:
            self.parse(" ".join(words), "")
        except NotUnderstood:
            return False
        return True


class Duration(_Time):
    placeholder = "DURATION"

    def __init__(self, least: int = 0) -> None:
        self.least = least

    def read(self, word: str, label: str) -> Minutes:
        if (minutes := read_duration(word)) < self.least:
            raise NotUnderstood(f"{label} is at least {duration(self.least)}.")
        return Minutes(word, minutes)

    def settled(self, value: Minutes, old: int, label: str) -> int:
        return value.count

    def shown(self, stored: int) -> str:
        return duration(stored)


class TimeOfDay(_Time):
    placeholder = "HH:MM"

    def read(self, word: str, label: str) -> Minutes:
        return Minutes(word, read_time(word))


class Verbatim(Kind):
    """A word that is kept exactly, such as a file's name."""

    def __init__(self, placeholder: str) -> None:
        self.placeholder = placeholder
