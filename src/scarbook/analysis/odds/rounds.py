"""A question as a list of things that happen, each of which the table's own rules play."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, msgpack, structs

from scarbook import limits
from scarbook.analysis.fight import Fight
from scarbook.analysis.odds.cast import MARKER, cast_of, go_round, take_places
from scarbook.analysis.odds.question import Odds, Threat
from scarbook.analysis.odds.wounds import Wounds
from scarbook.common.game import AnyGame
from scarbook.effects import offers, taking_back, triggers
from scarbook.effects.events import Offered, TakenBack
from scarbook.effects.hits import Attack
from scarbook.engine.creatures import Creature
from scarbook.engine.events import Event, Reminded
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.wording import as_name

_TURNS_TO_AN_ATTACK = 4
"""So many take as long to play."""


class Happening(Struct, frozen=True):
    play: Callable[[], None]
    chance: float = 1.0
    cost: int = 1
    """Roughly, in attacks."""


class Rounds:
    """One question about one creature, at one table. It notes what it leaves out as it goes."""

    def __init__(
        self,
        game: AnyGame,
        table: Table[Any],
        odds: type[Odds],
        threats: Sequence[Threat],
        target: Creature,
        *,
        player: bool = False,
    ) -> None:
        self.threats, self._target, self._defined = threats, target.id, table.defined
        self.wounds_type: type[Wounds] = odds.wounds_type()
        self._users = list(dict.fromkeys(it.user for it in threats if it.user))
        cast = cast_of(table, [target.id, *self._users], player=player)
        cast.defined = table.defined
        self.fight: Fight[Any, Any] = game.fight_type()(game, cast)
        self.scene = self.fight.scene
        self.scene.waived = self.wounds_type.cannot_matter(cast)
        self.scene.hear = self._hear
        self.uncounted = dict.fromkeys(
            it for threat in threats for it in self.wounds_type.left_out(table, threat)
        )
        self.assumed: dict[str, None] = {}
        for user, move in ((it.user, it.move) for it in threats if it.is_learnt):
            if not (
                move.entry
                or move.does
                or self.fight.deals_damage(move)
                or self.fight.statuses_given(cast.creatures[user], move)
            ):
                self.uncounted[f"{move.name}, of which Scarbook knows no harm"] = None
        for it in offers.open_offers(table):
            who = table.creatures[it.who]
            if who.id in cast.creatures and not (player and (who.unseen or not who.in_party)):
                self.uncounted[f"the offer of {as_name(it.name)} that {who.name} has now"] = None
        if player:
            self._note_secret_sources(table)
        self._first = take_places(self.scene, self.fight.battle_type, target)
        self._round = cast.battle.round if cast.battle else 1
        self._entering = bool(self.scene.waiting)
        self.scene.waiting.clear()
        self._newcomers = [
            it.id for it in cast if it.id in table.creatures and not table.in_battle(it)
        ]
        self._thaw = msgpack.Decoder(type(table)).decode
        self.replays = 0
        """How many attacks have been played again for an offer."""
        self._in_between: dict[tuple[int, str], str] = {}

    @property
    def target(self) -> Creature:
        creature: Creature = self.scene.table.creatures[self._target]
        return creature

    def frozen(self) -> bytes:
        table = self.scene.table
        self.refuse_runaway()
        return msgpack.encode(structs.replace(table, defined=[]) if table.defined else table)

    def refuse_runaway(self) -> None:
        """The Heavily Injured who cannot die can double their injuries with each hit."""
        for each in self.scene.table:
            if max(each.injury_count, -each.hp) > limits.TALLY:
                raise Refused("That question is too large: its wounds grow without end.")

    def sit_at(self, frozen: bytes) -> None:
        table = self._thaw(frozen)
        table.defined = self._defined
        self.scene.begin_anew(table)

    def opening(self) -> list[Happening]:
        """For those who were not in a battle."""
        return [Happening(self._enter)] if self._entering else []

    def _enter(self) -> None:
        for each in self._newcomers:
            triggers.happens(self.scene, "entering", self.scene.table.creatures[each])
        self.fight.follow_up()

    def attacks(self) -> list[Happening]:
        return [Happening(partial(self.attack, it), it.chance) for it in self.threats]

    def rest_of_round(self, number: int) -> Happening:
        """`number` counts from 1."""
        cost = -(-len(self.scene.table.creatures) // _TURNS_TO_AN_ATTACK)
        return Happening(partial(self._go_round, number), cost=cost)

    def attack(self, threat: Threat) -> None:
        if not self.wounds_type.is_past_harm(self.target) and (attack := self.declare(threat)):
            if threat.is_learnt:
                self.fight.use(attack)
            else:
                self.make(attack)

    def make(self, attack: Attack[Any]) -> None:
        """At no cost."""
        self.scene.memory.clear()
        make = taking_back.make_attack if self.fight.takes_offers else taking_back.make_for_good
        make(self.scene, attack)
        self.fight.follow_up()

    def declare(self, threat: Threat) -> Attack[Any] | None:
        """The attack that its user can make just now, if any."""
        attack = threat.attack_on(self.scene.table, self.target)
        user, move = attack.user, attack.move
        if user is None or not threat.is_learnt:
            return attack if user is None or user.up else None
        if user.up:
            self.fight.before_acting(user, move)
        if not user.up or self.fight.may(user, move, attack.targets):
            return attack if user.up else None
        if self.fight.is_kept_from_acting(user):
            return None
        other = self._other_move(user, move.name)
        if other and not self.fight.may(user, other, attack.targets):
            other = None
        then = f"uses {other.name}" if other else "does not attack"
        self.assumed[f"when {user.name} cannot use {move.name}, it {then}"] = None
        if too_far := attack.rules.out_of_reach(self.scene.table, user, move, self.target):
            self.assumed[f"nobody moves or advances ({too_far.removesuffix('.')})"] = None
        return other and self.fight.attack_with(user, other, attack.targets)

    def _other_move(self, user: Creature, name: str) -> Any:
        """Its best other attack that has no frequency and costs no MP, as things first stand."""
        fight = self.fight
        if (user.id, name) not in self._in_between:
            others = (it for it in user.moves_to_use() if it.name != name)
            free = [it for it in others if fight.deals_damage(it) and fight.is_free(it)]
            best = max(free, key=lambda it: fight.worth(user, it, self.target), default=None)
            self._in_between[user.id, name] = best.name if best else ""
        if other := user.move_to_use(self._in_between[user.id, name]):
            fight.before_acting(user, other)
        return other

    def _go_round(self, number: int) -> None:
        table = self.scene.table
        for each in self._users:
            if (user := table.creatures[each]).up and each != self._target:
                self.fight.after_acting(user)
        if self.scene.bearers:
            self.uncounted |= dict.fromkeys(self._left_to_people())
        go_round(self.scene, self._first, self._round + number, self.fight.follow_up)
        offers.lapse(table, of_the_turn_too=True)

    def _left_to_people(self) -> Iterator[str]:
        table = self.scene.table
        for effect in table.effects_on(self.target):
            if effect.status and effect.definition.save:
                yield f"its saves against {effect.name}"
        for each in self._users:
            for effect in table.effects_on(table.creatures[each]):
                if effect.definition.left_to_the_gm:
                    yield f"what {effect.name} leaves to the GM"

    def _hear(self, event: Event) -> None:
        if type(event) is Reminded and event.creature.id != MARKER:
            self.uncounted[f"what {event.cause.effect} leaves to the GM"] = None
        elif type(event) is TakenBack:
            self.replays += 1
        elif type(event) is Offered:
            offer = f"{event.who.name}'s {as_name(event.name)}"
            if self.fight.takes_offers and not self.fight.passes_over(event.trigger):
                self.assumed[f"{offer} is used whenever it is offered"] = None
            else:
                self.uncounted[offer] = None

    def _note_secret_sources(self, table: Table[Any]) -> None:
        for creature in self.scene.table:
            for effect in table.effects_on(creature):
                source = table.creatures.get(effect.status.source or 0) if effect.status else None
                is_secret = source and (source.unseen or not source.in_party)
                if is_secret and any(it.terms for it in effect.definition.all_amounts):
                    self.uncounted["an effect that goes by the numbers of whoever gave it"] = None
