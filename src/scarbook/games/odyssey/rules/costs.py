"""What an ability costs, and what keeps a character from using it."""

from collections.abc import Sequence

from scarbook.effects.changes import Changes, changed
from scarbook.effects.hits import effects_of_move
from scarbook.effects.occasions import Held, Occasion
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.games.odyssey.events import AbilityUsed
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import turns
from scarbook.games.odyssey.rules.statuses import mp_cost
from scarbook.games.odyssey.state import (
    BASIC_ATTACK,
    Ability,
    Character,
    OdysseyScene,
    OdysseyTable,
)

CARE = ("heal", "revive", "cure")


def why_unusable(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    """Why a status keeps the user from it."""
    if not (user.statuses or user.traits):
        return None
    barring = Property.NO_BASIC_ATTACK if ability is BASIC_ATTACK else None
    if ability.has_step(*CARE, "restore"):
        barring = Property.GIVES_NO_CARE
    effect = barring and table.effect_with(user, barring)
    return f"{user.name} is {effect.name}, and cannot use {ability.name}." if effect else None


def unless_untouchable(table: OdysseyTable, ability: Ability, target: Character) -> str | None:
    if not ability.does:
        return unless_out(target)
    verbs = {step.verb for step in ability.does}
    if reason := (unless_dead if "revive" in verbs and not ability.verb else unless_out)(target):
        return reason
    effect = table.effect_with(target, Property.GETS_NO_CARE) if verbs & set(CARE) else None
    if effect is None:
        return None
    return f"{target.name} is {effect.name}, so {ability.name} cannot be aimed at them."


def engage(scene: OdysseyScene, user: Character, ap: int, mp: int) -> None:
    """Pay for an action."""
    turns.pay(scene, user, ap, mp_cost(scene.table, user, mp))
    if scene.table.whose_turn() is user:
        turns.ongoing(scene).note_action(user)


def _as_changed(table: OdysseyTable, user: Character, ability: Ability) -> tuple[int, int]:
    ap, mp = ability.ap, ability.mp
    effects = effects_of_move(table, user, ability)
    if user.statuses or user.traits:
        effects[:0] = [Held(user, it) for it in table.effects_on(user) if it.definition.changes]
    if effects:
        use = Occasion(attacker=user, move=ability, effects=effects, is_multi=ability.takes_all)
        changes = Changes(table, use)
        ap, mp = changed(ap, changes.to("ap-cost")), changed(mp, changes.to("mp-cost"))
    return max(0, ap), max(0, mp)


def ap_cost(table: OdysseyTable, user: Character, ability: Ability) -> int:
    return _as_changed(table, user, ability)[0]


def cost_of(table: OdysseyTable, user: Character, ability: Ability) -> tuple[int, int]:
    """Its AP, which are paid only in battle, and its MP before any doubling."""
    ap, mp = _as_changed(table, user, ability)
    return ap if table.in_battle(user) else 0, mp


def why_too_dear(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    ap, mp = cost_of(table, user, ability)
    return turns.unless_short(table, user, ap, mp_cost(table, user, mp))


def pay_for_ability(
    scene: OdysseyScene,
    user: Character,
    ability: Ability,
    targets: Sequence[Character],
    *,
    free: bool = False,
) -> None:
    scene.emit(AbilityUsed(user, ability, targets))
    engage(scene, user, *((0, 0) if free else cost_of(scene.table, user, ability)))


def _mp_of_answer(table: OdysseyTable, user: Character, ability: Ability | None, mp: int) -> int:
    """An answer comes off one's turn, and so costs no AP."""
    return mp_cost(table, user, mp + (cost_of(table, user, ability)[1] if ability else 0))


def why_no_answer(
    table: OdysseyTable, user: Character, ability: Ability | None, mp: int
) -> str | None:
    reason = why_unusable(table, user, ability) if ability else None
    return reason or turns.unless_short(table, user, 0, _mp_of_answer(table, user, ability, mp))


def pay_for_answer(scene: OdysseyScene, user: Character, ability: Ability | None, mp: int) -> None:
    turns.pay(scene, user, mp=_mp_of_answer(scene.table, user, ability, mp))
