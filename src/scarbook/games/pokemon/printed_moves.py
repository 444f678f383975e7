"""A move as a sheet or a table prints it, and the flags of `learn` that its cells come to."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct, structs

from scarbook.common import cells
from scarbook.common.commands.moves import Learn
from scarbook.common.move_lines import MoveLine, as_note, move_line, read_line
from scarbook.common.roster import NAME, Row
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES
from scarbook.games.pokemon.commands.flags import TYPE
from scarbook.games.pokemon.moves import STRUGGLE, PokemonMove
from scarbook.games.pokemon.ranges import read_range
from scarbook.games.pokemon.rules.aiming import OWN_TYPE_BONUS
from scarbook.games.pokemon.state import PokemonTable
from scarbook.games.pokemon.vocabulary import PTU_VOCABULARY
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Quoted
from scarbook.wording import as_name, as_sentence, quoted

DISPLACES = {
    "--db": ("--dice",),
    "--dice": ("--db",),
    "--frequency": ("--uses",),
    "--no-frequency": ("--uses",),
    "--no-does": ("--on",),
}
BASE, DICE = "damage base", "dice"
_VARIES = re.compile(r"^(x|\*|\?+|special)$|\bsee\b|^var")
_OFTEN = re.compile(r"(at.?will|eot|every other turn|scene|daily)\s*(?:[x×]?\s*([1-9][0-9]?))?\D*")
_ACTION = re.compile(r"(standard|shift|full|swift|free|extended)\b")
_DAMAGE = re.compile(
    r"(?:(?:db|damagebase)([0-9]{1,3})(?::.*)?|([0-9]+d[0-9]+(?:\+[0-9]+)?|[0-9]+))(?:/[0-9]+)?"
)
_CLASSES = {"special": ["--special"], "physical": ["--no-special"], "status": [], "static": []}


def _type(cell: str) -> list[str]:
    if key(cell) == "typeless":
        return ["--no-type"]
    return [] if cells.is_blank(cell) else ["--type", TYPE.read(cell, "It")]


def _class(cell: str) -> list[str]:
    fitting = [flags for name, flags in _CLASSES.items() if name.startswith(key(cell))]
    if len(fitting) != 1 and not cells.is_blank(cell):
        raise NotUnderstood("It needs Physical, Special or Status.")
    return fitting[0] if len(fitting) == 1 else []


def _ac(cell: str) -> list[str]:
    ac = 0 if cells.is_blank(cell) else cells.whole(0, 100)(cell.removeprefix("ac"))
    return ["--ac", str(ac)] if ac else ["--no-ac"]


def _frequency(cell: str) -> list[str]:
    if found := _OFTEN.fullmatch(cell):
        often = "eot" if found[1].startswith("e") else found[1]
        return ["--frequency", often, *(["--uses", found[2]] if found[2] else ["--no-uses"])]
    if _ACTION.match(cell):
        raise NotUnderstood("That is an action, as a manoeuvre has it, and no frequency.")
    if not cells.is_blank(cell):
        raise NotUnderstood("It needs At-Will, EOT, Scene or Daily.")
    return []


_FIGURES: dict[str, Callable[[str], list[str]]] = {
    "type": _type,
    "class": _class,
    "ac": _ac,
    "frequency": _frequency,
}


class PrintedMove(Struct):
    name: str
    range: str
    effect: str
    figures: list[str] = []
    """The flags for all but its damage. What it is said to lack is written out."""
    base: int = 0
    dice: str = ""
    varying: dict[str, str] = {}
    """By column, a cell such as "See Effect"."""
    unread: dict[str, str] = {}
    """By column, what is wrong with the cell."""

    def line(self, learn: type[Learn], *more: str) -> MoveLine:
        return read_line(learn, DISPLACES, move_line(self.name, [*self.figures, *more]))

    def damage(self, has_damage_bases: bool, bonus: int = 0) -> list[str]:
        """`bonus` is the part of its Damage Base that its user brings."""
        if self.base > bonus and has_damage_bases:
            return ["--db", str(self.base - bonus)]
        dice = self.dice or (self.base and DAMAGE_BASES[self.base - 1])
        return ["--dice", dice] if dice else []

    def words(self, table: PokemonTable) -> list[str]:
        """The flags for what nobody has told Scarbook how to play. Nothing is guessed from it."""
        said = [f"Its {column}: {cell}." for column, cell in self.varying.items()]
        said += [f"Its range has {as_name(it)}." for it in self._keywords_lacking(table)]
        if re.search(r"\bor\b.*\bstrike\b|\bstrike\b.*\bor\b", self.range.lower()):
            said.append("Its range gives a choice, but its strikes are always played.")
        effect = as_sentence(self.effect.strip()) if said and self.effect else self.effect
        text = as_note(" ".join([effect, *said]))
        is_variable = self.varying.keys() & {BASE, DICE} and not (self.base or self.dice)
        flags = ["--keyword", "variable"] if is_variable and table.edition.has_damage_bases else []
        return [*flags, "--left-to-gm", Quoted(text)] if text else flags

    def _keywords_lacking(self, table: PokemonTable) -> list[str]:
        """Those that do something in Pokémon Tabletop United, and that this game does not have."""
        known, own = PTU_VOCABULARY.built_in().of("keyword"), table.built_in().of("keyword")
        found = read_range(self.range, known).keywords
        return [it for it in found if it not in own and not known[it].is_inert]

    def type_bonus(self, types: Sequence[str], move: PokemonMove) -> int:
        return OWN_TYPE_BONUS if move.type in types and self.name != STRUGGLE.name else 0

    def _read_damage(self, column: str, cell: str) -> None:
        if cells.is_blank(cell) or cell == "0":
            return
        found = _DAMAGE.fullmatch(cell.replace(" ", ""))
        if found and found[2] and (column == DICE or "d" in found[2]):
            self.dice = found[2]
        elif found or column == BASE:
            self.base = cells.whole(1, len(DAMAGE_BASES))(found[1] or found[2] if found else cell)
        else:
            raise NotUnderstood("It needs dice, such as 2d6+8.")


def move_name(cell: str) -> str:
    name = cells.text()(cell)
    if not key(name) or " --" in f" {name}":
        raise NotUnderstood(f"{quoted(name)} cannot be the name of a move.")
    return name


def read_printed(row: Row) -> PrintedMove:
    if not key(name := row.get(NAME, "")):
        raise NotUnderstood("The name is missing.")
    name, effect, reach = move_name(name), row.get("effect", ""), as_note(row.get("range", ""))
    move = PrintedMove(
        STRUGGLE.name if key(name) == key(STRUGGLE.name) else name,  # The rules go by the name.
        "" if cells.is_blank(reach) else reach,
        "" if cells.is_blank(effect.strip().rstrip(".")) else effect,
    )
    for column in (it for it in (*_FIGURES, BASE, DICE) if row.get(it, "").strip()):
        cell, caption = in_ascii(as_note(row[column])).lower(), column.replace("ac", "AC")
        try:
            if column != "class" and _VARIES.search(cell):
                move.varying[caption] = row[column]
            elif column in _FIGURES:
                move.figures += _FIGURES[column](cell)
            else:
                move._read_damage(column, cell)
        except NotUnderstood as error:
            move.unread[caption] = f"Its {caption} is {quoted(as_note(row[column]))}. {error}"
    if key(row.get("class", "")) == "status" and (move.base or move.dice):
        move.base, move.dice = 0, ""
        move.unread[BASE] = "It is a Status move, and yet has damage."
    return move


def move_of(command: Learn) -> PokemonMove:
    move = command.move()
    assert isinstance(move, PokemonMove)
    return move


def are_alike(one: Learn, other: Learn) -> bool:
    """Whether their flags come to the same move."""
    first, second = (structs.replace(it.move(), name="", flags="") for it in (one, other))
    return first == second


def takes_no_damage_base(named: Learn | None) -> bool:
    """One of the book's that costs fixed HP. Tables put that number among the Damage Bases."""
    move = named and named.effects_of and move_of(named)
    return bool(move and move.has_class and not move.is_damaging)
