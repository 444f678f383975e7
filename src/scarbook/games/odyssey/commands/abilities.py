"""Using an item."""

from typing import Self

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
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.errors import Refused
from scarbook.games.odyssey.rules import turns
from scarbook.games.odyssey.state import OdysseyScene, OdysseyTable
from scarbook.games.odyssey.vocabulary import Property
from scarbook.language.command import Action, Target, Targets

ITEM_AP = 1


class Use(Action, frozen=True):
    """Use an item. In battle that costs 1 AP."""

    verb = "use"
    example = 'use Doc "novice mend" Aria'

    who: Target
    name: Used
    targets: Targets = ()
    free: Free = False

    def as_meant(self, table: OdysseyTable) -> Self:
        name, targets = with_whole_name(table, self.name, self.targets)
        return structs.replace(self, name=name, targets=targets)

    def apply(self, scene: OdysseyScene) -> None:
        table, user = scene.table, scene.one(self.who, unless_out)
        if (item := item_called(table, self.name)) is None:
            raise no_such_item(table, self.name)
        if not self.free and (effect := table.effect_with(user, Property.NO_ITEMS)):
            raise Refused(
                f"{user.name} is {effect.name}, and cannot use an item. --free allows it."
            )
        targets = scene.each(
            self.targets, unless_dead if item.has_step("revive") else unless_out
        ) or [user]
        scene.emit(ItemUsed(user, item, targets))
        if not self.free:
            turns.pay(scene, user, ap=ITEM_AP if table.in_battle(user) else 0)
            take_from_bag(scene, user, item)
        apply_item(scene, user, item, targets)
