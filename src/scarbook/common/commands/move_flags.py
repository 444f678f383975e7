"""The flags by which `add` and `set` give moves, so that a whole creature is one command."""

from collections.abc import Sequence
from typing import Annotated, Any

from scarbook import limits
from scarbook.common.commands.creatures import CreatureFlags
from scarbook.common.commands.defining import explain_labels
from scarbook.common.commands.moves import Forget, move_in, teach
from scarbook.common.events import Learnt
from scarbook.common.game import GameScene
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import Found
from scarbook.engine.names import key
from scarbook.engine.scene import Scene
from scarbook.errors import NotUnderstood
from scarbook.language.command import Flag
from scarbook.language.kinds import Text
from scarbook.wording import quoted


class MoveLine(Text):
    def __init__(self) -> None:
        super().__init__('"NAME FLAGS"', limits.LINE)

    def told(self, value: str) -> str:
        return value.partition(" --")[0]


class FlagsWithMoves(CreatureFlags, frozen=True, kw_only=True):
    move: Annotated[
        Sequence[str],
        Flag(
            MoveLine(), "a move's name, and then the flags of `learn`", many=True, caption="Moves"
        ),
    ] = ()

    def teach_moves(
        self, scene: Scene[Any, Any], learners: Sequence[Creature], forgotten: Sequence[str] = ()
    ) -> None:
        """A move that is both forgotten and given is replaced where it stands."""
        assert isinstance(scene, GameScene)
        moves = [move_in(scene.game.verbs()["learn"], line) for line in self.move]
        given = [key(move.name) for move in moves]
        if twice := next((it.name for it in moves if given.count(key(it.name)) > 1), None):
            raise NotUnderstood(f"Two of the moves are called {quoted(twice)}.")
        had = [key(it.name) for it in learners[0].moves]
        for name in forgotten:
            if key(name) not in given:
                Forget([Found.of(each) for each in learners], name).apply(scene)
        for move in moves:
            for learner in learners:
                replaced = learner.move_called(move.name)
                scene.emit(Learnt(learner, teach(scene.table, learner, move), replaced))
            explain_labels(scene, (*move.does, *move.self_steps))
        if forgotten:
            _fill_the_gaps(learners[0], had)


def _fill_the_gaps(learner: Creature, had: list[str]) -> None:
    """A new move takes the place of a forgotten one, so that a renamed move keeps its number."""
    kept = {key(it.name): it for it in learner.moves if key(it.name) in had}
    new = (it for it in list(learner.moves) if key(it.name) not in had)
    learner.moves = list(filter(None, [*(kept.get(it) or next(new, None) for it in had), *new]))
