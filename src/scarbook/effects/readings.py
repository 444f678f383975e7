"""What effects read of the table, besides who has which effects and what the move is.

While those stay the same, an attack with the same readings has the same numbers.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import Occasion
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.amounts import Amount, Term
from scarbook.engine.creatures import Effect, Held
from scarbook.engine.definitions import Condition, Conditions
from scarbook.engine.table import Table

Question = Condition | Term


def questions_in(
    vocabulary: Vocabulary, conditions: Conditions, amounts: Iterable[Amount | None]
) -> Iterator[Question]:
    """Whatever a game works out with a function of its own may go by anything."""
    worked_out = vocabulary.creature_facts, vocabulary.relations, vocabulary.hit_relations
    for it in conditions:
        terms = [term for amount in (it.left, it.right) if amount for term in amount.terms]
        if any(is_of_the_move(vocabulary, term) for term in terms):
            yield from terms  # One may have another value once the attack is being aimed.
        elif terms:
            yield it
        for word in it.words:
            if "source" in (it.subject, word) or any(word in each for each in worked_out):
                yield Condition(it.subject, (word,))
    yield from (term for amount in amounts if amount for term in amount.terms)


def is_of_the_move(vocabulary: Vocabulary, question: Question) -> bool:
    """If not, its answer is the same whichever move is used."""
    if isinstance(question, Term):
        return vocabulary.figures[question.figure].needs in ("hit", "roll")
    return question.subject == "move"


class Reading(Struct, frozen=True, gc=False):
    """A question as one effect asks it. It holds no creature, and so serves at many tables."""

    question: Question
    bearer: int
    effect: Effect
    is_in_use: bool
    lies_at: tuple[int, int] | None
    """For a status: the id of whoever has it, and its place among that one's effects."""

    @classmethod
    def of(cls, table: Table[Any], held: Held[Any], question: Question) -> "Reading":
        status, lies_at = held.effect.status, None
        if status:
            lies_at = next(
                (creature.id, place)
                for creature in (held.bearer, *table)
                for place, effect in enumerate(table.effects_on(creature))
                if effect.status is status
            )
        return cls(
            question, held.bearer.id, Effect(held.effect.definition), held.is_in_use, lies_at
        )

    def answer(self, table: Table[Any], occasion: Occasion[Any]) -> int:
        effect, question = self.effect, self.question
        if self.lies_at:
            effect = table.effects_on(table.creatures[self.lies_at[0]])[self.lies_at[1]]
        view = Viewpoint(
            table, Held(table.creatures[self.bearer], effect, self.is_in_use), occasion
        )
        return view.figure(question) if isinstance(question, Term) else view.holds((question,))
