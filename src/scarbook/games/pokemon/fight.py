"""What Pokémon and trainers can do in the fights of `risk`."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec.structs import astuple

from scarbook.analysis.fight import Fight, mean
from scarbook.common.game import AnyGame
from scarbook.engine.amounts import Amount
from scarbook.engine.creatures import Timer
from scarbook.engine.definitions import Definition, Trigger, any_step
from scarbook.engine.lookup import Found
from scarbook.games.pokemon.battle_state import Affliction, PokemonBattle
from scarbook.games.pokemon.commands.statuses import RollSave
from scarbook.games.pokemon.moves import LOSSES, PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import actions, deeds, saves, set_up
from scarbook.games.pokemon.rules.aiming import Aim, PokemonHit, rolls_d20
from scarbook.games.pokemon.rules.battle import ongoing
from scarbook.games.pokemon.rules.frequencies import has_keyword_with
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.rules.morale import FRIGHTENED, checks_morale
from scarbook.games.pokemon.rules.picks import PICK, what_it_asks
from scarbook.games.pokemon.stances import Stances, asked_by_amounts
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable

_OWNER = attrgetter("owner")


class PokemonFight(Fight[PokemonTable, Pokemon]):
    way_of_rest = ("rest", "of rest")
    battle_type = PokemonBattle
    routine = None
    not_within_one_hit = (set_up.RULE,)

    def __init__(self, game: AnyGame, table: PokemonTable) -> None:
        super().__init__(game, table)
        self.scene.waived = deeds.waived_at(table)
        self._stances = Stances(self.scene)
        self._has_amounts = any(any(asked_by_amounts(it)) for each in table for it in each.moves)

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

    def can_play(self, move: PokemonMove) -> bool:
        return not (what_it_asks(self.scene.table, move) or move.has_step("faint"))

    def hits_at_once(self, move: PokemonMove) -> bool:
        entry = self.scene.table.look_up("move", move.entry)
        using = (it for it in entry.triggers if it.when == "using") if entry else ()
        is_put_off = any(any_step(it.does, "skip") for it in using)
        return not (is_put_off or what_it_asks(self.scene.table, move))

    def shape_of(self, creature: Pokemon) -> Hashable:
        if not creature.statuses:  # Moves are borrowed only by way of one.
            return creature.id
        borrowed = [it.name for it in creature.moves if it.borrowed]
        return (creature.id, *borrowed) if borrowed else creature.id

    def passes_over(self, offered: Trigger) -> bool:
        picks = any(PICK in (it.name, it.naming) for it in offered.all_steps)
        return picks or super().passes_over(offered)

    def would_choose(self, ability: Definition, chosen: Trigger) -> bool:
        return not chosen.cost and super().would_choose(ability, chosen)

    def is_free(self, move: PokemonMove) -> bool:
        return move.frequency == "at-will"

    def stance_of(self, user: Pokemon, target: Pokemon, attacks: Sequence[int]) -> Hashable:
        if not (self.scene.bearers or user.stages or target.stages or self._has_amounts):
            return user.id, target.id
        return self._stances.of(self.shape_of(user), user, target, attacks)

    def is_steady(self, user: Pokemon, move: PokemonMove, target: Pokemon) -> bool:
        return True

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
                total += count * _mean_damage(astuple(aim), amount, fixed)
        if move.does and hit.attacker and aim.times.over:
            count = len(hits) - bisect_left(hits, (move.on or 0) - aim.effect_range)
            total += count * self.mean_of_steps(hit.attacker, move, target, LOSSES)
        is_slow = move.keywords and has_keyword_with(scene.table, move, Property.SETS_UP)
        return total / (40 if is_slow else 20)

    def can_use(self, user: Pokemon, move: PokemonMove) -> bool:
        if user.statuses or user.daily_spent or move.frequency != "at-will":
            return not actions.why_unusable(self.scene.table, user, move)
        table = self.scene.table
        return not (
            self.scene.bearers
            and table.bearing(user).properties
            and actions.why_unusable(table, user, move)
        )

    def pay(self, user: Pokemon, move: PokemonMove, targets: Sequence[Pokemon]) -> None:
        actions.spend(self.scene, user, move.name, move, free=False)

    def is_kept_from_acting(self, user: Pokemon) -> bool:
        return bool(self.scene.table.what_stops(user))

    def before_acting(self, user: Pokemon, move: PokemonMove) -> None:
        now = ongoing(self.scene).round
        for status in self._own_marks(user):
            if status.timer and status.timer == Timer(1, now + 1, None):
                status.timer.round = now  # So that giving it again makes it last.
        self._save(user, "turn_start")

    def after_acting(self, user: Pokemon) -> None:
        """The attack stands for its turn, so a mark for its next turn lasts a round."""
        for status in () if self.scene.table.whose_turn() is user else self._own_marks(user):
            if status.timer and status.timer.turn_of == user.id and status.timer.at_end:
                status.timer = Timer(1, ongoing(self.scene).round + 2, None)
        self._save(user, "turn_end")

    def _own_marks(self, user: Pokemon) -> Iterator[Affliction]:
        own = (it for it in user.statuses if it.source in (None, user.id))
        return (it for it in own if self.scene.table.definition(it.name).is_mark)

    def play_turn(self, fighter: Pokemon, act: Callable[[Pokemon], bool]) -> None:
        table = self.scene.table
        may_act = not table.has_acted(fighter)
        if fighter.statuses:
            self._save(fighter, "turn_start")
        if self.scene.bearers:
            may_act = may_act and fighter.up and not table.what_stops(fighter)
        if (
            may_act
            and act(fighter)
            and not table.has_acted(fighter)
            and table.whose_turn() is fighter
        ):
            act(fighter)  # The first move took no Standard Action.
        if fighter.statuses:
            self._save(fighter, "turn_end")

    def _save(self, fighter: Pokemon, moment: str) -> None:
        table = self.scene.table
        for status in table.bearing(fighter).to_save_against:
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
        if any(it.takes_several and not it.takes_all for each in table for it in each.moves):
            yield "A move for an area hits one enemy."
        if table.vocabulary.has_book:
            yield "Nobody cuts in with Priority, or waits for the end of a round."
        if table.vocabulary.has_book or any(it.save for it in table.defined):
            yield "Saves are rolled."


@lru_cache(maxsize=4_096)
def _mean_damage(numbers: tuple[Any, ...], amount: Amount, fixed: int) -> float:
    """`numbers` are those of an `Aim`, and `fixed` is what an amount without dice comes to."""
    aim = Aim(*numbers)
    if amount.pool is None:
        return aim.damage(fixed)
    return mean(amount.pool, lambda faces: aim.damage(amount.total(faces, 0, 0)))
