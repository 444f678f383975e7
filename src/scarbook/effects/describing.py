"""Saying in a line what a definition does. Help, chips, forms and the rule pages all show it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import structs

from scarbook.effects.arguments import stage_in_words
from scarbook.effects.condition_words import conditions_in_words, moment_in_words, move_meant
from scarbook.effects.occasions import MOMENTS, REACHES
from scarbook.effects.steps import is_for_allies
from scarbook.effects.vocabulary import Vocabulary
from scarbook.effects.words import amount_in_words
from scarbook.engine.amounts import ONCE
from scarbook.engine.creatures import Status
from scarbook.engine.definitions import (
    Ban,
    Change,
    Conditions,
    Definition,
    Move,
    Save,
    Steps,
    Trigger,
    short_name,
)
from scarbook.engine.table import Table
from scarbook.wording import (
    as_name,
    as_sentence,
    clauses_listed,
    counted,
    listed,
    title,
    with_article,
    with_capital,
)

_EACH = {"allies": "each ally", "side": "each on its side", "enemies": "each enemy"}
_ON = _EACH | {"everybody": "everybody", "named": "whoever you name"}
_BLOCKED = {
    "using": "the move fails",
    "targeted": "the attack has no effect",
    "hitting": "the hit has no effect",
    "hit": "the hit has no effect",
    "damaged": "there is no damage",
    "saving": "there is no save",
}
_SAID_ONCE = ("gets {}", "is cured of {}", "gains a charm on {}", "gains a hex on {}")
_NO_ARTICLE = ("defensive", "fixed", "major", "passed on")
_AIMS = {
    "self": "It is for its user.",
    "ally": "It is for one ally.",
    "enemy": "It is for one enemy.",
}


def described(it: Definition, vocabulary: Vocabulary) -> str:
    if told := " ".join(_sentences(it, vocabulary)):
        return told
    return {"move": "", "keyword": "Other effects can ask for it."}.get(
        it.sort, "It has no effects."
    )


def described_as_given(table: Table[Any], status: Status) -> str:
    """With the loss that the GM gave it, in place of its usual one."""
    given = table.definition_of(status)
    is_usual = given.triggers == table.definition(status.name).triggers
    return given.about if is_usual else described(given, table.vocabulary)


def _sentences(it: Definition, vocabulary: Vocabulary) -> Iterator[str]:
    if it.role:
        yield f"A hero has it only as a {it.role.capitalize()}."
    if it.gives:
        yield f"It gives the use of {listed(short_name(name) for name in it.gives)}."
    if it.goes_with:
        yield f"See {listed(map(as_name, it.goes_with))} for what it does."
    if it.brings:
        yield f"It brings {listed(map(as_name, it.brings))} with it."
    yield from _deeds(it, vocabulary)
    yield from _changes(it.changes, vocabulary)
    move = "It" if it.sort in ("move", "keyword") else ""
    yield from (ban_in_words(ban, vocabulary, move) for ban in it.bans)
    yield from _numbers(it)
    if it.save:
        yield from _save(it.save, vocabulary)
    for each in it.properties:  # The list of properties says which are for keywords.
        yield with_capital(vocabulary.properties[each].removeprefix("For a keyword: "))
    yield from _end(it, vocabulary)
    yield from _types(it)
    if it.kinds:
        kinds = (each if each in _NO_ARTICLE else with_article(each) for each in it.kinds)
        yield f"It counts as {listed(kinds)}."
    if it.aside:
        yield as_sentence(it.aside)
    if it.left_to_the_gm:
        yield as_sentence(f"Left to the GM: {it.left_to_the_gm}")


def _deeds(it: Definition, vocabulary: Vocabulary) -> Iterator[str]:
    """A pick that can be left unsaid comes last, as an afterthought."""
    pick = vocabulary.picks[it.pick] if it.pick else None
    if pick and pick.is_needed:
        yield pick.about
    if it.does:
        yield as_sentence(f"Whoever it is used on {steps_in_words(it.does, vocabulary)}")
    who = {"weather": "a creature", "move": "the user", "keyword": "the user"}.get(it.sort, "it")
    for trigger in it.triggers:
        if trigger.all_steps or trigger.changes:
            yield from _trigger(trigger, who, vocabulary)
    if pick and not pick.is_needed:
        yield pick.about


def _if(conditions: Conditions, vocabulary: Vocabulary, lead: str = " if ") -> str:
    return lead + conditions_in_words(conditions, vocabulary) if conditions else ""


def _when(it: Trigger, bearer: str, vocabulary: Vocabulary) -> str:
    moment = MOMENTS[it.when]
    phrase = "when used" if it.when == "chosen" else moment.phrase
    whose = bearer if it.reach == "self" else REACHES[it.reach]
    phrase = (moment.before if it.interrupts and moment.before else phrase).format(whose)
    when, rest = moment_in_words(it.when, phrase, it.conditions, vocabulary)
    if told := clauses_listed(filter(None, [_if(rest, vocabulary, ""), it.provided])):
        return f"{when}, if {told},"
    return when if moment.is_timed and not it.conditions else f"{when},"


def _terms(it: Trigger, vocabulary: Vocabulary) -> Iterator[str]:
    if it.is_offer and it.when != "chosen":
        yield "optional"
    if it.uses_by:
        yield f"as many times a {it.limit} as {amount_in_words(it.uses_by, vocabulary)}"
    elif it.limit:
        times = {1: "once", 2: "twice"}.get(it.uses, f"{it.uses} times")
        yield f"{times} a {it.limit}"
    if it.cost:
        yield f"for {amount_in_words(it.cost, vocabulary)} {vocabulary.costs.points}"


def _trigger(it: Trigger, bearer: str, vocabulary: Vocabulary) -> Iterator[str]:
    when = _when(it, bearer, vocabulary)
    whom = bearer if it.to == "self" else _ON.get(it.to, REACHES[it.to])
    results = _what_happens(whom, it.does, vocabulary, it.when)
    if only := _if(it.only, vocabulary, ", but only if "):
        results[-1] += only.replace("the target", "that one")
    results += [told.removesuffix(".") for told in _changes(it.changes, vocabulary)]
    if it.at_most:
        most = amount_in_words(it.at_most, vocabulary)
        results.insert(0, f"{it.die} is rolled. On no more than {most}, {results.pop(0)}")
    elif it.die:
        results.append(f"{it.die} is rolled")
    yield as_sentence(f"{with_capital(when)} {', and '.join(results)}")
    for row in it.results:
        faces = row.lowest if row.lowest == row.highest else f"{row.lowest} to {row.highest}"
        results = _what_happens(whom, row.does, vocabulary, it.when)
        yield as_sentence(f"On {faces} {', and '.join(results)}")
    if terms := ", ".join(_terms(it, vocabulary)):
        yield as_sentence(terms)


def _what_happens(whom: str, steps: Steps, vocabulary: Vocabulary, moment: str = "") -> list[str]:
    clauses = []
    subjects = ((it.is_own and "its owner") or whom for it in steps)
    for subject, alike in groupby(
        zip(subjects, steps, strict=True),
        lambda it: f"{it[0]} " if vocabulary.verbs[it[1].verb].has_subject else "",
    ):
        own = tuple(step for _, step in alike)
        clauses.append(subject + steps_in_words(own, vocabulary, moment))
    return clauses


def _changes(changes: Sequence[Change], vocabulary: Vocabulary) -> Iterator[str]:
    for (conditions, reach), alike in groupby(changes, lambda it: (it.conditions, it.reach)):
        told = listed((_change(it, vocabulary) for it in alike), most=len(changes))
        whose = "" if reach == "self" else f"For {_EACH.get(reach, REACHES[reach])}: "
        yield f"{whose}{told}{_if(conditions, vocabulary)}."


def _change(it: Change, vocabulary: Vocabulary) -> str:
    caption = vocabulary.numbers[it.number].caption
    if it.amount is None:
        return f"{caption} ×{it.times}"
    if it.number.endswith("-stage") and not it.amount.terms:
        return stage_in_words(it.number.removesuffix("-stage"), int(f"{it.how}{it.amount.flat}"))
    told = amount_in_words(it.amount, vocabulary)
    if it.how == "=":
        return f"{caption} set to {told}"
    return f"{caption} {it.how}{told}" if told.isdecimal() else f"{caption} {it.how} ({told})"


def ban_in_words(ban: Ban, vocabulary: Vocabulary, move: str = "") -> str:
    """`move` is what to call the move whose own ban it is."""
    conditions = ban.conditions
    if conditions and all(it.is_negated for it in conditions):
        allowed = tuple(structs.replace(it, is_negated=False) for it in conditions)
        only = f"only if {conditions_in_words(allowed, vocabulary, 'or')}"
        if move:
            offered = only.replace("if the move is an answer", "when it is offered")
            return f"{move} can be used {offered}."
        if ban.reach != "attacker":
            return f"{with_capital(REACHES[ban.reach])} can use a move {only}."
    if move:
        return f"{move} cannot be used{_if(conditions, vocabulary)}."
    what, rest = move_meant(conditions, vocabulary)
    if ban.reach == "attacker":
        return f"Nobody can use {what or 'a move'} on it{_if(rest, vocabulary)}."
    who = with_capital(REACHES[ban.reach])
    return f"{who} cannot use {what or 'a move'}{_if(rest, vocabulary)}."


def _numbers(it: Definition) -> Iterator[str]:
    if it.is_shared:
        yield "In an attack, everybody on its side has it."
    if it.counts_as:
        yield f"Attacks on it go as against {it.counts_as}."
    if it.halves:
        yield f"It halves the base of {listed(map(title, it.halves))}."
    if it.ap:
        change = f"{abs(it.ap)} AP {'more' if it.ap > 0 else 'less'}"
        when = (
            "Its turn has" if it.lasts == "next turn" else "From the next round on, its turns have"
        )
        yield f"{when} {change}."
    if it.weight:
        yield f"Its weight class is {abs(it.weight)} {'higher' if it.weight > 0 else 'lower'}."
    if it.capture is not None:
        yield f"It counts {it.capture:+} in the capture rate."


def _types(it: Definition) -> Iterator[str]:
    if it.ended_by:
        yield f"Damage from a {listed(it.ended_by, 'or')} attack ends it."
    if it.immune:
        yield f"{listed(it.immune).capitalize()} types are immune."
    for change in it.types:
        yield f"It {'gains' if change[0] == '+' else 'loses'} the {change[1:]} type."
    if it.element:
        yield f"Its element is {it.element}."


def _end(it: Definition, vocabulary: Vocabulary) -> Iterator[str]:
    if it.replaces:
        yield f"It takes the place of {it.replaces}, whose cure ends it too."
    if it.needs:
        yield f"It lasts only while its bearer is {it.needs}."
    if it.charges:
        yield f"It ends after {counted(it.charges, 'use')}."
    if it.stacks:
        yield f"Each time that it is given adds a stack, up to {it.stacks}."
    if it.lasts == 0:
        yield "It ends with the round."
    elif isinstance(it.lasts, int):
        yield f"It lasts for {counted(it.lasts, 'round')} after this one."
    elif it.lasts:
        yield f"It lasts to the end of {it.lasts.replace('next', 'its next')}."
    if it.is_mark:
        yield "Curing all statuses does not end it."
    if it.persistent:
        yield vocabulary.persistent


def _save(save: Save, vocabulary: Vocabulary) -> Iterator[str]:
    unless = f", unless it is {save.unless}," if save.unless else ""
    result = "lets it act" if save.lets_it_act else "ends it"
    when = MOMENTS[save.at.replace("_", "-")].phrase
    needs = ", then ".join(map(str, save.needs))
    yield f"{with_capital(when)}{unless} a save of {needs} {result}."
    for each, needed in save.needs_by_type:
        yield f"{each.capitalize()} types need {needed}."
    if save.in_weather:
        yield f"The roll has {listed(f'{by:+} in {each}' for each, by in save.in_weather)}."
    if len(save.needs) > 1:
        yield "After the last of those turns it ends anyway."
    if save.mishap_on:
        mishap = steps_in_words(save.mishap, vocabulary)
        yield f"On {save.mishap_on} or less it {mishap}, and that is its turn."


def steps_in_words(steps: Steps, vocabulary: Vocabulary, moment: str = "") -> str:
    """Steps in a row that have the same verb say it once."""
    told: list[str] = []
    for name, alike in groupby(steps, lambda it: it.verb):
        verb = vocabulary.verbs[name]
        phrase = _BLOCKED.get(moment, "that is prevented") if name == "block" else verb.phrase
        things = [verb.takes.in_words(step, vocabulary) for step in alike]
        if phrase in _SAID_ONCE:
            things = [listed(things, most=len(things))]
        told += map(phrase.format, things)
    return with_stand_ins_told(clauses_listed(told), vocabulary)


def with_stand_ins_told(text: str, vocabulary: Vocabulary) -> str:
    for word, meant in vocabulary.stand_ins.items():
        text = text.replace(word, meant).replace(title(word), meant)
    return text


def move_in_words(table: Table[Any], move: Move, the_target: str = "") -> Iterator[str]:
    vocabulary = table.vocabulary
    if move.aim in _AIMS:
        yield _AIMS[move.aim]
    entry = table.look_up("move", move.entry)
    about = entry.about if entry else ""
    if entry and entry.pick and about.startswith(pick := vocabulary.picks[entry.pick].about):
        about = about.removeprefix(pick).lstrip()
        yield pick  # Before the steps that go by it.
    if keywords := move.keywords:
        yield f"{with_capital(listed(keywords, most=len(keywords)))}."
    if move.drain:
        yield f"The user heals {'all' if move.drain == ONCE else move.drain} of the damage."
    for who, steps in (
        (the_target or ("It" if move.aim == "self" else "The target"), move.does),
        ("The user", move.self_steps),
    ):
        if others := tuple(step for step in steps if step.verb != "remind"):
            clauses = _what_happens(who[0].lower() + who[1:], others, vocabulary)
            yield as_sentence(", and ".join(clauses))
        yield from (
            as_sentence(f"Reminder: {step.name}") for step in steps if step.verb == "remind"
        )
    if move.aim == "everybody":
        yield "With no target named, it takes everybody else."
    elif move.takes_all:
        side = "ally" if is_for_allies(vocabulary, move) else "enemy"
        yield f"With no target named, it takes every {side}."
    if about:
        yield about
    if move.left_to_the_gm:
        yield as_sentence(f"Left to the GM: {move.left_to_the_gm}")
