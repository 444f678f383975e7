"""The points at which a game's own rules enter the shared machinery of a battle."""

from typing import Generic

from scarbook.kernel.scene import Scene, T
from scarbook.kernel.table import C, Status


class Referee(Generic[T, C]):
    def rank(self, table: T, creature: C) -> tuple[int, int]:
        """Where a creature belongs in the order: the highest goes first."""
        return (0, 0)

    def joined(self, scene: Scene[T, C], creature: C) -> None:
        """It has been given a place."""

    def leaving(self, scene: Scene[T, C], creature: C) -> None:
        """The battle is over for it; it still has its place."""

    def may_act(self, table: T, creature: C) -> bool:
        return creature.up

    def turn_begins(self, scene: Scene[T, C], creature: C) -> None:
        scene.call_turn("turns", creature)

    def turn_skipped(self, scene: Scene[T, C], creature: C) -> None:
        """Its place came up while it could not act."""

    def closing_turn(self, scene: Scene[T, C], only: C | None = None) -> bool:
        """Begin a turn that follows the last place of the round, if there is one."""
        return False

    def round_ends(self, scene: Scene[T, C]) -> None:
        """Every turn of the round is over."""

    def catch_obstacle(self, trainer: C, caught: C) -> str | None:
        return None

    def timer_rule(self, status: Status) -> str:
        """The rule to cite when a status runs out."""
        return "timed"
