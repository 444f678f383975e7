"""Forms, a Monster's Revive, and the action that an Antagonist buys."""

from scarbook.effects import triggers
from scarbook.engine import order
from scarbook.engine.amounts import exactly
from scarbook.engine.events import Cause
from scarbook.engine.table import copy_of
from scarbook.games.odyssey.events import FormTaken, InterruptBought
from scarbook.games.odyssey.rules import anima, damage, permissions, turns, warriors
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.statistics import STATS

_OF_A_FORM = (
    *("tier", "kind", "element", "max_hp", "max_mp", "own_ap", "own_shell"),
    *("moves", "traits", "bonuses", "next_form", *(it.replace("-", "_") for it in STATS)),
)


def has_a_form_left(table: OdysseyTable, antagonist: Character) -> bool:
    if antagonist.next_form:
        return antagonist.next_form in table.creatures
    is_of_the_book = antagonist.antagonist and antagonist.entry
    return bool(is_of_the_book and warriors.form_of(antagonist.entry, antagonist.form + 1))


def unless_ordinary(character: Character) -> str | None:
    advice = "`set` with --antagonist makes one."
    return None if character.antagonist else f"{character.name} is no Antagonist. {advice}"


def why_no_form(table: OdysseyTable, antagonist: Character) -> str | None:
    if reason := unless_ordinary(antagonist):
        return reason
    if antagonist.condition != "down":
        return f"{antagonist.name} is {antagonist.condition}, and only the downed change Form."
    return None if has_a_form_left(table, antagonist) else f"{antagonist.name} has no Form left."


def reshape(table: OdysseyTable, antagonist: Character) -> None:
    """Into its next Form. Its name, Anima, row and lingering statuses stay."""
    if antagonist.next_form:
        model = copy_of(table.creatures[antagonist.next_form])
    else:
        warrior = warriors.form_of(antagonist.entry, antagonist.form + 1)
        assert warrior
        model = warriors.model_of(table, warrior)
    for field in _OF_A_FORM:
        setattr(antagonist, field, getattr(model, field))
    antagonist.form += 1
    antagonist.hp, antagonist.mp = antagonist.hp_cap, antagonist.mp_cap
    antagonist.shell, antagonist.shell_element = model.own_shell, ""
    antagonist.colour_shell()


def take_next_form(scene: OdysseyScene, antagonist: Character) -> None:
    table = scene.table
    reshape(table, antagonist)
    scene.bearers.watch(antagonist)
    scene.emit(FormTaken(antagonist))
    if table.in_battle(antagonist):
        _take_a_new_place(scene, antagonist)


def _take_a_new_place(scene: OdysseyScene, antagonist: Character) -> None:
    battle = turns.ongoing(scene)
    permissions.note_paradigm_action(scene.table, antagonist)
    turns.discard(
        antagonist, battle.owed_ap, battle.losing_turn, battle.kept_up, battle.knocked_out
    )
    battle.uses = [it for it in battle.uses if it.who != antagonist.id]
    battle.place_of(antagonist).creature = None
    order.seat(battle, antagonist, scene.referee.rank(scene.table, antagonist))
    _keep_its_turn(scene, antagonist)
    triggers.happens(scene, "entering", antagonist)


def _keep_its_turn(scene: OdysseyScene, antagonist: Character) -> None:
    if (battle := turns.ongoing(scene)).is_paradigm_phase:
        turns.keep_turn(battle, antagonist)


def why_no_revival(table: OdysseyTable, monster: Character) -> str | None:
    if monster.antagonist != "monster":
        return f"{monster.name} is only downed: `revive` without --anima."
    return turns.unless_short(table, monster, 0, 0, anima.FOR_A_MONSTER_TO_REVIVE)


def can_revive(table: OdysseyTable, monster: Character) -> bool:
    return monster.condition == "down" and not why_no_revival(table, monster)


def revive(scene: OdysseyScene, monster: Character) -> None:
    turns.pay(scene, monster, anima=anima.FOR_A_MONSTER_TO_REVIVE)
    if scene.table.in_battle(monster):
        _keep_its_turn(scene, monster)
    damage.revive(scene, monster, exactly(monster.hp_cap), monster.hp_cap)
    damage.refill(scene, monster, Cause("antagonists"), mp=monster.mp_cap)


def interrupt(scene: OdysseyScene, antagonist: Character) -> None:
    turns.pay(scene, antagonist, anima=anima.TO_INTERRUPT)
    turns.ongoing(scene).interrupting.append(antagonist.id)
    scene.emit(InterruptBought(antagonist))
