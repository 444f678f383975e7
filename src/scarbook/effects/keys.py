"""Reading the keys and values of a declaration. Every fault names its place."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from scarbook import limits
from scarbook.effects.words import nearest_of
from scarbook.errors import NotUnderstood
from scarbook.language.kinds import Text, printable_word
from scarbook.wording import quoted

Fields = Mapping[str, Any]
Reader = Callable[[Any], Any]


@contextmanager
def at_place(place: str) -> Iterator[None]:
    try:
        yield
    except NotUnderstood as error:
        raise NotUnderstood(f"{place}: {error}" if place else str(error)) from None


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise NotUnderstood("It takes text in quotes.")
    return Text("", limits.NOTE).read(printable_word(" ".join(value.split())), "It")


def switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise NotUnderstood("It takes true or false, without quotes.")
    return value


def several(read_one: Reader) -> Callable[[Any], tuple[Any, ...]]:
    """One alone needs no brackets."""

    def read(value: Any) -> tuple[Any, ...]:
        values = value if isinstance(value, list | tuple) else [value]
        if len(values) > limits.STEPS:
            raise NotUnderstood(f"It holds at most {limits.STEPS}.")
        return tuple(map(read_one, values))

    return read


def phrases(read: Callable[[str], Any]) -> Callable[[Any], tuple[Any, ...]]:
    """Several texts, of which a fault quotes the one that it is in."""

    def read_one(value: Any) -> Any:
        with at_place(quoted(phrase := text(value))):
            return read(phrase)

    return several(read_one)


def one_of(known: Collection[str], what: str) -> Reader:
    return lambda value: nearest_of(text(value), known, what)


def by_key(
    fields: Fields, keys: Collection[str], place: Callable[[str], str] = str
) -> dict[str, tuple[str, Any]]:
    """By each key as it is meant: its place, and its value."""
    found: dict[str, tuple[str, Any]] = {}
    for written, value in fields.items():
        with at_place(place(written)):
            if (name := nearest_of(written, keys, "a key that it can have")) in found:
                raise NotUnderstood("It is given twice.")
            found[name] = place(written), value
    return found


def read_keys(
    fields: Fields, readers: Mapping[str, Reader], place: Callable[[str], str] = str
) -> dict[str, Any]:
    values = {}
    for name, (where, value) in by_key(fields, readers, place).items():
        with at_place(where):
            values[name.replace("-", "_")] = readers[name](value)
    return values


def table(value: Any, example: str) -> Fields:
    if not isinstance(value, dict) or not value:
        raise NotUnderstood(f"Write it like {example}.")
    return value
