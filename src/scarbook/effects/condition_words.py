"""Putting conditions into words, by themselves and together with the moment of a trigger."""

from collections.abc import Sequence

from scarbook.effects import words
from scarbook.effects.conditions import own_words
from scarbook.effects.occasions import REACHES
from scarbook.effects.status_words import follows_is
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.definitions import Condition, Conditions, short_name
from scarbook.wording import clauses_listed, counted, listed, title, with_article

_TOLD = {
    "self": "itself",
    "source": REACHES["source"],
    "ally": "an ally",
    "enemy": "an enemy",
    "this": "this one",
    "at full hp": "at full HP",
}
_COMPARISONS = {
    "hits over 0": "the move has hit",
    "damage over 0": "there is damage",
    "stages under 0": "that is a fall",
    "stages over 0": "that is a rise",
}
_WAYS = {"stages under 0": "fall", "stages over 0": "rise"}
_BEFORE_MOVE = (
    *("critical", "super-effective", "resisted", "damaging", "physical", "special", "magical"),
    *("melee", "ranged", "area", "sonic", "social", "multi-target"),
)
"""With the types, the words that can stand before "move", in their order."""
_TO_THE_MOVE = {
    **dict.fromkeys(("targeted", "hitting", "missing", "downing"), "with"),
    **dict.fromkeys(("hit", "missed", "downed"), "by"),
    "damaged": "from",
}


def conditions_in_words(conditions: Conditions, vocabulary: Vocabulary, last: str = "and") -> str:
    """A subject is named once for all the single words that are said of it."""
    parts: dict[str, list[str]] = {}
    for it in conditions:
        lead, said = _in_words(it, vocabulary)
        if len(it.words) == 1 and lead.endswith(" is"):
            parts.setdefault(lead, []).append(said)
        else:
            parts[f"{lead} {said}".strip()] = []
    told = [f"{lead} {_all(said, last)}".strip() for lead, said in parts.items()]
    return clauses_listed(told, last)


def _all(parts: Sequence[str], last: str) -> str:
    return listed(parts, last, most=len(parts))


def _comparison(it: Condition) -> str:
    return "" if it.is_negated or not it.left else f"{it.left} {it.relation} {it.right}"


def _in_words(it: Condition, vocabulary: Vocabulary) -> tuple[str, str]:
    """The subject with its verb, and the rest."""
    negation = "not " * it.is_negated
    if it.left and it.right:
        if _comparison(it) == f"stacks is {it.right.flat}":
            return "it has", counted(it.right.flat, "stack")
        left, right = (words.amount_in_words(each, vocabulary) for each in (it.left, it.right))
        right = f"{it.right.share} of the maximum" if it.right.share else right
        told = f"{left} is {negation}{it.relation.removeprefix('is')} {right}".replace("  ", " ")
        return _COMPARISONS.get(_comparison(it), told), ""
    subject = next((told for role, told in REACHES.items() if role == it.subject), "")
    if subject and set(it.words) <= set(vocabulary.kinds):
        return f"{subject} has", f"{'no' if it.is_negated else 'a'} {_all(it.words, 'or')} status"
    if subject and all(_is_a_thing(each, vocabulary) for each in it.words):
        has = "does not have" if it.is_negated else "has"
        return f"{subject} {has}", _all([*map(short_name, it.words)], "or")
    told = _all([_word(it.subject, each, vocabulary) for each in it.words], "or")
    if subject and set(it.words) <= set(vocabulary.types):
        told = f"of the {told} {'element' if 'element' in vocabulary.own_keys else 'type'}"
    return f"{subject or f'the {it.subject}'} is", negation + told


def _word(subject: str, word: str, vocabulary: Vocabulary) -> str:
    if subject == "move" and _is_a_move(word, vocabulary):
        return short_name(word)
    return title(word) if subject == "stat" else _TOLD.get(word, word)


def _is_a_move(word: str, vocabulary: Vocabulary) -> bool:
    catalog = vocabulary.built_in() if vocabulary.has_book else None
    if catalog is None or word not in catalog.of("move") or word in catalog.of("keyword"):
        return False
    return word not in own_words("move", vocabulary)


def _is_a_thing(word: str, vocabulary: Vocabulary) -> bool:
    """It goes by the name, since the entry may be the very one that is being read."""
    entry = vocabulary.built_in().statuses.entries.get(word) if vocabulary.has_book else None
    return entry is not None and (entry.sort != "status" or not follows_is(word))


def move_meant(conditions: Conditions, vocabulary: Vocabulary) -> tuple[str, Conditions]:
    """Such as "a damaging fire move" or "Lick", and the conditions that this leaves unsaid."""
    plain = [it for it in conditions if it.subject == "move" and not it.is_negated]
    for it in plain:
        if all(w.startswith(("a ", "an ")) or _is_a_move(w, vocabulary) for w in it.words):
            told = _all([_word("move", each, vocabulary) for each in it.words], "or")
            return told, tuple(each for each in conditions if each is not it)
    order = [*_BEFORE_MOVE, *vocabulary.types]
    taken = [it for it in plain if set(it.words) <= set(order)]
    taken.sort(key=lambda it: order.index(it.words[0]))
    told = " ".join(_all(it.words, "or") for it in taken)
    return told and with_article(f"{told} move"), tuple(it for it in conditions if it not in taken)


def moment_in_words(
    moment: str, phrase: str, conditions: Conditions, vocabulary: Vocabulary
) -> tuple[str, Conditions]:
    """The phrase of a moment with all the conditions that fit into it, and those that do not."""
    if moment == "stage-moving":
        return _stage_moving(phrase, conditions)
    if moment in ("gaining-status", "saving"):
        return _about_a_status(phrase, conditions, vocabulary)
    move, rest = move_meant(conditions, vocabulary)
    if move == "an attack" and moment == "targeted":
        return phrase, rest
    if move and "a move" in phrase and "a move of" not in phrase:
        return phrase.replace("a move", move), rest
    if move and moment in _TO_THE_MOVE:
        return f"{phrase} {_TO_THE_MOVE[moment]} {move}", rest
    return phrase, conditions


def _stage_moving(phrase: str, conditions: Conditions) -> tuple[str, Conditions]:
    stat = next((it for it in conditions if it.subject == "stat" and not it.is_negated), None)
    way = next((it for it in conditions if _comparison(it) in _WAYS), None)
    if way:
        phrase = phrase.replace("move", _WAYS[_comparison(way)])
    named = _all([*map(title, stat.words)], "or") if stat else ""
    phrase = phrase.replace("a stat of it ", f"its {named} " if stat else "one of its stats ")
    phrase = phrase.replace("a stat of", f"the {named} of") if stat else phrase
    return phrase, tuple(it for it in conditions if it not in (stat, way))


def _about_a_status(
    phrase: str, conditions: Conditions, vocabulary: Vocabulary
) -> tuple[str, Conditions]:
    status = next((it for it in conditions if it.subject == "status" and not it.is_negated), None)
    if status is None:
        return phrase, conditions
    named, rest = _all(status.words, "or"), tuple(it for it in conditions if it is not status)
    is_a_sort = set(status.words) <= {*own_words("status", vocabulary), *vocabulary.kinds}
    told = with_article(f"{named} status") if is_a_sort else f"the status {named}"
    if others := [w for it in rest if it.subject == "status" and it.is_negated for w in it.words]:
        told += f" (but not {_all(others, 'or')})"
        rest = tuple(it for it in rest if not (it.subject == "status" and it.is_negated))
    return phrase.replace("a status", told).replace("a save", f"a save against {told}"), rest
