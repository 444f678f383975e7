"""Paying for what is used."""

from collections.abc import Sequence

from scarbook.effects import triggers
from scarbook.effects.occasions import Occasion
from scarbook.games.odyssey.ability import Ability, Keyword
from scarbook.games.odyssey.events import AbilityUsed
from scarbook.games.odyssey.rules import turns
from scarbook.games.odyssey.rules.copying import note_use
from scarbook.games.odyssey.rules.permissions import (
    note_paradigm_action,
    use_of,
    why_idle,
    why_unusable,
)
from scarbook.games.odyssey.rules.prices import cost_of, paying
from scarbook.games.odyssey.rules.statuses import mp_cost
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable


def engage(scene: OdysseyScene, user: Character, ap: int, mp: int) -> None:
    """Pay for an action."""
    mp = mp_cost(scene.table, user, mp)
    turns.pay(scene, user, ap, mp)
    if battle := scene.table.battle:
        battle.mp_paid = mp
        if battle.turn == user.id:
            battle.note_action(user)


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
        table.battle.uses.append(use_of(table.battle, user, ability))
    if user.id in scene.bearers:
        triggers.interrupt(scene, "paying", user, paying(table, user, ability))
        scene.settle()


def has_acted(scene: OdysseyScene, user: Character, action: Ability) -> None:
    """For an action that is no ability, and so does not go the way of a hit."""
    if scene.bearers:
        effects = triggers.in_play(scene, [user])
        triggers.follow(scene, "using", user, Occasion(attacker=user, move=action, effects=effects))


def mp_of_answer(table: OdysseyTable, user: Character, ability: Ability | None, mp: int) -> int:
    """An answer comes off one's turn, and so costs no AP."""
    return mp_cost(table, user, mp + (cost_of(table, user, ability)[1] if ability else 0))


def why_no_answer(
    table: OdysseyTable, user: Character, ability: Ability | None, mp: int
) -> str | None:
    reason = why_unusable(table, user, ability) if ability else why_idle(table, user)
    return reason or turns.unless_short(table, user, 0, mp_of_answer(table, user, ability, mp))


def pay_for_answer(scene: OdysseyScene, user: Character, ability: Ability | None, mp: int) -> None:
    turns.pay(scene, user, mp=mp_of_answer(scene.table, user, ability, mp))
