"""Starting, joining, leaving and ending a battle, and the GM's hand on the order."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Self

from msgspec import structs

from scarbook.common.commands.creatures import give_to
from scarbook.common.commands.encounters import EncounterToFight, PreparedEncounter, bring_on
from scarbook.common.events import (
    ActsNext,
    AlreadyFighting,
    AlreadyOwned,
    BattleEnded,
    CutIn,
    FoesBoxed,
    MovedInOrder,
    NotFighting,
    Recruited,
    SwitchedAcrossTeams,
    TakenFromOwner,
)
from scarbook.effects import offers
from scarbook.engine import order, timers
from scarbook.engine.battle import Battle
from scarbook.engine.creatures import C, Creature, in_order_added
from scarbook.engine.encounters import encounters_of
from scarbook.engine.lookup import find, unless_boxed, unless_dead, unless_out
from scarbook.engine.order import ongoing
from scarbook.engine.scene import AnyScene, DueTurn, Scene
from scarbook.engine.table import Table
from scarbook.engine.timers import end_timers
from scarbook.errors import Doubt, NotUnderstood, Refused, Stale
from scarbook.language.command import SWITCH, Action, Arg, Field, Flag, Target, Targets
from scarbook.language.kinds import Name, Number, Who

_ROUND = Number(0, 1_000_000_000)


class PassesTurn(Action, frozen=True, kw_only=True):
    """An action after which the turn may pass. An amendment writes in where it must go."""

    in_round: Annotated[int | None, Flag(_ROUND, for_scripts=True)] = None
    turn_of: Annotated[str | None, Flag(Name(), for_scripts=True)] = None
    ahead_of: Annotated[str | None, Flag(Name(), for_scripts=True)] = None

    def turn_due(self, table: Table[Any]) -> DueTurn | None:
        names = (self.turn_of, self.ahead_of)
        if self.in_round is None:
            if any(names):
                raise NotUnderstood("--turn-of and --ahead-of go with --in-round.")
            return None
        return DueTurn(self.in_round, *(find(table, it).id if it else None for it in names))

    def passing_to(
        self, in_round: int | None, turn_of: str | None = None, ahead_of: str | None = None
    ) -> Self:
        """With no round, the turn goes wherever the order takes it."""
        return structs.replace(self, in_round=in_round, turn_of=turn_of, ahead_of=ahead_of)

    def in_the_order(self) -> Self:
        """The same action without any say in who is next."""
        return self.passing_to(None)


def fielded(creatures: Iterable[C]) -> list[C]:
    """Who fights when nobody is named: all who are up, but only the first of each owner's."""
    first: dict[int, C] = {}
    for creature in creatures:
        if creature.up and not creature.boxed:
            first.setdefault(creature.owner or -creature.id, creature)
    return list(first.values())


def _fielded_of(scene: Scene[Any, C], encounter: str | None) -> list[C]:
    if encounter is None:
        return []
    if not (foes := fielded(bring_on(scene, encounter))):
        raise Refused(f"Nobody in the encounter {encounter} is up to fight.")
    return foes


class StartBattle(PassesTurn, frozen=True):
    """Begin a battle. Unless you choose, all who are up fight, with one creature of each owner."""

    verb = "battle start"
    caption = "Start battle"
    example = "battle start"

    who: Targets = ()
    encounter: EncounterToFight = None

    def doubts(self, table: Table[Any], *, player: bool = False) -> Iterator[Doubt]:
        has_foes = self.who or self.encounter or not all(it.in_party for it in fielded(table))
        if encounters_of(table) and not (has_foes or table.battle):
            question = "No foe is at the table. To fight an encounter, press Start beside its name."
            yield Doubt("no foes", question, {"Start without foes": ""})

    def usual_fighters(self, table: Table[C]) -> list[C]:
        """Besides those of its encounter, if nobody is named."""
        return fielded(table.party() if self.encounter else table)

    def muster(self, scene: Scene[Any, C], battle: Battle) -> list[C]:
        """Put the battle on the table, and give its fighters in the order added."""
        if scene.table.battle:
            raise Refused("A battle is already on. `battle join` adds to it; `battle end` ends it.")
        fighters = _fielded_of(scene, self.encounter)
        scene.table.battle = battle
        if self.who:
            fighters += scene.each(self.who, unless_dead, unless_boxed)
        elif usual := self.usual_fighters(scene.table):
            fighters += usual
        else:
            whose = " for the party" if self.encounter else ""
            raise Refused(f"Nobody is up to fight{whose}. Use `add` or `unbox` first.")
        return in_order_added({each.id: each for each in fighters}.values())

    def apply(self, scene: AnyScene) -> None:
        fighters = self.muster(scene, Battle())
        rank = scene.referee.rank
        order.open_battle(scene, [(each, rank(scene.table, each)) for each in fighters])


class JoinBattle(Action, frozen=True):
    """Take a place in the order of the battle that is on."""

    verb = "battle join"
    caption = "Join the battle"
    example = "battle join Wolf"

    who: Annotated[Sequence[str], Arg(Who(), many=True, unless="encounter")] = ()
    encounter: Annotated[str | None, Flag(PreparedEncounter(), "these prepared foes join")] = None

    def apply(self, scene: AnyScene) -> None:
        ongoing(scene)
        named = scene.each(self.who, unless_dead, unless_boxed)
        for creature in named or _fielded_of(scene, self.encounter):
            if scene.table.in_battle(creature):
                scene.emit(AlreadyFighting(creature))
            else:
                order.join(scene, creature)


class LeaveBattle(PassesTurn, frozen=True):
    """Leave the order, as if the battle had ended for these alone."""

    verb = "battle leave"
    caption = "Leave the battle"
    example = "battle leave Wolf"

    who: Targets

    def apply(self, scene: AnyScene) -> None:
        ongoing(scene)
        leaving = [each for each in scene.each(self.who) if scene.table.in_battle(each)]
        if not leaving:
            scene.emit(NotFighting(self.who))
        order.withdraw(scene, leaving)


class EndBattle(Action, frozen=True):
    """End the battle, and box the foes who took part."""

    verb = "battle end"
    caption = "End battle"
    example = "battle end"

    keep: Annotated[bool, Flag(SWITCH, "leave the foes at the table", caption="Keep the foes")] = (
        False
    )

    def apply(self, scene: AnyScene) -> None:
        battle, table = ongoing(scene), scene.table
        scene.emit(BattleEnded())
        waived, scene.waived = scene.waived, {*scene.waived, offers.RULE}  # None could be taken.
        for creature in in_order_added(table.fighters()):
            order.release(scene, creature)
        scene.waived = waived
        end_timers(scene, table)
        table.battle = None
        foes = {each.id for each in table if each.id in battle.took_part and not each.in_party}
        beaten = [each for each in table if not each.boxed and {each.id, each.owner} & foes]
        if beaten and not self.keep:
            for creature in beaten:
                creature.boxed = True
            scene.emit(FoesBoxed(beaten))


class NextTurn(PassesTurn, frozen=True):
    """End this turn and begin the next. With a name, that creature cuts in."""

    verb = "next"
    caption = "Next turn"
    example = "next"
    of_the_moment = True
    player_fields = ("ends", "acted", "idle", "save")

    who: Annotated[str | None, Arg(Name(), caption="Who cuts in")] = None
    ends: Annotated[str | None, Flag(Name(), for_scripts=True)] = None
    """Whose turn a phone was showing. Any other is not ended."""

    def as_meant(self, table: Any) -> Self:
        if self.ends and (meant := find(table, self.ends)) is not table.whose_turn():
            raise Stale(f"{meant.name}'s turn is over already.")
        return structs.replace(self, ends=None)

    def in_the_order(self) -> Self:
        return structs.replace(super().in_the_order(), who=None)

    def turn_ends(self, scene: AnyScene, creature: Any) -> None:
        scene.referee.turn_ends(scene, creature)

    def move_on(self, scene: AnyScene) -> None:
        if self.who is None:
            order.pass_turn(scene)
            return
        timers.turn_is_over(scene)
        creature = scene.one(self.who, scene.unless_outside, unless_out)
        scene.emit(CutIn(creature))
        order.give_turn(scene, creature)

    def apply(self, scene: AnyScene) -> None:
        battle = ongoing(scene)
        if battle.offers:
            offers.lapse(scene.table, of_the_turn_too=True)
        if acting := scene.table.whose_turn():
            self.turn_ends(scene, acting)
        elif not scene.turn_due and not order.anybody_is_up(scene, battle):
            raise Refused("Nobody in the order is up. Use `revive`, `battle join` or `battle end`.")
        self.move_on(scene)


def _acts_next_if_passed(scene: AnyScene, rule: str, creature: Creature) -> None:
    battle = ongoing(scene)
    if battle.has_passed(creature) and creature.id not in battle.cutting_in + battle.had_turn:
        battle.cutting_in.append(creature.id)
        scene.emit(ActsNext(creature, rule))


class SwitchIn(PassesTurn, frozen=True):
    """One leaves the battle and another joins it, without costing their side a turn."""

    verb = "switch"
    example = "switch Wolf Bear"
    for_players = True

    out: Annotated[str, Arg(Name("OUT"), caption="Goes out")]
    in_: Annotated[str, Arg(Name("IN"), caption="Comes in")]

    @classmethod
    def could_name(cls, table: Table[Any], field: Field, creature: Creature) -> bool:
        if field.name == "out":
            return table.in_battle(creature)
        return creature.up and not creature.boxed and not table.in_battle(creature)

    def apply(self, scene: AnyScene) -> None:
        ongoing(scene)
        leaving = scene.one(self.out, scene.unless_outside)
        joining = scene.one(self.in_, unless_dead, unless_boxed)
        if scene.table.in_battle(joining):
            raise Refused(f"{joining.name} is already in the battle.")
        if not {leaving.id, leaving.owner} & {joining.id, joining.owner}:
            scene.emit(SwitchedAcrossTeams(leaving, joining))
        order.join(scene, joining)
        self.settle_turn(scene, leaving, joining)
        order.withdraw(scene, [leaving])

    def settle_turn(self, scene: AnyScene, leaving: Any, joining: Any) -> None:
        """What the newcomer has of this round."""
        battle = ongoing(scene)
        turn_is_over = leaving.id in battle.had_turn and battle.turn != leaving.id
        if not turn_is_over and leaving.id not in battle.acted:
            _acts_next_if_passed(scene, "switch", joining)


class MoveInOrder(Action, frozen=True):
    """Move a creature in the order. Nobody gains or loses a turn by it."""

    verb = "order"
    caption = "Change the order"
    example = "order Wolf --after Bear"

    who: Target
    after: Annotated[str, Flag(Name("OTHER"), "whom it now follows")]

    def apply(self, scene: AnyScene) -> None:
        battle = ongoing(scene)
        creature = scene.one(self.who, scene.unless_outside)
        other = scene.one(self.after, scene.unless_outside)
        if creature is other:
            raise Refused(f"{creature.name} cannot follow itself.")
        still_to_act = battle.turn_to_come(creature)
        old = battle.place_of(creature)
        old.creature = None
        order.seat(battle, creature, old.earned, after=battle.place_of(other))
        scene.emit(MovedInOrder(creature, other))
        if still_to_act:
            _acts_next_if_passed(scene, "turns", creature)


class Recruit(PassesTurn, frozen=True):
    """The base of a game's command by which a creature changes sides and joins a team."""

    who: Target
    by: Annotated[str, Flag(Name("OWNER"), "its new owner", caption="Caught by")]

    def obstacle(self, owner: Any, recruit: Any) -> str | None:
        return None

    def apply(self, scene: AnyScene) -> None:
        recruit, owner = scene.one(self.who, unless_dead), scene.one(self.by, unless_out)
        if reason := self.obstacle(owner, recruit):
            raise Refused(reason)
        if scene.table.owner_of(recruit) is owner and recruit.side == owner.side:
            scene.emit(AlreadyOwned(recruit, owner, self.verb))
            return
        self.hand_over(scene, owner, recruit)

    def hand_over(self, scene: AnyScene, owner: Any, recruit: Any) -> None:
        if former := scene.table.owner_of(recruit):
            scene.emit(TakenFromOwner(recruit, former, self.verb))
        give_to(scene.table, recruit, owner)
        scene.emit(Recruited(recruit, owner))
        if scene.table.in_battle(recruit):
            order.withdraw(scene, [recruit])
        recruit.side, recruit.boxed, recruit.encounter = owner.side, owner.boxed, owner.encounter


BATTLE_ACTIONS = (JoinBattle, LeaveBattle, SwitchIn, MoveInOrder, EndBattle)
