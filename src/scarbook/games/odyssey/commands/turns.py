"""Spending AP, holding one, and passing the turn."""

from typing import Annotated, Self

from msgspec import structs

from scarbook.common.commands import battle as shared
from scarbook.engine import timers
from scarbook.engine.lookup import unless_out
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.events import Held, SpentNothing
from scarbook.games.odyssey.rules.turns import begin, ongoing, pay
from scarbook.games.odyssey.state import OdysseyScene
from scarbook.language.command import Action, Flag, Target
from scarbook.language.kinds import Name, Number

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


class Hold(Action, frozen=True):
    """Keep 1 AP for a turn later in this round."""

    verb = "hold"
    caption = "Hold 1 AP"
    example = "hold Aria"
    player_fields = ("who",)

    who: Target

    def apply(self, scene: OdysseyScene) -> None:
        battle, holder = ongoing(scene), scene.one(self.who, unless_out)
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
        if self.held is None:
            super().move_on(scene)
            return
        if self.who:
            raise NotUnderstood("Give a NAME or --held NAME, not both.")
        battle, holder = ongoing(scene), scene.one(self.held, unless_out)
        if holder.id in battle.closing:
            raise Refused(f"{holder.name}'s AP from a revival closes the round: it is never early.")
        if holder.id not in battle.holding:
            raise Refused(f"{holder.name} is not holding an AP.")
        timers.turn_is_over(scene)
        battle.holding.remove(holder.id)
        begin(scene, holder, held=True, rule="held-turn")
