"""The words for triggers, offers, and the changes in a sum."""

from collections.abc import Iterable

from scarbook.common.narration.chronicler import Chronicler
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.changes import Part
from scarbook.effects.events import (
    Altered,
    AsideTold,
    DoneOnTop,
    Landed,
    NoSuchMove,
    NotOfferedOutsideBattle,
    Offered,
    Redirected,
    Stopped,
    TableRolled,
    TakenBack,
    Triggered,
)
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import short_name
from scarbook.wording import as_name, as_sentence, listed, signed, with_capital

NARRATION = Narration()


def part_in_words(part: Part, number: str = "") -> str:
    """Such as "+5 Blaze", or with its number "evasion +3 Tangled Feet"."""
    how = f"×{part.times}" if part.times else signed(part.plus)
    how = how if part.becomes is None else f"={part.becomes}"
    return f"{number.replace('-', ' ')} {how} {short_name(part.label)}".lstrip()


def labels(parts: Iterable[Part]) -> str:
    return listed(dict.fromkeys(short_name(part.label) for part in parts))


def tell_of_sum(
    tell: Narrator,
    rule: str,
    text: str,
    parties: Iterable[Creature | None],
    bearers: Iterable[int],
    vaguely: str = "",
) -> None:
    """The effect of an onlooker whom players know nothing of leaves them only the vague words."""
    named = list(filter(None, parties))
    others = filter(None, map(tell.table.creatures.get, bearers))
    if all(it.in_party and not it.unseen for it in others if it not in named):
        tell.say(rule, text, *named, vaguely=vaguely)
    elif vaguely:
        tell.announce(rule, text, *named, publicly=vaguely)
    else:
        tell.secret(rule, text, *named)


def _tell_of_effect(tell: Narrator, bearer: Creature, name: str, what: str, *of: Creature) -> None:
    """Players see what happened. What a foe has that did it is for them to work out."""
    text = what if what.startswith(short_name(name)) else f"{short_name(name)}: {what}"
    tell_of_sum(tell, "triggers", text, of, [bearer.id], what)


@NARRATION.of
def _landed(it: Landed, tell: Narrator) -> None:
    """Its game has told of it."""


@NARRATION.of
def _triggered(it: Triggered, tell: Narrator) -> None:
    bearer, name = it.bearer, short_name(it.definition.name)
    if it.is_chosen:
        tell.announce("offers", f"{bearer.name} uses {name}.", bearer)
    else:
        tell.say("triggers", f"{bearer.name}'s {name} acts.", bearer)


@NARRATION.of
def _table_rolled(it: TableRolled, tell: Narrator) -> None:
    shows = f"{as_name(it.name)}: the {it.die} shows {it.faces}"
    if it.at_most is None:
        tell.say("triggers", f"{shows}.", it.bearer)
    else:  # The bound may go by a foe's numbers.
        tell.secret("triggers", f"{shows}, and it takes {it.at_most} or less.", it.bearer)


@NARRATION.of
def _aside_told(it: AsideTold, tell: Narrator) -> None:
    text = f"{short_name(it.definition.name)}: {as_sentence(it.definition.aside)}"
    tell.say("triggers", text, it.user)


@NARRATION.of
def _offered(it: Offered, tell: Narrator) -> None:
    write = tell.secret if it.about.unseen else tell.say
    proviso = f", if {it.trigger.provided}" * bool(it.trigger.provided)
    write("offers", f"{it.who.name} may use {short_name(it.name)}{proviso}.", it.who)


@NARRATION.of
def _not_offered(it: NotOfferedOutsideBattle, tell: Narrator) -> None:
    text = f"{it.who.name}'s {as_name(it.name)} is offered only in a battle."
    tell.secret("offers", text, it.who)


@NARRATION.of
def _stopped(it: Stopped, tell: Narrator) -> None:
    on = f" on {it.target.name}" if it.target else ""
    what = f"{with_capital(it.what)} has no effect{on}."
    hidden = it.attacker if it.attacker and it.attacker.unseen else None
    _tell_of_effect(tell, it.bearer, it.name, what, *filter(None, [it.target, hidden]))


@NARRATION.of
def _redirected(it: Redirected, tell: Narrator) -> None:
    what = f"{it.instead.name} takes the place of {it.target.name}."
    _tell_of_effect(tell, it.bearer, it.name, what, it.target, it.instead)


@NARRATION.of
def _altered(it: Altered, tell: Narrator) -> None:
    what = {"endure": "holds on", "hit": "is hit all the same", "graze": "is missed, but grazed"}
    _tell_of_effect(tell, it.bearer, it.name, f"{it.target.name} {what[it.how]}.", it.target)


@NARRATION.of
def _taken_back(it: TakenBack, tell: Narrator) -> None:
    """Whoever saw any of the attack must read that it no longer stands."""
    seen = next((each for each, _ in it.restored[::-1] if not each.unseen), it.who)
    tell.announce("offers", "The attack is taken back, and played again with the same dice.", seen)
    for creature, hp in it.restored:
        if creature.hp != hp:
            tell.say("offers", f"{creature.name} is back at {creature.hp} HP.", creature)
    for who, name in it.answers:
        tell.announce("offers", f"{who.name}'s {as_name(name)} is taken back with it.", who)


@NARRATION.of
def _done_on_top(it: DoneOnTop, tell: Narrator) -> None:
    hp = f" It has {it.creature.hp} HP." if it.is_to_hp else ""
    tell.say("offers", f"What was done to {it.creature.name} since still holds.{hp}", it.creature)


@NARRATION.of
def _no_such_move(it: NoSuchMove, tell: Narrator) -> None:
    text = f"{it.creature.name} knows no move called {as_name(it.name)}, so nothing is used."
    tell.secret("triggers", text, it.creature)


@NARRATION.facts_of
def _never_was(it: TakenBack, book: Chronicler) -> None:
    for creature, _ in it.restored:
        book.take_back(creature)
