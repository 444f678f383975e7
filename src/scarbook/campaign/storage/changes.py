"""What a command changed, as values before and after. Undo restores; it never computes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, json, structs

from scarbook.engine.creatures import Creature, in_order_added
from scarbook.engine.scene import T
from scarbook.engine.table import Table

S = TypeVar("S")


class Change(Struct, array_like=True, frozen=True):
    """A path that ends in a number splices a list there; a creature that is absent is None."""

    path: tuple[str | int, ...]
    before: Any
    after: Any


class Mismatch(Exception):
    """What is stored cannot be read, or does not fit the table, so the file is damaged."""


MISFITS = (LookupError, TypeError, ValueError, AttributeError)
"""What a change raises on the way to a part of the table that is not there."""


def stored(text: str | bytes, shape: type[S]) -> S:
    """Read JSON from the campaign file. A fault in any other text is no damage to that file."""
    try:
        return json.decode(text, type=shape)
    except (DecodeError, UnicodeDecodeError) as error:
        raise Mismatch from error


def _in_full(record: object) -> object:
    """A creature with its defaults written out, so that each field has a path of its own."""
    return structs.asdict(record) if isinstance(record, Creature) else record


def as_document(record: object) -> Any:
    return json.decode(json.encode(_in_full(record)))


def compare(before: Table[Any], after: Table[Any]) -> list[Change]:
    old, new = (as_document(structs.replace(it, creatures={})) for it in (before, after))
    changes = list(_differences((), old, new))
    were, are = before.creatures, after.creatures
    for each in [
        *(it for it, was in were.items() if was != are.get(it)),
        *sorted(are.keys() - were),
    ]:
        old, new = as_document(were.get(each)), as_document(are.get(each))
        changes += _differences(("creatures", str(each)), old, new)
    return changes


def touched(changes: Iterable[Change]) -> tuple[int, ...]:
    """The ids of the creatures that these change."""
    return tuple(sorted({int(it.path[1]) for it in changes if it.path[0] == "creatures"}))


def _differences(path: tuple[str | int, ...], old: Any, new: Any) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for name in old:
            yield from _differences((*path, name), old[name], new[name])
    elif isinstance(old, list) and isinstance(new, list):
        head = _shared(old, new)
        tail = _shared(old[head:][::-1], new[head:][::-1])
        yield Change((*path, head), old[head : len(old) - tail], new[head : len(new) - tail])
    else:
        yield Change(path, old, new)


def _shared(one: Sequence[Any], other: Sequence[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def backwards(changes: Iterable[Change]) -> list[Change]:
    return [Change(change.path, change.after, change.before) for change in changes]


def patched(table: T, changes: Iterable[Change]) -> T:
    """The creatures that no change touches are shared with the table handed in."""
    whole = as_document(structs.replace(table, creatures={}))
    changed = whole["creatures"]
    for change in changes:
        try:
            if change.path[0] == "creatures" and (each := change.path[1]) not in changed:
                changed[each] = as_document(table.creatures.get(int(each)))
            patch(whole, change)
        except MISFITS as error:
            raise Mismatch from error
    whole["creatures"] = {each: it for each, it in changed.items() if it is not None}
    restored: T = stored(json.encode(whole), type(table))
    gone = {int(each) for each, it in changed.items() if it is None}
    creatures = in_order_added((table.creatures | restored.creatures).values())
    restored.creatures = {each.id: each for each in creatures if each.id not in gone}
    return restored


def patch(holder: Any, change: Change) -> None:
    """A record that an older Scarbook wrote lacks the lists and tables that were added since."""
    last = change.path[-1]
    for name, within in pairwise(change.path):
        holder = holder.setdefault(name, [] if isinstance(within, int) else {})
    where = slice(last, last + len(change.before)) if isinstance(last, int) else last
    found = holder[where] if isinstance(last, int) else holder.get(last, change.before)
    if not _agree(found, change.before):
        raise Mismatch
    holder[where] = as_document(change.after)  # A copy, since later changes are made inside it.


def _agree(one: Any, other: Any) -> bool:
    """Equal, but for fields that one lacks: a later Scarbook may add some, with defaults."""
    if isinstance(one, dict) and isinstance(other, dict):
        if one.get("edition") and other.get("edition") and "entry" in one:
            return bool(one["entry"] == other.get("entry"))  # Its book may have been corrected.
        return all(_agree(one[name], other[name]) for name in one.keys() & other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_agree, one, other))
    return bool(one == other)
