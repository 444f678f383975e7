"""Anima that is spent in a battle with an Antagonist passes to the other side."""

from collections.abc import Sequence

from scarbook.games.odyssey.events import AnimaPassed
from scarbook.games.odyssey.state import MOST_ANIMA, Character, OdysseyScene

TO_RETURN, TO_KILL, TO_SACRIFICE = 3, 3, 10
TO_SUMMON, TO_KEEP_EIDOLON, TO_DISMISS = 3, 1, 1
TO_BEND_FATE, TO_INTERRUPT, FOR_A_MONSTER_TO_REVIVE = 1, 1, 5


def pass_on(
    scene: OdysseyScene, payer: Character, anima: int, against: Sequence[Character]
) -> None:
    table = scene.table
    fighters = [it for it in table.fighters() if not it.dead or it is payer]
    if not (table.in_battle(payer) and any(it.antagonist for it in fighters)):
        return
    takers = [
        it for it in fighters if it.in_party != payer.in_party and (it.is_hero or it.antagonist)
    ]
    aimed_at = {table.anima_holder(it).id for it in against}
    if takers := [it for it in takers if it.id in aimed_at] or takers:
        taker = min(takers, key=lambda it: it.anima)
        had, taker.anima = taker.anima, min(MOST_ANIMA, taker.anima + anima)
        scene.emit(AnimaPassed(taker, had))
