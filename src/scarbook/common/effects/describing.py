"""Saying in a line what a definition does. Help, chips, forms and the rule pages all show it."""

from collections.abc import Iterator

from scarbook.common.effects.vocabulary import Vocabulary
from scarbook.engine.definitions import Definition, Moment, Move, Save, Step, Steps
from scarbook.wording import counted, injuries, listed, title

WHEN: dict[Moment, str] = {
    "turn_start": "at the start of its turn",
    "turn_end": "at the end of its turn",
    "round_end": "at the end of each round",
}
_CURES = {
    "all": "every status",
    "persistent": "all persistent statuses",
    "volatile": "all volatile statuses",
}


def described(it: Definition, vocabulary: Vocabulary) -> str:
    return " ".join(_sentences(it, vocabulary)) or "It has no effects."


def _sentences(it: Definition, vocabulary: Vocabulary) -> Iterator[str]:
    if it.does:
        yield _ended(f"Whoever it is used on {steps_in_words(it.does, vocabulary)}")
    for moment, when in WHEN.items():
        if steps := it.steps_at(moment):
            who = "a creature" if it.sort == "weather" else "it"
            yield _ended(f"{when.capitalize()} {who} {steps_in_words(steps, vocabulary)}")
    yield from _numbers(it)
    yield from (vocabulary.properties[each] for each in it.properties)
    if it.save:
        yield from _save(it.save, vocabulary)
    yield from _end(it, vocabulary)
    yield from _types(it)
    if it.left_to_the_gm:
        yield _ended(f"Left to the GM: {it.left_to_the_gm}")


def _numbers(it: Definition) -> Iterator[str]:
    if it.stages:
        yield f"{listed(stage_in_words(*each) for each in it.stages)}."
    if it.modify:
        yield f"{listed(f'{title(stat)} {by:+}' for stat, by in it.modify)}."
    if it.halves:
        yield f"It halves the base of {listed(map(title, it.halves))}."
    if it.ap:
        change = f"{abs(it.ap)} AP {'more' if it.ap > 0 else 'less'}"
        yield f"From the next round on, its turns have {change}."
    if it.capture is not None:
        yield f"It counts {it.capture:+} in the capture rate."


def _types(it: Definition) -> Iterator[str]:
    if it.boosts:
        changes = (
            f"{each} attacks deal {abs(by)} {'more' if by > 0 else 'less'}"
            for each, by in it.boosts
        )
        yield f"{listed(changes).capitalize()}."
    if it.ended_by:
        yield f"Damage from a {listed(it.ended_by, 'or')} attack ends it."
    if it.immune:
        yield f"{listed(it.immune).capitalize()} types are immune."
    if it.element:
        yield f"Its element is {it.element}."


def stage_in_words(stat: str, count: int) -> str:
    return f"{title(stat)} {count:+} {'stage' if abs(count) == 1 else 'stages'}"


def _ended(sentence: str) -> str:
    return sentence if sentence.rstrip("”").endswith((".", "!", "?")) else f"{sentence}."


def _end(it: Definition, vocabulary: Vocabulary) -> Iterator[str]:
    if it.replaces:
        yield f"It takes the place of {it.replaces}, whose cure ends it too."
    if it.lasts == 0:
        yield "It ends with the round."
    elif isinstance(it.lasts, int):
        yield f"It lasts for {counted(it.lasts, 'round')} after this one."
    elif it.lasts:
        yield "It lasts to the end of its next turn."
    if it.persistent:
        yield vocabulary.persistent


def _save(save: Save, vocabulary: Vocabulary) -> Iterator[str]:
    unless = f", unless it is {save.unless}," if save.unless else ""
    result = "lets it act" if save.lets_it_act else "ends the status"
    yield f"A save of {', then '.join(map(str, save.needs))} {WHEN[save.at]}{unless} {result}."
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
    return listed((_step(step, vocabulary) for step in steps), most=len(steps))


def _step(step: Step, vocabulary: Vocabulary) -> str:
    verb, argument = vocabulary.verbs[step.verb], step.name
    if step.amount:
        argument = vocabulary.quantity.in_words(step.amount, verb.pool)
        argument += f" (at least {step.least})" if step.least else ""
    elif verb.takes == "count":
        argument = injuries(step.count)
    elif verb.takes == "stat":
        argument = title(step.name)
    elif verb.takes == "stage":
        argument = stage_in_words(step.name, step.count)
    elif verb.takes == "cure":
        argument = _CURES.get(step.name, step.name)
    return verb.phrase.format(argument)


def steps_of_move(move: Move, vocabulary: Vocabulary) -> Iterator[str]:
    if move.drain:
        yield f"The user heals {move.drain} of the damage."
    for who, steps in (("The target", move.does), ("The user", move.self_steps)):
        if others := tuple(step for step in steps if step.verb != "remind"):
            yield _ended(f"{who} {steps_in_words(others, vocabulary)}")
        yield from (_ended(f"Reminder: {step.name}") for step in steps if step.verb == "remind")
    if move.takes_all:
        yield f"With no target named, it takes every {'ally' if move.is_for_allies else 'enemy'}."
