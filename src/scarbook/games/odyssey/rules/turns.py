"""Action points, held turns, and the AP that a revival gives back."""

from collections.abc import Sequence

from scarbook.engine import order
from scarbook.errors import Refused
from scarbook.games.odyssey.events import (
    ApGranted,
    BackInTheOrder,
    RevivalApGained,
    Spent,
    TurnBeganWithAp,
)
from scarbook.games.odyssey.rules import statuses
from scarbook.games.odyssey.rules.anima import pass_on
from scarbook.games.odyssey.state import (
    HELD_TURN,
    Character,
    OdysseyBattle,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.wording import Reason


def ongoing(scene: OdysseyScene) -> OdysseyBattle:
    battle = order.ongoing(scene)
    assert isinstance(battle, OdysseyBattle)
    return battle


def discard(character: Character, *lists: list[int]) -> None:
    for ids in lists:
        ids[:] = [each for each in ids if each != character.id]


def ap_of_turn(scene: OdysseyScene, character: Character) -> int:
    battle = ongoing(scene)
    if battle.on_held_turn or battle.round == 0:
        return 1
    return max(0, character.ap_per_turn + statuses.more_ap(scene.table, character, battle.round))


def begin(scene: OdysseyScene, character: Character, *, held: bool, rule: str) -> None:
    battle = ongoing(scene)
    battle.turn, battle.on_held_turn = character.id, held
    character.ap = ap_of_turn(scene, character)
    if battle.calling and held:
        discard(character, battle.calling)
    opens_round = scene.show_turn(character, HELD_TURN if held else "turn")
    scene.emit(TurnBeganWithAp(character, opens_round, held, rule))


def begin_held(scene: OdysseyScene, candidates: Sequence[Character]) -> bool:
    """Held turns follow the last ordinary one, and those of the revived come last of all."""
    battle = ongoing(scene)
    for rule, waiting in (("held-turn", battle.holding), ("revival-ap", battle.closing)):
        for character in candidates:
            if character.id in waiting and character.up and not scene.table.is_away(character):
                waiting.remove(character.id)
                begin(scene, character, held=True, rule=rule)
                return True
    return False


def note_downing(scene: OdysseyScene, character: Character) -> None:
    """Remember whether there was AP left, in case of a revival."""
    battle = ongoing(scene)
    if battle.round > 0:
        if character.ap or character.id in battle.holding + battle.closing:
            battle.owed_ap.append(character.id)
        elif battle.turn_to_come(character):
            battle.losing_turn.append(character.id)
    character.ap = 0
    discard(character, battle.holding, battle.closing)


def note_lost_turn(scene: OdysseyScene, character: Character) -> None:
    battle = ongoing(scene)
    if character.id in battle.losing_turn and scene.table.options.lost_turn_is_ap:
        battle.owed_ap.append(character.id)
    discard(character, battle.losing_turn)


def note_revival(scene: OdysseyScene, character: Character) -> None:
    battle = ongoing(scene)
    if battle.round:
        scene.emit(BackInTheOrder(character, this_round=battle.turn_to_come(character)))
    if character.id in battle.owed_ap:
        battle.closing.append(character.id)
        battle.have_held.append(character.id)
        scene.emit(RevivalApGained(character))
    discard(character, battle.owed_ap, battle.losing_turn)


def grant_ap(scene: OdysseyScene, character: Character, ap: int) -> None:
    character.ap += ap
    if character.id not in (battle := ongoing(scene)).granted:
        battle.granted.append(character.id)
    scene.emit(ApGranted(character, ap))


def end_what_was_granted(scene: OdysseyScene) -> None:
    battle = ongoing(scene)
    for character in filter(None, map(scene.table.creatures.get, battle.granted)):
        character.ap = 0
    battle.granted, battle.interrupting = [], []


def _has_bought_an_action(table: OdysseyTable, payer: Character) -> bool:
    return bool(table.battle and payer.id in table.battle.interrupting)


def unless_short(
    table: OdysseyTable, payer: Character, ap: int, mp: int, anima: int = 0
) -> str | None:
    if ap > payer.ap and not _has_bought_an_action(table, payer):
        why = "" if table.whose_turn() is payer else " AP come only on one's own turn."
        return Reason(
            f"needs {ap} AP", f"{payer.name} has {payer.ap} AP, and that takes {ap}.{why}"
        )
    if mp > payer.mp:
        return Reason(f"needs {mp} MP", f"{payer.name} has {payer.mp} MP, and that takes {mp}.")
    if anima and anima > (holder := table.anima_holder(payer)).anima:
        short = f"{holder.name} has {holder.anima} Anima, and that takes {anima}."
        return Reason(f"needs {anima} Anima", short)
    return None


def pay(
    scene: OdysseyScene,
    payer: Character,
    ap: int = 0,
    mp: int = 0,
    anima: int = 0,
    against: Sequence[Character] = (),
) -> None:
    """An action that an Antagonist has bought costs no AP, however many it would."""
    if reason := unless_short(scene.table, payer, ap, mp, anima):
        raise Refused(reason)
    if ap:
        battle = ongoing(scene)
        battle.note_action(payer)
        if payer.id in battle.interrupting:
            battle.interrupting.remove(payer.id)
            ap = 0
    payer.ap, payer.mp = payer.ap - ap, payer.mp - mp
    if ap or mp:
        scene.emit(Spent(payer, ap, mp, 0))
    if anima:
        holder = scene.table.anima_holder(payer)
        holder.anima -= anima
        scene.emit(Spent(holder, 0, 0, anima))
        pass_on(scene, holder, anima, against)


def keep_turn(battle: OdysseyBattle, character: Character) -> None:
    """The Paradigm Phase comes before the round, whose first turn has begun by then."""
    if character.id not in battle.had_turn + battle.cutting_in and battle.has_passed(character):
        battle.cutting_in.append(character.id)
