"""Small pieces of English that log lines and errors share."""

import re
from collections.abc import Iterable, Mapping

# Controls, line breaks, overrides of the text direction and undecodable bytes.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text with anything that could steer a terminal spelt out."""
    return UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quoted(text: str) -> str:
    """What somebody typed, short enough to repeat in an error."""
    return f'"{text}"' if len(text) <= 70 else f'"{text[:67]}…"'


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def injuries(count: int) -> str:
    return counted(count, "injury", "injuries")


def listed(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def clauses_listed(clauses: Iterable[str], last: str = "and") -> str:
    """With a comma before each joining word, if one of them has such a word of its own."""
    parts = list(clauses)
    is_nested = any(f" {word} " in it for it in parts for word in ("and", "or"))
    return f", {last} ".join(parts) if is_nested else listed(parts, last, most=len(parts))


def plus(number: int) -> str:
    """A term of a sum, with its sign: `+ 2`, `− 1`."""
    return f"{'−' if number < 0 else '+'} {abs(number)}"


def signed(number: int) -> str:
    """`+2`, `−1`."""
    return plus(number).replace(" ", "")


def plain(value: object) -> str:
    """Any stored value, as a person would write it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return ", ".join(map(plain, value)) or "none"
    if isinstance(value, dict):
        return ", ".join(f"{name} {plain(each)}" for name, each in value.items()) or "none"
    return "none" if value is None else str(value)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that this one most likely misspells."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    return next(iter(get_close_matches(word[:100], list(known), n=1, cutoff=cutoff)), None)


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    known = list(known)
    begun = [each for each in known if len(word) > 2 and each.startswith(word)]
    guess = listed(begun, "or", most=4) or nearest(word, known, 0.7)
    return f"Did you mean {guess}?" if guess else otherwise


def those_true(labels: Mapping[str, object]) -> list[str]:
    """The labels whose condition holds."""
    return [label for label, holds in labels.items() if holds]


def as_name(name: str) -> str:
    """Such as King's Shield, from the lower case in which definitions are kept."""
    return re.sub(r"\b[ahm]p\b|(?<![^\s(\[/-])\w", lambda found: found[0].upper(), name)


def title(stat: str) -> str:
    return stat.replace("-", " ").title().replace("Hp", "HP").replace("Mp", "MP")


def as_caption(word: str) -> str:
    """`max-hp` as "Max HP"."""
    words = (it.upper() if it in ("hp", "mp", "ap", "pp", "ac") else it for it in word.split("-"))
    return with_capital(" ".join(words))


def with_capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in it alone."""
    return text[:1].upper() + text[1:]


def with_article(text: str) -> str:
    return f"{'an' if re.match('[aeiou]|x ', text) else 'a'} {text}"


def as_sentence(text: str) -> str:
    return with_capital(text if text.rstrip("”").endswith((".", "!", "?")) else f"{text}.")


class Reason(str):
    """Why something cannot be done, with the few words for it that fit on a button."""

    in_brief: str

    def __new__(cls, in_brief: str, sentence: str) -> "Reason":
        reason = super().__new__(cls, sentence)
        reason.in_brief = in_brief
        return reason
