"""The order of a battle: who has a place, and how the turn moves through them."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from scarbook import limits
from scarbook.engine import timers
from scarbook.engine.battle import Battle, Place
from scarbook.engine.creatures import C, Creature
from scarbook.engine.events import (
    Appeared,
    BattleBegan,
    JoinedBattle,
    LeftBattle,
    NobodyHasTheTurn,
    NobodyIsUp,
    RoundBegan,
    TurnMissed,
    TurnPassedBy,
)
from scarbook.engine.scene import AnyScene, DueTurn, Scene
from scarbook.errors import Refused

Rank = tuple[int, int]
_CREATURE, _IS_EXTRA = attrgetter("creature"), attrgetter("is_extra")


def ongoing(scene: AnyScene) -> Battle:
    battle: Battle | None = scene.table.battle
    if battle is None:
        raise Refused("There is no battle. `battle start` begins one.")
    return battle


def seat(
    battle: Battle,
    creature: Creature,
    rank: Rank,
    after: Place | None = None,
    *,
    is_extra: bool = False,
) -> None:
    """Give a creature a place right after a given one, or else by its rank, after its equals."""
    if after:
        index = battle.position(after.id) + 1
    else:
        index = sum((it.rank, not it.is_extra) >= (rank, not is_extra) for it in battle.places)
    place = Place(battle.next_place, creature.id, after.rank if after else rank, rank, is_extra)
    battle.places.insert(index, place)
    battle.next_place += 1


def sort_again(scene: Scene[Any, C]) -> list[C]:
    """Move those whose ranks have changed, and give them. New ties keep their order."""
    battle, moved = ongoing(scene), []
    table, referee = scene.table, scene.referee
    own_places = {it.creature: it for it in battle.places if not it.is_extra}
    extra_places = any(map(_IS_EXTRA, battle.places))
    for creature in table.fighters():
        old, rank = own_places[creature.id], referee.rank(table, creature)
        extra_ranks = referee.extra_ranks(creature, rank)
        if rank != old.earned:
            old.creature = None  # The empty place stays for any timer that waits for it.
            new = Place(battle.next_place, creature.id, rank, rank)
            battle.places.insert(battle.position(old.id) + 1, new)
            battle.next_place += 1
            moved.append(creature)
        if extra_places or extra_ranks:
            _reseat_extras(battle, creature, extra_ranks)
    if moved:
        battle.places.sort(key=lambda it: (it.rank, not it.is_extra), reverse=True)
    return moved


def _reseat_extras(battle: Battle, creature: Creature, ranks: list[Rank]) -> None:
    extras = [it for it in battle.places_of(creature.id) if it.is_extra]
    if sorted(it.earned for it in extras) != sorted(ranks):
        for place in extras:
            place.creature = None
        for each in ranks:
            seat(battle, creature, each, is_extra=True)


def admit(scene: AnyScene, creature: Creature, rank: Rank) -> None:
    battle = ongoing(scene)
    if creature.unannounced:
        creature.unannounced = False
        scene.emit(Appeared(creature))
    seat(battle, creature, rank)
    for each in scene.referee.extra_ranks(creature, rank):
        seat(battle, creature, each, is_extra=True)
    if creature.id not in battle.took_part:
        battle.took_part.append(creature.id)
    scene.referee.joined(scene, creature)


def join(scene: AnyScene, creature: Creature) -> None:
    admit(scene, creature, scene.referee.rank(scene.table, creature))
    scene.emit(JoinedBattle(creature))


def open_battle(scene: AnyScene, ranked: Iterable[tuple[Creature, Rank]]) -> None:
    """Seat the fighters, whose ties are already settled, and give the first turn."""
    for creature, rank in ranked:
        admit(scene, creature, rank)
    scene.emit(BattleBegan())
    scene.settle()
    scene.referee.round_begins(scene)
    pass_turn(scene)


def release(scene: AnyScene, creature: Creature) -> None:
    """Do to one creature what the end of the battle does."""
    creature.met |= not creature.hidden
    scene.referee.about_to_leave(scene, creature)
    if creature.statuses:
        timers.end_timers(scene, [creature])
    scene.referee.leaving(scene, creature)


def vacate(scene: AnyScene, creatures: Sequence[Creature]) -> bool:
    """Empty these creatures' places. True if one of them had the turn."""
    battle = ongoing(scene)
    gone = {creature.id for creature in creatures}
    for timer in timers.timers_of(scene.table):
        if timer.turn_of in gone:
            timer.place = timers.awaited_place(battle, timer)
    for place in battle.places:
        if place.creature in gone:
            place.creature = None
    battle.cutting_in = [each for each in battle.cutting_in if each not in gone]
    if battle.turn in gone and battle.turn not in battle.acted:
        battle.had_turn = [each for each in battle.had_turn if each != battle.turn]
    return battle.turn in gone


def withdraw(scene: AnyScene, creatures: Sequence[Creature]) -> None:
    for creature in creatures:
        scene.emit(LeftBattle(creature))
        release(scene, creature)
    if vacate(scene, creatures):
        pass_turn(scene)


def give_turn(scene: AnyScene, creature: Creature, place: Place | None = None) -> None:
    """`place` is its own, if the order has just reached that."""
    _hand_over(scene.table.battle, creature, place)
    if scene.bearers:
        timers.turn_begins(scene, creature)
    scene.referee.turn_begins(scene, creature)


def _hand_over(battle: Battle, creature: Creature, place: Place | None = None) -> None:
    battle.turn = creature.id
    if creature.id in battle.cutting_in:
        battle.cutting_in.remove(creature.id)
    is_extra = place.is_extra if place else battle.is_at_extra_place_of(creature)
    if not is_extra and creature.id not in battle.had_turn:
        battle.had_turn.append(creature.id)


def pass_turn(scene: AnyScene, *, is_over: bool = True) -> None:
    """A turn that is not over goes on later, and so ends no timer."""
    battle = ongoing(scene)
    battle.turn = None
    if scene.waiting:
        scene.settle()
    if scene.bearers and is_over:
        timers.turn_is_over(scene)
    if due := scene.turn_due:
        scene.turn_due = None
        _pass_as_due(scene, battle, due)
        return
    while anybody_is_up(scene, battle):
        if _next_place(scene, battle) or scene.referee.closing_turn(scene):
            return
        _next_round(scene, battle)
    scene.emit(NobodyIsUp())


def anybody_is_up(scene: AnyScene, battle: Battle) -> bool:
    for place in battle.places:
        if place.creature and scene.table.creatures[place.creature].up:
            return True
    return False


def _pass_as_due(scene: AnyScene, battle: Battle, due: DueTurn) -> None:
    """The order moves as ever, with its timers and its rounds' ends, but skips all others."""
    if not 0 <= due.round - battle.round <= limits.ROUNDS:
        raise Refused(f"It is round {battle.round}, so the turn cannot go to round {due.round}.")
    while battle.round < due.round:
        _skip_to(scene, battle)
        _next_round(scene, battle)
    creature, referee = scene.table.creatures.get(due.creature or 0), scene.referee
    if creature and scene.table.in_battle(creature):
        is_due = battle.turn_to_come(creature)
        if is_due or creature.id in battle.had_turn:
            _skip_to(scene, battle, creature.id, due.ahead_of)
        if creature.id in battle.had_turn and not is_due:
            referee.closing_turn(scene, only=creature)
        elif creature.up:
            give_turn(scene, creature)
        else:
            referee.turn_skipped(scene, creature)
            _hand_over(battle, creature)
            scene.emit(TurnPassedBy(creature, scene.show_turn(creature)))
    if battle.turn is None:
        scene.emit(NobodyHasTheTurn())


def _skip_to(
    scene: AnyScene, battle: Battle, due: int | None = None, ahead_of: int | None = None
) -> None:
    """As far as the place of `due`, but not into that of `ahead_of`."""
    while battle.cutting_in:
        if battle.cutting_in[0] in (due, ahead_of):
            return
        _skip(scene, battle.cutting_in.pop(0))
    timed = timers.timed(scene)
    for place in battle.places_ahead():
        waiting = place.creature if battle.is_waiting(place) else None
        if waiting and waiting == ahead_of:
            return
        _reach(scene, battle, place.id, timed)
        if waiting and waiting == due:
            return
        if waiting:
            _skip(scene, waiting)


def _skip(scene: AnyScene, creature_id: int) -> None:
    creature = scene.table.creatures[creature_id]
    if scene.referee.may_act(scene.table, creature):
        scene.emit(TurnMissed(creature))
    scene.referee.turn_skipped(scene, creature)


def who_is_next(scene: AnyScene) -> Creature | None:
    """Found by passing the turn, so the scene must be one to throw away."""
    if scene.table.battle:
        pass_turn(scene)
    upcoming: Creature | None = scene.table.whose_turn()
    return upcoming


def _next_place(scene: AnyScene, battle: Battle) -> bool:
    while battle.cutting_in:
        if _offer_turn(scene, battle.cutting_in.pop(0)):
            return True
    timed = timers.timed(scene) if scene.bearers else []
    for place in battle.places_ahead():
        _reach(scene, battle, place.id, timed)
        if (
            place.creature
            and battle.is_waiting(place)
            and _offer_turn(scene, place.creature, place)
        ):
            return True
    return False


def _offer_turn(scene: AnyScene, creature_id: int, place: Place | None = None) -> bool:
    creature, referee = scene.table.creatures[creature_id], scene.referee
    if referee.may_act(scene.table, creature):
        give_turn(scene, creature, place)
        return True
    referee.turn_skipped(scene, creature)
    return False


def _next_round(scene: AnyScene, battle: Battle) -> None:
    scene.referee.round_ends(scene)
    if scene.bearers:
        timers.start_missing(scene)
    battle.round += 1
    battle.had_turn, battle.acted, battle.hurt = [], [], []
    scene.emit(RoundBegan(battle.round))
    timed = timers.timed(scene)
    _reach(scene, battle, None, timed)
    if not all(map(_CREATURE, battle.places)):
        awaited = {timer.place for timer in (*timers.timers_of(timed), *battle.timers())}
        battle.places = [it for it in battle.places if it.creature or it.id in awaited]
    scene.referee.round_begins(scene)


def _reach(scene: AnyScene, battle: Battle, place: int | None, timed: list[Creature]) -> None:
    battle.reached = place
    if timed:
        timers.run_out(scene, timed, partial(timers.has_run_out, scene.table, battle))
    scene.referee.place_reached(scene)
