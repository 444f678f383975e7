"""Reading the names and the amounts that declarations are made of."""

import re
from collections.abc import Collection, Sequence

from msgspec import structs

from scarbook import limits
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.amounts import Amount, Term
from scarbook.engine.names import key
from scarbook.engine.statuses import CURE_WORDS
from scarbook.errors import NotUnderstood
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Number, Text
from scarbook.language.short_forms import word_meant
from scarbook.wording import did_you_mean, listed, plus, quoted

A_STATISTIC = "a statistic that effects can change"
ROLES = ("self", "attacker", "target", "source")
_BY = Number(-limits.NUMBER)
_MOST_TERMS = 10


def nearest_of(word: str, known: Collection[str], what: str) -> str:
    """The known word that was typed, whatever its case or punctuation."""
    if (meant := word_meant(word, known)) is not None:
        return meant
    advice = did_you_mean(word.lower(), known)
    choices = f"This game has {listed(known, most=len(known))}." if known else "This game has none."
    raise NotUnderstood(f"{quoted(word)} is not {what}. {advice or choices}")


def status_name(word: str) -> str:
    name = Text("").read(word.lower(), "A name")
    if not key(name):
        raise NotUnderstood(f"{quoted(word)} cannot be a name: it needs a letter.")
    return name


def own_name(word: str) -> str:
    if key(name := status_name(word)) in CURE_WORDS:
        raise NotUnderstood(f"{quoted(name)} is a word of `cure`. Choose another name.")
    return name


def refuse_flag_inside(text: str, what: str) -> None:
    if flag := re.search(r"(?:^|\s)(?:--|[—–])([A-Za-z][\w-]*)", text):
        raise NotUnderstood(f"{what} cannot hold a flag such as {quoted(flag[0].strip())}.")


def cure_meant(name: str, vocabulary: Vocabulary) -> str:
    """`hex` and `all hexes` are `hexes`."""
    word = key(name.removeprefix("all "))
    return next((it for it in vocabulary.cures if it in (word, f"{word}s", f"{word}es")), name)


def read_stat(word: str, vocabulary: Vocabulary) -> str:
    return nearest_of(word, vocabulary.stats, A_STATISTIC)


def read_signed(text: str, known: Sequence[str], what: str) -> tuple[str, int]:
    """Such as "speed +2"."""
    text = re.sub(r"([+-])\s+(?=[0-9])", r"\1", in_ascii(text.strip()))
    name_first = re.sub(r"^([+-][0-9]+)\s+(.*)", r"\2 \1", text)
    found = re.fullmatch(r"(.*[^\s+-])\s*([+-][0-9]+)", name_first)
    if not found:
        raise NotUnderstood(f'Give a name and a number with its sign, such as "{known[0]} +2".')
    return nearest_of(found[1], known, what), _BY.parse(found[2], "The number")


def read_formula(text: str, vocabulary: Vocabulary, label: str) -> Amount:
    """Any amount of the game, a sum such as 10+2*target.speed, or a table such as 1d4[1,1,2,3]."""
    word = vocabulary.quantity.closed_up(in_ascii(text.lower().replace("×", "*")))
    word = re.sub(r" ?([*/,\[\]]) ?", r"\1", word)
    if table := re.fullmatch(r"([0-9]*d[0-9]+)\[([0-9,]{1,200})\]", word):
        return _with_results(vocabulary.quantity.parse(table[1], label), word, table[2])
    names = "|".join(
        it.replace("-", "[-_ ]?") for it in sorted(vocabulary.figures, key=len, reverse=True)
    )
    term = re.compile(
        rf"(^|[+-])(?:([0-9]{{1,4}})[*x])?(?:({'|'.join(ROLES)}|user)\.)?({names})"
        r"(?:/([1-9][0-9]{0,3}))?(?=$|[+-])"
    )
    terms = tuple(
        Term(
            nearest_of(figure, vocabulary.figures, "a figure"),
            "" if whose == "user" else whose,
            int(sign + (times or "1")),
            int(under or 1),
        )
        for sign, times, whose, figure, under in term.findall(word)
    )
    rest = term.sub("", word)
    if re.search(r"/[a-z]|[a-z]\*", rest):
        raise NotUnderstood("A figure can be multiplied or divided only by a plain number.")
    if unknown := re.search(r"(?<![0-9a-z])(?:[0-9]+[*x])?(?:[a-z]+\.)?([a-z][a-z_-]{2,})", rest):
        nearest_of(unknown[1], vocabulary.figures, "an amount or a statistic")
    if not terms:
        amount: Amount = vocabulary.quantity.parse(word, label)
        return amount
    plain = vocabulary.quantity.amount(f"0{rest}" if rest[:1] in "+-" else rest)
    if plain.share or plain.unit or len(terms) > _MOST_TERMS:
        raise NotUnderstood(f"A sum holds dice, numbers and up to {_MOST_TERMS} figures.")
    return structs.replace(plain, text=word, terms=terms)


def _with_results(dice: Amount, word: str, results: str) -> Amount:
    assert dice.pool
    numbers = tuple(Number().parse(it, "A result") for it in results.split(","))
    if len(numbers) != (count := dice.pool.highest - dice.pool.lowest + 1):
        raise NotUnderstood(f"{dice} needs {count} results, one for each number that it can show.")
    return structs.replace(dice, text=word, results=numbers)


def amount_in_words(amount: Amount, vocabulary: Vocabulary, unsaid: str = "its") -> str:
    """Without a unit. `unsaid` is whose a figure is unless its term says."""
    if amount.results and amount.pool:
        return f"{listed(map(str, amount.results), 'or', most=20)} by {amount.pool}"
    parts = [f"+ {amount.pool}"] if amount.pool else []
    for term in amount.terms:
        figure = vocabulary.figures[term.figure]
        whose = {"": unsaid, "self": "its"}.get(term.whose, f"the {term.whose}'s")
        told = figure.caption if figure.needs else f"{whose} {figure.caption}"
        told = told if abs(term.times) == 1 else f"{abs(term.times)} × {told}"
        told = told if term.divided_by == 1 else f"{told} ÷ {term.divided_by}"
        parts.append(f"{'+' if term.times > 0 else '−'} {told}")
    if amount.flat or not parts:
        parts.append(plus(amount.flat))
    return re.sub(r"^− (?=[0-9]+$)", "−", " ".join(parts).removeprefix("+ "))
