"""What a game hands to the rest of Scarbook."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from msgspec import structs

from scarbook.kernel.command import Action, Command, Field, fields_of
from scarbook.kernel.dice import Dice
from scarbook.kernel.errors import Refused
from scarbook.kernel.referee import Referee
from scarbook.kernel.roster import Roster
from scarbook.kernel.rulebook import SHARED_RULES, Rule
from scarbook.kernel.scene import LogLine, NewIds, Scene, T
from scarbook.kernel.sheet import Sheets
from scarbook.kernel.table import C, copy_of

if TYPE_CHECKING:
    from scarbook.kernel.estimates import Odds


class Game(Generic[T, C]):
    name: str
    title: str
    table_type: type[T]
    creature_type: type[C]
    actions: Mapping[str, Sequence[type[Command]]]
    """Under the headings that help shows them by."""
    rules: Mapping[str, Sequence[Rule]]
    readings: Mapping[str, str] = {}
    """By id, what this game adds to a rule that every game shares."""
    referee: Referee[T, C]
    sheets: Sheets[T, C]
    demo: str = ""
    """Commands that set up a table in mid-battle, one a line."""

    def another_such_hit(self, table: T, creature: C) -> "Odds | None":
        """The question that repeats the last attack on a creature."""
        return None

    def verbs(self) -> dict[str, type[Command]]:
        return {kind.verb: kind for kinds in self.actions.values() for kind in kinds}

    def roster(self) -> Roster:
        return Roster(self)

    def house_rules(self) -> Sequence[Field]:
        return fields_of(type(self.table_type().options))

    def rulebook(self) -> Mapping[str, Sequence[Rule]]:
        own = self.readings
        shared = [structs.replace(rule, reading=own.get(rule.id, "")) for rule in SHARED_RULES]
        return {**self.rules, "Every game": shared}

    def ticks(self, scene: Scene[T, C], creature: C, count: int) -> int:
        """What an amount such as `2t` comes to, in a game that has Ticks."""
        raise NotImplementedError

    def rehearsal(self, table: T, dice: Dice, new_ids: NewIds | None = None) -> Scene[T, C]:
        """A scene on a copy of the table."""
        return Scene(self, copy_of(table), dice, new_ids)

    def perform(
        self, table: T, action: Action, dice: Dice, new_ids: NewIds | None = None
    ) -> tuple[T, list[LogLine]]:
        """The table after an action, and why. The table handed in stays as it was."""
        scene = self.rehearsal(table, dice, new_ids)
        scene.turn_due = action.turn_due(table)
        action.apply(scene)
        if scene.turn_due:
            raise Refused("That does not pass the turn, so leave out --in-round.")
        return scene.table, scene.lines


AnyGame = Game[Any, Any]
