"""What a creature does with its turn: a move, an item, a breather."""

from contextlib import ExitStack
from typing import Annotated, Self

from msgspec import structs

from scarbook.common.commands.items import (
    Free,
    Used,
    apply_item,
    item_called,
    no_such_item,
    take_from_bag,
    with_whole_name,
)
from scarbook.common.events import ItemUsed
from scarbook.engine.clock import day_of
from scarbook.engine.definitions import Definition
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.engine.names import key
from scarbook.engine.statuses import end_statuses
from scarbook.errors import Refused
from scarbook.games.pokemon.commands.flags import NoMorale
from scarbook.games.pokemon.events import MoveUsed, StatusHolds, TookBreather
from scarbook.games.pokemon.rules import healing
from scarbook.games.pokemon.rules.battle import standard_action
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.statuses import afflict, is_affliction
from scarbook.games.pokemon.state import Affliction, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.vocabulary import Property
from scarbook.language.command import SWITCH, Action, Flag, Target, Targets

_CARE = ("heal", "revive", "cure", "mend", "temp")


def _actor(scene: PokemonScene, name: str, free: bool) -> Pokemon:
    actor = scene.one(name, unless_out)
    if not free and (status := scene.table.what_stops(actor)):
        raise Refused(f"{actor.name} cannot act: it is {status}. --free lets it all the same.")
    return actor


class Use(Action, frozen=True):
    """Use a move or an item. In battle that is a Standard Action."""

    verb = "use"
    example = "use Ash potion Pika"

    who: Target
    move: Used
    targets: Targets = ()
    free: Free = False
    no_morale: NoMorale = False

    def as_meant(self, table: PokemonTable) -> Self:
        move, targets = with_whole_name(table, self.move, self.targets)
        return structs.replace(self, move=move, targets=targets)

    def apply(self, scene: PokemonScene) -> None:
        user = _actor(scene, self.who, self.free)
        daily = next((move for move in user.daily if key(move) == key(self.move)), None)
        with then_morale(scene, user):
            if not daily and (item := item_called(scene.table, self.move)):
                self._use_item(scene, user, item)
            elif self.targets:
                raise no_such_item(scene.table, self.move)
            else:
                self._use_move(scene, user, daily)
            if scene.table.in_battle(user):
                standard_action(scene, user)

    def _use_move(self, scene: PokemonScene, user: Pokemon, daily: str | None) -> None:
        if daily and not self.free:
            if daily in user.daily_spent:
                raise Refused(
                    f"{user.name} has spent {daily}. An Extended Rest or a Center restores it."
                )
            user.daily_spent[daily] = day_of(scene.table.now)
        scene.emit(MoveUsed(user, daily or self.move, is_daily=daily is not None, free=self.free))

    def _use_item(self, scene: PokemonScene, user: Pokemon, item: Definition) -> None:
        table, targets = scene.table, scene.each(self.targets, unless_dead) or [user]
        scene.emit(ItemUsed(user, item, targets))
        if not self.free:
            take_from_bag(scene, user, item)
        with ExitStack() as checks:
            for target in reversed(targets):
                checks.enter_context(then_morale(scene, target, user))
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
    """Take a breather for a turn, which ends temporary HP and volatile statuses."""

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
        healing.end_temp_hp(scene, actor)
        end_statuses(scene, "breather", actor, lambda it: it in volatile and not is_bound(it))
        for status in filter(is_bound, volatile):
            scene.emit(StatusHolds(actor, status.name))
        standard_action(scene, actor)
