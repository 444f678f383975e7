"""What a creature does with its turn: a move, an item, a breather."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

from msgspec import structs

from scarbook import limits
from scarbook.common.commands.answering import choice_called
from scarbook.common.commands.moves import stands_for_a_move
from scarbook.common.commands.using import (
    Using,
    apply_item,
    item_called,
    take_from_bag,
)
from scarbook.common.events import ItemUsed
from scarbook.effects import triggers
from scarbook.effects.hits import Attack
from scarbook.effects.status_words import state_of
from scarbook.effects.taking_back import make_attack
from scarbook.engine.amounts import Multiplier
from scarbook.engine.definitions import Definition
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.lookup import find, unless_dead, unless_out
from scarbook.engine.scene import Scene
from scarbook.engine.statuses import end_statuses
from scarbook.engine.table import copy_of
from scarbook.engine.timers import until_turn
from scarbook.errors import Doubt, NotUnderstood, Refused
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.commands import owed
from scarbook.games.pokemon.commands.flags import TIMES, NoMorale
from scarbook.games.pokemon.events import BarredBySave, NoTargetNamed, StatusHolds, TookBreather
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.narration.moves import about_move
from scarbook.games.pokemon.properties import Property, is_affliction
from scarbook.games.pokemon.rules import actions, healing, stages
from scarbook.games.pokemon.rules.actions import standard_action
from scarbook.games.pokemon.rules.aiming import Adjustments, Told, as_used
from scarbook.games.pokemon.rules.frequencies import daily_called, has_keyword_with, is_set_up
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.rules.morale import then_morale_of_all
from scarbook.games.pokemon.rules.statuses import afflict
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Flag, Target
from scarbook.language.kinds import Number
from scarbook.wording import Reason, listed

_CARE = ("heal", "revive", "cure", "mend", "temp")


def actor_called(scene: PokemonScene, name: str, free: bool, move: str = "") -> Pokemon:
    actor = scene.one(name, unless_out)
    if not free and (status := scene.table.what_stops(actor, actor.move_called(move))):
        state = state_of(scene.table, status)
        raise Refused(f"{actor.name} cannot act: it {state}. With --free it acts all the same.")
    return actor


def _unless_acted(table: PokemonTable, name: str) -> str | None:
    actor = find(table, name)
    if table.has_acted(actor):
        told = f"{actor.name} has taken this turn's Standard Action. For more, ask the GM."
        return Reason("no action left", told)
    return None


class Use(Using, frozen=True):
    """Use a move or an item, with every roll and sum. In battle that is a Standard Action."""

    example = "use Pika Thunder Onix"
    usual = ("targets", "accuracy", "bonus")

    no_morale: NoMorale = False
    hit: Annotated[bool, Flag(SWITCH, "it hits, and no d20 is rolled", caption="Sure hit")] = False
    accuracy: Annotated[
        int, Flag(Number(-100, 100), "added to the d20", caption="Accuracy bonus")
    ] = 0
    bonus: Annotated[
        int, Flag(Number(-limits.NUMBER), "added to the damage", caption="Damage bonus")
    ] = 0
    times: Annotated[
        Multiplier | None, Flag(TIMES, "in place of the type multiplier", caption="Multiplier")
    ] = None
    save: owed.SaveFirst = False

    @classmethod
    def about(cls, table: PokemonTable, move: PokemonMove) -> str:
        return about_move(table, move)

    @property
    def adjustments(self) -> Adjustments:
        told: Told | None = "hit" if self.hit else None
        return Adjustments(self.accuracy, self.bonus, self.times, told, free=self.free)

    def why_not_for_players(self, table: PokemonTable) -> str | None:
        has_acted = self._takes_an_action(table) and _unless_acted(table, self.who)
        return has_acted or super().why_not_for_players(table)

    def _takes_an_action(self, table: PokemonTable) -> bool:
        user = find(table, self.who)
        if self.is_a_trigger(table):
            choice = choice_called(table, user, self.move)
            return bool(choice and choice[1].when == "chosen" and choice[1].cost)
        move = user.move_to_use(self.move)
        return not (move and has_keyword_with(table, move, Property.NO_STANDARD_ACTION))

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        yield from super().doubts(table, player=player)
        if not (self.save or self.free or self.is_a_trigger(table)):
            yield from owed.before_acting(table, self.who, player=player)

    def as_meant(self, table: Any) -> Self:
        """A name with no target is only logged, and old entries still are. A real move must act.

        So it is aimed at its user, and is then refused like any other that is not known.
        """
        meant = super().as_meant(table)
        is_idle = not meant.targets and not meant.knows(table, find(table, self.who))
        if is_idle and stands_for_a_move(table, meant.move):
            return structs.replace(meant, targets=(self.who,))
        return meant

    def knows(self, table: PokemonTable, user: Pokemon) -> bool:
        return super().knows(table, user) or bool(daily_called(user, self.move))

    def aimed_at(self, scene: PokemonScene, user: Pokemon) -> list[Pokemon]:
        if move := user.move_to_use(self.move):
            return self.targets_of(scene, user, move, unless_dead)
        return scene.each(self.targets, unless_dead)

    def act(self, scene: PokemonScene) -> None:
        user = actor_called(scene, self.who, self.free, self.move)
        if not self.save:
            self._act(scene)
            return
        # A refusal after the roll would be a second try at it.
        self._act(Scene(scene.referee, copy_of(scene.table), Dice((), lowest)))
        if owed.may_act_after_saves(scene, user):
            move = user.move_to_use(self.move)
            if move and self.ban_on(scene, Attack(MOVE, user, move, self.aimed_at(scene, user))):
                scene.emit(BarredBySave(user, move))
            else:
                self._act(scene)

    def _act(self, scene: PokemonScene) -> None:
        user = scene.one(self.who)
        if move := user.move_to_use(self.move):
            self._use_move(scene, user, move)
            return
        is_daily = daily_called(user, self.move)
        item = None if is_daily else item_called(scene.table, self.move)
        if item and "ball" in item.kinds:
            raise Refused("A ball is thrown: `throw TRAINER FOE BALL`.")
        if self.targets and not item:
            raise self.unknown(scene.table, user)
        self._refuse_idle_flags(None)
        targets = self.aimed_at(scene, user)
        with then_morale_of_all(scene, user, targets):
            if item:
                self._use_item(scene, user, item, targets or [user])
            else:
                actions.spend(scene, user, self.move, None, free=self.free)
            standard_action(scene, user)

    def _use_move(self, scene: PokemonScene, user: Pokemon, move: PokemonMove) -> None:
        adjusted = self.adjustments
        targets = self.aimed_at(scene, user)
        self._refuse_idle_flags(move if targets else None)
        attack = Attack(MOVE, user, as_used(move, adjusted), targets, adjusted)
        self.refuse_if_forbidden(scene, attack)
        actions.spend(scene, user, move.name, move, free=self.free)
        make_attack(scene, attack)
        if not (targets or is_set_up(user, move)):
            scene.emit(NoTargetNamed(user, move))

    def _refuse_idle_flags(self, move: PokemonMove | None) -> None:
        of_use = {"who", "move", "targets", "free", "no_morale", "save", "pick"}
        if move:
            of_use.add("hit")
        if move and move.ac is not None and not self.adjustments.told:
            of_use.add("accuracy")
        if move and (move.is_damaging or self.adjustments.damage_base):
            of_use |= {"bonus", "times", "crit", "db"}
        if idle := [field.label for field, _ in self.given() if field.name not in of_use]:
            needs = "a move that deals damage" if move else "a learnt move and a target"
            if move and "--accuracy" in idle:
                idle, needs = ["--accuracy"], "a d20 that is rolled against an AC"
            raise NotUnderstood(f"{listed(idle)} would do nothing here. That takes {needs}.")

    def _use_item(
        self, scene: PokemonScene, user: Pokemon, item: Definition, targets: Sequence[Pokemon]
    ) -> None:
        table = scene.table
        scene.emit(ItemUsed(user, item, targets))
        if not self.free:
            take_from_bag(scene, user, item)
        apply_item(scene, user, item, targets)
        status, is_quick = (
            user.edition.patient_status,
            table.effect_with(user, Property.TREATS_QUICKLY),
        )
        is_care = item.has_step(*_CARE) or "x item" in item.kinds
        if status and is_care and not is_quick:
            for patient in targets:
                if patient is not user and patient.up and table.in_battle(patient):
                    afflict(scene, patient, Affliction(name=status))


class Breather(Action, frozen=True):
    """Take a breather for a turn, which ends stages, temporary HP and volatile statuses."""

    verb = "breather"
    caption = "Take a Breather"
    example = "breather Pika"
    player_fields = ("who", "save")

    who: Target
    free: Annotated[bool, Flag(SWITCH, "no status stops it", caption="For free")] = False
    save: owed.SaveFirst = False
    no_morale: NoMorale = False

    def why_not_for_players(self, table: PokemonTable) -> str | None:
        return _unless_acted(table, self.who)

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        if not (self.save or self.free):
            yield from owed.before_acting(table, self.who, player=player)

    def apply(self, scene: PokemonScene) -> None:
        table, actor = (
            scene.table,
            actor_called(scene, scene.one(self.who, scene.unless_outside).name, self.free),
        )
        if self.save and not owed.may_act_after_saves(scene, actor):
            return
        scene.emit(TookBreather(actor))

        def is_bound(status: Affliction) -> bool:
            source = table.creatures.get(status.source or 0)
            is_free = status.source is not None and not (source and source.up)
            return (
                Property.BOUND_TO_SOURCE in table.definition_of(status).properties and not is_free
            )

        volatile = [
            it
            for it in actor.statuses
            if (
                is_affliction(table.definition_of(it))
                and not (table.is_persistent(it) or it.for_the_battle)
            )
            or Property.ENDS_WITH_A_BREATHER in table.definition_of(it).properties
        ]
        stages.end_stages(scene, actor)
        healing.end_temp_hp(scene, actor)
        end_statuses(scene, "breather", actor, lambda it: it in volatile and not is_bound(it))
        for status in filter(is_bound, volatile):
            scene.emit(StatusHolds(actor, status.name))
        if exposed := actor.edition.breather_status:
            timer = until_turn(table, actor, at_end=True)
            afflict(scene, actor, Affliction(name=exposed, timer=timer))
        triggers.happens(scene, "breathing", actor)
        standard_action(scene, actor)
