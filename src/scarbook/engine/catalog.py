"""Definitions by name. Those of a book are read only when they are asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, get_args

from msgspec import Struct

from scarbook.engine.definitions import Definition, Family, Sort
from scarbook.engine.names import key


class Entry(Struct, frozen=True, gc=False):
    """What is known of a definition before it is read."""

    sort: Sort
    read: Callable[[], Definition]
    has_other_names: bool
    may_offer: bool = True
    edition: int = 0
    """It changes whenever a book's entry is corrected."""


class _Read(dict[str, Any]):
    """Those that have been asked for, which are then found at the speed of a dict."""

    def __init__(self, entries: dict[str, Entry]) -> None:
        self._entries = entries

    def __missing__(self, name: str) -> Definition | None:
        if name in self._entries:
            self[name] = self._entries[name].read()
        return self.get(name)


class Shelf(Mapping[str, Definition]):
    """The definitions of one family."""

    def __init__(self, entries: dict[str, Entry]) -> None:
        self.entries = entries
        self.read = _Read(entries)
        """It gives None for a name that there is not."""

    def __getitem__(self, name: str) -> Definition:
        found: Definition | None = self.read[name]
        if found is None:
            raise KeyError(name)
        return found

    def get(self, name: str, default: Any = None) -> Any:
        return self.read[name] or default

    def __contains__(self, name: object) -> bool:
        return name in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    @cached_property
    def _by_key(self) -> dict[str, str]:
        named = [name for name, it in self.entries.items() if it.has_other_names]
        others = {key(other): name for name in reversed(named) for other in self[name].also}
        return others | {key(name): name for name in reversed(self.entries)}

    def name_for(self, typed: str) -> str | None:
        return typed.lower() if typed.lower() in self.entries else self._by_key.get(key(typed))


class Catalog:
    """Of two definitions with the same name, the later replaces the earlier."""

    def __init__(
        self,
        definitions: Iterable[Definition] = (),
        under: Mapping[Family, dict[str, Entry]] | None = None,
    ) -> None:
        own = [(it, _entry_of(it)) for it in definitions]
        self._shelves = {
            family: Shelf(
                (under or {}).get(family, {})
                | {it.name: entry for it, entry in own if it.is_of(family)}
            )
            for family in get_args(Family)
        }
        self.statuses, self.items = self.of("status"), self.of("item")
        self.read = {family: shelf.read for family, shelf in self._shelves.items()}
        self.offering = lru_cache(maxsize=256)(self._offering)
        self._last: tuple[list[Definition], Catalog] | None = None

    def with_own(self, definitions: Iterable[Definition]) -> "Catalog":
        """A command asks many times over, so the last answer is kept."""
        own, last = list(definitions), self._last
        if last is None or last[0] != own:
            under = {family: it.entries for family, it in self._shelves.items()}
            last = self._last = own, Catalog(own, under)
        return last[1]

    def _offering(self, moves: tuple[str, ...]) -> list[Definition]:
        shelf = self.of("move")
        may_offer = (it for it in moves if it in shelf and shelf.entries[it].may_offer)
        return [shelf[it] for it in may_offer if shelf[it].has_offers]

    def of(self, family: Family) -> Shelf:
        return self._shelves[family]

    def __iter__(self) -> Iterator[Definition]:
        found = (it for shelf in self._shelves.values() for it in shelf.values())
        return iter({(it.family, it.name): it for it in found}.values())

    def name_for(self, typed: str, family: Family = "status") -> str | None:
        """The name that is meant, whatever the case, spaces or punctuation."""
        return self.of(family).name_for(typed)

    def called(self, typed: str, family: Family) -> Definition | None:
        found: Definition | None = self.of(family).get(self.name_for(typed, family) or "")
        return found


def _entry_of(definition: Definition) -> Entry:
    return Entry(definition.sort, lambda: definition, bool(definition.also))
