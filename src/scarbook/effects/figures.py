"""Amounts that are worked out from the creatures, and the conditions that go by them."""

import operator
from collections.abc import Callable
from typing import Any

from msgspec import Struct, field

from scarbook.effects.occasions import Occasion
from scarbook.effects.vocabulary import CreatureFact, Figure
from scarbook.engine.amounts import Amount, Term
from scarbook.engine.creatures import Creature, Effect, Held
from scarbook.engine.definitions import Condition, Conditions
from scarbook.engine.table import Table

SHARED_FIGURES = {
    "hp": Figure("HP", lambda _, it: max(0, it.hp), whole=lambda it: it.max_hp),
    "max-hp": Figure("max HP", lambda _, it: it.max_hp),
    "hp-lost": Figure("lost HP", lambda _, it: it.max_hp - max(0, it.hp)),
    "percent-lost": Figure(
        "percent of HP lost", lambda _, it: 100 * (it.max_hp - max(0, it.hp)) // it.max_hp
    ),
    "injuries": Figure("injuries", lambda _, it: it.injury_count),
    "tier": Figure("tier", lambda _, it: it.tier),
    "round": Figure("the round", lambda _, it: it.round, "battle"),
    "stacks": Figure("its stacks", lambda _, it: it.count + 1, "effect"),
    "roll": Figure("the roll to hit", lambda _, it: it.roll or 0, "roll"),
    "damage": Figure("the damage", lambda _, it: it.damage, "damage"),
    "hits": Figure("the number of hits", lambda _, it: it.hits, "use"),
    "stages": Figure("the move in stages", lambda _, it: it.stages, "stage"),
}

SHARED_FACTS: dict[str, CreatureFact] = {
    "up": lambda _, it: it.up,
    "down": lambda _, it: not it.up,
    "hurt this round": lambda table, it: bool(table.battle) and it.id in table.battle.hurt,
    "yet to act": lambda table, it: bool(table.battle) and it.id not in table.battle.had_turn,
}
SHARED_HIT_FACTS: dict[str, Callable[[Occasion[Any]], bool]] = {
    "multi-target": lambda it: it.is_multi,
    "a basic attack": lambda it: it.attacker is not None and it.move == it.attacker.basic_move,
}
KINSHIP = ("self", "source", "ally", "enemy")
"""What one creature can be to the one that has the effect."""

RELATIONS = {
    "under": operator.lt,
    "over": operator.gt,
    "at least": operator.ge,
    "at most": operator.le,
    "is": operator.eq,
}


class Viewpoint(Struct, frozen=True, gc=False):
    """From where a condition or an amount is read."""

    table: Table[Any]
    held: Held[Any]
    occasion: Occasion[Any] = field(default_factory=Occasion)

    def who(self, role: str) -> Creature | None:
        if role in ("attacker", "target"):
            found: Creature | None = getattr(self.occasion, role)
            return found
        if role == "source":
            status = self.held.effect.status
            return self.table.creatures.get(status.source) if status else None
        bearer: Creature = self.held.bearer
        return bearer

    def figure(self, term: Term, unsaid: Creature | None = None) -> int:
        """It is 0 for somebody who is not there. `unsaid` is whose it is unless the term says."""
        figure: Figure = self.table.vocabulary.figures[term.figure]
        of: Any = self.occasion
        if not figure.needs:
            of = unsaid if unsaid and not term.whose else self.who(term.whose)
        elif of.figures is not None:
            return int(of.figures[term.figure])
        elif figure.needs in ("battle", "effect"):
            of = self.table.battle if figure.needs == "battle" else self.held.effect.status
        return 0 if of is None else figure.of(self.table, of)

    def terms(self, amount: Amount, unsaid: Creature | None = None) -> int:
        """Each is rounded down."""
        total = 0
        for term in amount.terms:
            size = abs(term.times) * self.figure(term, unsaid) // term.divided_by
            total += size if term.times > 0 else -size
        return total

    def holds(self, conditions: Conditions) -> bool:
        for it in conditions:
            if (self._compares(it) if it.relation else self._is_any(it)) == it.is_negated:
                return False
        return True

    def _is_any(self, it: Condition) -> bool:
        for word in it.words:  # noqa: SIM110  `any` takes twice as long.
            if self._is(it, word):
                return True
        return False

    def _compares(self, it: Condition) -> bool:
        assert it.left
        assert it.right
        left, share = it.left.flat + self.terms(it.left), it.right.share
        if share is None:
            return bool(RELATIONS[it.relation](left, it.right.flat + self.terms(it.right)))
        term = it.left.terms[0]
        if (creature := self.who(term.whose)) is None:
            return False
        whole = self.table.vocabulary.figures[term.figure].whole(creature)
        return bool(RELATIONS[it.relation](left * share.under, whole * share.over))

    def _is(self, it: Condition, word: str) -> bool:
        occasion, vocabulary = self.occasion, self.table.vocabulary
        match it.subject:
            case "move":
                return occasion.move is not None and self._move_is(word)
            case "weather":
                return word in ([each.name for each in self.table.surroundings()] or ["clear"])
            case "roll":
                return occasion.roll is not None and occasion.roll % 2 == (word == "odd")
            case "status":
                return self._status_is(word)
            case "stat" | "cause":
                return bool(getattr(occasion, it.subject) == word)
        if (creature := self.who(it.subject)) is None:
            return False
        if word in KINSHIP:
            return self._is_kin(creature, word)
        if fact := vocabulary.creature_facts.get(word):
            return bool(fact(self.table, creature))
        if relation := vocabulary.relations.get(word):
            return bool(relation(self, creature))
        if word in vocabulary.types:
            return word in vocabulary.types_of(self.table, creature)
        return self._has(creature, word)

    def _has(self, creature: Creature, name: str) -> bool:
        effects, occasion = self.table.effects_on(creature), self.occasion
        if not creature.up:  # The very blow may have ended it.
            effects = [*effects, *(it.effect for it in occasion.effects if it.bearer is creature)]
        for effect in effects:
            if name in effect.definition.names and not self._is_anothers(creature, effect):
                return not (occasion.ignored and occasion.ignores(Held(creature, effect)))
        return False

    def _is_anothers(self, creature: Creature, effect: Effect) -> bool:
        if self.table.vocabulary.for_each_giver not in effect.definition.properties:
            return False
        giver, asker = effect.status and effect.status.source, self.held.bearer
        return creature is not asker and giver not in (None, asker.id)

    def _status_is(self, word: str) -> bool:
        status = self.table.definition(self.occasion.status)
        if word == "harmful":
            return not (status.helps or status.is_mark)
        return word in status.names or word == (status.element or "colorless")

    def _move_is(self, word: str) -> bool:
        move, vocabulary = self.occasion.move, self.table.vocabulary
        if fact := vocabulary.hit_facts.get(word):
            return bool(fact(self.occasion))
        if relation := vocabulary.hit_relations.get(word):
            return bool(relation(self))
        word = self.held.effect.name if word == "this" else word
        if word in (vocabulary.type_of_move(move), move.entry, *move.keywords):
            return True
        entry = self.table.look_up("move", move.entry) if move.entry else None
        return entry is not None and word in entry.names

    def _is_kin(self, creature: Creature, word: str) -> bool:
        bearer = self.held.bearer
        if word in ("self", "source"):
            return creature is self.who(word)
        return creature is not bearer and (creature.in_party == bearer.in_party) == (word == "ally")
