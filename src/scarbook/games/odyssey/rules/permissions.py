"""What keeps a character from using an ability or an item, costs apart."""

from scarbook.effects.changes import changed
from scarbook.effects.status_words import state_of
from scarbook.engine.battle import Use
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.games.odyssey.ability import Ability, Keyword
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules.prices import changes_to
from scarbook.games.odyssey.rules.stand_ins import what_it_lacks
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyTable
from scarbook.wording import Reason

CARE = ("heal", "revive", "cure")


def why_idle(table: OdysseyTable, user: Character) -> str | None:
    """Why it can take no action at all."""
    if table.is_away(user):
        return f"{user.name} cannot act while an eidolon fights in their place."
    if user.statuses and (effect := table.effect_with(user, Property.NO_ACTIONS)):
        return Reason(effect.name, f"{user.name} {state_of(table, effect.name)}, and cannot act.")
    return None


def why_unusable(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    """Costs apart."""
    reason = why_idle(table, user)
    if not reason and (ability.entry or ability.anima or ability.limit or ability.does):
        reason = _why_not_now(table, user, ability) or what_it_lacks(table, user, ability)
    if reason or not (user.statuses or user.traits):
        return reason
    barring = Property.NO_BASIC_ATTACK if Keyword.BASIC in ability.keywords else None
    if ability.has_step(*CARE, "restore"):
        barring = Property.GIVES_NO_CARE
    effect = barring and table.effect_with(user, barring)
    if effect is None:
        return None
    return Reason(
        effect.name, f"{user.name} {state_of(table, effect.name)}, and cannot use {ability.name}."
    )


def why_no_item(table: OdysseyTable, user: Character) -> str | None:
    if user.is_eidolon:
        return "An eidolon cannot use an item."
    if effect := table.effect_with(user, Property.NO_ITEMS):
        return f"{user.name} {state_of(table, effect.name)}, and cannot use an item."
    return why_idle(table, user)


def role_needed(table: OdysseyTable, user: Character, ability: Ability) -> str:
    """None binds a warrior, or an ability that a trait gives."""
    if not (ability.entry and user.is_hero) or ability.is_copy:
        return ""
    entry = table.look_up("move", ability.entry)
    if entry is None or entry.role in ("", user.role):
        return ""
    is_given = any(entry.name in it.definition.gives for it in table.effects_on(user))
    return "" if is_given else entry.role


def _why_not_now(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    if Keyword.CAPSTONE in ability.keywords and user.is_hero:
        return Reason("for the eidolon", f"Only {user.name}'s eidolon can use {ability.name}.")
    if role := role_needed(table, user, ability):
        whose = f"for a {role.capitalize()}"
        return Reason(whose, f"{ability.name} is {whose}, and {user.name} does not play that role.")
    if Keyword.PARADIGM in ability.keywords and (reason := why_no_paradigm_action(table, user)):
        return reason
    if ability.limit and not uses_left(table, user, ability):
        return Reason(
            "used up", f"{user.name} has no use of {ability.name} left in this {ability.limit}."
        )
    return None


def uses_left(table: OdysseyTable, user: Character, ability: Ability) -> int:
    """Of one that has a limit."""
    uses, battle = changed(1, changes_to(table, user, ability).to("uses")), table.battle
    return max(0, uses - battle.uses.count(use_of(battle, user, ability))) if battle else uses


def why_no_paradigm_action(table: OdysseyTable, antagonist: Character) -> str | None:
    if table.battle and antagonist.id in table.battle.paradigm_taken:
        return f"{antagonist.name} has taken this round's one paradigm action."
    return None


def note_paradigm_action(table: OdysseyTable, antagonist: Character) -> None:
    if table.battle and antagonist.id not in table.battle.paradigm_taken:
        table.battle.paradigm_taken.append(antagonist.id)


def use_of(battle: OdysseyBattle, user: Character, ability: Ability) -> Use:
    return battle.use_of(user, ability.entry or ability.name, ability.limit)


def unless_untouchable(table: OdysseyTable, ability: Ability, target: Character) -> str | None:
    if not ability.does:
        return unless_out(target)
    verbs = {step.verb for step in ability.does}
    is_for_the_downed = not ability.verb and any(
        table.vocabulary.verbs[it].can_take(table, target) for it in verbs if it != "remind"
    )
    if reason := (unless_dead if is_for_the_downed else unless_out)(target):
        return reason
    effect = table.effect_with(target, Property.GETS_NO_CARE) if verbs & set(CARE) else None
    if effect is None:
        return None
    state = state_of(table, effect.name)
    return f"{target.name} {state}, so {ability.name} cannot be aimed at them."
