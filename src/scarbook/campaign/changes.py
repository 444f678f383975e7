"""What a command changed, as values before and after. Undo restores; it never computes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct, json

from scarbook.kernel.scene import T

Document = dict[str, Any]


class Change(Struct, array_like=True, frozen=True):
    """A path that ends in a number splices a list there; a creature that is absent is None."""

    path: tuple[str | int, ...]
    before: Any
    after: Any


def document(table: Struct) -> Document:
    decoded: Document = json.decode(json.encode(table))
    return decoded


def compare(before: Struct, after: Struct) -> list[Change]:
    old, new = document(before), document(after)
    were, are = old.pop("creatures"), new.pop("creatures")
    changes = list(_differences((), old, new))
    for each in were | are:
        changes += _differences(("creatures", each), were.get(each), are.get(each))
    return changes


def _differences(path: tuple[str | int, ...], old: Any, new: Any) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        # Encoded, since == does not see the order of a dict's keys.
        if json.encode(old) != json.encode(new):
            for name in old:
                yield from _differences((*path, name), old[name], new[name])
    elif isinstance(old, list) and isinstance(new, list):
        if old != new:
            head = _shared(old, new)
            tail = _shared(old[head:][::-1], new[head:][::-1])
            yield Change((*path, head), old[head : len(old) - tail], new[head : len(new) - tail])
    elif old != new or isinstance(old, dict):
        yield Change(path, old, new)


def _shared(one: Sequence[Any], other: Sequence[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def backwards(changes: Iterable[Change]) -> list[Change]:
    return [Change(change.path, change.after, change.before) for change in changes]


def patched(table: T, changes: Iterable[Change]) -> T:
    whole = document(table)
    for change in changes:
        *parents, last = change.path
        holder: Any = whole
        for name in parents:
            holder = holder[name]
        if isinstance(last, int):
            holder[last : last + len(change.before)] = change.after
        else:
            holder[last] = change.after
    present = (item for item in whole["creatures"].items() if item[1] is not None)
    whole["creatures"] = dict(sorted(present, key=lambda item: int(item[0])))
    restored: T = json.decode(json.encode(whole), type=type(table))
    return restored
