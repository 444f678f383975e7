"""Turning declarations, from flags or from TOML, into definitions. Every fault names its place."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.common.effects.describing import described
from scarbook.common.effects.steps import (
    A_STATISTIC,
    nearest_of,
    own_name,
    read_signed,
    read_stat,
    read_step,
)
from scarbook.common.effects.vocabulary import Vocabulary
from scarbook.engine.definitions import Catalog, Definition, Save, Sort
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.language.kinds import Number, Text, printable_word
from scarbook.wording import quoted

Fields = Mapping[str, Any]
_SORTS: dict[str, Sort] = {
    "status": "status",
    "statuses": "status",
    "trait": "trait",
    "traits": "trait",
    "item": "item",
    "items": "item",
    "weather": "weather",
}
_ITEM_KEYS = ("does", "also", "left-to-the-gm")
_STATUS_KEYS = (
    *("turn-start", "turn-end", "round-end", "modify", "persistent", "properties"),
    *("lasts", "replaces", "also", "noun", "rule", "left-to-the-gm"),
)
_WEATHER_KEYS = ("turn-start", "turn-end", "round-end", "immune", "boosts", "also", "noun")
_OF_ENDING = ("persistent", "lasts", "save", "ended-by")
"""Nothing ends a trait."""
_SAVE_KEYS = (
    "at",
    "needs",
    "needs-by-type",
    "in-weather",
    "lets-it-act",
    "unless",
    "mishap-on",
    "mishap",
)
_D20 = Number(1, 20)


class Declaration(Struct, frozen=True):
    """A definition as it was written."""

    sort: Sort
    name: str
    fields: Fields
    source: str = ""
    """The name of the text that it stands in; empty if it was given by flags."""

    def place(self, written: str = "") -> str:
        """Where one of its keys stands, or else where it does itself."""
        if not self.source:
            return written and f"--{written}"
        return f"{self.source}, [{self.sort}.{self.name[: limits.NAME]}] {written}".strip()


def declarations_in(text: str, source: str) -> list[Declaration]:
    from tomllib import TOMLDecodeError, loads  # Only a table with effects pays for it.

    try:
        document = loads("\n".join(re.split(r"\r\n?", text)))
    except (TOMLDecodeError, RecursionError, ValueError) as error:
        raise NotUnderstood(f"{source} is not TOML that can be read: {error}.") from None
    found = []
    for heading, tables in document.items():
        with at_place(source):
            sort = _SORTS[nearest_of(heading, _SORTS, "a heading")]
            if not isinstance(tables, dict) or not all(
                isinstance(it, dict) for it in tables.values()
            ):
                raise NotUnderstood(
                    f"Each definition needs a heading with its name: [{sort}.NAME]."
                )
        found += [Declaration(sort, name, fields, source) for name, fields in tables.items()]
    return found


@contextmanager
def at_place(place: str) -> Iterator[None]:
    try:
        yield
    except NotUnderstood as error:
        raise NotUnderstood(f"{place}: {error}" if place else str(error)) from None


def read_definitions(
    declarations: Iterable[Declaration], vocabulary: Vocabulary
) -> list[Definition]:
    definitions, faults = [], []
    for declaration in declarations:
        try:
            definitions.append(_Reader(vocabulary).definition(declaration))
        except NotUnderstood as error:
            faults.append(str(error))
    if faults:
        raise NotUnderstood(*faults[:20])
    return definitions


def built_in(package: str, file: str, vocabulary: Vocabulary) -> Callable[[], Catalog]:
    """A game's own definitions, which are read when the first of them is needed."""

    @cache
    def catalog() -> Catalog:
        from pkgutil import get_data

        text = (get_data(package, file) or b"").decode()
        return Catalog(read_definitions(declarations_in(text, file), vocabulary))

    return catalog


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise NotUnderstood("It takes text in quotes.")
    return Text("", limits.NOTE).read(printable_word(" ".join(value.split())), "It")


def _name(value: Any) -> str:
    return own_name(_text(value))


def _switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise NotUnderstood("It takes true or false, without quotes.")
    return value


def _lasts(value: Any) -> int | str:
    if isinstance(value, str) and key(value) == "nextturn":
        return "next turn"
    return int(Number(0, limits.ROUNDS).checked(value, 'Unless it is "next turn", it'))


def _several(read_one: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    """One alone needs no brackets."""

    def read(value: Any) -> tuple[Any, ...]:
        values = value if isinstance(value, list | tuple) else [value]
        if len(values) > limits.STEPS:
            raise NotUnderstood(f"It holds at most {limits.STEPS}.")
        return tuple(map(read_one, values))

    return read


def _numbers_by(read_name: Callable[[str], str], number: Number) -> Callable[[Any], Any]:
    def read(value: Any) -> tuple[tuple[str, int], ...]:
        if not isinstance(value, dict):
            raise NotUnderstood("It takes names with numbers, such as { fire = 11 }.")
        return tuple((read_name(name), number.checked(it, name)) for name, it in value.items())

    return read


def _read_keys(
    fields: Fields,
    keys: Collection[str],
    readers: Mapping[str, Callable[[Any], Any]],
    place: Callable[[str], str],
) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for written, value in fields.items():
        with at_place(place(written)):
            name = nearest_of(written, keys, "a key that it can have")
            if (attribute := name.replace("-", "_")) in values:
                raise NotUnderstood("It is given twice.")
            values[attribute] = readers[name](value)
    return values


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        steps = _several(self._quoting(read_step))
        a_type = partial(
            nearest_of, known=vocabulary.types, what="a type or an element of this game"
        )
        self.readers: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys(("turn-start", "turn-end", "round-end", "does", "mishap"), steps),
            **dict.fromkeys(("replaces", "unless", "rule"), _name),
            **dict.fromkeys(("persistent", "lets-it-act"), _switch),
            **dict.fromkeys(("noun", "left-to-the-gm"), _text),
            "also": _several(_name),
            "modify": self._signed(vocabulary.stats, A_STATISTIC),
            "stages": self._signed(vocabulary.staged, "a stat with stages"),
            "boosts": self._signed(vocabulary.types, "a type"),
            **dict.fromkeys(("immune", "ended-by"), _several(lambda it: a_type(_text(it)))),
            "element": lambda it: a_type(_text(it)),
            "capture": lambda it: Number(-100, 100).checked(it, "It"),
            "needs-by-type": _numbers_by(a_type, _D20),
            "in-weather": _numbers_by(_name, Number(-20, 20)),
            "halves": _several(lambda it: read_stat(_text(it), vocabulary)),
            "properties": _several(
                lambda it: str(nearest_of(_text(it), vocabulary.properties, "a property"))
            ),
            "ap": lambda it: Number(-100, 100).checked(it, "It"),
            "lasts": _lasts,
            "save": self._save,
            "at": lambda it: nearest_of(_text(it), ("turn_start", "turn_end"), "a time for a save"),
            "needs": _several(lambda it: _D20.checked(it, "It")),
            "mishap-on": lambda it: _D20.checked(it, "It"),
        }

    def _quoting(self, read: Callable[[str, Vocabulary], Any]) -> Callable[[Any], Any]:
        def read_one(value: Any) -> Any:
            with at_place(quoted(text := _text(value))):
                return read(text, self.vocabulary)

        return read_one

    def _signed(self, known: Sequence[str], what: str) -> Callable[[Any], Any]:
        return _several(self._quoting(lambda text, _: read_signed(text, known, what)))

    def _save(self, fields: Any) -> Save:
        values = (
            _read_keys(fields, _SAVE_KEYS, self.readers, str) if isinstance(fields, dict) else {}
        )
        if not (values.get("at") and values.get("needs")):
            raise NotUnderstood('Write a save like { at = "turn-end", needs = 16 }.')
        if bool(values.get("mishap")) != ("mishap_on" in values):
            raise NotUnderstood("`mishap` and `mishap-on` go together.")
        return Save(**values)

    def definition(self, it: Declaration) -> Definition:
        if it.sort == "weather" and not self.vocabulary.has_weather:
            raise NotUnderstood(f"{it.place()}: This game has no weather in battle.")
        of_others = {"item": _ITEM_KEYS, "weather": _WEATHER_KEYS}
        keys = of_others.get(it.sort, (*_STATUS_KEYS, *self.vocabulary.own_keys))
        if it.sort == "trait":
            keys = tuple(each for each in keys if each not in _OF_ENDING)
        values = _read_keys(it.fields, keys, self.readers, it.place)
        with at_place(it.place()):
            name = _name(it.name)
            if it.sort == "item" and not values.get("does"):
                raise NotUnderstood('An item needs a step that it does, such as "heal 20".')
            if values.get("replaces") == name:
                raise NotUnderstood("It cannot replace itself.")
            definition = Definition(sort=it.sort, name=name, **values)
            is_for_others = it.sort == "item" or self.vocabulary.on_others in definition.properties
            if definition.has_step("revive") and not is_for_others:
                raise NotUnderstood(
                    "`revive` would never run: it acts only while its bearer is up."
                )
        return structs.replace(definition, about=described(definition, self.vocabulary))
