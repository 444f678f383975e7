"""The words for battles and turns."""

from scarbook.common.events import (
    ActsNext,
    AlreadyFighting,
    AlreadyOwned,
    BattleEnded,
    CutIn,
    FoesBoxed,
    MovedInOrder,
    NotFighting,
    SwitchedAcrossTeams,
    TakenFromOwner,
)
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.events import (
    BattleBegan,
    JoinedBattle,
    LeftBattle,
    NobodyHasTheTurn,
    NobodyIsUp,
    RoundBegan,
    TurnBegan,
    TurnMissed,
    TurnPassedBy,
)
from scarbook.wording import listed

NARRATION = Narration()


@NARRATION.of
def _battle_began(it: BattleBegan, tell: Narrator) -> None:
    names = ", ".join(tell.table.creatures[each].name for each in tell.table.battle.order)
    tell.announce("order", f"A battle begins. Order: {names}.", publicly="A battle begins.")


@NARRATION.of
def _battle_ended(it: BattleEnded, tell: Narrator) -> None:
    tell.announce("turns", "The battle ends.")


@NARRATION.of
def _foes_boxed(it: FoesBoxed, tell: Narrator) -> None:
    tell.secret("table", f"Boxed: {listed(each.name for each in it.foes)}.", *it.foes)


@NARRATION.of
def _joined_battle(it: JoinedBattle, tell: Narrator) -> None:
    tell.announce("turns", f"{it.creature.name} joins the battle.", it.creature)


@NARRATION.of
def _already_fighting(it: AlreadyFighting, tell: Narrator) -> None:
    tell.secret("turns", f"{it.creature.name} is already in the battle.", it.creature)


@NARRATION.of
def _left_battle(it: LeftBattle, tell: Narrator) -> None:
    tell.announce("turns", f"{it.creature.name} leaves the battle.", it.creature)


@NARRATION.of
def _not_fighting(it: NotFighting, tell: Narrator) -> None:
    tell.secret("turns", f"Not in the battle anyway: {listed(it.who)}.")


@NARRATION.of
def _round_began(it: RoundBegan, tell: Narrator) -> None:
    tell.secret("turns", f"Round {it.round}.")


@NARRATION.of
def _turn_began(it: TurnBegan, tell: Narrator) -> None:
    tell.call_turn("turns", it.creature, it.opens_round)


@NARRATION.of
def _turn_passed_by(it: TurnPassedBy, tell: Narrator) -> None:
    tell.call_turn("turns", it.creature, it.opens_round, more=f" passes: {it.creature.condition}")


@NARRATION.of
def _turn_missed(it: TurnMissed, tell: Narrator) -> None:
    tell.secret("history", f"{it.creature.name} could act by now, but had no turn.", it.creature)


@NARRATION.of
def _nobody_is_up(it: NobodyIsUp, tell: Narrator) -> None:
    tell.secret("turns", "Nobody in the order is up, so nobody has the turn.")


@NARRATION.of
def _nobody_has_the_turn(it: NobodyHasTheTurn, tell: Narrator) -> None:
    tell.secret("turns", "Nobody has this turn.")


@NARRATION.of
def _cut_in(it: CutIn, tell: Narrator) -> None:
    tell.secret("turns", f"{it.creature.name} cuts in; then the order goes on.", it.creature)


@NARRATION.of
def _acts_next(it: ActsNext, tell: Narrator) -> None:
    tell.announce(it.rule, f"{it.creature.name}'s place has passed, so it acts next.", it.creature)


@NARRATION.of
def _switched_across_teams(it: SwitchedAcrossTeams, tell: Narrator) -> None:
    text = f"{it.leaving.name} and {it.joining.name} are on different teams."
    tell.secret("switch", text, it.leaving, it.joining)


@NARRATION.of
def _moved_in_order(it: MovedInOrder, tell: Narrator) -> None:
    text = f"{it.creature.name} now follows {it.after.name}."
    tell.announce("turns", text, it.creature, it.after)


@NARRATION.of
def _already_owned(it: AlreadyOwned, tell: Narrator) -> None:
    tell.secret(it.rule, f"{it.creature.name} is already {it.owner.name}'s.", it.creature, it.owner)


@NARRATION.of
def _taken_from_owner(it: TakenFromOwner, tell: Narrator) -> None:
    text = f"Until now {it.creature.name} was {it.former.name}'s."
    tell.secret(it.rule, text, it.creature, it.former)
