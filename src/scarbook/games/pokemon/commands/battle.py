"""Starting a battle, passing the turn, acting and catching."""

from collections import defaultdict
from typing import Annotated

from scarbook.common.commands import battle as shared
from scarbook.engine import order
from scarbook.engine.dice import dice
from scarbook.engine.lookup import unless_out
from scarbook.engine.names import typed
from scarbook.errors import Doubt
from scarbook.games.pokemon.commands.flags import NoMorale
from scarbook.games.pokemon.events import Acted, BattleIsFriendly, TiesRolled
from scarbook.games.pokemon.rules.battle import standard_action
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonBattle, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Flag, Target
from scarbook.language.kinds import Name


def unless_no_trainer(creature: Pokemon) -> str | None:
    advice = f"If that is wrong: `set {typed(creature.name)} --trainer`."
    return None if creature.trainer else f"{creature.name} is not a trainer. {advice}"


class StartBattle(shared.StartBattle, frozen=True):
    """Begin a battle. Unless you choose, all who are up fight, with the first of each team."""

    friendly: Annotated[bool, Flag(SWITCH, "nobody dies of lost HP", caption="Friendly battle")] = (
        False
    )
    league: Annotated[bool, Flag(SWITCH, "trainers go before Pokémon", caption="League battle")] = (
        False
    )
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        fighters = self.muster(scene, PokemonBattle(friendly=self.friendly, league=self.league))
        ranks = {each.id: scene.referee.rank(scene.table, each) for each in fighters}
        kinds = defaultdict(set)
        for each in fighters:
            kinds[ranks[each.id]].add(each.batch)
        tied = [each for each in fighters if len(kinds[ranks[each.id]]) > 1]
        d20 = {each.id: scene.roll("tie on Speed", dice(1, 20), each) for each in tied}
        if tied:
            scene.emit(TiesRolled([(each, d20[each.id]) for each in tied]))
        if self.friendly:
            scene.emit(BattleIsFriendly())
        fighters.sort(key=lambda each: -d20.get(each.id, 0))
        order.open_battle(scene, [(each, ranks[each.id]) for each in fighters])


class NextTurn(shared.NextTurn, frozen=True):
    """End this turn, with what its statuses do, and begin the next. A name cuts in."""

    acted: Annotated[
        bool, Flag(SWITCH, "it took a Standard Action, not yet recorded", caption="It acted")
    ] = False
    no_morale: NoMorale = False

    def doubt(self, table: PokemonTable) -> Doubt | None:
        acting = table.whose_turn()
        if self.acted or acting is None or not table.may_owe_drain(acting):
            return None
        question = f"{acting.name} is Heavily Injured. Did it take a Standard Action?"
        return Doubt("action", question, {f"Yes: −{acting.injuries} HP": "--acted", "No": ""})

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        with then_morale(scene, creature):
            if self.acted and scene.table.may_owe_drain(creature):
                standard_action(scene, creature)
            super().turn_ends(scene, creature)


class Act(Action, frozen=True):
    """Take a Standard Action, which costs the Heavily Injured HP."""

    verb = "act"
    caption = "Standard Action"
    example = "act Pika"

    who: Target
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        actor = scene.one(self.who, unless_out, scene.unless_outside)
        scene.emit(Acted(actor))
        standard_action(scene, actor)


class Catch(shared.Recruit, frozen=True):
    """Once your roll for the ball has worked, it joins a trainer's team, wounds and all."""

    verb = "catch"
    example = "catch Onix --by Ash"

    by: Annotated[str, Flag(Name("TRAINER"), "its new owner", caption="Caught by")]

    def obstacle(self, owner: Pokemon, recruit: Pokemon) -> str | None:
        if recruit.trainer:
            return f"{recruit.name} is a trainer. To change its side, use `set`."
        if not recruit.up and not recruit.edition.catches_the_fainted:
            words = f"set {typed(recruit.name)} --owner {typed(owner.name)} --side {owner.side}"
            return f"{recruit.name} is down, and cannot be caught. If you allow it: `{words}`."
        return unless_no_trainer(owner)
