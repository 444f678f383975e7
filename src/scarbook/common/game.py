"""What a game hands to the rest of Scarbook."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from msgspec import Struct, structs

from scarbook.checkpoints import checkpoint
from scarbook.common.house_rules import house_rules_of
from scarbook.common.narration.chronicler import Chronicler
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.common.roster import Roster
from scarbook.common.rulebook import SHARED_RULES, Rule
from scarbook.common.sheet import Sheets
from scarbook.effects.taking_back import noting_later_changes
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.aliases import refuse_confusion
from scarbook.engine.creatures import C
from scarbook.engine.dice import Dice
from scarbook.engine.scene import Listener, NewIds, Referee, Scene, T
from scarbook.engine.table import copy_of
from scarbook.errors import Refused
from scarbook.language.command import Action, Command, Field


class BookEntry(Struct, frozen=True):
    """As `book` lists it."""

    kind: str
    name: str
    about: str
    left_to_gm: str | None = None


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
    pages: Mapping[str, str] = {}
    """Where its book has a rule, by its id, or a built-in definition, by its name."""
    referee: Referee[T, C]
    narration: Narration
    sheets: Sheets[T, C]
    demo: str = ""
    """Commands that set up a table in mid-battle, one a line."""

    @property
    def vocabulary(self) -> Vocabulary | None:
        """What its effects are made of, if it has `define`."""
        found: Vocabulary | None = self.table_type.vocabulary
        return found

    def verbs(self) -> dict[str, type[Command]]:
        return {kind.verb: kind for kinds in self.actions.values() for kind in kinds}

    def creature_names(self, table: T) -> Sequence[str]:
        """Those of the book, and of the GM's own tables."""
        return ()

    def book_creatures(self, table: T, name: str) -> Sequence[BookEntry]:
        return ()

    def roster(self) -> Roster:
        return Roster(self.verbs().get("set"))

    def fight_type(self) -> type:
        """Its `Fight`, if it has `odds` or `risk`. It is imported only when one is asked."""
        raise NotImplementedError

    def house_rules(self) -> Sequence[Field]:
        return house_rules_of(self.table_type().options)

    def rulebook(self) -> Mapping[str, Sequence[Rule]]:
        own = self.readings
        shared = [structs.replace(rule, reading=own.get(rule.id, "")) for rule in SHARED_RULES]
        return {**self.rules, "Every game": shared}

    def rehearsal(self, table: T, dice: Dice) -> Scene[T, C]:
        """A scene on a copy of the table, to which nobody listens."""
        checkpoint()
        return GameScene(self, copy_of(table), dice)

    def rehearse(self, table: T, action: Action, dice: Dice) -> T:
        """The table after an action, with nothing put into words."""
        scene = self.rehearsal(table, dice)
        play(scene, action)
        return scene.table

    def perform(
        self, table: T, action: Action, dice: Dice, new_ids: NewIds | None = None
    ) -> tuple[T, Narrator]:
        """The table after an action, and why. The table handed in stays as it was."""
        checkpoint()
        after = copy_of(table)
        narrator = Narrator(self.narration, after, Chronicler(self.sheets, table, after))
        play(GameScene(self, after, dice, new_ids, narrator.hear), action)
        refuse_confusion(after)
        return after, narrator


def play(scene: Scene[T, C], action: Action) -> None:
    scene.turn_due = action.turn_due(scene.table)
    scene.waived = {field.mark.waives for field, _ in action.given() if field.mark.waives}
    with noting_later_changes(scene.table):
        action.apply(scene)
        scene.settle()
        scene.referee.action_done(scene)
        scene.settle()
    if scene.turn_due:
        raise Refused("That does not pass the turn, so leave out --in-round.")


class GameScene(Scene[T, C]):
    """For the shared commands that go by what a game has declared."""

    def __init__(
        self,
        game: Game[T, C],
        table: T,
        dice: Dice,
        new_ids: NewIds | None = None,
        listener: Listener | None = None,
    ) -> None:
        super().__init__(game.referee, table, dice, new_ids, listener)
        self.game = game


AnyGameScene = GameScene[Any, Any]
AnyGame = Game[Any, Any]
