"""A game's book: files of declarations, of which only those that are asked for are ever read.

Every entry has a heading of its own. Two things keep the files short, and are only for books:
`like = "NAME"` starts from the keys of another entry, and a heading with a `<list>` in it stands
for one entry for each word of that list.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import product
from typing import Any, cast

from msgspec import Struct, structs

from scarbook.effects.reading import Declaration, declarations_in, package_text, read_definitions
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.catalog import Catalog, Entry
from scarbook.engine.definitions import Definition, Family, Sort

_HEADING = r'(?m)^\[([a-z]+)\."?(.+?)"?\] *(?:#.*)?$'
_BLANK = r"<([a-z ]+)(?:: ([^>]+))?>"
"""`<grade>` is the word itself. `<grade: 2|5|10>` and `<element: status>` go by its place."""
_OF_A_HELD_ITEM = r"\n(trigger|offer|change|forbid|brings|turn-start|turn-end) = "
_LIKE = r'\nlike = "(.+?)"'
_NOT_INHERITED = ("role", "also")


class Page(Struct, frozen=True, gc=False):
    """Where an entry stands."""

    file: str
    text: str
    chosen: tuple[tuple[str, int], ...] = ()
    """For each list in its heading, the place of its word."""


def _families_of(sort: Sort, page: Page) -> Iterator[Family]:
    """As `Definition.is_of` would say, without reading the entry."""
    if sort != "item" or "\ndoes = " in page.text or "\nlike = " in page.text:
        yield "status" if sort == "trait" else sort
    if sort == "item" and re.search(_OF_A_HELD_ITEM, page.text):
        yield "status"


class Book:
    def __init__(self, package: str, *files: str) -> None:
        """Those of its folder `book` that hold declarations."""
        self._package, self._files = package, files

    def text_of(self, file: str) -> str:
        return package_text(self._package, f"book/{file}")

    @cached_property
    def lists(self) -> Mapping[str, Sequence[str]]:
        from tomllib import loads  # Only a table with effects pays for it.

        return loads(self.text_of("lists.toml"))

    @cached_property
    def pages(self) -> dict[tuple[Sort, str], Page]:
        return dict(self.every_page())

    def every_page(self) -> Iterator[tuple[tuple[Sort, str], Page]]:
        for file in self._files:
            pieces = re.split(_HEADING, self.text_of(file).replace("\r", ""))
            for sort, heading, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
                for name, chosen in self._names_in(heading):
                    yield (cast("Sort", sort), name), Page(file, text, chosen)

    def _names_in(self, heading: str) -> Iterator[tuple[str, tuple[tuple[str, int], ...]]]:
        if "<" not in heading:
            yield heading, ()
            return
        lists = [name for name, _ in re.findall(_BLANK, heading)]
        for places in product(*(range(len(self.lists[it])) for it in lists)):
            chosen = tuple(zip(lists, places, strict=True))
            yield self._filled(heading, dict(chosen)), chosen

    def _filled(self, text: str, chosen: Mapping[str, int]) -> str:
        def word(blank: re.Match[str]) -> str:
            source = blank[2] or blank[1]
            return (self.lists.get(source) or source.split("|"))[chosen[blank[1]]]

        return re.sub(_BLANK, word, text)

    def catalog(self, vocabulary: Vocabulary) -> Catalog:
        from zlib import crc32

        def checksum(page: Page) -> int:
            """Of a move's entry with all that it draws on, so that mending any of that shows."""
            text = self._filled(page.text, dict(page.chosen)) if page.chosen else page.text
            like = re.search(_LIKE, text) if "\nlike = " in text else None
            model = self.pages.get(("move", like[1])) if like else None
            return crc32(text.strip().encode(), checksum(model) if model else 0)

        @cache
        def read(sort: Sort, name: str) -> Definition:
            return read_definitions([self._declaration(sort, name)], vocabulary)[0]

        shelves: dict[Family, dict[str, Entry]] = {}
        for (sort, name), page in self.pages.items():
            edition = checksum(page) if sort == "move" else 0
            may_offer = "\noffer = " in page.text or "\nlike = " in page.text
            entry = Entry(
                sort, partial(read, sort, name), "\nalso = " in page.text, may_offer, edition
            )
            for family in _families_of(sort, page):
                shelves.setdefault(family, {})[name] = entry
        return Catalog(under=shelves)

    def _declaration(self, sort: Sort, name: str) -> Declaration:
        page = self.pages[sort, name]
        text = f'[{sort}."{name}"]{self._filled(page.text, dict(page.chosen))}'
        (own,) = declarations_in(text, page.file)
        fields: dict[str, Any] = dict(own.fields)
        if (like := fields.pop("like", None)) is None:
            return own
        model = self._declaration(sort if (sort, like) in self.pages else "status", like)
        inherited = {key: it for key, it in model.fields.items() if key not in _NOT_INHERITED}
        return structs.replace(own, fields=inherited | fields, like=model.like or like)
