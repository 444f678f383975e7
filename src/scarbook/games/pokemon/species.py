"""The species of the book and of the GM's own tables, and making a Pokémon of one."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct, json

from scarbook.common.commands.moves import teach
from scarbook.common.own_rows import own_rows
from scarbook.common.roster import ptu_max_hp
from scarbook.engine.names import key
from scarbook.engine.statuses import defined_name
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.games.pokemon.the_book import PTU_BOOK
from scarbook.wording import did_you_mean, quoted

BASE_STATS = ("hp", *STATS)
MOST_MOVES = 6
ABILITIES_FROM = (1, 20, 40)
"""The levels from which it has its basic, its advanced and its high ability."""
_BY_RAISED_STAT = (
    "composed cuddly distracted proud decisive patient",
    "desperate hardy lonely adamant naughty brave",
    "stark bold docile impish lax relaxed",
    "curious modest mild bashful rash quiet",
    "dreamy calm gentle careful quirky sassy",
    "skittish timid hasty jolly naive serious",
)
NATURES = {
    name: (raised, lowered)
    for raised, row in zip(BASE_STATS, _BY_RAISED_STAT, strict=True)
    for lowered, name in zip(BASE_STATS, row.split(), strict=True)
}


class Species(Struct, frozen=True):
    name: str
    types: tuple[str, ...]
    base: dict[str, int]
    weight_class: int
    evolutions: int
    abilities: tuple[tuple[str, ...], ...] = ((), (), ())
    """The basic, the advanced and the high ones."""
    moves: tuple[tuple[int, str], ...] = ()
    """Each with the level at which it is learnt."""
    max_hp: int = 0
    """In a game that does not work them out."""


@cache
def _lines() -> dict[str, str]:
    """By name. Only the one that is wanted is read."""
    lines = PTU_BOOK.text_of("species.csv").splitlines()[1:]
    return {line.partition(",")[0]: line for line in lines}


def species_key(name: str) -> str:
    return key(name.replace("♀", "f").replace("♂", "m"))


def species_names(table: PokemonTable) -> list[str]:
    """The book's, and those of the GM's own tables."""
    book, own = _lines() if table.vocabulary.has_book else {}, own_rows(table).species
    return sorted({*book, *(it.name for it in own.values())}, key=key) if own else list(book)


def _listed(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split(";"))))


def find_species(table: PokemonTable, typed: str) -> Species | None:
    if row := own_rows(table).species.get(species_key(typed)):
        return json.decode(row.text, type=Species)
    return in_the_book(typed) if table.vocabulary.has_book else None


def in_the_book(typed: str) -> Species | None:
    lines, wanted = _lines(), species_key(typed)
    line = lines.get(typed.title()) or next((lines[it] for it in lines if key(it) == wanted), None)
    if line is None:
        return None
    import csv  # Only a species pays for it.

    name, types, *numbers, basic, advanced, high, moves = next(csv.reader([line]))
    *base, weight_class, evolutions = map(int, numbers)
    learnt = (it.partition(" ") for it in _listed(moves))
    return Species(
        name,
        _listed(types),
        dict(zip(BASE_STATS, base, strict=True)),
        weight_class,
        evolutions,
        (_listed(basic), _listed(advanced), _listed(high)),
        tuple((int(level), move) for level, _, move in learnt),
    )


def species_called(table: PokemonTable, typed: str, otherwise: str = "") -> Species:
    if found := find_species(table, typed):
        return found
    names = species_names(table)
    forms = [it for it in names if key(it.split()[0]) == key(typed)]
    advice = did_you_mean(typed.title(), names, "`book creature` lists them.")
    if not names:
        advice = "`book import` gives it your own tables of species."
    if forms:
        advice = f"It has these forms: {', '.join(forms)}."
    raise NotUnderstood(f"The book has no creature {quoted(typed)}. {advice} {otherwise}".strip())


def _with_nature(base: Mapping[str, int], nature: str | None) -> dict[str, int]:
    stats = dict(base)
    if nature and (changed := NATURES[nature])[0] != changed[1]:
        for stat, way in zip(changed, (1, -1), strict=True):
            stats[stat] = stats[stat] and max(1, stats[stat] + way * (1 if stat == "hp" else 2))
    return stats


def spread(base: Mapping[str, int], points: int) -> dict[str, int]:
    """Each point goes to the stat that is furthest behind its share, of those that can take it.

    A stat cannot draw level with one whose base is higher, and one whose base is 0 gets nothing.
    """
    stats = dict(base)

    def can_rise(stat: str) -> bool:
        return all(stats[it] > stats[stat] + 1 for it in base if base[it] > base[stat])

    for _ in range(points):
        able = filter(can_rise, base)
        stats[max(able, key=lambda it: base[it] / (stats[it] - base[it] + 0.5))] += 1
    return stats


def abilities_at(species: Species, level: int) -> list[str]:
    known = zip(species.abilities, ABILITIES_FROM, strict=True)
    return list(dict.fromkeys(each[0] for each, first in known if each and level >= first))


def moves_at(species: Species, level: int) -> list[str]:
    latest_first = dict.fromkeys(name for at, name in reversed(species.moves) if at <= level)
    return list(latest_first)[:MOST_MOVES][::-1]


def shape(
    table: PokemonTable,
    model: Pokemon,
    species: Species,
    level: int,
    nature: str | None,
    more: Sequence[str] = (),
) -> None:
    """Give it all that its species has at that level. It will have `more` traits too."""
    model.species, model.traits = species.name, abilities_at(species, level)
    stats = _with_nature(species.base, nature)
    model.max_hp = species.max_hp
    if table.edition.max_hp_from_level:
        abilities = (table.definition(defined_name(table, it)) for it in (*model.traits, *more))
        if any(Property.DOUBLES_BASE_ATTACK in it.properties for it in abilities):
            stats["attack"] *= 2
        stats = spread(stats, level + 10)
        model.max_hp = ptu_max_hp(level, stats["hp"], trainer=False)
        if not species.base["hp"]:
            model.max_hp, model.traits = 1, [*model.traits, "soulless"]
    stats.pop("hp", None)
    for stat, value in stats.items():
        setattr(model, stat.replace("-", "_"), value)
    model.types, model.evolutions = list(species.types), species.evolutions
    model.weight_class = species.weight_class
    for name in moves_at(species, level):
        teach(table, table.learn, model, PokemonMove(name=name))
