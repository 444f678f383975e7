"""The book's species, as `book` lists them and as `add` tells of them."""

from scarbook.common.game import BookEntry
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.common.own_rows import FROM_OWN_TABLES, own_rows
from scarbook.engine.definitions import short_name
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.events import CameFromTheBook
from scarbook.games.pokemon.species import Species, species_called, species_key
from scarbook.games.pokemon.state import PokemonTable
from scarbook.wording import counted, listed, title

NARRATION = Narration()


def _all(names: list[str]) -> str:
    return listed(names, most=len(names))


def in_words(it: Species) -> str:
    stats = ", ".join(f"{title(stat)} {value}" for stat, value in it.base.items())
    told = [f"{'/'.join(map(title, it.types))}. Base stats: {stats}."]
    told += [f"Max HP {it.max_hp}."] * bool(it.max_hp)
    told.append(f"Weight class {it.weight_class}, {counted(it.evolutions, 'evolution')} left.")
    for rank, names in zip(("Basic", "Advanced", "High"), it.abilities, strict=True):
        told += [f"{rank}: {_all([*map(short_name, names)])}."] * bool(names)
    moves = [f"{short_name(name)} at {level}" for level, name in it.moves]
    return " ".join(told + [f"It learns {_all(moves)}."] * bool(moves))


def entry(table: PokemonTable, name: str) -> BookEntry:
    it, is_own = species_called(table, name), species_key(name) in own_rows(table).species
    return BookEntry("creature", it.name, " ".join([in_words(it), *[FROM_OWN_TABLES] * is_own]))


@NARRATION.of
def _came_from_the_book(it: CameFromTheBook, tell: Narrator) -> None:
    one, table = it.creature, tell.table
    stats = ", ".join(f"{title(stat)} {table.stat(one, stat)}" for stat in STATS)
    types = "/".join(map(title, one.types))
    moves = _all([move.name for move in one.moves]) or "no move yet"
    rule = "species" if table.edition.max_hp_from_level else "table"
    level = f", level {one.level}" if one.level else ""
    tell.secret(rule, f"{it.species}{level}: {types}, {stats}.", one)
    tell.secret(rule, f"It knows {moves}.", one)
    for ability in map(table.definition, it.abilities):
        tell.secret(rule, f"{short_name(ability.name)}: {ability.about}", one)
