"""Reading a condition from its words."""

import re
from collections.abc import Collection

from scarbook.effects import words
from scarbook.effects.figures import KINSHIP, RELATIONS
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.amounts import Amount, exactly
from scarbook.engine.definitions import Condition
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.wording import listed

NEEDED_FOR_ROLE = {"attacker": "other", "target": "target"}
_SUBJECTS = {
    **{role: NEEDED_FOR_ROLE.get(role, "") for role in words.ROLES},
    "move": "hit",
    "weather": "",
    "roll": "roll",
    "status": "status",
    "stat": "stage",
    "cause": "damage",
}
"""Each with what a moment must know for it."""

_WHAT_IS_NEEDED = {
    "other": "an attacker or a target",
    "target": "a target",
    "hit": "a move",
    "roll": "a roll",
    "damage": "damage",
    "status": "a status being gained",
    "stage": "a stat being moved",
    "use": "how a whole use of a move went",
    "effect": "stacks",
}
_ARTICLE = re.compile(r"^an? ")
_THE = re.compile(r"(^|\b(?:is|not|or|under|over|least|most) )the ")
"""Not one in the midst of a name."""
_ADVICE = 'Write a condition like "move is fire", "target is not asleep" or "hp under 1/3".'


def refuse_unknown(needs: str, known: Collection[str]) -> None:
    is_known = needs in known or (needs == "target" and "other" in known)
    if needs in _WHAT_IS_NEEDED and not is_known:
        raise NotUnderstood(f"It goes by {_WHAT_IS_NEEDED[needs]}, and here there is none.")


def check_amount(amount: Amount, vocabulary: Vocabulary, known: Collection[str]) -> Amount:
    for term in amount.terms:
        figure = vocabulary.figures[term.figure]
        refuse_unknown(figure.needs or _SUBJECTS[term.whose or "self"], known)
        if (figure.is_a_stat or term.figure in vocabulary.stats) and "stats" not in known:
            raise NotUnderstood("A change to a statistic cannot go by a statistic.")
    return amount


def read_plain_amount(text: str, vocabulary: Vocabulary, known: Collection[str]) -> Amount:
    """One without dice. It may be a number below 0."""
    if re.fullmatch(r"-[0-9]{1,6}", text):
        return exactly(int(text))
    amount = check_amount(words.read_formula(text, vocabulary, "It"), vocabulary, known)
    if amount.pool or amount.unit or amount.share:
        raise NotUnderstood("It takes numbers and figures, and no dice or shares.")
    return amount


def read_condition(text: str, vocabulary: Vocabulary, known: Collection[str]) -> Condition:
    """`known` is what can be told where the condition stands."""
    text = re.sub(r"^(?:user|its?)\b", "self", " ".join(_THE.sub(r"\1", text.lower()).split()))
    text, negations = re.subn(r"\bnot |(?<=\bhas )no ", "", text)
    text = re.sub(rf"\b({'|'.join(words.ROLES)})(?:'s)? (?!is |has )", r"\1.", text)
    text = re.sub(r" (?:is )?([0-9]+)\+$", r" at least \1", text)
    compared = re.fullmatch(rf"(\S+) (?:is )?({'|'.join(RELATIONS)}) (\S+)", text)
    stated = re.fullmatch(r"(?:(\w+) )?(?:is|has) (.+)", text)
    if (
        stated
        and (stated[1] or "self") in _SUBJECTS
        and not re.search(r"(?:is|under|over|least|most) -?[0-9]+$", text)
    ):
        subject = stated[1] or "self"
        refuse_unknown(_SUBJECTS[subject], known)
        choices = (_word(subject, it, vocabulary) for it in re.split(r",? or |, ", stated[2]))
        condition = Condition(subject, tuple(choices), is_negated=negations % 2 == 1)
        refuse_unknown(_SUBJECTS[subject_of(condition, vocabulary)], known)
        return condition
    if compared is None:
        raise NotUnderstood(_ADVICE)
    left = read_plain_amount(compared[1], vocabulary, known)
    right = _compared_with(left, compared[3], vocabulary, known)
    return Condition(left=left, relation=compared[2], right=right, is_negated=negations % 2 == 1)


def subject_of(condition: Condition, vocabulary: Vocabulary) -> str:
    """To ask whether a move is critical is to ask about its roll."""
    is_rolled = condition.subject == "move" and set(condition.words) & set(vocabulary.rolled_facts)
    return "roll" if is_rolled else condition.subject


def _compared_with(
    left: Amount, text: str, vocabulary: Vocabulary, known: Collection[str]
) -> Amount:
    if not re.fullmatch(r"[0-9]+/[0-9]+|[0-9.]+%", text):
        return read_plain_amount(text, vocabulary, known)
    if len(left.terms) != 1 or vocabulary.figures[left.terms[0].figure].whole is None:
        pools = (name for name, it in vocabulary.figures.items() if it.whole)
        raise NotUnderstood(f"Only {listed(pools, 'or')} can be compared with a share.")
    return vocabulary.quantity.amount(text)


def _word(subject: str, word: str, vocabulary: Vocabulary) -> str:
    """The name of a status, a keyword or a weather is settled once all of those are known."""
    word = _ARTICLE.sub("", word)
    if subject == "roll":
        return words.nearest_of(word, ("even", "odd"), "something that a roll can be")
    if subject == "stat":
        return words.nearest_of(word, vocabulary.staged or vocabulary.stats, "a statistic")
    known = own_words(subject, vocabulary)
    meant = (it for it in known if key(_ARTICLE.sub("", it)) == key(word))
    return next(meant, None) or words.status_name(word)


def own_words(subject: str, vocabulary: Vocabulary) -> list[str]:
    """What a subject can be, apart from the names of definitions."""
    if subject == "move":
        return ["this", *vocabulary.hit_facts, *vocabulary.hit_relations, *vocabulary.types]
    if subject in words.ROLES:
        return [*KINSHIP, *vocabulary.creature_facts, *vocabulary.relations, *vocabulary.types]
    if subject == "status":
        return ["harmful", *(vocabulary.types if "element" in vocabulary.own_keys else ())]
    return ["clear"] if subject == "weather" else []
