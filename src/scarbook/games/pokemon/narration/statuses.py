"""The words for statuses and morale."""

from scarbook.common.narration.effects import tell_of_status
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.status_words import state_of
from scarbook.engine.definitions import Save
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import (
    AlreadyFrightened,
    BarredBySave,
    CannotAct,
    Frightened,
    MoraleChecked,
    SaveIsDue,
    SaveRolled,
    StatusGained,
    StatusTooWeak,
)
from scarbook.games.pokemon.properties import is_affliction
from scarbook.games.pokemon.rules.facts import is_about_a_move
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.wording import as_name, counted, plus

NARRATION = Narration()


def terms(table: PokemonTable, bearer: Pokemon, status: Affliction) -> str:
    parts = [f"Tier {status.tier}"] if bearer.edition.top_status_tier > 1 else []
    parts += map(as_name, status.named)
    if table.definition_of(status).stacks:
        parts.append(counted(status.count + 1, "stack"))
    if status.for_the_battle:
        parts.append("for the battle")
    elif table.is_persistent(status):
        parts.append("persistent")
    elif is_affliction(table.definition_of(status)):
        parts.append("volatile")
    if status.own_ticks:
        parts.append(f"{counted(status.own_ticks, 'Tick')} a turn")
    return ", ".join(parts)


@NARRATION.of
def _status_gained(it: StatusGained, tell: Narrator) -> None:
    said = terms(tell.table, it.bearer, it.status)
    tell_of_status(tell, "status", it.bearer, it.status, said and f" ({said})")
    if not it.status.named and is_about_a_move(tell.table.definition_of(it.status)):
        tell.secret("status", "That is about no move yet. Give it again with --move.", it.bearer)
    if it.status.name == it.bearer.edition.patient_status:
        definition = tell.table.definition_of(it.status)
        write = tell.secret if definition in tell.table.defined else tell.say
        write("item", f"{as_name(it.status.name)}: {definition.about}", it.bearer)


@NARRATION.of
def _cannot_act(it: CannotAct, tell: Narrator) -> None:
    name = it.creature.name
    tell.say(
        "status",
        f"{name} {state_of(tell.table, it.status)}, and cannot act.",
        it.creature,
        vaguely=f"{name} cannot act.",
    )


def save_in_words(save: Save, needed: int) -> str:
    when = "now" if save.at == "turn_start" else "at the end of this turn"
    return f"A save of {needed} {when} {'lets it act' if save.lets_it_act else 'ends it'}."


@NARRATION.of
def _save_is_due(it: SaveIsDue, tell: Narrator) -> None:
    state = state_of(tell.table, it.status)
    text = f"{it.bearer.name} {state}. {save_in_words(it.save, it.needed)}"
    tell.say("save", text, it.bearer)


@NARRATION.of
def _save_rolled(it: SaveRolled, tell: Narrator) -> None:
    result = "passes" if it.d20 >= it.needed else "fails"
    saves = f"{it.bearer.name} {result} the save against {it.status.name}"
    then = " It cannot act this turn." if it.status.stops_turn else ""
    text = f"{saves}: d20 {it.d20}, needing {it.needed}.{then}"
    tell.say("save", text, it.bearer, vaguely=f"{saves}.")


@NARRATION.of
def _status_too_weak(it: StatusTooWeak, tell: Narrator) -> None:
    already = f"{it.bearer.name} {state_of(tell.table, it.status.name, 'already')}"
    tell.say("status", f"{already} at Tier {it.status.tier}: a lower does nothing.", it.bearer)


@NARRATION.of
def _morale_checked(it: MoraleChecked, tell: Narrator) -> None:
    verdict = f"fails by {it.short}" if it.short > 0 else "holds"
    rolls = f"{it.creature.name} rolls {it.roll} {plus(it.creature.boldness)} Boldness"
    tell.say("morale", f"Morale: {rolls} against {it.needed}, and {verdict}.", it.creature)


@NARRATION.of
def _frightened(it: Frightened, tell: Narrator) -> None:
    is_now, of = f"{it.creature.name} is Frightened", f" of {it.source.name}" if it.source else ""
    text = f"{is_now}{of} for {it.rounds} rounds."
    tell.announce("frightened", text, it.creature, publicly=f"{is_now}.")


@NARRATION.of
def _already_frightened(it: AlreadyFrightened, tell: Narrator) -> None:
    tell.say("frightened", f"{it.creature.name}'s earlier fright lasts as long.", it.creature)


@NARRATION.of
def _barred_by_save(it: BarredBySave, tell: Narrator) -> None:
    text = f"After that save, {it.user.name} cannot use {it.move.name} on them, but may still act."
    tell.say("save", text, it.user)
