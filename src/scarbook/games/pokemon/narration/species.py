"""The book's species, as `book` lists them and as `add` tells of them."""

from collections.abc import Callable, Iterator

from scarbook.common.game import BookEntry
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.definitions import short_name
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.events import CameFromTheBook
from scarbook.games.pokemon.species import Species, in_the_book, names_in_the_book
from scarbook.games.pokemon.state import PokemonTable
from scarbook.wording import counted, listed, title

NARRATION = Narration()


def _all(names: list[str]) -> str:
    return listed(names, most=len(names))


def in_words(it: Species) -> str:
    stats = ", ".join(f"{title(stat)} {value}" for stat, value in it.base.items())
    told = [f"{'/'.join(map(title, it.types))}. Base stats: {stats}."]
    told.append(f"Weight class {it.weight_class}, {counted(it.evolutions, 'evolution')} left.")
    for rank, names in zip(("Basic", "Advanced", "High"), it.abilities, strict=True):
        told += [f"{rank}: {_all([*map(short_name, names)])}."] * bool(names)
    moves = [f"{short_name(name)} at {level}" for level, name in it.moves]
    return " ".join(told + [f"It learns {_all(moves)}."] * bool(moves))


def entries(table: PokemonTable, is_wanted: Callable[[str], bool]) -> Iterator[BookEntry]:
    for it in filter(None, map(in_the_book, filter(is_wanted, names_in_the_book()))):
        yield BookEntry("creature", it.name, in_words(it))


@NARRATION.of
def _came_from_the_book(it: CameFromTheBook, tell: Narrator) -> None:
    one, table = it.creature, tell.table
    stats = ", ".join(f"{title(stat)} {table.stat(one, stat)}" for stat in STATS)
    types = "/".join(map(title, one.types))
    moves = _all([move.name for move in one.moves]) or "no move yet"
    tell.secret("species", f"{it.species}, level {one.level}: {types}, {stats}.", one)
    tell.secret("species", f"It knows {moves}.", one)
    for ability in map(table.definition, one.traits):
        tell.secret("species", f"{short_name(ability.name)}: {ability.about}", one)
