"""The words for the order, AP, and a battle's end."""

from scarbook.common.events import Recruited
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.games.odyssey.events import (
    BackInTheOrder,
    FirstStrike,
    GotUpInjured,
    Held,
    InitiativeCalled,
    RevivalApGained,
    Spent,
    SpentNothing,
    StaysDown,
    SurvivalRolled,
    TurnBeganWithAp,
)
from scarbook.games.odyssey.state import HELD_TURN
from scarbook.wording import listed

NARRATION = Narration()


@NARRATION.of
def _first_strike(it: FirstStrike, tell: Narrator) -> None:
    tell.announce("first-strike", f"First strike for the {it.side}: round 0.")


@NARRATION.of
def _initiative_called(it: InitiativeCalled, tell: Narrator) -> None:
    match = "Initiative × 1.5, and " if it.number == it.d10 else ""
    ties = f"{'wins' if it.wins_ties else 'loses'} ties against foes"
    tell.say("order", f"{it.hero.name} calls {it.number}, d10 {it.d10}: {match}{ties}.", it.hero)


@NARRATION.of
def _turn_began_with_ap(it: TurnBeganWithAp, tell: Narrator) -> None:
    turn = HELD_TURN if it.held else "turn"
    tell.call_turn(it.rule, it.character, it.opens_round, turn, f": {it.character.ap} AP")


@NARRATION.of
def _spent(it: Spent, tell: Narrator) -> None:
    payer = it.payer
    costs = (("AP", it.ap, payer.ap), ("MP", it.mp, payer.mp), ("Anima", it.anima, payer.anima))
    paid = listed(f"{cost} {word} ({left} left)" for word, cost, left in costs if cost)
    tell.say("true-death" if it.anima else "ap", f"{payer.name} spends {paid}.", payer)


@NARRATION.of
def _spent_nothing(it: SpentNothing, tell: Narrator) -> None:
    tell.secret("ap", f"{it.payer.name} spends nothing: give --ap, --mp or --anima.", it.payer)


@NARRATION.of
def _held(it: Held, tell: Narrator) -> None:
    text = f"{it.holder.name} holds 1 AP for later in the round, and has {it.holder.ap} now."
    tell.say("held-turn", text, it.holder)


@NARRATION.of
def _back_in_the_order(it: BackInTheOrder, tell: Narrator) -> None:
    when = "this round" if it.this_round else "next round"
    tell.say("revive", f"{it.character.name}'s place in the order comes up {when}.", it.character)


@NARRATION.of
def _revival_ap_gained(it: RevivalApGained, tell: Narrator) -> None:
    gets = "gets 1 AP in a turn that closes this round"
    tell.say("revival-ap", f"{it.character.name} went down with AP left, and {gets}.", it.character)


@NARRATION.of
def _survival_rolled(it: SurvivalRolled, tell: Narrator) -> None:
    dies = f"who dies on {it.downed.dies_if_left_downed_on} or less: d10 {it.d10}"
    tell.say("battle-end", f"{it.downed.name} is an ally left downed, {dies}.", it.downed)


@NARRATION.of
def _stays_down(it: StaysDown, tell: Narrator) -> None:
    tell.announce("battle-end", f"{it.character.name} stays down.", it.character)


@NARRATION.of
def _got_up_injured(it: GotUpInjured, tell: Narrator) -> None:
    name = it.character.name
    text = f"{name} was left downed, and comes back at 1 HP with an injury."
    tell.say("battle-end", text, it.character, vaguely=f"{name} gets up.")


@NARRATION.of
def _recruited(it: Recruited, tell: Narrator) -> None:
    tell.announce("catch", f"{it.owner.name} catches {it.creature.name}.", it.owner, it.creature)
