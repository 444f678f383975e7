"""What `learn` and `forget` have in every game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Self

from msgspec import structs

from scarbook import limits
from scarbook.common.commands.define import STEP
from scarbook.common.commands.defining import StatusNames, explain_labels
from scarbook.common.effects.reading import at_place
from scarbook.common.effects.steps import read_step
from scarbook.common.effects.vocabulary import Vocabulary
from scarbook.common.events import Forgot, Learnt
from scarbook.engine.amounts import Multiplier
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import LOSSES, Move, Steps, any_step
from scarbook.engine.lookup import find
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table, copy_of
from scarbook.errors import NotUnderstood, Refused, TooLarge
from scarbook.language.arguments import read_arguments
from scarbook.language.command import SWITCH, Action, Arg, Command, Field, Flag, Targets
from scarbook.language.kinds import Factor, Quoted, Text, printable_word
from scarbook.language.meaning import refuse_split_label
from scarbook.language.parser import write
from scarbook.language.words import split
from scarbook.wording import listed, quoted

SHARE = Factor("0", "10")


class Learn(Action, frozen=True):
    verb = "learn"
    caption = "Learn a move"
    vocabulary: ClassVar[Vocabulary]

    who: Targets
    name: Annotated[str, Arg(Text("NAME"), caption="Name")]
    does: Annotated[
        Sequence[str],
        Flag(
            STEP, "a step for each target that is hit", many=True, caption="Effects on the target"
        ),
    ] = ()
    self_: Annotated[
        Sequence[str],
        Flag(STEP, "a step for the user, hit or miss", many=True, caption="Effects on the user"),
    ] = ()
    drain: Annotated[Multiplier | None, Flag(SHARE, "the user heals this share of the damage")] = (
        None
    )
    all: Annotated[
        bool,
        Flag(
            SWITCH,
            "with no target named, it takes every enemy, or every ally if it only helps",
            caption="Takes a whole side",
        ),
    ] = False

    def as_meant(self, table: Table[Any]) -> Self:
        refuse_split_label(table, self.who, self.name)
        return self

    def move(self) -> Move:
        """Raises `NotUnderstood` if the flags make no move."""
        raise NotImplementedError

    def shared_fields(self) -> dict[str, Any]:
        if not key(self.name) or " --" in f" {self.name}":
            raise NotUnderstood(f"{quoted(self.name)} cannot be the name of a move.")
        flags = write(structs.replace(self, who=("WHO",), name="NAME"))
        own_steps = self._steps("--self", self.self_)
        if any_step(own_steps, "revive") and not self.can_fell_its_user(own_steps):
            raise NotUnderstood("--self: `revive` would never run, since its user is up.")
        return {
            "name": self.name,
            "flags": flags.removeprefix("learn WHO NAME").strip(),
            "does": self._steps("--does", self.does),
            "self_steps": own_steps,
            "drain": self.drain,
            "takes_all": self.all,
        }

    def can_fell_its_user(self, own_steps: Steps) -> bool:
        return any_step(own_steps, *LOSSES)

    def _steps(self, flag: str, texts: Sequence[str]) -> Steps:
        if len(texts) > limits.STEPS:
            raise NotUnderstood(f"{flag} is given at most {limits.STEPS} times.")
        steps = []
        for text in texts:
            with at_place(f"{flag}: {quoted(text)}"):
                steps.append(read_step(text, self.vocabulary))
        return tuple(steps)

    def apply(self, scene: AnyScene) -> None:
        move = self.move()
        for learner in scene.each(self.who):
            replaced = learner.move_called(move.name)
            taught = teach(scene.table, learner, move)
            scene.emit(Learnt(learner, taught, replaced))
        explain_labels(scene, (*move.does, *move.self_steps), self.vocabulary)


def teach(table: Table[Any], learner: Creature, move: Move, renamed: Move | None = None) -> Move:
    names, own = StatusNames(table.catalog(), table.built_in(), move.name), copy_of(move)
    own.does, own.self_steps = names.in_steps(move.does), names.in_steps(move.self_steps)
    if old := renamed or learner.move_called(move.name):
        table.pass_on_uses(learner, old, own)
    # One that is learnt anew keeps its place, and so its number on the GM's screen.
    learner.moves = list(
        ({key(it.name): it for it in learner.moves} | {key(own.name): own}).values()
    )
    if len(learner.moves) > limits.MOVES:
        raise TooLarge(f"A creature has at most {limits.MOVES} moves.")
    return own


def read_move(learn: type[Command], name: str, flags: str) -> Learn:
    """The command that gives a move, from the flags that a roster or `add` holds it by."""
    with at_place(quoted(name.strip())):
        words = [printable_word(it) for it in split(flags)]
        command, rolls, preview = read_arguments(learn, ["WHO", Quoted(name), *words])
        assert isinstance(command, Learn)
        if rolls or preview or len(command.who) > 1:
            raise NotUnderstood("It takes only the flags of `learn`, and a step needs quotes.")
        return command


def move_in(learn: type[Command], line: str) -> Move:
    """A name, and then the flags of `learn`."""
    name, mark, flags = line.partition(" --")
    command = read_move(learn, name, mark + flags)
    with at_place(quoted(name.strip())):
        return command.move()


def moves_of(table: Table[Any], earlier: Sequence[str]) -> Sequence[Any]:
    """Those of the creature that a command which is being typed has named first."""
    with suppress(Refused):
        return list(find(table, earlier[0]).moves) if earlier else []
    return []


class Forget(Action, frozen=True):
    """Forget a move or an ability."""

    verb = "forget"
    caption = "Forget a move"
    example = "forget Wolf Bite"

    who: Targets
    name: Annotated[str, Arg(Text("NAME"), caption="Move")]

    @classmethod
    def suggest(
        cls, game: Any, table: Table[Any], field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        return {it.name: "" for it in moves_of(table, earlier) if field.name == "name"}

    def apply(self, scene: AnyScene) -> None:
        def unless_unknown(creature: Creature) -> str | None:
            if creature.move_called(self.name):
                return None
            knows = listed(move.name for move in creature.moves) or "nothing"
            return f"{creature.name} has not learnt {quoted(self.name)}. It knows {knows}."

        for creature in scene.each(self.who, unless_unknown):
            move = creature.move_called(self.name)
            creature.moves = [it for it in creature.moves if it is not move]
            scene.emit(Forgot(creature, move))
