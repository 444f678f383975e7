"""Starting a battle, passing the turn, acting and catching."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from scarbook.common.commands import battle as shared
from scarbook.engine import order
from scarbook.engine.dice import dice
from scarbook.engine.lookup import find, select, unless_out
from scarbook.engine.names import typed
from scarbook.engine.statuses import end_statuses
from scarbook.errors import Doubt, Refused
from scarbook.games.pokemon.battle_state import PokemonBattle
from scarbook.games.pokemon.commands import owed
from scarbook.games.pokemon.commands.flags import NoMorale
from scarbook.games.pokemon.events import Acted, BattleIsFriendly, NoLongerABoss, TiesRolled
from scarbook.games.pokemon.rules.actions import standard_action
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.saves import due_before_ending, roll_saves
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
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

    acted: owed.TookAction = False
    save: owed.SaveFirst = False
    no_morale: NoMorale = False

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        acting = table.whose_turn()
        if acting and not self.save:
            yield from owed.about_the_saves(acting, due_before_ending(table, acting), player=player)
        if not self.acted:
            yield from owed.about_the_action(table, table.fighters())

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        if not (self.acted or self.save or scene.bearers):
            return  # Nothing is owed, and nobody has an effect.
        with then_morale(scene, creature):
            owed.record_the_action(scene, self.acted)
            if self.save:
                roll_saves(scene, creature, due_before_ending(scene.table, creature))
            super().turn_ends(scene, creature)


class _Leaving:
    """For a command that can end a turn by taking creatures out of the order."""

    __slots__ = ()
    acted: bool

    def leaving(self, table: PokemonTable) -> Sequence[Pokemon]:
        raise NotImplementedError

    def as_meant(self, table: PokemonTable) -> Self:
        if self.acted and table.whose_turn() not in self.leaving(table):
            raise Refused("That ends nobody's turn, so leave out --acted.")
        return self

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        if not self.acted:
            yield from owed.about_the_action(table, self.leaving(table))

    def apply(self, scene: PokemonScene) -> None:
        if scene.table.whose_turn() in self.leaving(scene.table):
            owed.record_the_action(scene, self.acted)
        super().apply(scene)  # type: ignore[misc]


class EndBattle(_Leaving, shared.EndBattle, frozen=True):
    __doc__ = shared.EndBattle.__doc__

    acted: owed.TookAction = False

    def leaving(self, table: PokemonTable) -> Sequence[Pokemon]:
        return table.fighters()

    def apply(self, scene: PokemonScene) -> None:
        super().apply(scene)
        for creature in scene.bearers.values():
            if creature.statuses and not creature.dead:
                end_statuses(scene, "status", creature, lambda it: it.for_the_battle)


class LeaveBattle(_Leaving, shared.LeaveBattle, frozen=True):
    __doc__ = shared.LeaveBattle.__doc__

    acted: owed.TookAction = False

    def leaving(self, table: PokemonTable) -> Sequence[Pokemon]:
        return select(table, self.who)


class SwitchIn(_Leaving, shared.SwitchIn, frozen=True):
    __doc__ = shared.SwitchIn.__doc__

    acted: owed.TookAction = False

    def leaving(self, table: PokemonTable) -> Sequence[Pokemon]:
        return [find(table, self.out)]


class Act(Action, frozen=True):
    """Take a Standard Action, which costs the Heavily Injured HP."""

    verb = "act"
    caption = "Standard Action"
    example = "act Pika"

    who: Target
    save: owed.SaveFirst = False
    no_morale: NoMorale = False

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        if not self.save:
            yield from owed.before_acting(table, self.who, player=player)

    def apply(self, scene: PokemonScene) -> None:
        actor = scene.one(self.who, unless_out, scene.unless_outside)
        if self.save and not owed.may_act_after_saves(scene, actor):
            return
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
        if recruit.bars > 1:
            return f"{recruit.name} is a boss, and cannot be caught before its last bar."
        return unless_no_trainer(owner)

    def hand_over(self, scene: PokemonScene, owner: Pokemon, recruit: Pokemon) -> None:
        super().hand_over(scene, owner, recruit)
        if max(recruit.turns, recruit.all_bars) > 1:
            recruit.turns = recruit.all_bars = 1
            scene.emit(NoLongerABoss(recruit))
