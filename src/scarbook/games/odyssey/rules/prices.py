"""What an ability costs, after all that changes it."""

from scarbook.effects import offers
from scarbook.effects.changes import Changes, changed
from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import Occasion
from scarbook.effects.sifting import effects_of_move
from scarbook.engine.creatures import Held
from scarbook.games.odyssey.ability import CHANGE_OF_ROW, Ability
from scarbook.games.odyssey.rules import rows, turns
from scarbook.games.odyssey.rules.statuses import mp_cost
from scarbook.games.odyssey.state import Character, OdysseyTable


def paying(table: OdysseyTable, user: Character, ability: Ability) -> Occasion[Character]:
    effects = effects_of_move(table, user, ability)
    if user.statuses or user.traits:
        effects[:0] = [Held(user, it) for it in table.effects_on(user)]
    return Occasion(attacker=user, move=ability, effects=effects, is_multi=ability.takes_all)


def changes_to(table: OdysseyTable, user: Character, ability: Ability) -> Changes:
    """With those of the triggers that paying would set off."""
    use = paying(table, user, ability)
    for held in use.effects:
        for it in held.effect.definition.triggers:
            is_due = it.when == "paying" and Viewpoint(table, held, use).holds(it.conditions)
            if is_due and not offers.why_not(table, held, it, 0):
                use.changes += tuple((held, change) for change in it.changes)
    return Changes(table, use)


def _as_changed(table: OdysseyTable, user: Character, ability: Ability) -> tuple[int, int]:
    ap, mp = ability.ap, ability.mp
    if user.statuses or user.traits or ability.entry or table.defined:
        changes = changes_to(table, user, ability)
        ap, mp = changed(ap, changes.to("ap-cost")), changed(mp, changes.to("mp-cost"))
    if ability is CHANGE_OF_ROW:
        ap += rows.hindrance(table, user)
    return max(0, ap), max(0, mp)


def ap_cost(table: OdysseyTable, user: Character, ability: Ability) -> int:
    return _as_changed(table, user, ability)[0]


def cost_of(table: OdysseyTable, user: Character, ability: Ability) -> tuple[int, int]:
    """Its AP, which are paid only in battle, and its MP before any doubling."""
    ap, mp = _as_changed(table, user, ability)
    return ap if table.in_battle(user) else 0, mp


def why_too_dear(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    ap, mp = cost_of(table, user, ability)
    return turns.unless_short(table, user, ap, mp_cost(table, user, mp), ability.anima)
