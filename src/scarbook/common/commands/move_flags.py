"""The flags by which `add` and `set` give moves, so that a whole creature is one command."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from scarbook import limits
from scarbook.common.commands.creatures import CreatureFlags
from scarbook.common.commands.moves import (
    Forget,
    Learn,
    has_moves_by_name,
    move_in,
    refuse_unknown_move,
    teach_and_tell,
)
from scarbook.common.game import GameScene
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.lookup import Found, find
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
    no_move: Annotated[
        Sequence[str], Flag(Text("MOVE"), "it forgets this move", many=True, caption="Forgets")
    ] = ()

    def as_meant(self, table: Any) -> Self:
        """A name alone must be a defined move's, unless it keeps or renames one that is known."""
        if self.move and has_moves_by_name(table):
            moves, kept = [move_in(table.learn, line) for line in self.move], set()
            if who := getattr(self, "who", None):
                learner = find(table, who)
                kept = {it.name for it in moves if learner.move_called(it.name)}
                kept |= _renamed(learner, self.no_move, moves).keys()
            for move in (it for it in moves if it.name not in kept):
                refuse_unknown_move(table, move)
        return self

    def teach_moves(self, scene: Scene[Any, Any], learners: Sequence[Creature]) -> None:
        """A move that is both forgotten and given is replaced where it stands."""
        from scarbook.common.commands.labels import explain_labels

        assert isinstance(scene, GameScene)
        learn = scene.game.verbs()["learn"]
        assert issubclass(learn, Learn)
        moves = [move_in(learn, line) for line in self.move]
        given = [key(move.name) for move in moves]
        if twice := next((it.name for it in moves if given.count(key(it.name)) > 1), None):
            raise NotUnderstood(f"Two of the moves are called {quoted(twice)}.")
        had = [key(it.name) for it in learners[0].moves]
        renamed = _renamed(learners[0], self.no_move, moves)
        for name in self.no_move:
            if key(name) not in given:
                Forget([Found.of(each) for each in learners], name).apply(scene)
        for move in moves:
            for learner in learners:
                teach_and_tell(scene, learn, learner, move, renamed.get(move.name))
            explain_labels(scene, (*move.does, *move.self_steps), learn.vocabulary)
        for learner in learners if self.no_move else ():
            _fill_the_gaps(learner, had)


def _renamed(learner: Creature, forgotten: Sequence[str], given: Sequence[Move]) -> dict[str, Move]:
    """By its name, the move that each new one replaces: its like, or else the next in turn."""
    dropped = set(map(key, forgotten)) - {key(it.name) for it in given}
    gone = [it for it in learner.moves if key(it.name) in dropped]
    new, renamed = [it for it in given if not learner.move_called(it.name)], {}
    for move in new:
        if alike := next((it for it in gone if it.flags == move.flags), None):
            renamed[move.name] = alike
            gone.remove(alike)
    return renamed | dict(
        zip((it.name for it in new if it.name not in renamed), gone, strict=False)
    )


def _fill_the_gaps(learner: Creature, had: list[str]) -> None:
    """A new move takes the place of a forgotten one, so that a renamed move keeps its number."""
    kept = {key(it.name): it for it in learner.moves if key(it.name) in had}
    new = (it for it in list(learner.moves) if key(it.name) not in had)
    learner.moves = list(filter(None, [*(kept.get(it) or next(new, None) for it in had), *new]))
