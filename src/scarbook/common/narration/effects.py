"""The words for statuses, definitions and items that every game shares."""

from collections.abc import Callable
from typing import Any

from scarbook.common.events import (
    Defined,
    DidNothing,
    Forgot,
    ItemUsed,
    Learnt,
    MovesKept,
    MovesWithoutNumbers,
    StatusExplained,
    TraitsLeftOut,
    Undefined,
)
from scarbook.common.narration.causes import effect_in_words
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.status_words import state_of
from scarbook.engine.creatures import Creature, Status, Timer
from scarbook.engine.events import NothingToCure, Reminded, StatusesEnded, WorseIsThere
from scarbook.engine.table import Table
from scarbook.engine.timers import rounds_left
from scarbook.wording import as_name, counted, listed

NARRATION = Narration()


def lasting(table: Table[Any], timer: Timer | None, publicly: bool = False) -> str:
    """Such as "for 2 rounds". Players are not told of one whom they do not know."""
    if timer is None:
        return ""
    if timer.turn_of is None:
        return f"for {counted(rounds_left(table, timer), 'round')}"
    other = table.creatures.get(timer.turn_of)
    if other is None or (publicly and other.unseen):
        return "for now"
    name = other.known_as if publicly else other.name
    is_later = table.whose_turn() is other and not timer.turn_has_begun
    return f"until {name}'s {'next ' * is_later}turn {'ends' if timer.at_end else 'starts'}"


def tell_of_status(
    tell: Narrator, rule: str, bearer: Creature, status: Status, terms: str = ""
) -> None:
    """Whose turn ends it has a line of its own, since the players may not know of that one."""
    timer, gains = status.timer, f"{bearer.name} {state_of(tell.table, status.name)}"
    length = f" {lasting(tell.table, timer)}" if timer and not timer.turn_of else ""
    tell.say(rule, f"{gains}{length}{terms}.", bearer, vaguely=f"{gains}.")
    if timer and (other := tell.table.creatures.get(timer.turn_of)):
        tell.say("timed", f"That lasts {lasting(tell.table, timer)}.", bearer, other)
    if tell.table.definition_of(status).has_step("drain") and status.source is None:
        tell.secret(rule, "It has no source (--by), so what it drains heals nobody.", bearer)


@NARRATION.of
def _status_explained(it: StatusExplained, tell: Narrator) -> None:
    name, about = it.definition.name, it.definition.about
    advice = f" If you meant {it.guess}, `undo` it and give that." if it.guess else ""
    tell.secret(it.rule, f"{as_name(name)}: {about}{advice}")


@NARRATION.of
def _statuses_ended(it: StatusesEnded, tell: Narrator) -> None:
    text = f"{it.creature.name} {state_of(tell.table, it.names, 'no longer')}."
    tell.announce(it.rule, text, it.creature)


@NARRATION.of
def _nothing_to_cure(it: NothingToCure, tell: Narrator) -> None:
    others = state_of(tell.table, (status.name for status in it.creature.statuses))
    has = f"{others}, not {it.name}" if others else "has no status"
    if it.name in it.creature.traits:
        has = f"has {it.name} as a trait, which only `set` with --no-trait ends"
    tell.secret(it.rule, f"{it.creature.name} {has}: nothing to cure.", it.creature)


@NARRATION.of
def _worse_is_there(it: WorseIsThere, tell: Narrator) -> None:
    already = state_of(tell.table, it.worse, "already")
    text = f"{it.creature.name} {already}, which takes the place of {it.name}."
    tell.announce(it.rule, text, it.creature)


@NARRATION.of
def _reminded(it: Reminded, tell: Narrator) -> None:
    effect = effect_in_words(tell, it.cause)
    text = f"Reminder for {it.creature.name} ({effect}): {it.text}"
    if it.cause.rule == "move":
        text = f"Reminder ({effect}, on {it.creature.name}): {it.text}"
    tell.secret(it.cause.rule, text if text.endswith((".", "!", "?")) else f"{text}.", it.creature)


@NARRATION.of
def _defined(it: Defined, tell: Narrator) -> None:
    done = "Redefined" if it.replaces else "Defined"
    tell.secret(
        "effects", f"{done} the {it.definition.sort} {it.definition.name}: {it.definition.about}"
    )


@NARRATION.of
def _undefined(it: Undefined, tell: Narrator) -> None:
    text = f"Your {it.definition.sort} {it.definition.name} is no longer defined."
    if it.built_in_is_back:
        text += " The game's own is back."
    elif it.definition.family == "status":
        text += " It is only a label now, and has no effects."
    tell.secret("effects", text)


@NARRATION.of
def _item_used(it: ItemUsed, tell: Narrator) -> None:
    """A line for each target, so that a hidden one leaves the others public."""
    user = it.user
    for target in it.targets:
        on = "" if target is user else f" on {target.name}"
        tell.announce("item", f"{user.name} uses {as_name(it.item.name)}{on}.", user, target)


@NARRATION.of
def _did_nothing(it: DidNothing, tell: Narrator) -> None:
    tell.say(it.rule, f"It does nothing for {it.target.name}.", it.target)


@NARRATION.of
def _forgot(it: Forgot, tell: Narrator) -> None:
    tell.say("move", f"{it.creature.name} forgets {it.move.name}.", it.creature)


@NARRATION.of
def _traits_left_out(it: TraitsLeftOut, tell: Narrator) -> None:
    text = (
        f"No trait is defined for {it.creature.name}'s {listed(it.names)}, so that is left to you."
    )
    tell.secret("roster", text, it.creature)


def tell_of_learning(it: Learnt, tell: Narrator, about: Callable[[Any, Any], str]) -> None:
    """Only the GM reads what it does, since that may hold their reminders."""
    learns = f"{it.learner.name} learns {it.move.name}{' anew' if it.replaced else ''}"
    tell.secret("move", f"{learns}: {about(tell.table, it.move)}", it.learner)
    if (
        it.replaced
        and it.replaced.flags != it.move.flags
        and (it.replaced.flags or it.replaced.entry)
    ):
        tell.secret(
            "move", f"That replaces all that it was: {about(tell.table, it.replaced)}", it.learner
        )


@NARRATION.of
def _moves_kept(it: MovesKept, tell: Narrator) -> None:
    kept = "; ".join(f"{move} ({', '.join(parts)})" for move, parts in it.unsaid.items())
    tell.secret(
        "roster", f"{it.creature.name} keeps what the file leaves out: {kept}.", it.creature
    )


@NARRATION.of
def _moves_without_numbers(it: MovesWithoutNumbers, tell: Narrator) -> None:
    known = f"Of {it.creature.name}'s {listed(it.names)}, only the name is known"
    tell.secret("roster", f"{known}. `learn` gives a move its numbers.", it.creature)
