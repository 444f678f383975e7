"""Reading one step, or one modifier, from its words."""

import re
from collections.abc import Collection, Sequence

from scarbook import limits
from scarbook.common.effects.vocabulary import Vocabulary
from scarbook.engine.definitions import Step
from scarbook.engine.names import is_typed_as, key
from scarbook.engine.statuses import CURE_WORDS
from scarbook.errors import NotUnderstood
from scarbook.language.keyboard import in_ascii
from scarbook.language.kinds import Number, Text
from scarbook.wording import did_you_mean, listed, quoted

EXAMPLES = {
    "amount": "5",
    "status": "poisoned",
    "cure": "poisoned",
    "count": "1",
    "stat": "evasion",
    "stage": "attack +1",
    "text": "it must flee",
}
_COUNT, _LEAST = Number(1, limits.INJURIES), Number(1, limits.HP)
A_STATISTIC = "a statistic that effects can change"
_BY = Number(-limits.NUMBER)


def nearest_of(word: str, known: Collection[str], what: str) -> str:
    """The known word that was typed, whatever its case or punctuation."""
    for each in known:
        if is_typed_as(each, word):
            return each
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


def read_step(text: str, vocabulary: Vocabulary) -> Step:
    first, _, rest = " ".join(text.split()).partition(" ")
    verb = nearest_of(first, vocabulary.verbs, "a step")
    takes = vocabulary.verbs[verb].takes
    if takes != "text":
        refuse_flag_inside(rest, "A step")
    if takes == "nothing":
        if rest:
            raise NotUnderstood(f"`{verb}` takes nothing after it.")
        return Step(verb)
    if not rest:
        raise NotUnderstood(
            f'`{verb}` needs more, and quotes round it all: "{verb} {EXAMPLES[takes]}".'
        )
    if takes == "amount":
        amount, _, least = rest.lower().partition(" at least ")
        if " " in amount:
            raise NotUnderstood(f'Write one amount, without spaces: "{verb} 2d6+8".')
        at_least = _LEAST.parse(least, "`at least`") if least else 0
        return Step(verb, vocabulary.quantity.parse(amount, verb), least=at_least)
    if takes == "count":
        return Step(verb, count=_COUNT.parse(rest, f"`{verb}`"))
    if takes == "stat":
        return Step(verb, name=read_stat(rest, vocabulary))
    if takes == "stage":
        stat, count = read_signed(rest, vocabulary.staged, "a stat with stages")
        if not count:
            raise NotUnderstood("A stage moves by at least 1.")
        return Step(verb, name=stat, count=count)
    if takes == "text":
        return Step(verb, name=Text("", limits.NOTE).read(rest, "A reminder"))
    name = (status_name if takes == "cure" else own_name)(rest.strip("\"'“”‘’"))
    return Step(verb, name=cure_meant(name, vocabulary) if takes == "cure" else name)


def cure_meant(name: str, vocabulary: Vocabulary) -> str:
    """`hex` and `all hexes` are `hexes`."""
    word = key(name.removeprefix("all "))
    return next((it for it in vocabulary.cures if it in (word, f"{word}s", f"{word}es")), name)


def read_stat(word: str, vocabulary: Vocabulary) -> str:
    return nearest_of(word, vocabulary.stats, A_STATISTIC)


def read_signed(text: str, known: Sequence[str], what: str) -> tuple[str, int]:
    """Such as "speed +2"."""
    name_first = re.sub(r"^([+-][0-9]+)\s+(.*)", r"\2 \1", in_ascii(text.strip()))
    found = re.fullmatch(r"(.*[^\s+-])\s*([+-][0-9]+)", name_first)
    if not found:
        raise NotUnderstood(f'Give a name and a number with its sign, such as "{known[0]} +2".')
    return nearest_of(found[1], known, what), _BY.parse(found[2], "The number")
