"""What an ability costs, and what keeps a character from using it."""

from collections.abc import Sequence

from scarbook.effects import offers, triggers
from scarbook.effects.changes import Changes, changed
from scarbook.effects.figures import Viewpoint
from scarbook.effects.hits import effects_of_move
from scarbook.effects.occasions import Held, Occasion
from scarbook.engine.battle import Use
from scarbook.engine.dice import dice
from scarbook.engine.lookup import unless_dead, unless_out
from scarbook.games.odyssey.events import AbilityUsed, CoinFlipped
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import rows, turns
from scarbook.games.odyssey.rules.copying import note_use
from scarbook.games.odyssey.rules.stand_ins import what_it_lacks
from scarbook.games.odyssey.rules.statuses import mp_cost
from scarbook.games.odyssey.state import (
    CHANGE_OF_ROW,
    Ability,
    Character,
    Keyword,
    OdysseyBattle,
    OdysseyScene,
    OdysseyTable,
)

CARE = ("heal", "revive", "cure")


def why_idle(table: OdysseyTable, user: Character) -> str | None:
    """Why it can take no action at all."""
    if table.battle and table.battle.eidolon and table.is_away(user):
        return f"{user.name} cannot act while an eidolon fights in their place."
    if user.statuses and (effect := table.effect_with(user, Property.NO_ACTIONS)):
        return f"{user.name} is {effect.name}, and cannot act."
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
    return f"{user.name} is {effect.name}, and cannot use {ability.name}." if effect else None


def why_no_item(table: OdysseyTable, user: Character) -> str | None:
    if user.is_eidolon:
        return "An eidolon cannot use an item."
    if effect := table.effect_with(user, Property.NO_ITEMS):
        return f"{user.name} is {effect.name}, and cannot use an item."
    return why_idle(table, user)


def role_needed(table: OdysseyTable, user: Character, ability: Ability) -> str:
    """None binds a warrior, or an ability that a trait gives."""
    entry = (
        table.look_up("move", ability.entry)
        if ability.entry and user.is_hero and not ability.is_copy
        else None
    )
    if entry is None or entry.role in ("", user.role):
        return ""
    return (
        ""
        if any(entry.name in it.definition.gives for it in table.effects_on(user))
        else entry.role
    )


def _why_not_now(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    battle = table.battle
    if Keyword.CAPSTONE in ability.keywords and user.is_hero:
        return f"Only {user.name}'s eidolon can use {ability.name}."
    if role := role_needed(table, user, ability):
        return (
            f"{ability.name} is for a {role.capitalize()}, and {user.name} does not play that role."
        )
    if Keyword.PARADIGM in ability.keywords and (reason := why_no_paradigm_action(table, user)):
        return reason
    if battle and ability.limit:
        uses = changed(1, _changes(table, user, ability).to("uses"))
        if battle.uses.count(_use_of(battle, user, ability)) >= uses:
            return f"{user.name} has no use of {ability.name} left in this {ability.limit}."
    return None


def why_no_paradigm_action(table: OdysseyTable, antagonist: Character) -> str | None:
    if table.battle and antagonist.id in table.battle.paradigm_taken:
        return f"{antagonist.name} has taken this round's one paradigm action."
    return None


def note_paradigm_action(table: OdysseyTable, antagonist: Character) -> None:
    if table.battle and antagonist.id not in table.battle.paradigm_taken:
        table.battle.paradigm_taken.append(antagonist.id)


def _use_of(battle: OdysseyBattle, user: Character, ability: Ability) -> Use:
    name = ability.entry or ability.name
    return Use(user.id, name, battle.round if ability.limit == "round" else 0)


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
    return f"{target.name} is {effect.name}, so {ability.name} cannot be aimed at them."


def engage(scene: OdysseyScene, user: Character, ap: int, mp: int) -> None:
    """Pay for an action."""
    mp = mp_cost(scene.table, user, mp)
    turns.pay(scene, user, ap, mp)
    if battle := scene.table.battle:
        battle.mp_paid = mp
        if battle.turn == user.id:
            battle.note_action(user)


def _paying(table: OdysseyTable, user: Character, ability: Ability) -> Occasion[Character]:
    effects = effects_of_move(table, user, ability)
    if user.statuses or user.traits:
        effects[:0] = [Held(user, it) for it in table.effects_on(user)]
    return Occasion(attacker=user, move=ability, effects=effects, is_multi=ability.takes_all)


def _changes(table: OdysseyTable, user: Character, ability: Ability) -> Changes:
    """With those of the triggers that paying would set off."""
    use = _paying(table, user, ability)
    for held in use.effects:
        for it in held.effect.definition.triggers:
            is_due = it.when == "paying" and Viewpoint(table, held, use).holds(it.conditions)
            if is_due and not offers.why_not(table, held, it, 0):
                use.changes += tuple((held, change) for change in it.changes)
    return Changes(table, use)


def _as_changed(table: OdysseyTable, user: Character, ability: Ability) -> tuple[int, int]:
    ap, mp = ability.ap, ability.mp
    if user.statuses or user.traits or ability.entry or table.defined:
        changes = _changes(table, user, ability)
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


def pay_for_ability(
    scene: OdysseyScene,
    user: Character,
    ability: Ability,
    targets: Sequence[Character],
    *,
    free: bool = False,
) -> None:
    scene.emit(AbilityUsed(user, ability, targets))
    pay_for(scene, user, ability, targets, free=free)
    if scene.bearers:
        note_use(scene, user, ability)


def pay_for(
    scene: OdysseyScene,
    user: Character,
    ability: Ability,
    targets: Sequence[Character] = (),
    *,
    free: bool = False,
) -> None:
    table = scene.table
    ap, mp = (0, 0) if free else cost_of(table, user, ability)
    if Keyword.PARADIGM in ability.keywords:  # It is no part of anybody's turn.
        turns.pay(scene, user, ap, mp_cost(table, user, mp))
    else:
        engage(scene, user, ap, mp)
    if free:
        return
    if ability.anima:
        turns.pay(scene, user, anima=ability.anima, against=targets)
    if Keyword.PARADIGM in ability.keywords:
        note_paradigm_action(table, user)
    if ability.limit and table.battle:
        table.battle.uses.append(_use_of(table.battle, user, ability))
    if user.id in scene.bearers:
        triggers.interrupt(scene, "paying", user, _paying(table, user, ability))
        scene.settle()


def has_acted(scene: OdysseyScene, user: Character, action: Ability) -> None:
    """For an action that is no ability, and so does not go the way of a hit."""
    if scene.bearers:
        effects = triggers.in_play(scene, [user])
        triggers.follow(scene, "using", user, Occasion(attacker=user, move=action, effects=effects))


def goes_astray(
    scene: OdysseyScene, user: Character, ability: Ability, targets: Sequence[Character]
) -> bool:
    """A confused user's coin. Once that is lost, the next use of the ability needs none."""
    if not (user.statuses or user.traits or user.astray):
        return False
    was_lost, user.astray = user.astray == ability.name, ""
    is_on_others = any(it is not user for it in targets)
    if was_lost or not (is_on_others and scene.table.effect_with(user, Property.CONFUSES)):
        return False
    if scene.roll("coin", dice(1, 2), user) == 2:
        user.astray = ability.name
    scene.emit(CoinFlipped(user, ability, bool(user.astray)))
    return bool(user.astray)


def _mp_of_answer(table: OdysseyTable, user: Character, ability: Ability | None, mp: int) -> int:
    """An answer comes off one's turn, and so costs no AP."""
    return mp_cost(table, user, mp + (cost_of(table, user, ability)[1] if ability else 0))


def why_no_answer(
    table: OdysseyTable, user: Character, ability: Ability | None, mp: int
) -> str | None:
    reason = why_unusable(table, user, ability) if ability else why_idle(table, user)
    return reason or turns.unless_short(table, user, 0, _mp_of_answer(table, user, ability, mp))


def pay_for_answer(scene: OdysseyScene, user: Character, ability: Ability | None, mp: int) -> None:
    turns.pay(scene, user, mp=_mp_of_answer(scene.table, user, ability, mp))
