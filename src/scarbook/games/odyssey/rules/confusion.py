"""A confused user's coin."""

from collections.abc import Sequence

from scarbook.engine.dice import dice
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.events import CoinFlipped
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.state import Character, OdysseyScene


def goes_astray(
    scene: OdysseyScene, user: Character, ability: Ability, targets: Sequence[Character]
) -> bool:
    """Once the coin is lost, the next use of that ability needs none."""
    if not (user.statuses or user.traits or user.astray):
        return False
    if user.astray == ability.name:
        user.astray = ""
        return False
    is_on_others = any(it is not user for it in targets)
    if not (is_on_others and scene.table.effect_with(user, Property.CONFUSES)):
        return False
    if is_lost := scene.roll("coin", dice(1, 2), user) == 2:
        user.astray = ability.name
    scene.emit(CoinFlipped(user, ability, is_lost))
    return is_lost
