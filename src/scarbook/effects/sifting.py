"""Which effects can have a say in a use of a move. With none, it goes the quick way."""

from collections.abc import Sequence
from typing import Any

from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import WHILE_IN_USE, Occasion
from scarbook.engine.creatures import C, Creature, Effect, Held
from scarbook.engine.definitions import Condition, Conditions, Move, Reach, Trigger
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table

_OF_A_TARGET = ("targeted", "hit", "missed", "damaged", "downed")
_ATTACKER, _TARGET, _IN_USE = 1, 2, 4
_CHANGES, _TRIGGERS = 1, 2


def effects_of_move(table: Table[Any], user: Creature, move: Move) -> list[Held[Any]]:
    if not (move.entry or move.keywords):
        return []
    found = [table.look_up("move", move.entry)] if move.entry else []
    found += [table.look_up("keyword", keyword) for keyword in move.keywords]
    return [
        Held(user, Effect(it), is_in_use=True)
        for it in found
        if it and (it.triggers or it.changes or it.bans or it.left_to_the_gm or it.aside)
    ]


def sieve_for(scene: AnyScene, user: Creature, move: Move) -> "Sieve":
    which = move.figures
    found: Sieve | None = scene.sifted.get(which)
    if found is None or found.defined is not scene.table.defined:
        found = scene.sifted[which] = Sieve(scene, user, move)
    return found


class Sieve:
    """For one move. It drops an effect only for what is sure to be so of every use of that move."""

    def __init__(self, scene: AnyScene, user: Creature, move: Move) -> None:
        self._table, self.defined, self._passes_over = (
            scene.table,
            scene.table.defined,
            scene.passes_over,
        )
        self._use: Occasion[Any] = Occasion(attacker=user, move=move)
        self._says: list[dict[int, int]] = [{} for _ in range(_IN_USE)]
        """By its bearer's role, and the id of its definition."""
        self._forbids: dict[int, bool] = {}
        self._seen: list[Effect] = []
        """They are kept so that no other can come by the id of one."""
        own = [
            (it.effect, self._say_of(it, _IN_USE))
            for it in effects_of_move(scene.table, user, move)
        ]
        self._own = [effect for effect, say in own if say]
        self._has_triggers = any(say & _TRIGGERS for _, say in own)

    def sift(self, user: C, targets: Sequence[C], in_play: Sequence[Held[C]]) -> list[Held[C]]:
        kept, has_triggers = [], self._has_triggers
        for effect in self._own:
            kept.append(Held(user, effect, True))
        bearer, role, says = None, 0, self._says[0]
        for held in in_play:
            if held.bearer is not bearer:
                bearer = held.bearer
                role = _ATTACKER if bearer is user else 0
                for target in targets:
                    if target is bearer:
                        role |= _TARGET
                says = self._says[role]
            if (say := says.get(which := id(held.effect.definition))) is None:
                say = says[which] = self._say_of(held, role)
            if say:
                kept.append(held)
                has_triggers = has_triggers or say >= _TRIGGERS
        if has_triggers:  # One may ask for a status that its target has lost by the very blow.
            there = set(map(id, kept))
            kept += [it for it in in_play if it.effect.status and id(it) not in there]
        return kept

    def could_forbid(self, held: Held[Any]) -> bool:
        it = held.effect.definition
        if (found := self._forbids.get(id(it))) is None:
            self._seen.append(held.effect)
            view = Viewpoint(self._table, held, self._use)
            found = self._forbids[id(it)] = any(_may_hold(view, ban.conditions) for ban in it.bans)
        return found

    def _say_of(self, held: Held[Any], role: int) -> int:
        self._seen.append(held.effect)
        it, numbers = held.effect.definition, self._table.vocabulary.numbers
        view = Viewpoint(self._table, held, self._use)
        if any(
            self._is_for(each, held, role) and _may_hold(view, each.conditions)
            for each in it.triggers
        ):
            return _TRIGGERS
        if it.sort == "move" and role != _IN_USE:
            return 0
        whose = {"attacker": _ATTACKER, "target": _TARGET}
        clauses: list[tuple[Reach, int, Conditions]] = [
            *((each.reach, _ATTACKER, each.conditions) for each in it.bans),
            *(
                (each.reach, whose[of], each.conditions)
                for each in it.changes
                if (of := numbers[each.number].of) in whose
            ),
        ]
        is_told = role == _IN_USE and (it.left_to_the_gm or (it.aside and not self._passes_over))
        has_a_say = any(_reaches(*each[:2], role) and _may_hold(view, each[2]) for each in clauses)
        return _CHANGES if has_a_say or is_told else 0

    def _is_for(self, trigger: Trigger, held: Held[Any], role: int) -> bool:
        if held.effect.definition.sort == "move" and trigger.is_offer == (role == _IN_USE):
            return False
        if trigger.is_offer and self._passes_over and self._passes_over(trigger):
            return False
        if trigger.when in WHILE_IN_USE:
            return _reaches(trigger.reach, _ATTACKER, role)
        return trigger.when in _OF_A_TARGET and _reaches(trigger.reach, _TARGET, role)


def _reaches(reach: Reach, whom: int, role: int) -> bool:
    """Whether an effect of one in that role could be about the attacker, or about the target."""
    needed = {"self": whom, "attacker": _TARGET, "target": _ATTACKER}.get(reach)
    return needed is None or bool(role & (needed | _IN_USE))


def _may_hold(view: Viewpoint, conditions: Conditions) -> bool:
    return view.holds(tuple(it for it in conditions if _is_settled(view.table, it)))


def _is_settled(table: Table[Any], it: Condition) -> bool:
    """By the move alone. The damage of a hit has no status for its cause."""
    vocabulary = table.vocabulary
    return it.subject == "cause" or (
        it.subject == "move"
        and all(
            word in vocabulary.facts_of_the_move_alone
            or not (word in vocabulary.hit_facts or word in vocabulary.hit_relations)
            for word in it.words
        )
    )
