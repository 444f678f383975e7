"""What a game hands to the rest of Scarbook."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from msgspec import structs

from scarbook.common.house_rules import house_rules_of
from scarbook.common.roster import Roster
from scarbook.common.rulebook import SHARED_RULES, Rule
from scarbook.common.sheet import Sheets
from scarbook.engine.dice import Dice
from scarbook.engine.scene import LogLine, NewIds, Referee, Scene, T
from scarbook.engine.table import C, copy_of
from scarbook.errors import Refused
from scarbook.language.command import Action, Command, Field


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

    def verbs(self) -> dict[str, type[Command]]:
        return {kind.verb: kind for kinds in self.actions.values() for kind in kinds}

    def roster(self) -> Roster:
        return Roster(self.verbs().get("set"))

    def house_rules(self) -> Sequence[Field]:
        return house_rules_of(self.table_type().options)

    def rulebook(self) -> Mapping[str, Sequence[Rule]]:
        own = self.readings
        shared = [structs.replace(rule, reading=own.get(rule.id, "")) for rule in SHARED_RULES]
        return {**self.rules, "Every game": shared}

    def rehearsal(self, table: T, dice: Dice, new_ids: NewIds | None = None) -> Scene[T, C]:
        """A scene on a copy of the table."""
        return GameScene(self, copy_of(table), dice, new_ids)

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


class GameScene(Scene[T, C]):
    """For the shared commands that go by what a game has declared."""

    def __init__(self, game: Game[T, C], table: T, dice: Dice, new_ids: NewIds | None) -> None:
        super().__init__(game.referee, table, dice, new_ids)
        self.game = game


AnyGameScene = GameScene[Any, Any]
AnyGame = Game[Any, Any]
