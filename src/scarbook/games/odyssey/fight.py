"""What heroes and foes can do in the fights of `risk`."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from scarbook.analysis.fight import Fight
from scarbook.common.game import AnyGame
from scarbook.engine.events import BattleBegan
from scarbook.engine.statuses import defined_name
from scarbook.games.odyssey import events
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.rules import costs
from scarbook.games.odyssey.rules.aiming import SCHOOLS, Aim
from scarbook.games.odyssey.rules.hits import OdysseyHit
from scarbook.games.odyssey.state import (
    Ability,
    Character,
    OdysseyBattle,
    OdysseyScene,
    OdysseyTable,
)

_FACES = range(D10.lowest, D10.highest + 1)
_NEXT_TO_NO_AP = 0.001


class OdysseyFight(Fight[OdysseyTable, Character]):
    way_of_rest = ("inn", "at an inn")
    battle_type = OdysseyBattle
    routine = (
        *(events.AbilityUsed, events.Spent, events.AttackRolled, events.Damaged, events.Refilled),
        *(events.Downed, events.TurnBeganWithAp, events.Unharmed, BattleBegan),
    )

    def __init__(self, game: AnyGame, table: OdysseyTable) -> None:
        super().__init__(game, table)
        self._used_for_no_ap: set[str] = set()

    def actions_a_round(self, creature: Character) -> int:
        return creature.ap_per_turn + sum(not it.ap for it in creature.moves)

    def deals_damage(self, move: Ability) -> bool:
        return move.verb in SCHOOLS

    def is_free(self, move: Ability) -> bool:
        return not move.mp

    def statuses_given(self, move: Ability) -> list[str]:
        by_sleight = [defined_name(self.scene.table, move.status)] if move.status else []
        return by_sleight + super().statuses_given(move)

    def expected(self, scene: OdysseyScene, hit: OdysseyHit) -> float:
        user, move, aim = hit.attacker, hit.move, hit.aim
        assert user
        total = self.mean_of_steps(user, move, hit.target, ("lose", "drain")) if move.does else 0
        if aim and aim.school and scene.table.effect_with(user, aim.school.stopped_by):
            return 0
        if aim:
            hits, dealt = _on_every_face(aim)
            total = (dealt + total * hits) / len(_FACES)
        return total / (costs.cost_of(scene.table, user, move)[0] or _NEXT_TO_NO_AP)

    def can_use(self, user: Character, move: Ability) -> bool:
        table = self.scene.table
        return not (
            move.name in self._used_for_no_ap
            or costs.why_too_dear(table, user, move)
            or costs.why_unusable(table, user, move)
        )

    def can_aim(self, move: Ability, target: Character) -> bool:
        return not costs.unless_untouchable(self.scene.table, move, target)

    def pay(self, user: Character, move: Ability, targets: Sequence[Character]) -> None:
        had = user.ap
        costs.pay_for_ability(self.scene, user, move, targets)
        if user.ap == had:
            self._used_for_no_ap.add(move.name)

    def before_acting(self, user: Character, move: Ability) -> None:
        self._used_for_no_ap.clear()
        user.ap = costs.cost_of(self.scene.table, user, move)[0]

    def after_acting(self, user: Character) -> None:
        user.ap = 0

    def play_turn(self, fighter: Character, act: Callable[[Character], bool]) -> None:
        self._used_for_no_ap.clear()
        while fighter.ap and act(fighter):
            pass

    def own_tactics(self) -> Iterator[str]:
        yield "Damage is weighed against its cost in AP, and a fighter acts until its AP are gone."
        yield "No monster devours, and no Villain kills."
        if any(not it.ap for each in self.scene.table.fighters() for it in each.moves):
            yield "An ability that costs no AP is used once a turn."


@lru_cache(maxsize=4_096)
def _on_every_face(aim: Aim) -> tuple[int, int]:
    """How many of them hit, and their damage together."""
    hits = [d10 for d10 in _FACES if aim.hits(d10)]
    return len(hits), sum(map(aim.damage, hits)) if aim.school else 0
