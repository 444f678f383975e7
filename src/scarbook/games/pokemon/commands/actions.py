"""What a creature does with its turn: a move, an item, a breather."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Annotated

from scarbook import limits
from scarbook.common.commands.using import (
    Using,
    apply_item,
    item_called,
    take_from_bag,
)
from scarbook.common.events import ItemUsed
from scarbook.engine.amounts import Multiplier
from scarbook.engine.clock import day_of
from scarbook.engine.definitions import Definition
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.engine.names import key
from scarbook.engine.statuses import end_statuses
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.pokemon.commands.flags import TIMES, NoMorale
from scarbook.games.pokemon.events import MoveUsed, StatusHolds, TookBreather
from scarbook.games.pokemon.narration.moves import about_move
from scarbook.games.pokemon.rules import healing, moves, stages
from scarbook.games.pokemon.rules.aiming import Adjustments
from scarbook.games.pokemon.rules.battle import standard_action
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.moves import Told
from scarbook.games.pokemon.rules.statuses import afflict, is_affliction
from scarbook.games.pokemon.state import (
    Affliction,
    Pokemon,
    PokemonMove,
    PokemonScene,
)
from scarbook.games.pokemon.vocabulary import Property
from scarbook.language.command import SWITCH, Action, Flag, Target
from scarbook.language.kinds import Number
from scarbook.wording import listed

_CARE = ("heal", "revive", "cure", "mend", "temp")


def _actor(scene: PokemonScene, name: str, free: bool) -> Pokemon:
    actor = scene.one(name, unless_out)
    if not free and (status := scene.table.what_stops(actor)):
        raise Refused(f"{actor.name} cannot act: it is {status}. --free lets it all the same.")
    return actor


class Use(Using, frozen=True):
    """Use a move or an item, with every roll and sum. In battle that is a Standard Action."""

    example = "use Pika Thunder Onix"
    usual = ("targets", "accuracy", "bonus")

    no_morale: NoMorale = False
    hit: Annotated[bool, Flag(SWITCH, "it hits, and no d20 is rolled")] = False
    accuracy: Annotated[int, Flag(Number(-100, 100), "added to the d20")] = 0
    bonus: Annotated[int, Flag(Number(-limits.NUMBER), "added to the damage")] = 0
    times: Annotated[Multiplier | None, Flag(TIMES, "in place of the type multiplier")] = None

    @classmethod
    def about(cls, move: PokemonMove) -> str:
        return about_move(move)

    @property
    def told(self) -> Told | None:
        return "hit" if self.hit else None

    def as_used(self, move: PokemonMove) -> PokemonMove:
        return move

    def apply(self, scene: PokemonScene) -> None:
        user = _actor(scene, self.who, self.free)
        learnt, targets = self.move_of(user, self.move), scene.each(self.targets, unless_dead)
        daily = next((move for move in user.daily if key(move) == key(self.move)), None)
        item = None if learnt or daily else item_called(scene.table, self.move)
        if targets and not learnt and not item:
            raise self.unknown(scene.table, user)
        move = learnt and self.as_used(learnt)
        self._refuse_idle_flags(move if targets else None)
        with ExitStack() as checks:
            checks.enter_context(then_morale(scene, user))
            for target in reversed(targets):
                checks.enter_context(then_morale(scene, target, user))
            if item:
                self._use_item(scene, user, item, targets or [user])
            else:
                self._spend(scene, user, learnt, daily)
            if move and (targets or not move.is_attack):
                adjusted = Adjustments(self.accuracy, self.bonus, self.times)
                moves.use_on(scene, user, move, targets or [user], adjusted, self.told)
            if scene.table.in_battle(user):
                standard_action(scene, user)

    def _refuse_idle_flags(self, move: PokemonMove | None) -> None:
        of_use = {"who", "move", "targets", "free", "no_morale"}
        if move:
            of_use |= {"hit", "accuracy"}
        if move and move.is_damaging:
            of_use |= {"bonus", "times", "crit", "db"}
        if idle := [field.label for field, _ in self.given() if field.name not in of_use]:
            needs = (
                "a move that deals damage" if move else "a move that has been learnt, and a target"
            )
            raise NotUnderstood(f"{listed(idle)} would do nothing here. That takes {needs}.")

    def _spend(
        self, scene: PokemonScene, user: Pokemon, move: PokemonMove | None, daily: str | None
    ) -> None:
        """`daily` is its name on the user's list of Daily moves, learnt or not."""
        if move and not self.free:
            moves.spend_use(scene.table, user, move)
        if daily and not self.free and not (move and move.frequency == "daily"):
            if daily in user.daily_spent:
                raise Refused(
                    f"{user.name} has spent {daily}. An Extended Rest or a Center restores it."
                )
            user.daily_spent[daily] = day_of(scene.table.now)
        name = move.name if move else daily or self.move
        scene.emit(MoveUsed(user, name, is_daily=daily is not None, free=self.free))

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
        if status and item.has_step(*_CARE) and not is_quick:
            for patient in targets:
                if patient is not user and patient.up and table.in_battle(patient):
                    afflict(scene, patient, Affliction(name=status))


class Breather(Action, frozen=True):
    """Take a breather for a turn, which ends stages, temporary HP and volatile statuses."""

    verb = "breather"
    example = "breather Pika"

    who: Target
    free: Annotated[bool, Flag(SWITCH, "no status stops it")] = False
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        table, actor = (
            scene.table,
            _actor(scene, scene.one(self.who, scene.unless_outside).name, self.free),
        )
        scene.emit(TookBreather(actor))

        def is_bound(status: Affliction) -> bool:
            source = table.creatures.get(status.source or 0)
            is_free = status.source is not None and not (source and source.up)
            return (
                Property.BOUND_TO_SOURCE in table.definition_of(status).properties and not is_free
            )

        volatile = [
            it for it in actor.statuses if is_affliction(table, it) and not table.is_persistent(it)
        ]
        stages.end_stages(scene, actor)
        healing.end_temp_hp(scene, actor)
        end_statuses(scene, "breather", actor, lambda it: it in volatile and not is_bound(it))
        for status in filter(is_bound, volatile):
            scene.emit(StatusHolds(actor, status.name))
        standard_action(scene, actor)
