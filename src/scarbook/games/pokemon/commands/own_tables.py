"""Putting rows into the GM's own tables of moves and species, and taking them out again."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Self

from msgspec import json

from scarbook import limits
from scarbook.common.commands.enrol import Rows
from scarbook.common.commands.moves import own_move, stands_for_a_move
from scarbook.common.game import AnyGameScene
from scarbook.common.own_rows import OwnRow, OwnRows, own_rows
from scarbook.common.roster import KIND, NAME, Row
from scarbook.effects.keys import at_place
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood, Refused, TooLarge
from scarbook.games.pokemon import import_events as events
from scarbook.games.pokemon.species import Species, species_key
from scarbook.games.pokemon.state import PokemonTable
from scarbook.language.command import SWITCH, Action, Arg, Flag
from scarbook.language.kinds import Text
from scarbook.wording import did_you_mean, quoted

_KEYS: dict[str, Callable[[str], str]] = {"moves": key, "species": species_key}


class TakeRows(Action, frozen=True):
    """Add moves and species from rows of JSON. This is how `log --script` writes `book import`."""

    verb = "book rows"
    is_only_typed = True
    caption = "Import your own tables"
    example = """book rows '[{"kind": "moves", "name": "Zap", "dice": "2d6+8"}]'"""

    rows: Annotated[Sequence[Row], Arg(Rows())]

    def apply(self, scene: AnyGameScene) -> None:
        from scarbook.common.commands.defining import follow_moves

        table, had = scene.table, own_rows(scene.table)
        if not self.rows or not all(row.get(KIND) in _KEYS for row in self.rows):
            raise NotUnderstood("ROWS needs rows, each with a `kind` that is moves or species.")
        now = OwnRows(
            self._over(scene, "moves", had.moves), self._over(scene, "species", had.species)
        )
        if len(now.moves) + len(now.species) > limits.OWN_ROWS:
            raise TooLarge(f"Your tables can hold at most {limits.OWN_ROWS:,} rows.")
        table.own_rows = now.packed()
        follow_moves(scene, {it for it, _ in had.moves.items() ^ now.moves.items()})
        given = {_KEYS[row[KIND]](row[NAME]) for row in self.rows}
        moves = (it.name for each, it in now.moves.items() if each in given)
        if beaten := [it for it in moves if not own_move(table, it)]:
            scene.emit(events.RowsBeaten(beaten))
        species = (
            json.decode(it.text, type=Species) for k, it in now.species.items() if k in given
        )
        learnt = dict.fromkeys(name for it in species for _, name in it.moves)
        if unknown := [it for it in learnt if not stands_for_a_move(table, it)]:
            scene.emit(events.MovesUnknown(unknown))
        if not table.edition.has_damage_bases and any(map(_has_only_a_base, self.rows)):
            scene.emit(events.BasesBecameDice())

    def _over(self, scene: AnyGameScene, kind: str, had: Mapping[str, OwnRow]) -> dict[str, OwnRow]:
        (sort,) = (it for it in scene.game.roster().own_tables if it.name == kind)
        rows, told = dict(had), events.RowsTaken(kind, [], [], [], [])
        for given in (it for it in self.rows if it[KIND] == kind):
            with at_place(quoted(given.get(NAME, ""))):
                for column in sorted(given.keys() - sort.columns.keys() - {KIND}):
                    raise NotUnderstood(f"A table of {kind} has no column {quoted(column)}.")
                row, is_the_books = sort.read(given)
            (told.same if not row.text else told.altered if is_the_books else told.new).append(
                row.name
            )
            if rows.pop(name := _KEYS[kind](row.name), row) != row:
                told.replaced.append(row.name)
            if row.text:
                rows[name] = row
        if told.new or told.altered or told.same:
            scene.emit(told)
        return dict(sorted(rows.items()))


def _has_only_a_base(row: Row) -> bool:
    return any(map(str.isdigit, row.get("damage base", ""))) and "dice" not in row


class _OwnRowName(Text):
    def offers(self, table: Any) -> Mapping[str, str]:
        rows = own_rows(table)
        return {it.name: "" for it in (*rows.moves.values(), *rows.species.values())}


class ForgetRows(Action, frozen=True):
    """Drop a row of your own tables, or all of them. If the book has the name, that is back."""

    verb = "book forget"
    caption = "Drop from your own tables"
    example = "book forget --all"

    name: Annotated[
        Sequence[str], Arg(_OwnRowName("NAME"), "a move or a species", many=True, caption="Name")
    ] = ()
    all: Annotated[bool, Flag(SWITCH, "every move and species", caption="All of them")] = False

    def as_meant(self, table: PokemonTable) -> Self:
        if bool(self.name) == self.all:
            raise NotUnderstood("Give the name of a move or a species, or else --all.")
        return self

    def apply(self, scene: AnyGameScene) -> None:
        from scarbook.common.commands.defining import follow_moves

        table, had = scene.table, own_rows(scene.table)
        if not (had.moves or had.species):
            raise Refused("You have no tables of your own. `book import` reads them.")
        gone = self._keys(table, had)
        kept_by = [it for it in table if self._keep_as_its_own(table, it, gone)]
        kinds = had.moves, had.species
        table.own_rows = OwnRows(
            *({name: row for name, row in it.items() if name not in gone} for it in kinds)
        ).packed()
        follow_moves(scene, gone & had.moves.keys())
        moves, species = ([row.name for name, row in it.items() if name in gone] for it in kinds)
        scene.emit(events.RowsForgotten(moves, species, kept_by))

    def _keys(self, table: PokemonTable, had: OwnRows) -> set[str]:
        """A name of several words needs no quotes."""
        known = {*had.moves, *had.species}
        if self.all or species_key(whole := " ".join(self.name)) in known:
            return known if self.all else {species_key(whole)}
        for name in (it for it in self.name if species_key(it) not in known):
            names = _OwnRowName("").offers(table)
            advice = did_you_mean(whole.title(), names, "`book imported` lists what they have.")
            raise Refused(f"Your tables have nothing called {quoted(name)}. {advice}")
        return set(map(species_key, self.name))

    def _keep_as_its_own(self, table: PokemonTable, knower: Any, gone: set[str]) -> bool:
        """Or else it would be left with a bare name."""
        moves = [it for it in knower.moves if key(it.name) in gone and not (it.flags or it.entry)]
        for move in moves:
            move.flags = own_rows(table).moves.get(key(move.name), OwnRow("", "")).text
        return any(it.flags for it in moves)
