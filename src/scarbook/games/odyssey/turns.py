"""Action points, held turns, and the AP that a revival gives back."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from scarbook.games.odyssey.state import HELD_TURN, Character, OdysseyBattle, OdysseyScene
from scarbook.kernel import order
from scarbook.kernel.actions import battle as shared
from scarbook.kernel.command import Action, Flag, Target
from scarbook.kernel.errors import NotUnderstood, Refused
from scarbook.kernel.kinds import Name, Number
from scarbook.kernel.lookup import unless_out
from scarbook.kernel.wording import listed

ApCost = Annotated[int, Flag(Number(placeholder="K"), "AP spent")]
MpCost = Annotated[int, Flag(Number(placeholder="K"), "MP spent")]


def ongoing(scene: OdysseyScene) -> OdysseyBattle:
    battle = order.ongoing(scene)
    assert isinstance(battle, OdysseyBattle)
    return battle


def discard(character: Character, *lists: list[int]) -> None:
    for ids in lists:
        ids[:] = [each for each in ids if each != character.id]


def ap_of_turn(battle: OdysseyBattle, character: Character) -> int:
    return 1 if battle.on_held_turn or battle.round == 0 else character.ap_per_turn


def begin(scene: OdysseyScene, character: Character, *, held: bool, rule: str) -> None:
    battle = ongoing(scene)
    battle.turn, battle.on_held_turn = character.id, held
    character.ap = ap_of_turn(battle, character)
    scene.call_turn(rule, character, HELD_TURN if held else "turn", f": {character.ap} AP")


def begin_held(scene: OdysseyScene, candidates: Sequence[Character]) -> bool:
    """Held turns follow the last ordinary one, and those of the revived come last of all."""
    battle = ongoing(scene)
    for rule, waiting in (("held-turn", battle.holding), ("revival-ap", battle.closing)):
        for character in candidates:
            if character.id in waiting and character.up:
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
    battle, name = ongoing(scene), character.name
    when = "this round" if battle.turn_to_come(character) and battle.round else "next round"
    if battle.round:
        scene.say("revive", f"{name}'s place in the order comes up {when}.", character)
    if character.id in battle.owed_ap:
        battle.closing.append(character.id)
        battle.have_held.append(character.id)
        text = f"{name} went down with AP left, and gets 1 AP in a turn that closes this round."
        scene.say("revival-ap", text, character)
    discard(character, battle.owed_ap, battle.losing_turn)


def pay(scene: OdysseyScene, payer: Character, ap: int = 0, mp: int = 0, anima: int = 0) -> None:
    paid = []
    for attribute, word, cost in (("ap", "AP", ap), ("mp", "MP", mp), ("anima", "Anima", anima)):
        has = getattr(payer, attribute)
        if cost > has:
            off_turn = word == "AP" and scene.table.whose_turn() is not payer
            why = " AP come only on one's own turn." * off_turn
            raise Refused(f"{payer.name} has {has} {word}, and that takes {cost}.{why}")
        if cost:
            setattr(payer, attribute, has - cost)
            paid.append(f"{cost} {word} ({has - cost} left)")
    if ap:
        ongoing(scene).note_action(payer)
    if paid:
        rule = "true-death" if anima else "ap"
        scene.say(rule, f"{payer.name} spends {listed(paid)}.", payer)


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
        if not scene.lines:
            scene.secret("ap", f"{payer.name} spends nothing: give --ap, --mp or --anima.", payer)


class Hold(Action, frozen=True):
    """Keep 1 AP for a turn later in this round."""

    verb = "hold"
    example = "hold Aria"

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
        text = f"{holder.name} holds 1 AP for later in the round, and has {holder.ap} now."
        scene.say("held-turn", text, holder)


class NextTurn(shared.NextTurn, frozen=True):
    """End this turn and begin the next. With a name, that character cuts in."""

    held: Annotated[str | None, Flag(Name(), "take this character's held turn now")] = None

    def in_the_order(self) -> Self:
        return structs.replace(super().in_the_order(), held=None)

    def turn_ends(self, scene: OdysseyScene, creature: Character) -> None:
        creature.ap = 0
        ongoing(scene).on_held_turn = False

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
        battle.holding.remove(holder.id)
        begin(scene, holder, held=True, rule="held-turn")
