"""A creature as a row of named cells. The columns are named after the flags of `set`."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.common import cells
from scarbook.common.events import Correction
from scarbook.common.own_rows import OwnRow
from scarbook.engine.creatures import Creature
from scarbook.engine.names import key, spelling
from scarbook.engine.scene import Scene
from scarbook.engine.statuses import defined_name
from scarbook.engine.table import Table
from scarbook.language.command import SWITCH, Command, Field, fields_of
from scarbook.language.kinds import Choice, ChoiceOrNone, Duration, Number
from scarbook.wording import listed, plain, quoted

Value = str | int | bool
NAME, MAX_HP, CURRENT_HP, OWNER = "name", "max hp", "current hp", "owner"
BOXED, MOVES, ENCOUNTER = "boxed", "moves", "encounter"
STATUSES, STAT_BLOCK = "statuses", "stat block"
SHEET_MOVES, HELD_ITEM = "sheet moves", "held item"
KIND = "kind"
"""In a row of the GM's own tables, the name of its `OwnTable`."""
Row = dict[str, str]
FULL = object()
"""In place of the current HP: as many as it can have, once the rest of its row is in."""

_SIDES = {"player": "pc", "party": "pc", "hero": "pc", "enemy": "foe", "monster": "foe"}
_OTHER_NAMES: dict[str, Sequence[str]] = {
    NAME: ("nickname", "character", "character name", "creature", "hero"),
    MAX_HP: ("max", "max hit points", "max health", "total hp"),
    CURRENT_HP: ("current", "current hit points", "current health", "hp left", "hp now"),
    OWNER: ("owned by", "trainer name", "team"),
    "side": ("faction", "allegiance"),
    "notes": ("note",),
}


def ptu_max_hp(level: int, hp_stat: int, *, trainer: bool) -> int:
    return level * (2 if trainer else 1) + 3 * hp_stat + 10


class Column(Struct, frozen=True):
    name: str
    read: Callable[[str], Any]
    """Raises `NotUnderstood` with a sentence about the cell."""
    get: Callable[[Any, Any], Value]
    put: Callable[[Any, Any, Any], None]
    other_names: Sequence[str] = ()
    blank: str | None = None
    """What "none" or "-" is read as; None if it says nothing, as an empty cell does."""
    is_text: bool = False
    """Whether even "none" and "-" are meant as they stand."""
    is_exported: bool = True
    compare: Callable[[Any, Any], Iterable[Correction]] | None = None
    """How a creature has changed, if the two cells are no way to tell it."""

    def changes(self, table: Table[Any], was: Creature, now: Creature) -> Iterable[Correction]:
        old, new = self.get(table, was), self.get(table, now)
        if old == new:
            return ()
        if self.compare:
            return self.compare(was, now)
        if self.blank == "":
            return _list_changes(self.name, *(cells.items(str)(str(it)) for it in (old, new)))
        return [Correction(self.name, plain(old) or "none", plain(new) or "none")]


def _list_changes(what: str, old: Sequence[str], new: Sequence[str]) -> Iterator[Correction]:
    """Only the items that differ."""
    lost, gained = (
        listed((Counter(these) - Counter(those)).elements())
        for these, those in ((old, new), (new, old))
    )
    if lost and gained:
        yield Correction(what, lost, gained)
    elif lost or gained:
        yield Correction(f"{what} now with {gained}" if gained else f"{what} now without {lost}")
    else:
        yield Correction(f"{what} in another order")


def renamed(row: Row, names: Mapping[str, str]) -> Row:
    """With other names for the creatures that it speaks of. `names` goes by their spelling."""
    own = {it: names.get(spelling(row[it]), row[it]) for it in (NAME, OWNER) if it in row}
    in_terms = {STATUSES: cells.with_names(row[STATUSES], names)} if STATUSES in row else {}
    return row | own | in_terms


def stored(
    name: str,
    attribute: str,
    read: Callable[[str], Any],
    other_names: Sequence[str] = (),
    write: Callable[[Any], Value] = lambda value: "" if value is None else value,
) -> Column:
    """A column that is one attribute."""
    return Column(
        name,
        read,
        lambda _, creature: write(getattr(creature, attribute)),
        lambda _, creature, value: setattr(creature, attribute, value),
        other_names,
    )


def stored_text(name: str, attribute: str, most: int = limits.NAME) -> Column:
    """One that `none` empties."""

    def read(cell: str) -> str:
        return cell and cells.text(most)(cells.unquoted(cell))

    return structs.replace(
        stored(name, attribute, read, write=cells.literal),
        blank="",
        compare=lambda *both: [
            Correction(name, *(getattr(it, attribute) or "none" for it in both))
        ],
    )


def _switch(name: str, attribute: str) -> Column:
    return structs.replace(stored(name, attribute, cells.yes_or_no), blank="no")


def _from_flag(field: Field) -> Column:
    name, attribute, kind = field.word.replace("-", " "), field.mark.sets, field.kind
    if kind is SWITCH:
        return _switch(name, attribute)
    if isinstance(kind, Number):
        return stored(name, attribute, cells.whole(kind.low, kind.high))
    if isinstance(kind, Duration):
        return stored(name, attribute, cells.minutes(kind.least), write=kind.shown)
    if isinstance(kind, ChoiceOrNone):
        column = stored(
            name,
            attribute,
            lambda it: kind.settled(kind.read(it, "It"), "", "It"),
            write=kind.shown,
        )
        return structs.replace(column, blank="none")
    if isinstance(kind, Choice) and not field.mark.many:
        return stored(name, attribute, lambda it: kind.read(_SIDES.get(key(it), it), "It"))
    if not field.mark.many:
        return structs.replace(stored(name, attribute, cells.text()), is_text=True)
    several = stored(name, attribute, cells.items(cells.text()), write=cells.joined)
    return structs.replace(several, blank="")


def _counter(item: str) -> tuple[str, int]:
    label, _, count = item.rpartition(" ")
    return cells.text()(label).lower(), cells.whole(0, 1000 * limits.NUMBER)(count)


def _notes(cell: str) -> list[str]:
    return [cells.text(limits.NOTE)(line) for line in cell.splitlines() if line.strip()]


def _note_changes(was: Creature, now: Creature) -> Iterator[Correction]:
    return _list_changes("notes", *([quoted(note) for note in it.notes] for it in (was, now)))


def _traits(table: Table[Any], creature: Creature) -> str:
    return cells.joined(creature.traits)


def give_traits(scene: Scene[Any, Any], creature: Creature, names: Sequence[str]) -> None:
    creature.traits = list(dict.fromkeys(defined_name(scene.table, name) for name in names))


def _owner(table: Table[Any], creature: Creature) -> str:
    owner = table.owner_of(creature)
    return owner.name if owner else ""


class OwnTable(Struct, frozen=True):
    """A sort of table that `book import` reads."""

    name: str
    columns: Mapping[str, Sequence[str]]
    """Each with its other names."""
    needs: Sequence[set[str]]
    """Headings are of this sort if they have a name, and all of any one of these."""
    read: Callable[[Row], tuple[OwnRow, bool]]
    """Gives the row as it is kept, with no text if it is just the book's, and whether the book has
    the name. Raises `NotUnderstood` with a sentence about the row."""


class Roster:
    own_tables: Sequence[OwnTable] = ()
    lowest_hp = 0
    has_hp_stat = False
    """Whether people's files may hold a statistic called HP that is not hit points."""
    works_out_max_hp = False
    """From that statistic and a level."""

    def __init__(
        self,
        set_command: type[Command] | None,
        own: Sequence[Column] = (),
        other_names: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        names = _OTHER_NAMES | dict(other_names or {})
        self.columns = {
            it.name: structs.replace(it, other_names=(*it.other_names, *names.get(it.name, ())))
            for it in (*self._first(set_command), *own, *self._last())
        }

    def _first(self, set_command: type[Command] | None) -> Iterator[Column]:
        yield structs.replace(stored(NAME, "name", cells.text()), is_text=True)
        yield stored(MAX_HP, "max_hp", cells.whole(1, limits.HP))
        yield stored(CURRENT_HP, "hp", cells.whole(self.lowest_hp, limits.TALLY))
        # Put last of all, when everybody who could be the owner is there.
        yield Column(OWNER, cells.text(), _owner, lambda *_: None, is_text=True)
        flags = fields_of(set_command) if set_command else ()
        yield from (_from_flag(it) for it in flags if it.mark.sets not in ("", "max_hp"))

    def _last(self) -> Iterator[Column]:
        yield Column("traits", cells.items(cells.text()), _traits, give_traits, ("trait",), "")
        yield _switch("dead", "dead")
        yield _switch(BOXED, "boxed")
        yield _switch("seen in battle", "met")
        yield stored_text(ENCOUNTER, "encounter")
        yield structs.replace(
            stored(
                "counters",
                "counters",
                lambda cell: dict(cells.items(_counter)(cell)),
                write=lambda all_: cells.joined([f"{label} {n}" for label, n in all_.items()]),
            ),
            blank="",
        )
        yield structs.replace(
            stored("notes", "notes", _notes, write="\n".join), is_text=True, compare=_note_changes
        )

    def is_next_form(self, earlier: Mapping[str, str], later: Mapping[str, str]) -> bool:
        """For the `book_cells` of two stat blocks."""
        return False

    def book_cells(self, name: str, tier: int) -> dict[str, str]:
        """By column, what marks a stat block's creature as one of the game's book."""
        return {}

    def book_entry(self, of: Mapping[str, str], name: str, costs: Mapping[str, int] | None) -> str:
        """The entry that a stat block's ability is, or without costs its passive. Empty if none."""
        return ""

    def doubts(self, row: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        """Each column whose value makes no sense beside the others, and why."""
        return iter(())

    def completed(self, table: Any, was: Any, row: dict[str, Any]) -> dict[str, Any]:
        """The values of a row, with those that they imply. `was` is the creature to update."""
        return row

    def settle(self, scene: Scene[Any, Any], now: Any, was: Any, given: Collection[str]) -> None:
        """Fill in what a row left unsaid. `was` is the creature before an update."""
