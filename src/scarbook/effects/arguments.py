"""Reading one step from its words, and each sort of thing that can follow its verb."""

import re
from collections.abc import Sequence

from msgspec import structs

from scarbook import limits
from scarbook.effects import words
from scarbook.effects.vocabulary import Argument, Vocabulary
from scarbook.engine.definitions import Step, short_name
from scarbook.engine.statuses import CURE_WORDS
from scarbook.errors import NotUnderstood
from scarbook.language.kinds import Number, Text
from scarbook.wording import counted, injuries, title

_QUOTES = "\"'“”‘’"
_LASTING = (
    r"(?P<name>.+?) (?:for (?P<rounds>[0-9]+) rounds?"
    r"|until (?P<whose>its|(?:the )?user['’]?s) (?:next )?turn (?P<point>start|end)s)"
)
_CURES = {
    "all": "every status",
    "persistent": "all persistent statuses",
    "volatile": "all volatile statuses",
}


def read_step(text: str, vocabulary: Vocabulary, moment: str = "") -> Step:
    """`moment` is that of its trigger, if it stands in one."""
    first, _, rest = " ".join(text.split()).partition(" ")
    name = words.nearest_of(first, vocabulary.verbs, "a step")
    verb = vocabulary.verbs[name]
    if verb.moments is not None and (not moment or moment not in (verb.moments or [moment])):
        when = f" whose `when` is {' or '.join(verb.moments)}" if verb.moments else ""
        raise NotUnderstood(f"`{name}` is only for a trigger{when}.")
    if verb.takes is not TEXT:
        words.refuse_flag_inside(rest, "A step")
    if verb.takes is not NOTHING and not rest:
        raise NotUnderstood(
            f'`{name}` needs more, and quotes round it all: "{name} {verb.takes.example}".'
        )
    return verb.takes.read(name, rest, vocabulary)


def _nothing(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    if rest:
        raise NotUnderstood(f"`{verb}` takes nothing after it.")
    return Step(verb)


def read_amount_step(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    amount, _, least = rest.lower().partition(" at least ")
    at_least = Number(1, limits.HP).parse(least, "`at least`") if least else 0
    return Step(verb, words.read_formula(amount, vocabulary, verb), least=at_least)


def amount_step_in_words(step: Step, vocabulary: Vocabulary) -> str:
    amount, pool = step.amount, vocabulary.verbs[step.verb].pool
    assert amount
    told = vocabulary.quantity.in_words(amount, pool)
    if amount.terms or amount.results:
        told = f"{pool} equal to " + words.amount_in_words(amount, vocabulary, "the user's")
    return told + (f" (at least {step.least})" if step.least else "")


def lasting_status(text: str) -> Step | None:
    """None unless the name of the status is followed by how long it lasts."""
    if (found := re.fullmatch(_LASTING, text, re.IGNORECASE)) is None:
        return None
    name = words.own_name(found["name"].strip(_QUOTES))
    if found["rounds"]:
        rounds = Number(1, limits.ROUNDS).parse(found["rounds"], "`for`")
        return Step("status", name=name, count=rounds)
    at_end, is_users = found["point"].lower() == "end", found["whose"].lower() != "its"
    return Step("status", name=name, until="end" if at_end else "start", is_users_turn=is_users)


def _status(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    if lasting := lasting_status(rest):
        return structs.replace(lasting, verb=verb)
    return Step(verb, name=words.own_name(rest.strip(_QUOTES)))


def _status_in_words(step: Step, vocabulary: Vocabulary) -> str:
    if step.until in ("start", "end"):
        whose = "the user's" if step.is_users_turn else "its"
        return f"{step.name} until {whose} next turn {step.until}s"
    return f"{step.name} for {counted(step.count, 'round')}" if step.count else step.name


def _cure(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    return Step(verb, name=words.cure_meant(words.status_name(rest.strip(_QUOTES)), vocabulary))


def _stage(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    known = [*vocabulary.staged, *vocabulary.stand_ins]
    stat, count = words.read_signed(rest, known, "a stat with stages")
    if not count:
        raise NotUnderstood("A stage moves by at least 1.")
    return Step(verb, name=stat, count=count)


def stage_in_words(stat: str, count: int) -> str:
    return f"{title(stat)} {count:+} {'stage' if abs(count) == 1 else 'stages'}"


def _stages(vocabulary: Vocabulary, statuses: Sequence[str]) -> list[str]:
    return [f"{stat} {by}" for stat in vocabulary.staged for by in ("+1", "-1")]


NOTHING = Argument("", "", _nothing, lambda *_: "")
AMOUNT = Argument("AMOUNT", "5", read_amount_step, amount_step_in_words)
STATUS = Argument("NAME", "poisoned", _status, _status_in_words, lambda _, it: it, "status")
STATUS_NAME = Argument(
    "NAME",
    "poisoned",
    lambda verb, rest, _: Step(verb, name=words.own_name(rest.strip(_QUOTES))),
    lambda step, _: step.name,
    lambda _, it: it,
    "cure",
)
CURE = Argument(
    "NAME",
    "poisoned",
    _cure,
    lambda step, _: _CURES.get(step.name, step.name),
    lambda vocabulary, statuses: [*statuses, *CURE_WORDS, *vocabulary.cures],
    "cure",
)
INJURIES = Argument(
    "K",
    "1",
    lambda verb, rest, _: Step(verb, count=Number(1, limits.INJURIES).parse(rest, f"`{verb}`")),
    lambda step, _: injuries(step.count),
)
STAGE = Argument(
    "STAT +K", "attack +1", _stage, lambda step, _: stage_in_words(step.name, step.count), _stages
)
TEXT = Argument(
    "TEXT",
    "it must flee",
    lambda verb, rest, _: Step(verb, name=Text("", limits.NOTE).read(rest, "A reminder")),
    lambda step, _: step.name,
)
MOVE = Argument(
    "MOVE",
    "tackle",
    lambda verb, rest, _: Step(verb, name=words.status_name(rest.strip(_QUOTES))),
    lambda step, _: "it again" if step.name == "this" else short_name(step.name),
)
