"""Starting a battle, with the heroes' calls."""

from collections.abc import Sequence
from typing import Annotated, Literal

from scarbook.common.commands import battle as shared
from scarbook.engine import order
from scarbook.engine.dice import dice
from scarbook.errors import Refused
from scarbook.games.odyssey.events import FirstStrike, InitiativeCalled
from scarbook.games.odyssey.rules.battle import rank_of
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyScene
from scarbook.language.command import Flag
from scarbook.language.kinds import Choice, Joined, Name, Number

_CALL = Joined("NAME=K", "=", Name(), Number(1, 10), links=["calls"])


class StartBattle(shared.StartBattle, frozen=True):
    """Begin a battle. Unless you choose, everybody who is up fights."""

    example = "battle start --call Aria=7"

    call: Annotated[
        Sequence[tuple[str, int]],
        Flag(
            _CALL,
            "a hero's call of 1 to 10 for initiative",
            many=True,
            caption="Calls for initiative",
        ),
    ] = ()
    first_strike: Annotated[
        Literal["party", "foes"] | None, Flag(Choice("party", "foes"), "that side has a round 0")
    ] = None

    def apply(self, scene: OdysseyScene) -> None:
        battle = OdysseyBattle(round=0 if self.first_strike else 1, first_strike=self.first_strike)
        fighters = self.muster(scene, battle)
        ranks = {each.id: rank_of(scene.table, each) for each in fighters}
        losing_ties = self._settle_calls(scene, ranks)
        contested = {ranks[each.id] for each in fighters if not each.in_party}

        def in_a_tie(character: Character) -> int:
            if not character.in_party or ranks[character.id] not in contested:
                return 0
            return 1 if character.id in losing_ties else -1

        if self.first_strike:
            scene.emit(FirstStrike(self.first_strike))
        fighters.sort(key=in_a_tie)
        order.open_battle(scene, [(each, ranks[each.id]) for each in fighters])

    def _settle_calls(self, scene: OdysseyScene, ranks: dict[int, order.Rank]) -> set[int]:
        """Raise the rank of each match, and give those who lose ties against foes."""
        calls: dict[int, int] = {}
        for name, number in self.call:
            hero = scene.one(name)
            if hero.id not in ranks or not hero.in_party:
                raise Refused(f"{hero.name} cannot call: only heroes in this battle do.")
            if calls.setdefault(hero.id, number) != number:
                raise Refused(f"{hero.name} can make only one call.")
        d10 = scene.roll("initiative", dice(1, 10)) if calls else 0
        losing = {hero for hero, number in calls.items() if number > 1 and number >= d10}
        for hero_id, number in calls.items():
            hero = scene.table.creatures[hero_id]
            if number == d10:
                ranks[hero_id] = rank_of(scene.table, hero, halves=3)
            scene.emit(InitiativeCalled(hero, number, d10, wins_ties=hero_id not in losing))
        return losing


class Catch(shared.Recruit, frozen=True):
    """A creature leaves the battle and joins a hero's side and team, wounds and all."""

    verb = "catch"
    example = "catch Drone --by Aria"
