"""What Pokémon and trainers can do in the fights of `risk`."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from scarbook.analysis.fight import Fight, mean
from scarbook.engine.amounts import Amount
from scarbook.engine.events import BattleBegan
from scarbook.engine.lookup import Found
from scarbook.games.pokemon import events
from scarbook.games.pokemon.commands.statuses import RollSave
from scarbook.games.pokemon.rules import actions, frequencies, saves
from scarbook.games.pokemon.rules.aiming import Aim, PokemonHit, rolls_d20
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.rules.morale import FRIGHTENED, checks_morale
from scarbook.games.pokemon.state import (
    LOSSES,
    Pokemon,
    PokemonBattle,
    PokemonMove,
    PokemonScene,
    PokemonTable,
)

_OWNER = attrgetter("owner")


class PokemonFight(Fight[PokemonTable, Pokemon]):
    way_of_rest = ("rest", "of rest")
    battle_type = PokemonBattle
    routine = (
        *(events.MoveUsed, events.MoveMissed, events.MoveHit, events.Damaged, events.Healed),
        *(events.MassivelyDamaged, events.MarkersReached, events.SparedByRobust, events.CapLowered),
        *(events.HeavilyInjured, events.Downed, events.Died, events.MoraleChecked),
        *(events.TiesRolled, events.ActionOwed, events.Protected, events.Unharmed, events.Immune),
        *(events.Reseated, BattleBegan),
    )

    def fights(self, creature: Pokemon) -> bool:
        return not creature.trainer or bool(creature.moves)

    def actions_a_round(self, creature: Pokemon) -> int:
        return creature.turns

    def reserves(self) -> list[Pokemon]:
        table = self.scene.table
        if not (owned := list(filter(_OWNER, table.creatures.values()))):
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

    def is_free(self, move: PokemonMove) -> bool:
        return move.frequency == "at-will"

    def goes_by_hp(self, move: PokemonMove) -> bool:
        return bool(move.dice and move.dice.of_current_hp) or super().goes_by_hp(move)

    def expected(self, scene: PokemonScene, hit: PokemonHit) -> float:
        move, aim, target, total = hit.move, hit.aim, hit.target, 0.0
        hits = range(max(1, aim.needs), 21) if rolls_d20(move) else [0] * 20
        if move.is_damaging:
            criticals = len(hits) - bisect_left(hits, aim.crit_on)
            for is_critical, count in ((True, criticals), (False, len(hits) - criticals)):
                if not count:
                    continue
                amount = MOVE.dice(scene, hit, is_critical).amount
                fixed = 0 if amount.pool else scene.size_of(amount, 0, target)
                total += count * _mean_damage(aim, amount, fixed)
        if move.does and hit.attacker and aim.times.over:
            count = len(hits) - bisect_left(hits, (move.on or 0) - aim.effect_range)
            total += count * self.mean_of_steps(hit.attacker, move, target, LOSSES)
        return total / 20

    def can_use(self, user: Pokemon, move: PokemonMove) -> bool:
        if user.statuses or user.traits:
            return not actions.why_unusable(self.scene.table, user, move)
        is_free = move.frequency == "at-will" and not user.daily_spent
        return is_free or not frequencies.why_spent(self.scene.table, user, move)

    def pay(self, user: Pokemon, move: PokemonMove, targets: Sequence[Pokemon]) -> None:
        actions.spend(self.scene, user, move.name, move, free=False)

    def is_kept_from_acting(self, user: Pokemon) -> bool:
        return bool(self.scene.table.what_stops(user))

    def before_acting(self, user: Pokemon, move: PokemonMove) -> None:
        self._save(user, "turn_start")

    def after_acting(self, user: Pokemon) -> None:
        self._save(user, "turn_end")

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

    def _save(self, fighter: Pokemon, moment: str) -> None:
        table = self.scene.table
        for status in list(fighter.statuses):
            save = saves.save_against(table, fighter, status)
            is_due = save and save.at == moment and not status.has_saved
            if is_due and fighter.up and fighter.has(status.name):
                self.do(RollSave(Found.of(fighter), status.name))

    def statuses_in_play(self, creature: Pokemon) -> Iterator[str]:
        yield from super().statuses_in_play(creature)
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


@lru_cache(maxsize=4_096)
def _mean_damage(aim: Aim, amount: Amount, fixed: int) -> float:
    """`fixed` is what an amount without dice comes to."""
    if amount.pool is None:
        return aim.damage(fixed)
    return mean(amount.pool, lambda faces: aim.damage(amount.total(faces, 0, 0)))
