"""What can follow the verbs that only Last Odyssey has."""

from collections.abc import Sequence

from msgspec import structs

from scarbook.effects import words
from scarbook.effects.arguments import amount_step_in_words, read_amount_step
from scarbook.effects.vocabulary import Argument, Vocabulary
from scarbook.engine.definitions import Step
from scarbook.errors import NotUnderstood
from scarbook.games.odyssey.elements import ELEMENTS
from scarbook.games.odyssey.rules.stand_ins import ARCHETYPE, RANDOM
from scarbook.games.odyssey.rules.warriors import name_meant
from scarbook.games.odyssey.statistics import STATS
from scarbook.language.kinds import Number
from scarbook.language.short_forms import word_meant
from scarbook.wording import as_name, quoted, title

HEXED = "hexed"
ANY_ELEMENT = (*ELEMENTS, "own element", "its element", "masked element")
_STATS = {
    ARCHETYPE: "the statistic of the user's archetype",
    RANDOM: "a random statistic",
    HEXED: "each statistic that is hexed",
}


def one_of(choices: Sequence[str], what: str, placeholder: str) -> Argument:
    return Argument(
        placeholder,
        choices[0],
        lambda verb, rest, _: Step(verb, name=words.nearest_of(rest, choices, what)),
        lambda step, _: "a random element" if step.name == RANDOM else step.name,
        lambda *_: choices,
    )


def _glamor(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    known, parts = (*STATS, *_STATS), rest.split()
    starts = range(1, len(parts) + 1)
    length = next((n for n in starts if word_meant(" ".join(parts[:n]), known)), len(parts))
    name = words.nearest_of(" ".join(parts[:length]), known, words.A_STATISTIC)
    steps = " ".join(parts[length:])
    return (
        structs.replace(read_amount_step(verb, steps, vocabulary), name=name)
        if steps
        else Step(verb, name=name)
    )


def _glamor_in_words(step: Step, vocabulary: Vocabulary) -> str:
    stat = _STATS.get(step.name) or title(step.name)
    if step.amount is None:
        return stat
    return f"{stat} (steps: {words.amount_in_words(step.amount, vocabulary)})"


def _of_element(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    amount, floor, least = rest.lower().partition(" at least ")
    element = next((it for it in ANY_ELEMENT if amount.endswith(f" {it}")), "")
    amount = amount.removesuffix(element).strip() + floor + least
    return structs.replace(read_amount_step(verb, amount, vocabulary), name=element)


def _of_element_in_words(step: Step, vocabulary: Vocabulary) -> str:
    size = amount_step_in_words(step, vocabulary).removeprefix("HP equal to ")
    return size + (f" ({step.name})" if step.name else "")


def _sleight(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    name, _, accuracy = rest.lower().partition(" with accuracy ")
    count = Number(1, 100).parse(accuracy, "`with accuracy`") if accuracy else 0
    return Step(verb, name=words.own_name(name), count=count)


def _warrior(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    if (name := name_meant(rest)) is None:
        raise NotUnderstood(f"The book has no creature {quoted(rest)}.")
    return Step(verb, name=name)


GLAMOR = Argument("STAT [STEPS]", "evasion", _glamor, _glamor_in_words, lambda it, _: it.stats)
OF_ELEMENT = Argument("AMOUNT [ELEMENT]", "5", _of_element, _of_element_in_words)
SLEIGHT = Argument(
    "NAME",
    "poisoned",
    _sleight,
    lambda step, _: step.name + (f", with an Accuracy of {step.count}" if step.count else ""),
    lambda _, statuses: statuses,
    "cure",
)
WARRIOR = Argument("CREATURE", "wolf", _warrior, lambda step, _: as_name(step.name))
