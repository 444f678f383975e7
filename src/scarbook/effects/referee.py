"""The moments that the order brings, for a game that has effects."""

from scarbook.effects import triggers
from scarbook.effects.occasions import Occasion
from scarbook.engine.creatures import C, Effect, Held, Status
from scarbook.engine.scene import Referee, Scene, T


class EffectReferee(Referee[T, C]):
    """A game that runs a turn's effects in an order of its own replaces those methods."""

    rule = "triggers"
    """The id that the lines of a turn's effects cite."""

    def run_effects(self, scene: Scene[T, C], bearer: C, moment: str) -> None:
        if bearer.id in scene.bearers:
            for effect in triggers.effects_of(scene.table, bearer):
                for held, trigger, steps in triggers.due(scene, bearer, effect, moment):
                    triggers.run_timed(scene, held, trigger, steps, self.rule)

    def joined(self, scene: Scene[T, C], creature: C) -> None:
        triggers.happens(scene, "entering", creature)

    def about_to_leave(self, scene: Scene[T, C], creature: C) -> None:
        if scene.bearers:
            triggers.happens(scene, "leaving", creature)
            scene.settle()

    def status_runs_out(self, scene: Scene[T, C], creature: C, status: Status) -> None:
        held = Held(creature, Effect(scene.table.definition_of(status), status))
        triggers.follow(scene, "expiring", creature, Occasion(effects=[held]))

    def turn_begins(self, scene: Scene[T, C], creature: C) -> None:
        super().turn_begins(scene, creature)
        self.run_effects(scene, creature, "turn-start")

    def turn_ends(self, scene: Scene[T, C], creature: C) -> None:
        self.run_effects(scene, creature, "turn-end")

    def round_ends(self, scene: Scene[T, C]) -> None:
        for creature in scene.table.fighters():
            self.run_effects(scene, creature, "round-end")
