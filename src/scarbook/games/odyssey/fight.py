"""What heroes and foes can do in the fights of `risk`."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from msgspec import structs

from scarbook.analysis.fight import Fight
from scarbook.common.game import AnyGame
from scarbook.effects.hits import Attack
from scarbook.effects.sides import enemies_of
from scarbook.effects.steps import is_for_allies
from scarbook.effects.triggers import effects_of
from scarbook.engine.definitions import any_step, statuses_in
from scarbook.engine.events import BattleBegan
from scarbook.engine.lookup import Found
from scarbook.engine.table import copy_of
from scarbook.games.odyssey import events
from scarbook.games.odyssey.ability import Ability, Keyword
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.commands.rows import why_not_move
from scarbook.games.odyssey.rules import antagonists, confusion, costs, permissions, prices, rows
from scarbook.games.odyssey.rules.aiming import SCHOOLS, Aim
from scarbook.games.odyssey.rules.hits import OdysseyHit
from scarbook.games.odyssey.rules.stand_ins import CHOSEN, as_made, meant, status_of_sleight
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyScene, OdysseyTable
from scarbook.language.command import Action
from scarbook.wording import as_name, listed

_FACES = range(D10.lowest, D10.highest + 1)
_NEXT_TO_NO_AP = 0.001
_AP_FOR_ANYTHING, _MOST_FORMS = 100, 20
_HARMS = ("lose", "drain", "physical", "magical")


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
        self._is_paradigm_phase = self._is_interrupting = False
        is_plain = all(it.row == "front" and not (it.entry or it.antagonist) for it in table)
        steps = (it for each in table for move in each.moves for it in move.does)
        self._is_plain = is_plain and not (self.scene.bearers or any_step(steps, "move", "spawn"))
        """Whether nobody can stand at the back, come, go or rise."""

    def actions_a_round(self, creature: Character) -> int:
        return creature.ap_per_turn + sum(not it.ap for it in creature.moves)

    def deals_damage(self, move: Ability) -> bool:
        return move.verb in SCHOOLS and bool(move.times.over)

    def is_free(self, move: Ability) -> bool:
        return not (move.mp or move.anima or move.limit)

    def statuses_given(self, user: Character, move: Ability) -> list[str]:
        table = self.scene.table
        move = as_made(table, user, move)
        by_steps = (meant(table, it, user, move.element) for it in statuses_in(move.does))
        return list(filter(None, [status_of_sleight(table, user, move), *by_steps]))

    def shape_of(self, creature: Character) -> Hashable:
        return creature.id, creature.form, creature.entry, len(creature.copies)

    def moves_of(self, creature: Character) -> Sequence[Ability]:
        return creature.moves_to_use() if creature.copies else super().moves_of(creature)

    def shapes_of(self, creature: Character) -> Iterator[Character]:
        for _ in range(_MOST_FORMS):
            yield creature
            if not antagonists.has_a_form_left(self.scene.table, creature):
                return
            creature = copy_of(creature)
            antagonists.reshape(self.scene.table, creature)

    def can_sides_change(self) -> bool:
        return not self._is_plain

    def can_rise(self, downed: Character) -> bool:
        return bool(downed.antagonist and self._way_back(downed))

    def _way_back(self, downed: Character) -> Action | None:
        table = self.scene.table
        if not antagonists.why_no_form(table, downed):
            action: Action = self.verbs["form"](Found.of(downed))
        elif antagonists.can_revive(table, downed):
            action = self.verbs["revive"]([Found.of(downed)], anima=True)
        else:
            return None
        return action

    def before_turn(self, act: Callable[[Character], bool]) -> None:
        table, battle = self.scene.table, self.scene.table.battle
        if self._is_plain or battle is None:
            return
        self._used_for_no_ap.clear()
        for side in ("party", "foes") if battle.is_paradigm_phase else ():
            if not rows.why_no_advance(table, side == "party"):
                self.do(self.verbs["advance"](side))
        for each in (it for it in table.fighters() if it.antagonist):
            if battle.is_paradigm_phase and each.id not in battle.paradigm_taken:
                self._take_paradigm_action(each, act)
            elif each.up and each.anima and self._follows_an_enemy(battle, each):
                self._interrupt(each, act)

    def _take_paradigm_action(
        self, antagonist: Character, act: Callable[[Character], bool]
    ) -> None:
        if way_back := self._way_back(antagonist):
            self.do(way_back)
        elif antagonist.up:
            self._is_paradigm_phase = True
            act(antagonist)
            self._is_paradigm_phase = False

    def _follows_an_enemy(self, battle: OdysseyBattle, antagonist: Character) -> bool:
        before = list(takewhile(lambda it: it != battle.turn, battle.had_turn))
        last = self.scene.table.creatures.get(before[-1]) if before else None
        return bool(battle.round and last and last.in_party != antagonist.in_party)

    def _interrupt(self, antagonist: Character, act: Callable[[Character], bool]) -> None:
        """Only if it has an attack to make with it."""
        table, had = self.scene.table, antagonist.ap
        antagonist.ap = _AP_FOR_ANYTHING
        attacks = [it for it in antagonist.moves_to_use() if self.deals_damage(it)]
        targets = enemies_of(table, antagonist)
        is_worth_it = any(self.may(antagonist, it, [each]) for it in attacks for each in targets)
        antagonist.ap = had
        if is_worth_it:
            self.do(self.verbs["interrupt"](Found.of(antagonist)))
            self._is_interrupting = True
            act(antagonist)
            self._is_interrupting = False

    def use(self, attack: Attack[Character]) -> None:
        """The other side turns a lost coin on the user, or on one of their own if it helps."""
        scene, user = self.scene, attack.user
        assert user
        if confusion.goes_astray(scene, user, attack.move, attack.targets):
            self.note(self.as_command(user, attack.move.name, attack.targets))
            helps = is_for_allies(scene.table.vocabulary, attack.move)
            picks = [it for it in enemies_of(scene.table, user) if it.id > 0] if helps else [user]
            fit = (it for it in picks if self.can_aim(attack.move, it))
            pick = next((it for it in fit if self.may(user, attack.move, [it])), None)
            attack, user.astray = (
                structs.replace(attack, targets=[pick] if pick else attack.targets),
                "",
            )
        super().use(attack)

    def expected(self, scene: OdysseyScene, hit: OdysseyHit) -> float:
        user, move, aim = hit.attacker, hit.move, hit.aim
        assert user
        total = self.mean_of_steps(user, move, hit.target, _HARMS) if move.does else 0
        if aim and aim.school and scene.table.effect_with(user, aim.school.stopped_by):
            return 0
        if aim:
            hits, dealt = _on_every_face(aim)
            total = (dealt + total * hits) / len(_FACES)
        return total / (prices.cost_of(scene.table, user, move)[0] or _NEXT_TO_NO_AP)

    def can_use(self, user: Character, move: Ability) -> bool:
        table = self.scene.table
        return not (
            move.name in self._used_for_no_ap
            or (Keyword.PARADIGM in move.keywords) != self._is_paradigm_phase
            or move.element == CHOSEN
            or (self._is_interrupting and not self.deals_damage(move))
            or prices.why_too_dear(table, user, move)
            or permissions.why_unusable(table, user, move)
        )

    def can_aim(self, move: Ability, target: Character) -> bool:
        return not permissions.unless_untouchable(self.scene.table, move, target)

    def pay(self, user: Character, move: Ability, targets: Sequence[Character]) -> None:
        if not (move.ap and self._is_plain) and not prices.cost_of(self.scene.table, user, move)[0]:
            self._used_for_no_ap.add(move.name)
        costs.pay_for_ability(self.scene, user, move, targets)

    def before_acting(self, user: Character, move: Ability) -> None:
        self._used_for_no_ap.clear()
        self._is_paradigm_phase = Keyword.PARADIGM in move.keywords
        user.ap = prices.cost_of(self.scene.table, user, move)[0]

    def after_acting(self, user: Character) -> None:
        user.ap = 0

    def play_turn(self, fighter: Character, act: Callable[[Character], bool]) -> None:
        self._used_for_no_ap.clear()
        while fighter.ap and (act(fighter) or self._steps_forward(fighter)):
            pass
        self._used_for_no_ap.clear()

    def _steps_forward(self, fighter: Character) -> bool:
        """For one that has nothing left to do from the back."""
        table = self.scene.table
        if fighter.row == "front" or not fighter.up or why_not_move(self.scene, fighter):
            return False
        if not any(table.row_of(it) == "front" for it in enemies_of(table, fighter)):
            return False
        self.do(self.verbs["move"](Found.of(fighter)))
        return True

    def lacks_the_training(self, user: Character, move: Ability) -> bool:
        return not user.role and bool(permissions.role_needed(self.scene.table, user, move))

    def own_tactics(self) -> Iterator[str]:
        yield "Damage is weighed against its cost in AP, and a fighter acts until its AP are gone."
        yield "No monster devours, and no Villain kills."
        fighters = self.scene.table.fighters()
        if any(it.row == "back" for it in fighters):
            yield "One that can do nothing at the back steps forward. A side advances when it can."
        if any(it.is_hero and (it.ranks or it.role or it.eidolon) for it in fighters):
            yield "Heroes keep the roles that they have now, and spend no Anima."
        if idle := [it.name for it in fighters if it.is_hero and it.ranks and not it.role]:
            yield f"No role is played by {listed(idle)}, which `role` can change."
        effects = (it for each in fighters for it in effects_of(self.scene.table, each))
        if trades := [
            it.name
            for it in effects
            if any(self.passes_over(t) for t in it.definition.triggers if t.is_offer)
        ]:
            yield f"No offer of {listed(dict.fromkeys(map(as_name, trades)))} is taken."
        if any(it.antagonist for it in fighters):
            yield (
                "As a round begins, a downed Antagonist takes its next Form, or else a Monster "
                "revives if it has the Anima. One that is up takes a paradigm action if it can. "
                "While it has Anima, it buys one attack as an Interrupt after each enemy's turn "
                "within a round."
            )
        if any(not (it.ap or it.anima) for each in fighters for it in each.moves):
            yield "An ability that costs no AP is used once a turn."


@lru_cache(maxsize=4_096)
def _on_every_face(aim: Aim) -> tuple[int, int]:
    """How many of them hit, and their damage together."""
    hits = [d10 for d10 in _FACES if aim.hits(d10)]
    return len(hits), sum(map(aim.damage, hits)) if aim.school else 0
