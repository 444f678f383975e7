"""What Pokémon and trainers can do in the fights of `risk`."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from operator import attrgetter

from scarbook.analysis.fight import Fight, Luck, Memo
from scarbook.common.game import AnyGame
from scarbook.engine.amounts import Amount
from scarbook.engine.definitions import LOSSES, Moment
from scarbook.engine.lookup import Found
from scarbook.games.pokemon.arithmetic import Aim
from scarbook.games.pokemon.commands.statuses import RollSave
from scarbook.games.pokemon.rules import actions, moves, saves
from scarbook.games.pokemon.rules.aiming import (
    AS_LEARNT,
    aim_at,
    dice_of,
    is_critical,
    naturals_that_hit,
)
from scarbook.games.pokemon.rules.morale import FRIGHTENED, checks_morale
from scarbook.games.pokemon.state import Pokemon, PokemonMove, PokemonTable

_OWNER = attrgetter("owner")


class PokemonFight(Fight[PokemonTable, Pokemon]):
    way_of_rest = ("rest", "of rest")

    def __init__(self, game: AnyGame, table: PokemonTable, random: Luck) -> None:
        super().__init__(game, table, random)
        self._aims: Memo[Aim] = Memo()

    def fights(self, creature: Pokemon) -> bool:
        return not creature.trainer or bool(creature.moves)

    def actions_a_round(self, creature: Pokemon) -> int:
        return creature.turns

    def reserves(self) -> list[Pokemon]:
        table = self.scene.table
        if not (owned := list(filter(_OWNER, table))):
            return []
        fighters = table.fighters()
        senders = {each.owner or each.id for each in fighters}
        return [
            each
            for each in owned
            if each.owner in senders and self._can_be_sent(each) and not table.in_battle(each)
        ]

    def _can_be_sent(self, creature: Pokemon) -> bool:
        owner = self.scene.table.owner_of(creature)
        is_fit = creature.up and not creature.boxed and self.fights(creature)
        return bool(is_fit and owner and owner.up and owner.in_party == creature.in_party)

    def send_in(self) -> bool:
        table, has_come = self.scene.table, False
        for reserve in self.reserves():
            team = [each for each in table.fighters() if each.owner == reserve.owner]
            if fallen := next((each for each in team if not each.up), None):
                self.do(self.verbs["switch"](Found.of(fallen), Found.of(reserve)))
            elif not team and not self.fights(table.creatures[reserve.owner or 0]):
                self.do(self.verbs["battle join"]([Found.of(reserve)]))
            has_come |= table.in_battle(reserve)
        return has_come

    def deals_damage(self, move: PokemonMove) -> bool:
        return move.is_damaging

    def amounts_of(self, move: PokemonMove) -> Iterator[Amount | None]:
        yield move.dice
        yield from super().amounts_of(move)

    def bearing(self, creature: Pokemon) -> Hashable:
        battle = self.scene.table.battle
        weather = battle and battle.weather
        if not (creature.statuses or creature.stages or weather):
            return creature.id
        statuses = (status.name for status in creature.statuses)
        return creature.id, weather and weather.name, *statuses, *creature.stages.items()

    def worth(self, user: Pokemon, move: PokemonMove, target: Pokemon) -> float:
        table = self.scene.table
        aim = aim_at(table, user, move, target, AS_LEARNT)
        hits = naturals_that_hit(move, aim)
        total = 0.0
        if move.is_damaging:
            criticals = sum(is_critical(table, move, it) for it in hits)
            for critical, count in ((True, criticals), (False, len(hits) - criticals)):
                amount = dice_of(table, user, move, critical=critical)
                total += count * self.mean(amount, user, target, aim.damage)
        if aim.times.over or not move.is_damaging:
            count = sum(it >= (move.on or 0) for it in hits)
            total += count * self.mean_of_steps(user, move, target, *LOSSES)
        return total / 20

    def can_use(self, user: Pokemon, move: PokemonMove) -> bool:
        if user.daily_spent and actions.daily_called(user, move.name) in user.daily_spent:
            return False
        return move.frequency == "at-will" or not moves.what_bars(self.scene.table, user, move)

    def carry_out(self, user: Pokemon, move: PokemonMove, targets: Sequence[Pokemon]) -> None:
        aims = []
        for target in targets:
            key = self.bearing(user), move.name, self.bearing(target), target.hp > 0
            aim = self._aims.get(key) or self._aims.keep(
                key, aim_at(self.scene.table, user, move, target, AS_LEARNT)
            )
            aims.append((target, aim))
        actions.use_move(self.scene, user, move, aims)

    def play_turn(self, fighter: Pokemon, act: Callable[[Pokemon], bool]) -> None:
        table = self.scene.table
        may_act = not table.has_acted(fighter)
        if fighter.statuses or fighter.traits:
            self._save(fighter, "turn_start")
            may_act = may_act and fighter.up and not table.what_stops(fighter)
        if may_act:
            act(fighter)
        if fighter.statuses:
            self._save(fighter, "turn_end")

    def _save(self, fighter: Pokemon, moment: Moment) -> None:
        table = self.scene.table
        for status in list(fighter.statuses):
            save = saves.save_against(table, fighter, status)
            is_due = save and save.at == moment and not status.has_saved
            if is_due and fighter.up and fighter.has(status.name):
                self.do(RollSave(Found.of(fighter), status.name))

    def statuses_in_play(self, creature: Pokemon, moves: Sequence[PokemonMove]) -> Iterator[str]:
        yield from super().statuses_in_play(creature, moves)
        if checks_morale(self.scene.table, creature):
            yield FRIGHTENED

    def own_tactics(self) -> Iterator[str]:
        table = self.scene.table
        if any(not self.fights(each) for each in table.fighters()):
            yield "A trainer with no move neither attacks nor is attacked."
        if self.reserves():
            yield "A trainer who is up sends in the next fit creature when one goes down."
        if any(it.save for it in table.catalog()):
            yield "Saves are rolled."
