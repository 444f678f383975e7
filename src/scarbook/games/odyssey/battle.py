"""A battle's beginning, the end of each round, and what leaving does."""

from collections.abc import Sequence
from typing import Annotated, Literal

from scarbook.games.odyssey import harm, injuries, turns
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyScene, OdysseyTable
from scarbook.kernel import order
from scarbook.kernel.actions import battle as shared
from scarbook.kernel.command import Flag
from scarbook.kernel.dice import dice
from scarbook.kernel.errors import Refused
from scarbook.kernel.kinds import Choice, Joined, Name, Number
from scarbook.kernel.referee import Referee

_CALL = Joined("NAME=K", "=", Name(), Number(1, 10))


def _rank(character: Character, halves: int = 2) -> order.Rank:
    """Counted in halves, so that a matched call's × 1.5 needs no rounding."""
    return 0, character.total("initiative") * halves


def _survives(scene: OdysseyScene, downed: Character) -> bool:
    if not (fatal := downed.dies_if_left_downed_on):
        return True
    d10 = scene.roll("survival", dice(1, 10), downed)
    text = f"{downed.name} is an ally left downed, who dies on {fatal} or less: d10 {d10}."
    scene.say("battle-end", text, downed)
    return d10 > fatal


class OdysseyReferee(Referee[OdysseyTable, Character]):
    def rank(self, table: OdysseyTable, creature: Character) -> order.Rank:
        return _rank(creature)

    def joined(self, scene: OdysseyScene, creature: Character) -> None:
        creature.last_hit = None
        for status in creature.statuses:
            if status.sleeping:
                status.sleeping = False
                scene.say("lingering-poison", f"{creature.name}'s poison wakes.", creature)

    def leaving(self, scene: OdysseyScene, creature: Character) -> None:
        battle, name = turns.ongoing(scene), creature.name
        creature.ap = 0
        turns.discard(creature, battle.holding, battle.closing, battle.owed_ap, battle.losing_turn)
        harm.end_effects(scene, creature, "battle-end")
        if creature.condition != "down":
            return
        if not scene.table.gets_up_injured(creature):
            scene.announce("battle-end", f"{name} stays down.", creature)
        elif _survives(scene, creature):
            creature.hp = 1
            text = f"{name} was left downed, and comes back at 1 HP with an injury."
            scene.say("battle-end", text, creature, vaguely=f"{name} gets up.")
            injuries.injure(scene, creature, "left downed in battle", creature.downed_by)
        else:
            harm.kill(scene, creature)

    def may_act(self, table: OdysseyTable, creature: Character) -> bool:
        if table.battle and table.battle.round == 0:
            return creature.up and creature.in_party == (table.battle.first_strike == "party")
        return creature.up

    def turn_begins(self, scene: OdysseyScene, creature: Character) -> None:
        rule = "ap" if turns.ongoing(scene).round else "first-strike"
        turns.begin(scene, creature, held=False, rule=rule)

    def turn_skipped(self, scene: OdysseyScene, creature: Character) -> None:
        turns.note_lost_turn(scene, creature)

    def closing_turn(self, scene: OdysseyScene, only: Character | None = None) -> bool:
        return turns.begin_held(scene, [only] if only else scene.table.fighters())

    def round_ends(self, scene: OdysseyScene) -> None:
        battle = turns.ongoing(scene)
        for character in scene.table.fighters():
            if battle.round > 0 and character.up and character.has("poisoned"):
                harm.poison(scene, character, "poison")
        battle.holding, battle.have_held, battle.closing, battle.losing_turn = [], [], [], []


class StartBattle(shared.StartBattle, frozen=True):
    """Begin a battle. With no names: everybody who is up."""

    example = "battle start --call Aria=7"

    call: Annotated[
        Sequence[str], Flag(_CALL, "a hero's call of 1 to 10 for initiative", many=True)
    ] = ()
    first_strike: Annotated[
        Literal["party", "foes"] | None, Flag(Choice("party", "foes"), "that side has a round 0")
    ] = None

    def apply(self, scene: OdysseyScene) -> None:
        battle = OdysseyBattle(round=0 if self.first_strike else 1, first_strike=self.first_strike)
        fighters = self.muster(scene, battle)
        ranks = {each.id: _rank(each) for each in fighters}
        losing_ties = self._settle_calls(scene, ranks)
        contested = {ranks[each.id] for each in fighters if not each.in_party}

        def in_a_tie(character: Character) -> int:
            if not character.in_party or ranks[character.id] not in contested:
                return 0
            return 1 if character.id in losing_ties else -1

        if self.first_strike:
            scene.announce("first-strike", f"First strike for the {self.first_strike}: round 0.")
        fighters.sort(key=in_a_tie)
        order.open_battle(scene, [(each, ranks[each.id]) for each in fighters])

    def _settle_calls(self, scene: OdysseyScene, ranks: dict[int, order.Rank]) -> set[int]:
        """Raise the rank of each match, and give those who lose ties against foes."""
        calls: dict[int, int] = {}
        for name, number in map(_CALL.split, self.call):
            hero = scene.one(name)
            if hero.id not in ranks or not hero.in_party:
                raise Refused(f"{hero.name} cannot call: only heroes in this battle do.")
            if calls.setdefault(hero.id, number) != number:
                raise Refused(f"{hero.name} can make only one call.")
        d10 = scene.roll("initiative", dice(1, 10)) if calls else 0
        losing = {hero for hero, number in calls.items() if number > 1 and number >= d10}
        for hero_id, number in calls.items():
            hero, match = scene.table.creatures[hero_id], ""
            if number == d10:
                ranks[hero_id], match = _rank(hero, halves=3), "Initiative × 1.5, and "
            ties = f"{'loses' if hero_id in losing else 'wins'} ties against foes"
            scene.say("order", f"{hero.name} calls {number}, d10 {d10}: {match}{ties}.", hero)
        return losing
