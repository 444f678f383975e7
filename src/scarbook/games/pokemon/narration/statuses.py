"""The words for statuses and morale."""

from scarbook.common.narration.harm import lasting
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.games.pokemon.events import (
    AlreadyFrightened,
    Frightened,
    MoraleChecked,
    StatusGained,
    StatusTooWeak,
)
from scarbook.games.pokemon.state import Affliction, Pokemon
from scarbook.wording import counted, plus

NARRATION = Narration()


def terms(bearer: Pokemon, status: Affliction) -> str:
    parts = [f"Tier {status.tier}"] if bearer.edition.top_status_tier > 1 else []
    parts.append("persistent" if status.persistent else "volatile")
    if status.ticks:
        parts.append(f"{counted(status.ticks, 'Tick')} a turn")
    return ", ".join(parts)


@NARRATION.of
def _status_gained(it: StatusGained, tell: Narrator) -> None:
    is_now = f"{it.bearer.name} is {it.status.name}"
    text = f"{is_now}{lasting(tell.table, it.status)} ({terms(it.bearer, it.status)})."
    tell.say("status", text, it.bearer, vaguely=f"{is_now}.")


@NARRATION.of
def _status_too_weak(it: StatusTooWeak, tell: Narrator) -> None:
    already = f"{it.bearer.name} is already {it.status.name} at Tier {it.status.tier}"
    tell.say("status", f"{already}: a lower does nothing.", it.bearer)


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
