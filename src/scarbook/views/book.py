"""All that can be looked up: the game's book, and the GM's own definitions and tables."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from scarbook.common.commands.moves import as_in_row, own_move
from scarbook.common.game import AnyGame, BookEntry
from scarbook.common.own_rows import FROM_OWN_TABLES, own_rows
from scarbook.engine.definitions import Family
from scarbook.engine.names import key
from scarbook.engine.table import Table
from scarbook.wording import as_name, as_sentence

_FAMILIES: tuple[Family, ...] = ("move", "status", "item")


class Heading(Struct, frozen=True):
    """What is known of an entry without reading it."""

    kind: str
    name: str
    is_imported: bool = False


def headings(game: AnyGame, table: Table[Any]) -> Iterator[Heading]:
    own = own_rows(table)
    for name in game.creature_names(table):
        yield Heading("creature", name, key(name) in own.species)
    shelves = (table.catalog().of(it).entries.items() for it in _FAMILIES)
    for sort, name in dict.fromkeys((it.sort, name) for each in shelves for name, it in each):
        if not (sort == "move" and own_move(table, name)):
            yield Heading(sort, name)
    for row in own.moves.values():
        if own_move(table, row.name):
            yield Heading("move", row.name, is_imported=True)


def entries(game: AnyGame, table: Table[Any], fits: Callable[[Heading], bool]) -> list[BookEntry]:
    return [it for each in filter(fits, headings(game, table)) for it in under(game, table, each)]


def under(game: AnyGame, table: Table[Any], heading: Heading) -> list[BookEntry]:
    """Two creatures can have one name."""
    from scarbook.common.commands.defining import about_definition, about_move

    kind, name = heading.kind, heading.name
    if kind == "creature":
        return list(game.book_creatures(table, name))
    if kind == "move" and (row := own_move(table, name)):
        move = as_in_row(table.learn, row)
        entry = table.look_up("move", move.entry)
        left = move.left_to_the_gm or (entry.left_to_the_gm if entry else "")
        about = f"{about_move(game, table, move)} {FROM_OWN_TABLES}"
    else:
        shelves = (table.catalog().of(it) for it in _FAMILIES)
        it = next(
            each[name] for each in shelves if name in each and each.entries[name].sort == kind
        )
        name, about, left = as_name(name), about_definition(game, table, it), it.left_to_the_gm
    return [BookEntry(kind, name, about, as_sentence(left) if left else None)]
