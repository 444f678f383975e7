"""Changing row, advancing and fleeing."""

from typing import Annotated

from scarbook.effects.bans import forbidden, what_forbids
from scarbook.effects.hits import effects_in
from scarbook.engine.lookup import unless_out
from scarbook.errors import Refused
from scarbook.games.odyssey.ability import CHANGE_OF_ROW
from scarbook.games.odyssey.events import BeganToFlee
from scarbook.games.odyssey.rules import costs, permissions, prices, rows, turns
from scarbook.games.odyssey.rules.hits import attack_with
from scarbook.games.odyssey.state import Character, OdysseyScene
from scarbook.language.command import SWITCH, Action, Arg, Flag, Target
from scarbook.language.kinds import Choice


def why_not_move(scene: OdysseyScene, mover: Character) -> str | None:
    table = scene.table
    if table.battle and table.battle.round == 0:
        return "During a first strike everybody counts as in front."
    attack = attack_with(table, mover, CHANGE_OF_ROW, [])
    ban = what_forbids(table, attack, effects_in(scene, attack))
    return (
        permissions.why_idle(table, mover)
        or rows.why_rooted(table, mover)
        or (ban and forbidden(ban, CHANGE_OF_ROW))
        or prices.why_too_dear(table, mover, CHANGE_OF_ROW)
    )


class ChangeRow(Action, frozen=True):
    """Go to the other row, for 1 AP."""

    verb = "move"
    caption = "Change row"
    example = "move Aria"
    of_the_moment = True
    player_fields = ("who",)
    who: Target
    free: Annotated[
        bool, Flag(SWITCH, "it costs nothing, and no status stops it", caption="For free")
    ] = False

    def apply(self, scene: OdysseyScene) -> None:
        mover = scene.one(self.who, unless_out)
        if mover.is_eidolon:
            raise Refused(rows.EIDOLONS_STAND_IN_FRONT)
        if scene.table.in_battle(mover) and not self.free:
            if reason := why_not_move(scene, mover):
                raise Refused(f"{reason} --free allows it.")
            costs.pay_for(scene, mover, CHANGE_OF_ROW)
            costs.has_acted(scene, mover, CHANGE_OF_ROW)
        rows.move_to(scene, mover, rows.OTHER[mover.row])


class Advance(Action, frozen=True):
    """A side advances on one that has nobody in front, whose back row then is the front."""

    verb = "advance"
    example = "advance party"
    side: Annotated[str, Arg(Choice("party", "foes"), caption="Who advances")]

    def apply(self, scene: OdysseyScene) -> None:
        turns.ongoing(scene)
        if reason := rows.why_no_advance(scene.table, self.side == "party"):
            raise Refused(reason)
        rows.advance(scene, self.side == "party")


class Flee(Action, frozen=True):
    """Give up the rest of the turn in the back row, and leave the battle when the round ends."""

    verb = "flee"
    example = "flee Aria"
    player_fields = ("who",)
    who: Target

    def apply(self, scene: OdysseyScene) -> None:
        table, battle = scene.table, turns.ongoing(scene)
        runner = scene.one(self.who, unless_out, scene.unless_outside)
        if reason := rows.why_not_flee(table, runner) or permissions.why_idle(table, runner):
            raise Refused(reason)
        runner.ap = 0
        turns.discard(runner, battle.holding, battle.interrupting)
        battle.fleeing.append(runner.id)
        battle.note_action(runner)
        scene.emit(BeganToFlee(runner))
