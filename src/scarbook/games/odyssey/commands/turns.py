"""Spending AP, holding one, and passing the turn."""

from typing import Annotated, Self

from msgspec import structs

from scarbook.common.commands import battle as shared
from scarbook.engine import timers
from scarbook.engine.lookup import find, unless_dead, unless_out
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.events import Held, HeldTurnCalled, RoleChosen, SpentNothing
from scarbook.games.odyssey.rules.battle import may_change_role, take_role
from scarbook.games.odyssey.rules.turns import begin, ongoing, pay
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.statistics import ROLES
from scarbook.language.command import SWITCH, Action, Arg, Flag, Target
from scarbook.language.kinds import Choice, Name, Number

ApCost = Annotated[int, Flag(Number(placeholder="K"), "AP spent")]
MpCost = Annotated[int, Flag(Number(placeholder="K"), "MP spent")]


class Spend(Action, frozen=True):
    """Spend AP, MP or Anima."""

    verb = "spend"
    example = "spend Aria --ap 1 --mp 3"

    who: Target
    ap: ApCost = 0
    mp: MpCost = 0
    anima: Annotated[int, Flag(Number(placeholder="K"), "Anima spent")] = 0

    def apply(self, scene: OdysseyScene) -> None:
        payer = scene.one(self.who, unless_out)
        pay(scene, payer, self.ap, self.mp, self.anima)
        if not (self.ap or self.mp or self.anima):
            scene.emit(SpentNothing(payer))


def _refuse_unless_holding(battle: OdysseyBattle, holder: Character) -> None:
    if holder.id in battle.closing:
        raise Refused(f"{holder.name}'s AP from a revival closes the round: it is never early.")
    if holder.id not in battle.holding:
        raise Refused(f"{holder.name} is not holding an AP.")


class Hold(Action, frozen=True):
    """Keep 1 AP for a turn later in this round."""

    verb = "hold"
    caption = "Hold 1 AP"
    example = "hold Aria"
    player_fields = ("who", "call")

    who: Target
    call: Annotated[
        bool,
        Flag(SWITCH, "take the held turn as soon as this turn ends", caption="Call the held turn"),
    ] = False

    def needs_the_turn(self, table: OdysseyTable) -> bool:
        return not self.call

    def apply(self, scene: OdysseyScene) -> None:
        battle, holder = ongoing(scene), scene.one(self.who, unless_out)
        if self.call:
            _refuse_unless_holding(battle, holder)
            battle.calling = list(dict.fromkeys([*battle.calling, holder.id]))
            scene.emit(HeldTurnCalled(holder))
            return
        if battle.round == 0:
            raise Refused("Nobody can hold during a first strike.")
        if battle.turn != holder.id:
            raise Refused(f"{holder.name} can hold only on their own turn.")
        if holder.id in battle.have_held:
            raise Refused(f"{holder.name} already has their one held turn of this round.")
        if not holder.ap:
            raise Refused(f"{holder.name} has no AP left to hold.")
        holder.ap -= 1
        battle.holding.append(holder.id)
        battle.have_held.append(holder.id)
        battle.note_action(holder)
        scene.emit(Held(holder))


class NextTurn(shared.NextTurn, frozen=True):
    """End this turn and begin the next. With a name, that character cuts in."""

    held: Annotated[
        str | None, Flag(Name(), "take this character's held turn now", caption="Held turn of")
    ] = None

    def in_the_order(self) -> Self:
        return structs.replace(super().in_the_order(), held=None)

    def move_on(self, scene: OdysseyScene) -> None:
        battle = ongoing(scene)
        if self.who and self.held:
            raise NotUnderstood("Give a NAME or --held NAME, not both.")
        callers = (scene.table.creatures[it] for it in battle.calling if it in battle.holding)
        holder = next((it for it in callers if not scene.table.is_away(it)), None)
        if self.held:
            holder = scene.one(self.held, unless_out)
        elif holder is None or self.who or scene.turn_due:
            super().move_on(scene)
            return
        _refuse_unless_holding(battle, holder)
        timers.turn_is_over(scene)
        battle.holding.remove(holder.id)
        begin(scene, holder, held=True, rule="held-turn")


class TakeRole(Action, frozen=True):
    """Take a role, which adds Body, Mind and Spirit to three statistics in place of the last."""

    verb = "role"
    caption = "Change role"
    example = "role Aria striker"
    player_fields = ("who", "role", "next_round")
    who: Target
    role: Annotated[str, Arg(Choice(*ROLES, "none", placeholder="ROLE"))]
    next_round: Annotated[
        bool, Flag(SWITCH, "not now, but when the next round begins", caption="From the next round")
    ] = False

    def needs_the_turn(self, table: OdysseyTable) -> bool:
        return False

    def why_not_for_players(self, table: OdysseyTable) -> str | None:
        hero = find(table, self.who)
        if not hero.is_hero:
            return f"{hero.name} is no hero, and plays no role."
        if self.next_round or may_change_role(table, hero):
            return None
        return "The round is under way, so a role can change only from the next round."

    def apply(self, scene: OdysseyScene) -> None:
        character = scene.one(self.who, unless_dead)
        if self.next_round and scene.table.in_battle(character):
            character.next_role = "" if self.role == (character.role or "none") else self.role
            scene.emit(RoleChosen(character))
        else:
            take_role(scene, character, self.role)
