"""A table on which nobody is asked anything and nothing is told, and what fighters can do at it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar, cast

from scarbook.analysis.chances import sums_of
from scarbook.common.game import AnyGame, GameScene, play
from scarbook.engine.amounts import Amount
from scarbook.engine.creatures import C, Creature
from scarbook.engine.definitions import Move
from scarbook.engine.dice import Dice, Pool, lowest
from scarbook.engine.events import ConditionChanged, Event
from scarbook.engine.lookup import Found
from scarbook.engine.scene import T
from scarbook.language.command import Action
from scarbook.language.parser import with_rolls, write

V = TypeVar("V")
Luck = Callable[[], float]
"""Gives a number that is at least 0 and under 1."""
_MOST_SUMS = 300
_MOST_KEPT = 10_000


class Memo(dict[Hashable, V]):
    """For what is the same in fight after fight. It never grows large."""

    def keep(self, key: Hashable, value: V) -> V:
        if len(self) >= _MOST_KEPT:
            self.clear()
        self[key] = value
        return value


class FightScene(GameScene[T, C]):
    """It rolls for itself, and keeps a roll only if a script is being written."""

    def __init__(self, game: AnyGame, table: T, random: Luck) -> None:
        super().__init__(game, table, Dice((), lowest))
        self.random = random
        self.rolls: list[int] | None = None
        self.news: list[tuple[int, set[int]]] = []
        """For each time that anybody went down or got up: the round, and who was up after it."""
        self._sorts_of_news = frozenset(ConditionChanged.__subclasses__())

    def emit(self, event: Event) -> None:
        if type(event) in self._sorts_of_news:
            battle, up = self.table.battle, {it.id for it in self.table.creatures.values() if it.up}
            self.news.append((battle.round if battle else 0, up))

    def roll(self, kind: str, pool: Pool, whose: Creature | None = None) -> int:
        result = pool.drawn(self.random)
        if self.rolls is not None:
            self.rolls.append(result)
        return result


class Fight(Generic[T, C]):
    """A game says what its fighters can do. Each deed runs the rule that its command runs."""

    way_of_rest: ClassVar[tuple[str, str]]
    """A way of its forecast, and the words for so many days of it."""

    def __init__(self, game: AnyGame, table: T, random: Luck) -> None:
        self.scene: FightScene[T, C] = FightScene(game, table, random)
        self.verbs = cast("dict[str, Any]", game.verbs())
        self._basic_move = game.creature_type.basic_move
        self.next_turn: Action = self.verbs["next"]()
        self.script: list[str] = []

    def do(self, action: Action) -> None:
        self.scene.memory.clear()
        action.apply(self.scene)
        if self.scene.rolls is not None:
            self._write(action)

    def do_as_typed(self, action: Action, rolls: Sequence[int]) -> None:
        """For a command of the GM's, which may have flags and rolls of its own."""
        scene = self.scene
        if not rolls and not action.given():
            self.do(action)
            return
        dice = Dice(rolls, lambda throw: throw.pool.drawn(scene.random))
        play(GameScene(scene.game, scene.table, dice), action)
        dice.finish()
        if scene.rolls is not None:
            scene.rolls = [roll.result for roll in dice.made]
            self._write(action)

    def use(self, user: C, move: Move, targets: Sequence[C]) -> None:
        self.scene.memory.clear()
        self.carry_out(user, move, targets)
        if self.scene.rolls is not None:
            names = [Found.of(each) for each in targets]
            self._write(self.verbs["use"](Found.of(user), move.name, targets=names))

    def _write(self, action: Action) -> None:
        self.script.append(with_rolls(write(action), self.scene.rolls or ()))
        self.scene.rolls = []

    def moves_of(self, creature: C) -> Sequence[Any]:
        """Each of `moves_to_use` at the same place. This compares no names, and so is quicker."""
        return [*creature.moves, self._basic_move] if self._basic_move else creature.moves

    def amounts_of(self, move: Any) -> Iterator[Amount | None]:
        return (step.amount for step in move.does)

    def mean_of_steps(self, user: C, move: Move, target: C, *verbs: str) -> float:
        steps = move.does + move.self_steps if user is target else move.does
        return sum(
            self.mean(step.amount, user, target, partial(max, step.least))
            for step in steps
            if step.amount and step.verb in verbs
        )

    def mean(self, amount: Amount, user: C, target: C, damage: Callable[[int], int]) -> float:
        """Of the damage that an amount leads to."""
        sums, size_of = _sums(amount.pool), self.scene.size_of
        return sum(chance * damage(size_of(amount, faces, target, user)) for faces, chance in sums)

    def fights(self, creature: C) -> bool:
        """One that does not fight neither attacks nor is attacked."""
        return True

    def reserves(self) -> list[C]:
        """Those outside the battle who can be sent in."""
        return []

    def send_in(self) -> bool:
        """Replace those who are down, where that can be done. True if anybody came."""
        return False

    def actions_a_round(self, creature: C) -> int:
        raise NotImplementedError

    def deals_damage(self, move: Any) -> bool:
        """Apart from its steps."""
        raise NotImplementedError

    def is_hostile(self, move: Any) -> bool:
        """Whether it harms its target in a way that is neither damage nor a step."""
        return False

    def bearing(self, creature: C) -> Hashable:
        """All that can change, apart from HP, and decides how hard it hits or is hit."""
        raise NotImplementedError

    def worth(self, user: C, move: Any, target: C) -> float:
        """The damage to expect of an attack, for each action that it costs."""
        raise NotImplementedError

    def can_use(self, user: C, move: Any) -> bool:
        raise NotImplementedError

    def can_aim(self, move: Any, target: C) -> bool:
        return not target.dead

    def carry_out(self, user: C, move: Any, targets: Sequence[C]) -> None:
        raise NotImplementedError

    def play_turn(self, fighter: C, act: Callable[[C], bool]) -> None:
        """`act` takes one action, and says whether there was any to take."""
        raise NotImplementedError

    def statuses_in_play(self, creature: C, moves: Sequence[Any]) -> Iterator[str]:
        """Those that it has, or may get, or may give with these moves."""
        yield from (effect.name for effect in self.scene.table.effects_on(creature))
        for move in moves:
            yield from (it.name for it in move.does + move.self_steps if it.verb == "status")

    def own_tactics(self) -> Iterator[str]:
        """Sentences on what only this game has."""
        return iter(())


def _sums(pool: Pool | None) -> Iterable[tuple[int, float]]:
    """For very many dice, their mean is near enough to choose a move by."""
    if pool and pool.highest - pool.lowest > _MOST_SUMS:
        return [((pool.lowest + pool.highest) // 2, 1.0)]
    return sums_of(pool)
