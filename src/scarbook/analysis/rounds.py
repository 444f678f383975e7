"""What comes at a creature round after round, found by playing the table's own order.

Statuses, timers and the order do not depend on HP for as long as the creature is up. So they are
played once, on a scratch table, and each step that would move HP is noted as a blow instead.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from msgspec import Struct, json, structs

from scarbook.analysis.prospect import Blow
from scarbook.checkpoints import checkpoint
from scarbook.engine import order, timers
from scarbook.engine.amounts import Amount, exactly
from scarbook.engine.battle import Battle, Place
from scarbook.engine.creatures import C, Creature
from scarbook.engine.definitions import LOSSES, Definition, Move, Step
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.numbers import Array, greater
from scarbook.engine.scene import Origin, Referee, Scene, T
from scarbook.engine.table import Table, copy_of

Round = tuple[tuple[Blow, ...], tuple[Blow, ...]]
"""The attacks, and then what its statuses and traits do."""
_PLAYED = ("status", "cure", "charm", "hex", "stage")
_HARMLESS = ("revive", "restore")
_STAND_IN = -1


class Size(Struct, frozen=True):
    """An amount, ready for arrays of dice and of HP."""

    amount: Amount
    max_hp: int
    least: int = 0
    times: int = 1

    def of(self, faces: Array, hp: Array) -> Array:
        total = self.amount.total(faces, self.max_hp, hp)
        return greater(total, self.least) * self.times if self.least or self.times > 1 else total


class _NotingScene(Scene[Any, Any]):
    def __init__(self, referee: Referee[Any, Any], table: Any, note: Callable[..., bool]) -> None:
        super().__init__(referee, table, Dice((), lowest))
        self._note = note

    def take_step(self, step: Step, targets: Sequence[Any], origin: Origin[Any]) -> None:
        if self._note(step, targets, origin):
            super().take_step(step, targets, origin)


class RoundsAhead(Generic[T, C]):
    """A game says which attacks come, and which blow stands for a step."""

    referee: Referee[T, C]
    battle_type: type[Battle]

    def __init__(self, table: T, target: C, others: Iterable[C] = ()) -> None:
        cast = _cast(table, target, others)
        self.is_eventful = bool(table.battle and table.battle.timers()) or any(
            each.statuses or each.traits for each in cast.values()
        )
        self.table = table
        if self.is_eventful:
            self.table = copy_of(structs.replace(table, creatures=cast))
        self.target: C = self.table.creatures[target.id]
        self.uncounted: list[str] = []
        self._scene = _NotingScene(self.referee, self.table, self._note)
        self._noted: list[Blow] = []

    def attacks(self) -> Sequence[Blow]:
        """As the table now stands."""
        raise NotImplementedError

    def blow_for(self, step: Step, size: Size) -> Blow | None:
        """None if it cannot be counted."""
        raise NotImplementedError

    def is_ended_by_blows(self, definition: Definition) -> bool:
        """Such a status is followed only if the creature has it from the start."""
        return False

    def size_of(
        self, amount: Amount, user: C | None = None, least: int = 0, times: int = 1
    ) -> Size:
        if amount.unit:
            user = user or self.target
            amount = exactly(self.referee.units_of(self._scene, amount, self.target, user))
        return Size(amount, self.target.max_hp, least, times)

    def play(self, count: int) -> list[Round]:
        if not self.is_eventful:
            return [(tuple(self.attacks()), ())] * count
        marker, before = self._take_places(), b""
        rounds: list[Round] = []
        while len(rounds) < count:
            checkpoint()
            attacks, self._noted = tuple(self.attacks()), []
            self._name_saves()
            self._go_round(marker)
            rounds.append((attacks, tuple(self._noted)))
            before, was = self._standing(), before
            if (
                before == was
                and not timers.timed(self.table)
                and not order.ongoing(self._scene).timers()
            ):
                break
        return rounds + rounds[-1:] * (count - len(rounds))

    def _standing(self) -> bytes:
        """All that decides what the next round brings, apart from timers."""
        battle = order.ongoing(self._scene)
        places = [(it.creature, it.rank, it.earned) for it in battle.places if it.creature]
        return json.encode([self.table.creatures, places, battle.had_turn])

    def _take_places(self) -> int:
        """Gives the one whose turn marks that the order has gone round."""
        table = self.table
        battle = table.battle = table.battle or self.battle_type()
        order.vacate(
            self._scene, [Creature(id=it) for it in battle.order if it not in table.creatures]
        )
        for creature in table:
            if not table.in_battle(creature):
                order.admit(self._scene, creature, self.referee.rank(table, creature))
        acting = table.whose_turn()
        if (
            acting
            and acting.up
            and [it.id for it in battle.places_of(acting.id)] == [battle.reached]
        ):
            return int(acting.id)
        stand_in = table.creatures[_STAND_IN] = type(self.target)(id=_STAND_IN, hp=1, max_hp=1)
        rank, at = self.referee.rank(table, stand_in), battle.position(battle.reached) + 1
        beside = battle.places[max(0, at - 1)].rank
        battle.places.insert(at, Place(_STAND_IN, _STAND_IN, beside, rank))
        battle.had_turn.append(_STAND_IN)
        return _STAND_IN

    def _go_round(self, marker: int) -> None:
        battle = order.ongoing(self._scene)
        began = battle.round
        while battle.round == began or battle.turn != marker:
            if acting := self.table.whose_turn():
                self.referee.turn_ends(self._scene, acting)
            order.pass_turn(self._scene)

    def _name_saves(self) -> None:
        for effect in self.table.effects_on(self.target):
            if effect.status and effect.definition.save:
                self.leave_out(f"its saves against {effect.name}")

    def blows_of_move(self, user: C, move: Move) -> list[Blow]:
        """Of the losses among its steps, if they have no dice of their own. The rest are named."""
        blows = []
        for step in move.does:
            size = self.size_of(step.amount or exactly(step.count), user, step.least)
            if step.verb in LOSSES and not size.amount.pool and (blow := self.blow_for(step, size)):
                blows.append(blow)
            else:
                self.leave_out(f'the "{step.verb}" effect of {move.name}')
        if move.self_steps:
            self.leave_out(f"what {move.name} does to its user")
        return blows

    def name_what_may_stop(self, attacker: C, rounds: int) -> None:
        for effect in self.table.effects_on(attacker):
            if effect.definition.save:
                self.leave_out(f"{attacker.name}'s saves against {effect.name}")
            if rounds > 1 and effect.definition.has_step(*LOSSES, "injure"):
                self.leave_out(f"whether {attacker.name} stays up")

    def leave_out(self, what: str) -> None:
        if what not in self.uncounted:
            self.uncounted.append(what)

    def _note(self, step: Step, targets: Sequence[C], origin: Origin[C]) -> bool:
        """True if the step is to be played on the scratch table."""
        what = f'the "{step.verb}" effect of {origin.cause.effect}'
        if step.verb == "drain" and origin.source is self.target:
            self.leave_out("the HP that it drains")
        if not any(each is self.target for each in targets):
            return step.verb in _PLAYED
        if origin.bearer is not self.target and step.verb not in _HARMLESS:
            self.leave_out(f"whether the bearer of {origin.cause.effect} stays up")
        if step.verb == "status" and self.is_ended_by_blows(self.table.definition(step.name)):
            self.leave_out(what)
            return False
        if step.verb in _PLAYED or step.verb in _HARMLESS:
            return step.verb in _PLAYED
        size = self.size_of(
            step.amount or exactly(step.count), origin.source, step.least, step.times
        )
        if blow := self.blow_for(step, size):
            self._noted.append(blow)
        else:
            self.leave_out(what)
        return False


def _cast(table: Table[C], target: C, others: Iterable[C]) -> dict[int, C]:
    """Those who can make a difference to the target."""
    ids = {target.id, *(each.id for each in others), *(it.source for it in target.statuses)}
    if table.battle:
        ids.add(table.battle.turn)
        ids.update(
            it.id
            for it in table.fighters()
            if any(each.source == target.id for each in it.statuses)
        )
    return {each: table.creatures[each] for each in sorted(table.creatures.keys() & ids)}
