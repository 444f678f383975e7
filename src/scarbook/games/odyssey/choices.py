"""The buttons that a moment of the battle calls for: on a turn, and between two rounds."""

from collections.abc import Iterator

from scarbook.common.panels import Words
from scarbook.common.sheet import Buttons, Opens, Reminder
from scarbook.effects.offers import is_only_offered
from scarbook.games.odyssey.ability import Keyword
from scarbook.games.odyssey.rules import (
    anima,
    antagonists,
    eidolons,
    permissions,
    prices,
    rows,
)
from scarbook.games.odyssey.rules.battle import may_change_role
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyTable
from scarbook.games.odyssey.statistics import ROLES


def of_the_turn(table: OdysseyTable, acting: Character) -> dict[str, Words]:
    battle, me, buttons = table.battle, acting.id, dict[str, Words]()
    if battle and battle.round:
        if acting.ap and me not in battle.have_held:
            buttons["Hold 1 AP"] = ("hold", me)
        if not rows.why_rooted(table, acting):
            buttons[f"To the {rows.OTHER[acting.row]} row"] = ("move", me)
        if not rows.why_not_flee(table, acting):
            buttons["Flee"] = ("flee", me)
    if not eidolons.why_no_summons(table, acting):
        buttons["Summon"] = ("summon", me)
    if acting.is_eidolon:
        buttons["Dismiss"] = ("dismiss", me)
    return buttons


def of_a_player(table: OdysseyTable, hero: Character) -> dict[str, Words]:
    battle, buttons = table.battle, dict[str, Words]()
    if battle and hero.id in battle.holding and hero.id not in battle.calling:
        buttons["Take my held turn next"] = ("hold", hero.id, "--call")
    if not (hero.is_hero and _has_roles(hero)):
        return buttons
    is_now = may_change_role(table, hero)
    for role in hero.ranks or ROLES:
        if is_now and role != hero.role:
            buttons[f"Play {role.capitalize()}"] = ("role", hero.id, role)
        elif not is_now and role != (hero.next_role or hero.role):
            buttons[f"{role.capitalize()} next round"] = ("role", hero.id, role, "--next-round")
    return buttons


def _has_roles(hero: Character) -> bool:
    return bool(hero.role or hero.ranks or hero.body or hero.mind)


def ways_back(table: OdysseyTable, downed: Character) -> Buttons:
    buttons: Buttons = {}
    if not antagonists.why_no_form(table, downed):
        buttons["Next Form"] = ("form", downed.id)
    if antagonists.can_revive(table, downed):
        buttons[f"Revive for {anima.FOR_A_MONSTER_TO_REVIVE} Anima"] = (
            "revive",
            downed.id,
            "--anima",
        )
    return buttons


def of_the_round(table: OdysseyTable) -> Iterator[Reminder]:
    if (battle := table.battle) is None:
        return
    fighters = table.fighters()
    for each in fighters:
        if each.id in battle.interrupting or table.acts_out_of_turn(each):
            yield Reminder(f"{each.name} acts at once.", _abilities(table, each))
        if each.astray:
            again: Buttons = {each.astray: Opens("use", {"who": each.id, "move": each.astray})}
            yield Reminder(f"{each.name} has lost the coin: the other side picks a target.", again)
        if each.antagonist and battle.is_paradigm_phase:
            yield from _paradigm_actions(table, battle, each)
        elif each.antagonist and ways_back(table, each):
            yield Reminder(f"{each.name} is not beaten: it can rise when this round is over.")
    if not battle.is_paradigm_phase:
        return
    for side, label in (("party", "The party advances"), ("foes", "The foes advance")):
        if not rows.why_no_advance(table, side == "party"):
            yield Reminder("One side has nobody in the front row.", {label: ("advance", side)})
    heroes = [it for it in fighters if it.is_hero and it.up and _has_roles(it)]
    if heroes and len(battle.had_turn) == 1:
        forms: Buttons = {
            f"{it.name}: {it.role or 'no role'}": Opens("role", {"who": it.id}) for it in heroes
        }
        yield Reminder("A round begins, and heroes may change role.", forms)


def _abilities(table: OdysseyTable, user: Character, *, paradigm: bool = False) -> Buttons:
    return {
        it.name: Opens("use", {"who": user.id, "move": it.name})
        for it in user.moves_to_use()
        if (Keyword.PARADIGM in it.keywords) == paradigm
        and not is_only_offered(table, it)
        and not (permissions.why_unusable(table, user, it) or prices.why_too_dear(table, user, it))
    }


def _paradigm_actions(
    table: OdysseyTable, battle: OdysseyBattle, antagonist: Character
) -> Iterator[Reminder]:
    me, buttons = antagonist.id, ways_back(table, antagonist)
    if not antagonists.why_no_form(table, antagonist):
        buttons["Retreat, and end the battle"] = ("battle end",)
    if antagonist.up and me not in battle.paradigm_taken:
        buttons |= _abilities(table, antagonist, paradigm=True)
        if battle.eidolon and antagonist.anima >= anima.TO_DISMISS:
            buttons["Dismiss the eidolon"] = ("dismiss", battle.eidolon, "--by", me)
        for it in table.fighters():
            if it.condition != "down" or it.in_party == antagonist.in_party or table.is_away(it):
                continue
            if antagonist.antagonist == "monster":
                buttons[f"Devour {it.name}"] = ("devour", me, it.id)
            elif antagonist.anima >= anima.TO_KILL:
                buttons[f"Kill {it.name}"] = ("kill", it.id, "--by", me)
    if buttons:
        yield Reminder(f"Paradigm Phase: {antagonist.name} may act.", buttons)
