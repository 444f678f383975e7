"""The words for who is at the table, and for what the GM writes down."""

from collections.abc import Sequence

from scarbook.common.events import (
    AlreadyInView,
    Arrived,
    Boxed,
    Corrected,
    Correction,
    Counted,
    CounterCleared,
    EncounterBegan,
    Hidden,
    HouseRuleSet,
    HouseRuleShown,
    LostOwner,
    Noted,
    NotesCleared,
    Prepared,
    Removed,
    Renamed,
    RowEnrolled,
    RowOverCap,
    RowUpdated,
    Unboxed,
)
from scarbook.common.house_rules import option_text, rule_bent_by
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.status_words import state_of
from scarbook.engine.creatures import Creature
from scarbook.engine.events import Appeared
from scarbook.language.kinds import SIDE
from scarbook.wording import counted, injuries, listed, printable

NARRATION = Narration()


@NARRATION.of
def _arrived(it: Arrived, tell: Narrator) -> None:
    creature = it.creature
    side = SIDE.told(creature.side).lower()
    facts = [f"hidden {side}" if creature.hidden else side]
    facts.append(f"{creature.hp}/{creature.hp_cap} HP")
    if creature.unannounced and not creature.hidden:
        facts.append("unseen until its battle")
    if creature.injury_count:
        facts.append(injuries(creature.injury_count))
    if not creature.up:
        facts.append(creature.condition)
    if creature.known_as != creature.name:
        facts.append(f"seen as {creature.alias}")
    place = f"the encounter {creature.encounter}" if creature.encounter else "the table"
    text = f"{creature.name} joins {place} ({', '.join(facts)})."
    tell.say("table", text, creature, vaguely=f"{creature.name} appears.")


@NARRATION.of
def _renamed(it: Renamed, tell: Narrator) -> None:
    write = tell.secret if it.was_unseen else tell.announce
    write("set", f"{it.creature.name} is now called {it.new_name}.", it.creature)


def _corrections(corrections: Sequence[Correction]) -> str:
    def told(it: Correction) -> str:
        change = it.new if it.old is None else f"{it.old} → {it.new}"
        return f"{it.what} {change}" if change else it.what

    return "; ".join(map(told, corrections))


@NARRATION.of
def _corrected(it: Corrected, tell: Narrator) -> None:
    creature, name = it.creature, it.creature.name
    if it.corrections:
        tell.secret("set", f"{name}: {_corrections(it.corrections)}.", creature)
    if creature.hp != it.hp_before:
        tell.say("set", f"{name}'s HP: {it.hp_before} → {creature.hp}.", creature)
    if creature.condition != it.condition_before:
        tell.announce("set", f"{name} is {creature.condition}.", creature)
    if not tell.lines:
        tell.secret("set", f"{name} stays at {creature.hp} HP.", creature)


@NARRATION.of
def _removed(it: Removed, tell: Narrator) -> None:
    tell.announce("table", f"{it.creature.name} leaves the table.", it.creature)


@NARRATION.of
def _lost_owner(it: LostOwner, tell: Narrator) -> None:
    tell.secret("table", f"{it.creature.name} now has no owner.", it.creature)


def _is(creature: Creature, already: bool, state: str) -> str:
    return f"{creature.name} is {'already' if already else 'now'} {state}."


@NARRATION.of
def _hidden(it: Hidden, tell: Narrator) -> None:
    tell.secret("players", _is(it.creature, it.already, "hidden from the players"), it.creature)


@NARRATION.of
def _appeared(it: Appeared, tell: Narrator) -> None:
    tell.announce("players", f"{it.creature.name} appears.", it.creature)


@NARRATION.of
def _already_in_view(it: AlreadyInView, tell: Narrator) -> None:
    tell.secret("players", f"{it.creature.name} is already in view.", it.creature)


@NARRATION.of
def _boxed(it: Boxed, tell: Narrator) -> None:
    tell.secret("table", _is(it.creature, it.already, "boxed"), it.creature)


@NARRATION.of
def _prepared(it: Prepared, tell: Narrator) -> None:
    names, waits = listed(each.name for each in it.foes), "wait" if it.foes[1:] else "waits"
    tell.secret("encounters", f"{names} {waits} in the encounter {it.foes[0].encounter}.", *it.foes)


@NARRATION.of
def _encounter_began(it: EncounterBegan, tell: Narrator) -> None:
    tell.secret("encounters", f"The encounter {it.name} begins.")


@NARRATION.of
def _unboxed(it: Unboxed, tell: Narrator) -> None:
    text = _is(it.creature, it.already, "at the table")
    if it.was_unseen:
        tell.announce("table", text, it.creature, publicly=f"{it.creature.name} appears.")
    else:
        tell.secret("table", text, it.creature)


@NARRATION.of
def _noted(it: Noted, tell: Narrator) -> None:
    tell.secret("notes", f"Note on {it.creature.name}: {it.text}", it.creature)


@NARRATION.of
def _notes_cleared(it: NotesCleared, tell: Narrator) -> None:
    tell.secret(
        "notes", f"{it.creature.name}: {counted(it.count, 'note')} struck out.", it.creature
    )


@NARRATION.of
def _counted(it: Counted, tell: Narrator) -> None:
    tell.say("notes", f"{it.creature.name}'s {it.label}: {it.old} → {it.new}.", it.creature)


@NARRATION.of
def _counter_cleared(it: CounterCleared, tell: Narrator) -> None:
    tell.say("notes", f"{it.creature.name} has no count of {it.label} now.", it.creature)


@NARRATION.of
def _row_updated(it: RowUpdated, tell: Narrator) -> None:
    changed = _corrections(it.corrections) or "no change"
    tell.secret("roster", printable(f"{it.creature.name}: {changed}."), it.creature)


@NARRATION.of
def _row_enrolled(it: RowEnrolled, tell: Narrator) -> None:
    """In a line of its own, since the players may not know of its owner."""
    creature, facts = it.creature, []
    if owner := tell.table.owner_of(creature):
        facts.append(f"belongs to {owner.name}")
    states = [status.name for status in creature.statuses]
    if creature.boxed and not creature.encounter:
        states.append("boxed")
    if states:
        facts.append(state_of(tell.table, states))
    if facts:
        tell.secret("roster", f"{creature.name} {', and '.join(facts)}.", creature)


@NARRATION.of
def _row_over_cap(it: RowOverCap, tell: Narrator) -> None:
    tell.secret("roster", f"Its {it.hp} HP are more than it can have.", it.creature)


@NARRATION.of
def _house_rule_shown(it: HouseRuleShown, tell: Narrator) -> None:
    option = it.option
    text = f"{option.word} is {option.kind.write(it.value)} {option_text(option)}"
    tell.secret(rule_bent_by(option), text)


@NARRATION.of
def _house_rule_set(it: HouseRuleSet, tell: Narrator) -> None:
    old, new = map(it.option.kind.told, (it.old, it.new))
    tell.secret(rule_bent_by(it.option), f"House rule “{it.option.caption}”: {old} → {new}.")
