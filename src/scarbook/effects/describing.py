"""Saying in a line what a definition does. Help, chips, forms and the rule pages all show it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from scarbook.effects.arguments import stage_in_words
from scarbook.effects.conditions import conditions_in_words
from scarbook.effects.occasions import MOMENTS, REACHES
from scarbook.effects.steps import is_for_allies
from scarbook.effects.vocabulary import Vocabulary
from scarbook.effects.words import amount_in_words
from scarbook.engine.amounts import ONCE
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
from scarbook.wording import as_name, as_sentence, counted, listed, title, with_capital

_EACH = {"allies": "each ally", "side": "each on its side", "enemies": "each enemy"}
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


def _sentences(it: Definition, vocabulary: Vocabulary) -> Iterator[str]:
    if it.role:
        yield f"A hero has it only as a {it.role.capitalize()}."
    if it.gives:
        yield f"It gives the use of {listed(short_name(name) for name in it.gives)}."
    if it.goes_with:
        yield f"See {listed(map(as_name, it.goes_with))} for what it does."
    if it.pick:
        yield vocabulary.picks[it.pick].about
    if it.brings:
        yield f"It brings {listed(map(as_name, it.brings))} with it."
    if it.does:
        yield as_sentence(f"Whoever it is used on {steps_in_words(it.does, vocabulary)}")
    who = {"weather": "a creature", "move": "the user", "keyword": "the user"}.get(it.sort, "it")
    for trigger in it.triggers:
        yield from _trigger(trigger, who, vocabulary)
    yield from _changes(it.changes, vocabulary)
    yield from (_ban(ban, it, vocabulary) for ban in it.bans)
    yield from _numbers(it)
    yield from (vocabulary.properties[each] for each in it.properties)
    if it.save:
        yield from _save(it.save, vocabulary)
    yield from _end(it, vocabulary)
    yield from _types(it)
    if it.kinds:
        yield f"It counts as {listed(it.kinds)}."
    if it.aside:
        yield as_sentence(it.aside)
    if it.left_to_the_gm:
        yield as_sentence(f"Left to the GM: {it.left_to_the_gm}")


def _if(conditions: Conditions, vocabulary: Vocabulary, lead: str = " if ") -> str:
    return lead + conditions_in_words(conditions, vocabulary) if conditions else ""


def _trigger(it: Trigger, bearer: str, vocabulary: Vocabulary) -> Iterator[str]:
    moment, names = MOMENTS[it.when], REACHES | {"self": bearer}
    when = (moment.before if it.interrupts else moment.phrase).format(names[it.reach])
    when += _if(it.conditions, vocabulary, " and " if when.startswith("when") else ", if ")
    when += "" if moment.is_timed and not it.conditions else ","
    whom = _EACH.get(it.to, "everybody" if it.to == "everybody" else names[it.to])
    when += f" provided that {it.provided}," * bool(it.provided)
    results = _what_happens(whom, it.does, vocabulary)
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
        yield as_sentence(f"On {faces} {', and '.join(_what_happens(whom, row.does, vocabulary))}")
    terms = ["is its owner's choice"] if it.is_offer and it.when != "chosen" else []
    if it.uses_by:
        terms.append(f"has as many uses a {it.limit} as {amount_in_words(it.uses_by, vocabulary)}")
    elif it.limit:
        terms.append(f"has {counted(it.uses, 'use')} a {it.limit}")
    if it.cost:
        terms.append(f"costs {amount_in_words(it.cost, vocabulary)} {vocabulary.costs.points}")
    if terms:
        yield f"That {listed(terms)}."


def _what_happens(whom: str, steps: Steps, vocabulary: Vocabulary) -> list[str]:
    clauses = []
    subjects = ((it.is_own and "its owner") or whom for it in steps)
    for subject, alike in groupby(
        zip(subjects, steps, strict=True),
        lambda it: f"{it[0]} " if vocabulary.verbs[it[1].verb].has_subject else "",
    ):
        clauses.append(subject + steps_in_words(tuple(step for _, step in alike), vocabulary))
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
        return f"{caption}: {told}"
    return f"{caption} {it.how}{told}" if told.isdecimal() else f"{caption} {it.how} ({told})"


def _ban(ban: Ban, it: Definition, vocabulary: Vocabulary) -> str:
    if it.sort in ("move", "keyword"):
        return f"It cannot be used{_if(ban.conditions, vocabulary)}."
    who = "Nobody can use a move on it" if ban.reach == "attacker" else ""
    who = who or f"{with_capital(REACHES[ban.reach])} cannot use a move"
    return f"{who}{_if(ban.conditions, vocabulary)}."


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
        yield "No cure of all statuses ends it."
    if it.persistent:
        yield vocabulary.persistent


def _save(save: Save, vocabulary: Vocabulary) -> Iterator[str]:
    unless = f", unless it is {save.unless}," if save.unless else ""
    result = "lets it act" if save.lets_it_act else "ends the status"
    when = MOMENTS[save.at.replace("_", "-")].phrase
    yield f"A save of {', then '.join(map(str, save.needs))} {when}{unless} {result}."
    for each, needed in save.needs_by_type:
        yield f"{each.capitalize()} types need {needed}."
    if save.in_weather:
        yield f"The roll has {listed(f'{by:+} in {each}' for each, by in save.in_weather)}."
    if len(save.needs) > 1:
        yield "After the last of those turns it ends anyway."
    if save.mishap_on:
        mishap = steps_in_words(save.mishap, vocabulary)
        yield f"On {save.mishap_on} or less it {mishap}, and that is its turn."


def steps_in_words(steps: Steps, vocabulary: Vocabulary) -> str:
    verbs = ((vocabulary.verbs[step.verb], step) for step in steps)
    told = (verb.phrase.format(verb.takes.in_words(step, vocabulary)) for verb, step in verbs)
    return with_stand_ins_told(listed(told, most=len(steps)), vocabulary)


def with_stand_ins_told(text: str, vocabulary: Vocabulary) -> str:
    for word, meant in vocabulary.stand_ins.items():
        text = text.replace(word, meant)
    return text


def move_in_words(table: Table[Any], move: Move, the_target: str = "") -> Iterator[str]:
    vocabulary = table.vocabulary
    if move.aim in _AIMS:
        yield _AIMS[move.aim]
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
    if (entry := table.look_up("move", move.entry)) and entry.about:
        yield entry.about
    if move.left_to_the_gm:
        yield as_sentence(f"Left to the GM: {move.left_to_the_gm}")
