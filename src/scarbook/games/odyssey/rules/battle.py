"""The end of each round, and what leaving a battle does."""

from scarbook.effects.referee import EffectReferee
from scarbook.engine import order, timers
from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.games.odyssey.events import (
    GotUpInjured,
    PoisonWoke,
    RoleTaken,
    StaysDown,
    SurvivalRolled,
)
from scarbook.games.odyssey.rules import damage, eidolons, injuries, rows, statuses, turns
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.statistics import ROLES

_LEFT_DOWN = Cause("battle-end")


def rank_of(table: OdysseyTable, character: Character, halves: int = 2) -> order.Rank:
    """Counted in halves, so that a matched call's × 1.5 needs no rounding."""
    return 0, table.total(character, "initiative") * halves


def _survives(scene: OdysseyScene, downed: Character) -> bool:
    fatal = downed.dies_if_left_downed_on
    if not fatal or downed.id in turns.ongoing(scene).knocked_out:
        return True
    d10 = scene.roll("survival", dice(1, 10), downed)
    scene.emit(SurvivalRolled(downed, d10))
    return d10 > fatal


def may_change_role(table: OdysseyTable, hero: Character) -> bool:
    return table.battle is None or not table.in_battle(hero) or table.battle.is_paradigm_phase


def take_role(scene: OdysseyScene, character: Character, role: str) -> None:
    before = scene.table.totals(character)
    character.role, character.next_role = role if role in ROLES else "", ""
    scene.emit(RoleTaken(character, before))


class OdysseyReferee(EffectReferee[OdysseyTable, Character]):
    rule = "statuses"

    def rank(self, table: OdysseyTable, creature: Character) -> order.Rank:
        return rank_of(table, creature)

    def joined(self, scene: OdysseyScene, creature: Character) -> None:
        creature.last_hit = None
        for status in creature.statuses:
            if not turns.ongoing(scene).had_turn:
                status.gained_in = 0  # It is from an earlier battle.
            if status.sleeping:
                status.sleeping = False
                scene.emit(PoisonWoke(creature))
        super().joined(scene, creature)

    def leaving(self, scene: OdysseyScene, creature: Character) -> None:
        battle = turns.ongoing(scene)
        creature.ap = 0
        creature.forget_the_turn()
        turns.discard(creature, battle.holding, battle.closing, battle.owed_ap, battle.losing_turn)
        turns.discard(creature, battle.fleeing, battle.calling)
        if creature.is_eidolon:
            eidolons.leave(scene, creature)
            return
        if creature.next_role:
            take_role(scene, creature, creature.next_role)
        damage.end_effects(scene, creature, "battle-end")
        if creature.condition != "down":
            return
        if not scene.table.gets_up_injured(creature):
            scene.emit(StaysDown(creature))
        elif _survives(scene, creature):
            creature.hp = 1
            scene.emit(GotUpInjured(creature))
            injuries.injure(
                scene, creature, "left downed in battle", creature.downed_by, _LEFT_DOWN
            )
        else:
            damage.kill(scene, creature, _LEFT_DOWN)

    def may_act(self, table: OdysseyTable, creature: Character) -> bool:
        if table.is_away(creature):
            return False
        if table.battle and table.battle.round == 0:
            return creature.up and creature.in_party == (table.battle.first_strike == "party")
        return creature.up

    def turn_begins(self, scene: OdysseyScene, creature: Character) -> None:
        rule = "ap" if turns.ongoing(scene).round else "first-strike"
        turns.begin(scene, creature, held=False, rule=rule)
        self.run_effects(scene, creature, "turn-start")

    def turn_ends(self, scene: OdysseyScene, creature: Character) -> None:
        battle = turns.ongoing(scene)
        was_held, creature.ap, battle.on_held_turn = battle.on_held_turn, 0, False
        creature.forget_the_turn()
        if battle.granted or battle.interrupting:
            turns.end_what_was_granted(scene)
        if not was_held:
            self.run_effects(scene, creature, "turn-end")

    def turn_skipped(self, scene: OdysseyScene, creature: Character) -> None:
        turns.note_lost_turn(scene, creature)
        if creature.up and scene.bearers and turns.ongoing(scene).round:
            timers.turn_begins(scene, creature)
            timers.turn_is_over(scene)

    def closing_turn(self, scene: OdysseyScene, only: Character | None = None) -> bool:
        return turns.begin_held(scene, [only] if only else scene.table.fighters())

    def round_ends(self, scene: OdysseyScene) -> None:
        battle = turns.ongoing(scene)
        if battle.round > 0:
            statuses.end_round(scene)
        battle.holding, battle.have_held, battle.closing, battle.losing_turn = [], [], [], []
        battle.calling, battle.paradigm_taken, fleeing, battle.fleeing = [], [], battle.fleeing, []
        for character in filter(None, map(scene.table.creatures.get, fleeing)):
            if character.up:
                rows.depart(scene, character)

    def round_begins(self, scene: OdysseyScene) -> None:
        if turns.ongoing(scene).eidolon:
            eidolons.pay_upkeep(scene)
        for character in scene.table:
            if character.next_role:
                take_role(scene, character, character.next_role)

    def action_done(self, scene: OdysseyScene) -> None:
        eidolons.keep_bound(scene)
