"""A creature as a row of named cells. The columns are named after the flags of `set`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.common import cells
from scarbook.engine.creatures import Creature
from scarbook.engine.names import key
from scarbook.engine.scene import Scene
from scarbook.engine.statuses import defined_name
from scarbook.engine.table import Table
from scarbook.language.command import SWITCH, Command, Field, fields_of
from scarbook.language.kinds import Choice, Duration, Number

Value = str | int | bool
NAME, MAX_HP, CURRENT_HP, OWNER = "name", "max hp", "current hp", "owner"
BOXED, MOVES, ENCOUNTER = "boxed", "moves", "encounter"
STATUS_HEADINGS = ("status", "conditions", "condition", "state")

_SIDES = {"player": "pc", "party": "pc", "hero": "pc", "enemy": "foe", "monster": "foe"}
_OTHER_NAMES: dict[str, Sequence[str]] = {
    NAME: ("nickname", "character", "character name", "creature", "hero"),
    MAX_HP: ("max", "max hit points", "max health", "total hp"),
    CURRENT_HP: ("current", "current hit points", "current health", "hp left", "hp now"),
    OWNER: ("owned by", "trainer name", "team"),
    "side": ("faction", "allegiance"),
    "notes": ("note",),
}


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
    if isinstance(kind, Choice) and not field.mark.many:
        return stored(name, attribute, lambda it: kind.read(_SIDES.get(key(it), it), "It"))
    if not field.mark.many:
        return structs.replace(stored(name, attribute, cells.text()), is_text=True)
    several = stored(name, attribute, cells.items(cells.text()), write=cells.joined)
    return structs.replace(several, blank="")


def _counter(item: str) -> tuple[str, int]:
    label, _, count = item.rpartition(" ")
    return cells.text()(label).lower(), cells.whole(0, 1000 * limits.NUMBER)(count)


def _encounter(cell: str) -> str:
    return cell and cells.text()(cell)


def _notes(cell: str) -> list[str]:
    return [cells.text(limits.NOTE)(line) for line in cell.splitlines() if line.strip()]


def _traits(table: Table[Any], creature: Creature) -> str:
    return cells.joined(creature.traits)


def give_traits(scene: Scene[Any, Any], creature: Creature, names: Sequence[str]) -> None:
    creature.traits = list(dict.fromkeys(defined_name(scene.table, name) for name in names))


def _owner(table: Table[Any], creature: Creature) -> str:
    owner = table.owner_of(creature)
    return owner.name if owner else ""


class Roster:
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
        yield structs.replace(stored(ENCOUNTER, "encounter", _encounter), blank="")
        yield structs.replace(
            stored(
                "counters",
                "counters",
                lambda cell: dict(cells.items(_counter)(cell)),
                write=lambda all_: cells.joined([f"{label} {n}" for label, n in all_.items()]),
            ),
            blank="",
        )
        yield structs.replace(stored("notes", "notes", _notes, write="\n".join), is_text=True)

    def damage_flags(self, damage_base: int, *, has_own_type: bool) -> list[str]:
        """Those of `learn`, for a Damage Base that already holds any bonus for the user's type."""
        raise NotImplementedError

    def doubts(self, row: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        """Each column whose value makes no sense beside the others, and why."""
        return iter(())

    def settle(self, scene: Scene[Any, Any], now: Any, was: Any, given: Collection[str]) -> None:
        """Fill in what a row left unsaid. `was` is the creature before an update."""
