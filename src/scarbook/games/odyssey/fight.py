"""What heroes and foes can do in the fights of `risk`."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from scarbook.analysis.fight import Fight, Luck
from scarbook.common.game import AnyGame
from scarbook.engine.definitions import LOSSES
from scarbook.games.odyssey.arithmetic import D10, SCHOOLS, aim_at
from scarbook.games.odyssey.rules import attacks
from scarbook.games.odyssey.rules.statuses import mp_cost
from scarbook.games.odyssey.state import Ability, Character, OdysseyTable

_FACES = range(D10.lowest, D10.highest + 1)
_NEXT_TO_NO_AP = 0.001


class OdysseyFight(Fight[OdysseyTable, Character]):
    way_of_rest = ("inn", "at an inn")

    def __init__(self, game: AnyGame, table: OdysseyTable, random: Luck) -> None:
        super().__init__(game, table, random)
        self._used_for_no_ap: set[str] = set()

    def actions_a_round(self, creature: Character) -> int:
        return creature.ap_per_turn + sum(not it.ap for it in creature.moves)

    def deals_damage(self, move: Ability) -> bool:
        return move.verb in SCHOOLS

    def is_hostile(self, move: Ability) -> bool:
        return move.verb == "sleight"

    def statuses_in_play(self, creature: Character, moves: Sequence[Ability]) -> Iterator[str]:
        yield from super().statuses_in_play(creature, moves)
        yield from (it.status for it in moves if it.status)

    def bearing(self, creature: Character) -> Hashable:
        return (
            creature.id,
            creature.shell > 0,
            creature.shell_element,
            *[it.name for it in creature.statuses],
            *[(it.stat,) for it in creature.injuries],
            *creature.glamors.items(),
        )

    def worth(self, user: Character, move: Ability, target: Character) -> float:
        table, of_steps = self.scene.table, self.mean_of_steps(user, move, target, *LOSSES)
        if move.verb == "sleight":
            sleight = attacks.sleight_aim(table, user, move, target)
            total = sum(of_steps for d10 in _FACES if sleight.works(d10))
        elif not move.verb:
            total = of_steps * len(_FACES)
        elif table.effect_with(user, SCHOOLS[move.verb].stopped_by):
            total = 0
        else:
            aim = aim_at(table, user, move, target)
            total = sum(aim.damage(d10, target.shell) + of_steps for d10 in _FACES if aim.hits(d10))
        return total / len(_FACES) / (move.ap or _NEXT_TO_NO_AP)

    def can_use(self, user: Character, move: Ability) -> bool:
        table = self.scene.table
        if move.ap > user.ap or (not move.ap and move.name in self._used_for_no_ap):
            return False
        return mp_cost(table, user, move.mp) <= user.mp and not attacks.what_bars(table, user, move)

    def can_aim(self, move: Ability, target: Character) -> bool:
        return not attacks.unless_untouchable(self.scene.table, move, target)

    def carry_out(self, user: Character, move: Ability, targets: Sequence[Character]) -> None:
        if not move.ap:
            self._used_for_no_ap.add(move.name)
        attacks.pay_for_ability(self.scene, user, move, targets)
        attacks.use_on(self.scene, user, move, targets)

    def play_turn(self, fighter: Character, act: Callable[[Character], bool]) -> None:
        self._used_for_no_ap.clear()
        while fighter.ap and act(fighter):
            pass

    def own_tactics(self) -> Iterator[str]:
        yield "Damage is weighed against its cost in AP, and a fighter acts until its AP are gone."
        yield "No monster devours, and no Villain kills."
        if any(not it.ap for each in self.scene.table.fighters() for it in each.moves):
            yield "An ability that costs no AP is used once a turn."
