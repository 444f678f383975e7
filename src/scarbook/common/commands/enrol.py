"""Putting a roster's rows on the table. `import` reads the files, and this is what it does."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from msgspec import DecodeError, json, structs

from scarbook import limits
from scarbook.common.commands.creatures import arrive, check_spelling, give_to
from scarbook.common.commands.statuses import explain
from scarbook.common.events import Correction, RowEnrolled, RowOverCap, RowUpdated
from scarbook.common.game import AnyGameScene
from scarbook.common.roster import (
    BOXED,
    CURRENT_HP,
    ENCOUNTER,
    FULL,
    MAX_HP,
    NAME,
    OWNER,
    Roster,
    Row,
    renamed,
)
from scarbook.engine.creatures import Creature
from scarbook.engine.encounters import prepare
from scarbook.engine.lookup import find
from scarbook.engine.names import spelling
from scarbook.engine.statuses import names_in_use
from scarbook.engine.table import copy_of
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import SWITCH, Action, Arg, Flag
from scarbook.language.kinds import Kind
from scarbook.wording import quoted

Update = Annotated[
    bool,
    Flag(
        SWITCH,
        "rewrite those already at the table, instead of refusing",
        caption="Update those at the table",
    ),
]


class Rows(Kind):
    """JSON is only how rows are typed, and written in a script."""

    placeholder = "ROWS"

    def read(self, word: str, label: str) -> list[Row]:
        try:
            return json.decode(word, type=list[Row])
        except DecodeError as error:
            raise NotUnderstood(f"ROWS is a JSON list of objects of text: {error}.") from None

    def write(self, value: Sequence[Row] | str) -> str:
        return value if isinstance(value, str) else json.encode(value).decode()


class Enrol(Action, frozen=True):
    """Add creatures from rows of JSON. This is how `log --script` writes an import."""

    verb = "enrol"
    is_only_typed = True
    caption = "Import"
    example = """enrol '[{"name": "Wolf", "max hp": "12"}]'"""

    rows: Annotated[Sequence[Row], Arg(Rows())]
    update: Update = False

    def recast(self, names: Mapping[str, str]) -> Self:
        return structs.replace(self, rows=[renamed(row, names) for row in self.rows])

    def apply(self, scene: AnyGameScene) -> None:
        table, roster = scene.table, scene.game.roster()
        rows, known = self._read(roster), {spelling(each.name): each for each in table}
        if len({spelling(row[NAME]) for row in rows}) < len(rows):
            raise Refused("Two of the rows have the same name.")
        enrolled, known_before = [], names_in_use(table)
        for row in rows:
            was = known.get(spelling(row[NAME]))
            if was and not self.update:
                raise Refused(f"{was.name} is already at the table. --update rewrites it.")
            creature = known[spelling(row[NAME])] = was or _newcomer(scene, row)
            enrolled.append((creature, was and copy_of(was), roster.completed(table, was, row)))
        scene.admit([creature for creature, was, _ in enrolled if not was])
        for creature, _, row in enrolled:
            if OWNER in row:
                owner = known.get(spelling(row[OWNER])) or find(table, row[OWNER])
                give_to(table, creature, owner)
        # Owners first, so that their sides are known.
        for creature, before, row in sorted(enrolled, key=lambda it: it[0].owner is not None):
            owner = table.owner_of(creature)
            if owner and not before:
                creature.side = owner.side
                row.setdefault(
                    ENCOUNTER, owner.encounter if row.get("side", "foe") == "foe" else ""
                )
            _fill(scene, roster, creature, before, row)
        for name in sorted(names_in_use(table) - known_before):
            if name not in table.catalog().statuses:
                explain(scene, name, "roster")

    def _read(self, roster: Roster) -> list[dict[str, Any]]:
        rows = self.rows
        if not 0 < len(rows) <= limits.CREATURES or not all(NAME in row for row in rows):
            raise NotUnderstood(f"ROWS needs 1 to {limits.CREATURES:,} rows, each with a name.")
        for unknown in sorted({name for row in rows for name in row} - roster.columns.keys()):
            raise NotUnderstood(f"This game's roster has no column {quoted(unknown)}.")
        return [{name: roster.columns[name].read(row[name]) for name in row} for row in rows]


def _newcomer(scene: AnyGameScene, row: dict[str, Any]) -> Creature:
    check_spelling(row[NAME])
    if MAX_HP not in row:
        raise Refused(f"{row[NAME]} is new, and so needs a max HP.")
    creature: Creature = scene.game.creature_type(name=row[NAME])
    return creature


def _fill(
    scene: AnyGameScene,
    roster: Roster,
    creature: Creature,
    was: Creature | None,
    row: dict[str, Any],
) -> None:
    table = scene.table
    # Whether players know of it is settled before any column can write a line.
    creature.boxed = row.get(BOXED, creature.boxed) and not table.in_battle(creature)
    encounter = row.get(ENCOUNTER, creature.encounter if creature.boxed else "")
    creature.encounter = ""
    if encounter:
        creature.side = row.get("side", creature.side if was else "foe")
        prepare(table, creature, encounter)
    creature.unannounced |= (
        not was and not creature.boxed and row.get("side", creature.side) == "foe"
    )
    for name, column in roster.columns.items():
        if name in row and name not in (NAME, CURRENT_HP, BOXED, ENCOUNTER):
            column.put(scene, creature, row[name])
    creature.unannounced &= not creature.in_party
    wanted = row.get(CURRENT_HP, was.hp if was else FULL)
    wanted = creature.hp_cap if wanted is FULL else wanted
    creature.hp = min(wanted, creature.hp_cap)
    roster.settle(scene, creature, was, row)
    if was:
        changed = [
            each for it in roster.columns.values() for each in it.changes(table, was, creature)
        ]
        if creature.up and not was.up and creature.boxed and not creature.encounter:
            changed.append(Correction("it is up again, and still in the box"))
        scene.emit(RowUpdated(creature, changed))
    else:
        arrive(scene, creature)
        scene.emit(RowEnrolled(creature))
    if CURRENT_HP in row and wanted > creature.hp_cap:
        scene.emit(RowOverCap(creature, wanted))
