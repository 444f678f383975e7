"""What fighters can do at a table, in the odds and in `risk`."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, ClassVar, Generic, cast

from scarbook.analysis.chances import sums_of
from scarbook.analysis.fight_scene import FightScene, QuietScene
from scarbook.common.game import AnyGame, GameScene, play
from scarbook.effects import offers, taking_back, triggers
from scarbook.effects.bans import what_forbids
from scarbook.effects.hits import Attack, Hit, HitRules, effects_in, hit_on
from scarbook.effects.sides import targets_for
from scarbook.effects.sifting import effects_of_move, sieve_for
from scarbook.effects.steps import Origin, size_of_step
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import C, Creature, Held
from scarbook.engine.definitions import Definition, Move, Trigger, statuses_in
from scarbook.engine.dice import Dice, Pool, lowest
from scarbook.engine.events import (
    Cause,
    Event,
)
from scarbook.engine.lookup import Found
from scarbook.engine.scene import Scene, T
from scarbook.language.command import Action
from scarbook.language.parser import with_rolls, write

_MOST_SUMS = 300
_FORBIDS = attrgetter("bans")


class Fight(Generic[T, C]):
    """A game says what its fighters can do. Each deed runs the rule that its command runs."""

    way_of_rest: ClassVar[tuple[str, str]]
    """A way of its forecast, and the words for so many days of it."""
    battle_type: ClassVar[type]
    routine: ClassVar[Collection[type[Event]] | None] = ()
    """Events after which a creature hits, and is hit, as hard as before, its effects apart.

    None for a game that has a `stance_of` of its own.
    """

    not_within_one_hit: ClassVar[Collection[str]] = ()
    """The ids of the rules that come before an attack falls, and so have no part in its odds."""

    def __init__(self, game: AnyGame, table: T) -> None:
        self.scene: FightScene[T, C] = FightScene(game, table, self.routine)
        self.verbs = cast("dict[str, Any]", game.verbs())
        self.rules: HitRules[C] = table.vocabulary.hits["move"]
        self.as_learnt = self.rules.terms_type()
        self._basic_move = game.creature_type.basic_move
        self.next_turn: Action = self.verbs["next"]()
        self.script: list[str] = []
        self.takes_offers = True
        self._has_bans: dict[Hashable, bool] = {}
        self._quiet: Scene[T, C] = QuietScene(game.referee, table, Dice((), lowest))

    def do(self, action: Action) -> None:
        scene = self.scene
        scene.memory.clear()
        action.apply(scene)
        if scene.rolls is not None:
            self._done(action)
        elif scene.bearers:
            self.follow_up()

    def do_as_typed(self, action: Action, rolls: Sequence[int]) -> None:
        """For a command of the GM's, which may have flags and rolls of its own."""
        scene = self.scene
        if not rolls and not action.given():
            self.do(action)
            return
        dice = Dice(rolls, lambda throw: scene.draw(throw.pool, None))
        play(GameScene(scene.game, scene.table, dice), action)
        dice.finish()
        scene.sit_at(scene.table)
        scene.altered.update(scene.table.creatures)
        if scene.rolls is not None:
            scene.rolls = [roll.result for roll in dice.made]
        self._done(action)

    def attack_with(self, user: C, move: Move, targets: Sequence[C]) -> Attack[C]:
        move = self.rules.as_made(self.scene.table, user, move)
        return Attack(self.rules, user, move, targets, self.as_learnt)

    def use(self, attack: Attack[C]) -> None:
        scene, user = self.scene, attack.user
        assert user
        scene.memory.clear()
        self.pay(user, attack.move, attack.targets)
        taking_back.make_attack(scene, attack)
        if scene.rolls is not None:
            self._done(self.as_command(user, attack.move.name, attack.targets))
        elif scene.bearers:
            self.follow_up()

    def as_command(self, user: Creature, name: str, targets: Sequence[Creature] = ()) -> Action:
        action: Action = self.verbs["use"](Found.of(user), name, targets=[*map(Found.of, targets)])
        return action

    def note(self, action: Action) -> None:
        """In the script, if one is being written, with the rolls since the last."""
        if self.scene.rolls is not None:
            self.script.append(with_rolls(write(action), self.scene.rolls))
            self.scene.rolls = []

    def _done(self, action: Action) -> None:
        self.scene.settle()
        self.note(action)
        self.follow_up()

    def follow_up(self) -> None:
        """Offers are taken, and first those that change the attack."""
        scene = self.scene
        scene.settle()
        battle = scene.table.battle
        if not (battle and battle.offers and self.takes_offers):
            return
        for offer in sorted(
            offers.open_offers(scene.table), key=lambda it: not it.trigger.interrupts
        ):
            who = scene.table.creatures[offer.who]
            targets = self._aim_freed(who, offer) if offer.trigger.frees else []
            if (targets or not offer.trigger.frees) and not self.passes_over(offer.trigger):
                self.do(self.as_command(who, offer.name, targets))
                return

    def passes_over(self, offered: Trigger) -> bool:
        """Nobody here can see the map, or weigh a gain against a loss."""
        verbs = self.scene.table.vocabulary.verbs
        is_unseen = bool(offered.provided) or offered.to == "named"
        return is_unseen or any(verbs[it.verb].is_a_trade for it in offered.does)

    def would_choose(self, ability: Definition, chosen: Trigger) -> bool:
        """Whether a fighter uses it of its own accord, before its action."""
        return not (ability.pick or self.passes_over(chosen))

    def _aim_freed(self, user: C, offer: Offer) -> list[C]:
        """The first enemy on whom it can be used. The odds' marker, below 0, is nobody."""
        table = self.scene.table
        move = offers.freed_by(table, offer)
        for target in targets_for(table, offer):
            attack = self.attack_with(user, move, [target])
            is_fit = target.id > 0 and self.rules.can_be_made(self.scene, attack)
            if is_fit and not what_forbids(table, attack, effects_in(self.scene, attack)):
                return [target]
        return []

    def moves_of(self, creature: C) -> Sequence[Any]:
        """Each of `moves_to_use` at the same place. This compares no names, and so is quicker."""
        return [*creature.moves, self._basic_move] if self._basic_move else creature.moves

    def may(self, user: C, move: Move, targets: Sequence[C]) -> bool:
        """Whether it can use the move on these, just now."""
        if not self.can_use(user, move):
            return False
        for target in targets:
            if self.rules.out_of_reach(self.scene.table, user, move, target):
                return False
        if not ((self.scene.bearers or move.keywords) and self.could_be_forbidden(user, move)):
            return True
        attack = self.attack_with(user, move, targets)
        return not what_forbids(self.scene.table, attack, effects_in(self.scene, attack))

    def could_be_forbidden(self, user: C, move: Move) -> bool:
        scene, which = self.scene, (move.entry, move.keywords)
        if (has_bans := self._has_bans.get(which)) is None:
            own = effects_of_move(scene.table, user, move)
            has_bans = self._has_bans[which] = any(it.effect.definition.bans for it in own)
        bearers = scene.bearers
        if has_bans or bearers.is_on_all or bearers.having(_forbids_others):
            return True
        for bound in bearers.having(_FORBIDS):
            if bound is user:
                own = bearers.holdings(user).active
                is_sifted = self.rules.sifts_effects
                return not is_sifted or any(map(sieve_for(scene, user, move).could_forbid, own))
        return False

    def stance_of(self, user: C, target: C, attacks: Sequence[int]) -> Hashable | None:
        """The same whenever the steady moves at those places are worth the same, or else None."""
        scene, pair = self.scene, (user.id, target.id)
        in_play = triggers.in_play(scene, [user, target]) if scene.bearers else ()
        return pair if scene.altered.isdisjoint(pair) and _are_steady(in_play) else None

    def is_steady(self, user: C, move: Any, target: C) -> bool:
        """Whether its worth goes by nothing but `stance_of`."""
        return _are_steady(effects_of_move(self.scene.table, user, move)) and not self.goes_by_hp(
            move
        )

    def worth(
        self, user: C, move: Move, target: C, in_play: Sequence[Held[C]] | None = None
    ) -> float:
        """The damage to expect for each action it costs. A change's dice count as middling."""
        scene = self._weighing()
        attack = self.attack_with(user, move, [target])
        hit = hit_on(attack, target, effects_in(scene, attack, in_play), {})
        if hit.effects and triggers.would_block(scene, "hit", target, hit):
            return 0.0
        hit.aim = self.rules.aim(scene, hit)
        return (hit.attacks_in(scene) if hit.effects else 1) * self.expected(scene, hit)

    def _weighing(self) -> Scene[T, C]:
        """A scene in which nothing is heard, and no die is really thrown."""
        quiet, scene = self._quiet, self.scene
        quiet.table, quiet.bearers, quiet.passes_over = (
            scene.table,
            scene.bearers,
            scene.passes_over,
        )
        return quiet

    def mean_of_steps(self, user: C, move: Move, target: C, verbs: Collection[str]) -> float:
        steps = move.does + move.self_steps if user is target else move.does
        total = 0.0
        for step in steps:
            if step.amount and step.verb in verbs:
                origin: Origin[C] = Origin(Cause("move", source=user))
                size = partial(size_of_step, self._weighing(), step, target, origin)
                total += mean(step.amount.pool, size)
        return total

    def fights(self, creature: C) -> bool:
        """One that does not fight neither attacks nor is attacked."""
        return True

    def reserves(self) -> list[C]:
        """Those outside the battle who can be sent in."""
        return []

    def send_in(self) -> bool:
        """Replace those who are down, where that can be done. True if anybody came."""
        return False

    def can_sides_change(self) -> bool:
        """Whether anybody can join or leave the battle, other than by being sent in."""
        return False

    def can_rise(self, downed: C) -> bool:
        """Whether it will get up by itself, so that its side is not beaten."""
        return False

    def before_turn(self, act: Callable[[C], bool]) -> None:
        """What happens between two turns. `act` is as for `play_turn`."""

    def shape_of(self, creature: C) -> Hashable:
        """It is the same for as long as its moves and its numbers are."""
        return creature.id

    def shapes_of(self, creature: C) -> Iterator[C]:
        """Itself, and all that it can become in a fight."""
        yield creature

    def actions_a_round(self, creature: C) -> int:
        raise NotImplementedError

    def deals_damage(self, move: Any) -> bool:
        """Apart from its steps."""
        raise NotImplementedError

    def can_play(self, move: Any) -> bool:
        """Whether it can be used with nobody there to ask."""
        return True

    def hits_at_once(self, move: Any) -> bool:
        """Whether one use shows what it does, with nothing left to ask."""
        return True

    def is_free(self, move: Any) -> bool:
        """Whether it can be used turn after turn."""
        raise NotImplementedError

    def goes_by_hp(self, move: Any) -> bool:
        """Whether its worth can change by wounds alone."""
        return any(it.amount and (it.amount.of_current_hp or it.amount.terms) for it in move.does)

    def statuses_given(self, user: C, move: Any) -> list[str]:
        """To its target."""
        return statuses_in(move.does)

    def expected(self, scene: Scene[T, C], hit: Hit[C]) -> float:
        """The mean damage of a hit that has been aimed, for each action that it costs."""
        raise NotImplementedError

    def can_use(self, user: C, move: Any) -> bool:
        raise NotImplementedError

    def can_aim(self, move: Any, target: C) -> bool:
        return not target.dead

    def pay(self, user: C, move: Any, targets: Sequence[C]) -> None:
        raise NotImplementedError

    def play_turn(self, fighter: C, act: Callable[[C], bool]) -> None:
        """`act` takes one action, and says whether there was any to take."""
        raise NotImplementedError

    def is_kept_from_acting(self, user: C) -> bool:
        """Whatever move it picks."""
        return False

    def before_acting(self, user: C, move: Any) -> None:
        """For the odds, in which it attacks as often as is asked."""

    def after_acting(self, user: C) -> None:
        """For the odds, once its attacks of the round are over."""

    def statuses_in_play(self, creature: C) -> Iterator[str]:
        """Those that it has, or may get by the game's own rules."""
        return (effect.name for effect in self.scene.table.effects_on(creature))

    def lacks_the_training(self, user: C, move: Any) -> bool:
        """Whether it will never get to use the move, for want of something that the GM can give."""
        return False

    def own_tactics(self) -> Iterator[str]:
        """Sentences on what only this game has."""
        return iter(())


def _forbids_others(it: Definition) -> bool:
    return any(it.is_shared or ban.reach != "self" for ban in it.bans)


def _are_steady(effects: Iterable[Held[Any]]) -> bool:
    return all(it.effect.definition.goes_by_the_move_alone for it in effects)


def mean(pool: Pool | None, result: Callable[[int], int]) -> float:
    return sum(chance * result(faces) for faces, chance in _sums(pool))


def _sums(pool: Pool | None) -> Iterable[tuple[int, float]]:
    """For very many dice, their mean is near enough to choose a move by."""
    if pool and pool.highest - pool.lowest > _MOST_SUMS:
        return [((pool.lowest + pool.highest) // 2, 1.0)]
    return sums_of(pool)
