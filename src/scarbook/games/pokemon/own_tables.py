"""What a row of the GM's own tables of moves and species comes to, beside the book."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from typing import TypeVar

from msgspec import json, structs

from scarbook import limits
from scarbook.common import cells
from scarbook.common.commands.creatures import check_spelling
from scarbook.common.commands.moves import in_full
from scarbook.common.own_rows import OwnRow
from scarbook.common.roster import MAX_HP, NAME, OwnTable, Row
from scarbook.effects.keys import at_place
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.commands.flags import TYPE
from scarbook.games.pokemon.printed_moves import (
    BASE,
    DICE,
    are_alike,
    move_name,
    move_of,
    read_printed,
    takes_no_damage_base,
)
from scarbook.games.pokemon.species import BASE_STATS, Species, find_species, species_names
from scarbook.games.pokemon.state import PokemonTable
from scarbook.games.pokemon.type_chart import MOST_TYPES
from scarbook.language.kinds import Quoted
from scarbook.wording import quoted

V = TypeVar("V")

STAT_HEADINGS = {
    "attack": ("atk", "att"),
    "defense": ("def", "defence"),
    "special attack": ("spa", "sp atk", "s atk", "sp attack", "special atk"),
    "special defense": ("sp def", "s def", "sp defense", "sp defence", "special defence"),
    "speed": ("spd", "spe"),
}
_ABILITIES = {
    "basic ability": ("ability", "abilities", "basic abilities", "basic"),
    "advanced ability": ("advanced abilities", "adv ability", "advanced"),
    "high ability": ("high abilities", "high"),
}
_OF_A_MOVE = {
    NAME: ("move", "move name", "attack name"),
    "type": ("move type",),
    "class": ("category", "cat", "damage class", "dtype"),
    BASE: ("db", "dmg base"),
    DICE: ("damage", "dmg", "damage roll", "damage dice", "roll"),
    "ac": ("accuracy check", "accuracy", "acc"),
    "frequency": ("freq",),
    "range": (),
    "effect": ("effects", "description", "text"),
}
_OF_A_SPECIES = {
    NAME: ("species", "pokemon", "species name"),
    "type": ("types", "type 1"),
    "type 2": (),
    "hp": ("hp stat", "base hp"),
    **{stat: (*more, f"base {stat}", f"base {more[0]}") for stat, more in STAT_HEADINGS.items()},
    "weight class": ("wc", "weight"),
    "evolutions": ("evolutions left",),
    **_ABILITIES,
    "moves": ("level up moves", "learnset", "move list"),
}
_HEAVIEST = 9
"""A greater number is a weight, and no class."""
_LEVEL_UP = re.compile(
    r"(?:(?:level|lv)\.? *)?([0-9]{1,3})\b[ :.-]*(.+)|(.+?) *(?: at |@|\() *([0-9]{1,3})\)?", re.I
)


def tables_of(table_type: type[PokemonTable]) -> list[OwnTable]:
    book = table_type()
    of_a_move = [{BASE}, {DICE}, {"ac"}, *({"type", it} for it in ("class", "frequency", "range"))]
    max_hp = {} if book.edition.max_hp_from_level else {MAX_HP: ("max hit points", "hit points")}
    return [
        OwnTable("species", _OF_A_SPECIES | max_hp, [{*STAT_HEADINGS}], partial(species_row, book)),
        OwnTable("moves", _OF_A_MOVE, of_a_move, partial(move_row, book)),
    ]


def move_row(book: PokemonTable, row: Row) -> tuple[OwnRow, bool]:
    """`book` is an empty table, which has nothing of the GM's."""
    it, has_bases = read_printed(row), book.edition.has_damage_bases
    if it.unread:
        raise NotUnderstood(" ".join(it.unread.values()))
    if has_bases and it.dice.isdigit() and not it.base:
        raise NotUnderstood(f"Its damage is {it.dice}. Give dice, or call the column `{BASE}`.")
    named = in_full(book, book.learn, it.name)
    flags = [] if takes_no_damage_base(named) else it.damage(has_bases)
    if it.range and not (named and key(it.range) == key(move_of(named).range)):
        flags += ["--range", Quoted(it.range)]
    if named is None:
        move = it.line(book.learn, *flags, *it.words(book)).command.move()
        if not move.flags:
            raise NotUnderstood("It has no figures and no effect.")
        return OwnRow(it.name, move.flags), False
    command, _ = it.line(book.learn, *flags).over(named)
    return OwnRow(named.name, "" if are_alike(command, named) else command.move().flags), True


def types_in(cell: str) -> list[str]:
    words = re.split(r"[\s,;/&|+]+", cell)
    types = (it for it in words if not cells.is_blank(it) and key(it) != "typeless")
    return list(dict.fromkeys(TYPE.read(it, "It") for it in types))


def _level_up_moves(cell: str) -> Iterator[tuple[int, str]]:
    """`5 Ember` or `Ember at 5`. One with no level is known from the start."""
    for item in cells.items(str)(cell):
        found = _LEVEL_UP.fullmatch(item)
        name = move_name(found[2] or found[3] if found else item)
        yield int(found[1] or found[4]) if found else 1, name


def species_row(book: PokemonTable, row: Row) -> tuple[OwnRow, bool]:
    """An empty cell leaves what the book has."""

    def cell(column: str, read: Callable[[str], V], otherwise: V | None) -> V:
        if not cells.is_blank(text := row.get(column, "")):
            with at_place(f"Its {column} is {quoted(text)}"):
                return read(text)
        if otherwise is None:
            raise NotUnderstood(f"Its {column} is missing.")
        return otherwise

    def abilities(text: str) -> tuple[str, ...]:
        names = cells.items(cells.text())(text.replace("/", ","))
        return tuple(book.catalog().name_for(it) or it.lower() for it in names)

    name = cell(NAME, cells.text(limits.NAME - 5), None)  # There is room for a number.
    check_spelling(name)
    known = find_species(book, name)
    form = known or _form_begun(book, name)
    was = form or Species(name, (), {}, weight_class=3, evolutions=1)
    types = cell("type", types_in, list(was.types[:1]) or None)
    types += cell("type 2", types_in, list[str]())
    if len(set(types)) > MOST_TYPES:
        raise NotUnderstood(f"A creature has at most {MOST_TYPES} types.")
    is_typed = not all(cells.is_blank(row.get(it, "")) for it in ("type", "type 2"))
    needs_hp = book.edition.max_hp_from_level or not cells.is_blank(row.get("hp", ""))
    ranks = zip(_ABILITIES, was.abilities, strict=True)
    species = structs.replace(
        was,
        name=known.name if known else name,
        types=tuple(dict.fromkeys(types)) if is_typed else was.types,
        base={
            it: cell(it.replace("-", " "), cells.whole(0, 1_000), was.base.get(it))
            for it in BASE_STATS
            if it != "hp" or needs_hp
        },
        weight_class=cell("weight class", cells.whole(1, _HEAVIEST), was.weight_class),
        evolutions=cell("evolutions", cells.whole(0, 2), was.evolutions),
        abilities=tuple(cell(column, abilities, had) for column, had in ranks),
        moves=cell(
            "moves", lambda it: tuple(sorted(_level_up_moves(it), key=itemgetter(0))), was.moves
        ),
        max_hp=cell(MAX_HP, cells.whole(1, limits.HP), 0),
    )
    text = "" if species == known else json.encode(species).decode()
    return OwnRow(species.name, text), form is not None


def _form_begun(book: PokemonTable, name: str) -> Species | None:
    """The Fancy sheet cuts the names of forms short, as in Deoxys-N and Thundurus (I)."""
    first, *form = re.split(r"[\s(-]+", name)
    forms = (it for it in species_names(book) if it.startswith(f"{first.title()} ")) if form else ()
    fitting = [it for it in forms if key(it).startswith(key(name))]
    return find_species(book, fitting[0]) if len(fitting) == 1 else None
