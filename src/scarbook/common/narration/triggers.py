"""The words for triggers, offers, and the changes in a sum."""

from collections.abc import Iterable

from scarbook.common.narration.chronicler import Chronicler
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.changes import Part
from scarbook.effects.events import (
    Endured,
    Landed,
    NotOfferedOutsideBattle,
    Offered,
    Redirected,
    Stopped,
    TableRolled,
    TakenBack,
    Triggered,
)
from scarbook.engine.creatures import Creature
from scarbook.wording import as_name, listed, signed, title

NARRATION = Narration()


def part_in_words(part: Part, number: str = "") -> str:
    """Such as "+5 Blaze", or with its number "evasion +3 Tangled Feet"."""
    how = f"×{part.times}" if part.times else signed(part.plus)
    how = how if part.becomes is None else f"={part.becomes}"
    return f"{number.replace('-', ' ')} {how} {as_name(part.label)}".lstrip()


def labels(parts: Iterable[Part]) -> str:
    return listed(dict.fromkeys(as_name(part.label) for part in parts))


def named_in(
    tell: Narrator, parties: Iterable[Creature | None], parts: Iterable[Part]
) -> list[Creature]:
    """Whom a sum is about. A foe's effect in it keeps the sum from the players."""
    bearers = (tell.table.creatures.get(part.bearer) for part in parts)
    return list({it.id: it for it in (*parties, *bearers) if it}.values())


@NARRATION.of
def _landed(it: Landed, tell: Narrator) -> None:
    """Its game has told of it."""


@NARRATION.of
def _triggered(it: Triggered, tell: Narrator) -> None:
    bearer, name = it.bearer, as_name(it.definition.name)
    if it.is_chosen:
        tell.announce("offers", f"{bearer.name} uses {name}.", bearer)
    else:
        tell.say("triggers", f"{bearer.name}'s {name} acts.", bearer)


@NARRATION.of
def _table_rolled(it: TableRolled, tell: Narrator) -> None:
    tell.say("triggers", f"{as_name(it.name)}: the {it.die} shows {it.faces}.", it.bearer)


@NARRATION.of
def _offered(it: Offered, tell: Narrator) -> None:
    write = tell.secret if it.about.unseen else tell.say
    write("offers", f"{it.who.name} may use {as_name(it.name)}.", it.who)


@NARRATION.of
def _not_offered(it: NotOfferedOutsideBattle, tell: Narrator) -> None:
    text = f"{it.who.name}'s {as_name(it.name)} is offered only in a battle."
    tell.secret("offers", text, it.who)


@NARRATION.of
def _stopped(it: Stopped, tell: Narrator) -> None:
    """Players see that nothing happened. What a foe has that did it is for them to work out."""
    on = f" on {it.target.name}" if it.target else ""
    told = f"{title(it.what)} has no effect{on}."
    named = named_in(tell, [it.target, it.bearer], ())
    tell.say("triggers", f"{as_name(it.name)}: {told}", *named, vaguely=told)


@NARRATION.of
def _redirected(it: Redirected, tell: Narrator) -> None:
    told = f"{it.instead.name} takes the place of {it.target.name}."
    named = named_in(tell, [it.target, it.instead, it.bearer], ())
    tell.say("triggers", f"{as_name(it.name)}: {told}", *named, vaguely=told)


@NARRATION.of
def _endured(it: Endured, tell: Narrator) -> None:
    told, named = f"{it.target.name} holds on.", named_in(tell, [it.target, it.bearer], ())
    tell.say("triggers", f"{as_name(it.name)}: {told}", *named, vaguely=told)


@NARRATION.of
def _taken_back(it: TakenBack, tell: Narrator) -> None:
    tell.announce(
        "offers", "The attack is taken back, and played again with the same dice.", it.who
    )
    for creature, hp in it.restored:
        if creature.hp != hp:
            tell.say("offers", f"{creature.name} is back at {creature.hp} HP.", creature)


@NARRATION.facts_of
def _never_was(it: TakenBack, book: Chronicler) -> None:
    for creature, _ in it.restored:
        book.take_back(creature)
