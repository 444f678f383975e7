"""Turning declarations, from flags or from TOML, into definitions."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.effects import keys
from scarbook.effects.clauses import Clauses
from scarbook.effects.keys import Fields, Reader, at_place
from scarbook.effects.occasions import TURN_MOMENTS
from scarbook.effects.vocabulary import Vocabulary
from scarbook.effects.words import A_STATISTIC, nearest_of, own_name, read_signed, read_stat
from scarbook.engine.definitions import (
    Change,
    Condition,
    Definition,
    Save,
    Sort,
    Trigger,
    adding,
    any_step,
)
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.language.kinds import Number
from scarbook.language.words import join
from scarbook.wording import listed

_SORTS: dict[str, Sort] = {
    "status": "status",
    "statuses": "status",
    "trait": "trait",
    "traits": "trait",
    "item": "item",
    "items": "item",
    "weather": "weather",
    "move": "move",
    "moves": "move",
    "ability": "move",
    "abilities": "move",
    "keyword": "keyword",
    "keywords": "keyword",
}
_CLAUSES = ("trigger", "offer", "change", "forbid")
_OF_ALL = (*_CLAUSES, "also", "page", "aside", "left-to-the-gm")
_OF_TRAITS = (
    *(*_OF_ALL, *TURN_MOMENTS, "modify", "properties"),
    *("shared", "helps", "replaces", "noun", "rule", "goes-with"),
)
_KEYS: dict[Sort, tuple[str, ...]] = {
    "status": (*_OF_TRAITS, "persistent", "lasts", "charges", "stacks", "mark", "reads-as"),
    "trait": _OF_TRAITS,
    "item": (*_OF_ALL, *TURN_MOMENTS, "does", "properties"),
    "weather": (*_OF_ALL, *TURN_MOMENTS, "immune", "boosts", "noun"),
    "move": _OF_ALL,
    "keyword": (*_OF_ALL, "properties"),
}
_ONLY_OF = {
    **dict.fromkeys(("save", "ended-by"), ("status",)),
    "role": ("trait", "move"),
    "gives": ("trait",),
    **dict.fromkeys(("kinds", "brings"), ("status", "trait", "item")),
    "needs": ("status",),
    "pick": ("trait", "item", "move"),
}
"""A game's own keys are for statuses and traits alike, apart from these."""
_D20 = Number(1, 20)


class Declaration(Struct, frozen=True):
    """A definition as it was written."""

    sort: Sort
    name: str
    fields: Fields
    source: str = ""
    """The name of the text that it stands in; empty if it was given by flags."""
    like: str = ""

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


def read_definitions(
    declarations: Iterable[Declaration], vocabulary: Vocabulary
) -> list[Definition]:
    definitions, faults = [], []
    for declaration in declarations:
        try:
            definitions.append(_definition(declaration, vocabulary))
        except NotUnderstood as error:
            faults.append(str(error))
    if faults:
        raise NotUnderstood(*faults[:20])
    return definitions


def package_text(package: str, file: str) -> str:
    from pkgutil import get_data  # Only a table with effects pays for it.

    return (get_data(package, file) or b"").decode()


def _name(value: Any) -> str:
    return own_name(keys.text(value))


def _lasts(value: Any) -> int | str:
    if isinstance(value, str) and key(value) in ("thisturn", "nextturn"):
        return f"{key(value)[:4]} turn"
    return int(
        Number(0, limits.ROUNDS).checked(value, 'Unless it is "this turn" or "next turn", it')
    )


def _between(lowest: int, highest: int) -> Reader:
    return lambda value: Number(lowest, highest).checked(value, "It")


def _numbers_by(read_name: Callable[[str], str], number: Number) -> Reader:
    def read(value: Any) -> tuple[tuple[str, int], ...]:
        if not isinstance(value, dict):
            raise NotUnderstood("It takes names with numbers, such as { fire = 11 }.")
        return tuple((read_name(name), number.checked(it, name)) for name, it in value.items())

    return read


def _signed(known: Sequence[str], what: str, change: Callable[[str, int], Change]) -> Reader:
    return keys.phrases(lambda text: change(*read_signed(text, known, what)))


def _gained_or_lost(text: str, a_type: Reader) -> str:
    if text[0] not in "+-":
        raise NotUnderstood('Write it like "+water" or "-flying".')
    return text[0] + str(a_type(text[1:]))


def _save(fields: Any, steps: Reader, a_type: Reader) -> Save:
    readers = {
        "at": keys.one_of(("turn_start", "turn_end"), "a time for a save"),
        "needs": keys.several(_between(1, 20)),
        "needs-by-type": _numbers_by(a_type, _D20),
        "in-weather": _numbers_by(_name, Number(-20, 20)),
        "lets-it-act": keys.switch,
        "unless": _name,
        "mishap-on": _between(1, 20),
        "mishap": steps,
    }
    values = keys.read_keys(fields, readers) if isinstance(fields, dict) else {}
    if not (values.get("at") and values.get("needs")):
        raise NotUnderstood('Write a save like { at = "turn-end", needs = 16 }.')
    if bool(values.get("mishap")) != ("mishap_on" in values):
        raise NotUnderstood("`mishap` and `mishap-on` go together.")
    return Save(**values)


def _readers(vocabulary: Vocabulary, clauses: Clauses) -> dict[str, Reader]:
    """`modify`, `stages`, `boosts` and the moments are short ways to write changes and triggers."""
    steps = keys.phrases(clauses.step)
    a_type = keys.one_of(vocabulary.types, "a type or an element of this game")
    return {
        "trigger": keys.several(lambda it: clauses.trigger(it, is_offer=False)),
        "offer": keys.several(lambda it: clauses.trigger(it, is_offer=True)),
        "change": clauses.changes,
        "forbid": keys.several(clauses.ban),
        **dict.fromkeys((*TURN_MOMENTS, "does"), steps),
        "modify": _signed(vocabulary.stats, A_STATISTIC, adding),
        "stages": _signed(
            vocabulary.staged, "a stat with stages", lambda stat, by: adding(f"{stat}-stage", by)
        ),
        "boosts": _signed(
            vocabulary.types,
            "a type",
            lambda of, by: adding("damage", by, Condition("move", (of,))),
        ),
        **dict.fromkeys(("replaces", "needs", "rule"), _name),
        **dict.fromkeys(("persistent", "shared", "helps", "mark"), keys.switch),
        **dict.fromkeys(("noun", "reads-as", "aside", "left-to-the-gm"), keys.text),
        "page": lambda it: keys.text(str(it) if type(it) is int else it),
        **dict.fromkeys(("immune", "ended-by"), keys.several(a_type)),
        **dict.fromkeys(("capture", "ap", "weight"), _between(-100, 100)),
        **dict.fromkeys(("charges", "stacks"), _between(1, 100)),
        **dict.fromkeys(("also", "gives", "goes-with", "brings"), keys.several(_name)),
        **dict.fromkeys(("element", "counts-as"), a_type),
        "role": keys.one_of(vocabulary.roles, "a role"),
        "halves": keys.several(lambda it: read_stat(keys.text(it), vocabulary)),
        "properties": keys.several(
            lambda it: str(keys.one_of(vocabulary.properties, "a property")(it))
        ),
        "kinds": keys.several(keys.one_of(vocabulary.kinds, "a kind")),
        "pick": keys.one_of(vocabulary.picks, "something that can be picked"),
        "types": keys.phrases(lambda it: _gained_or_lost(it, a_type)),
        "lasts": _lasts,
        "save": lambda it: _save(it, steps, a_type),
    }


def _flags(fields: Fields) -> str:
    """The keys of a move that are flags of `learn`, which reads them."""
    words = []
    for name, value in fields.items():
        for each in value if isinstance(value, list) else [value]:
            flag = f"--{name.lower().replace('_', '-')}"
            words += [flag] if each is True else [] if each is False else [flag, str(each)]
    return join(words)


def _keys_of(it: Declaration, vocabulary: Vocabulary) -> tuple[str, ...]:
    lacks = {
        "weather in battle": it.sort == "weather" and not vocabulary.has_weather,
        "moves": it.sort in ("move", "keyword") and "move" not in vocabulary.hits,
    }
    if lacking := next((what for what, is_so in lacks.items() if is_so), None):
        raise NotUnderstood(f"{it.place()}: This game has no {lacking}.")
    own = (key for key in vocabulary.own_keys if it.sort in _ONLY_OF.get(key, ("status", "trait")))
    return (*_KEYS[it.sort], *own)


def _definition(it: Declaration, vocabulary: Vocabulary) -> Definition:
    from scarbook.effects.describing import described

    allowed, fields, flags = _keys_of(it, vocabulary), it.fields, ""
    if it.sort == "move":
        fields = {name: value for name, value in fields.items() if key(name) in map(key, allowed)}
        flags = _flags({name: value for name, value in it.fields.items() if name not in fields})
    readers = _readers(
        vocabulary, Clauses(vocabulary, it.sort, bool({"stacks", "save"} & set(map(key, fields))))
    )
    values = keys.read_keys(fields, {name: readers[name] for name in allowed}, it.place)
    timed = ((moment, values.pop(moment.replace("-", "_"), ())) for moment in TURN_MOMENTS)
    triggers = [Trigger(when=moment, does=steps) for moment, steps in timed if steps]
    changes = [values.pop(name, ()) for name in ("stages", "modify", "boosts", "change")]
    with at_place(it.place()):
        definition = Definition(
            sort=it.sort,
            name=_name(it.name),
            flags=flags,
            triggers=(*triggers, *values.pop("trigger", ()), *values.pop("offer", ())),
            changes=tuple(change for each in changes for change in each),
            bans=values.pop("forbid", ()),
            is_shared=values.pop("shared", False),
            is_mark=values.pop("mark", False),
            like=it.like,
            **values,
        )
        if fault := _fault_of(definition, vocabulary):
            raise NotUnderstood(fault)
    return structs.replace(definition, about=described(definition, vocabulary))


def _fault_of(it: Definition, vocabulary: Vocabulary) -> str:
    on_itself = [
        step
        for each in it.triggers
        if each.to == "self" and each.when not in ("hit", "damaged", "downed")
        for step in each.all_steps
    ] + list(it.save.mishap if it.save else ())
    is_on_sheet = any(vocabulary.numbers[each.number].of == "creature" for each in it.changes)
    of_keywords = vocabulary.keyword_properties
    misplaced = [each for each in it.properties if (each in of_keywords) != (it.sort == "keyword")]
    faults = {
        'An item needs a step that it does, such as "heal 20".': it.sort == "item"
        and not (it.does or it.is_of("status")),
        f"A {it.sort} cannot have {listed(misplaced)}.": misplaced,
        "It cannot replace itself.": it.replaces == it.name,
        "`revive` would never run: it acts only while its bearer is up.": any_step(
            on_itself, "revive"
        )
        and vocabulary.on_others not in it.properties,
        "`charges` are used up by triggers, and it has none.": it.charges and not it.triggers,
        "It has `charges` or `stacks`, not both.": it.charges and it.stacks,
        "It can change only the numbers of an attack.": is_on_sheet
        and (it.is_shared or it.sort == "weather"),
    }
    return next((fault for fault, is_so in faults.items() if is_so), "")
