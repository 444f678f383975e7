"""The words for the order, actions and catching."""

from scarbook.common.events import Recruited
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.games.pokemon.events import (
    Acted,
    BattleIsFriendly,
    ForcedForNothing,
    LostTurnBySwitch,
    MoveUsed,
    Reseated,
    StatusHolds,
    TiesRolled,
    TookBreather,
    WasNotIdle,
)
from scarbook.games.pokemon.moves import STRUGGLE
from scarbook.wording import counted, listed

NARRATION = Narration()


@NARRATION.of
def _ties_rolled(it: TiesRolled, tell: Narrator) -> None:
    rolls = listed((f"{each.name} {d20}" for each, d20 in it.rolls), most=len(it.rolls))
    tell.secret("order", f"Ties on Speed, by d20: {rolls}.", *(each for each, _ in it.rolls))


@NARRATION.of
def _battle_is_friendly(it: BattleIsFriendly, tell: Narrator) -> None:
    tell.announce("death", "This battle is friendly: only injuries can kill.")


@NARRATION.of
def _reseated(it: Reseated, tell: Narrator) -> None:
    initiative, speed = tell.table.initiative(it.creature), tell.table.stat(it.creature, "speed")
    at = f"Speed {speed}" if initiative == speed else f"initiative {initiative}"
    text = f"{it.creature.name} takes a new place, at {at}."
    tell.say("order", text, it.creature)


@NARRATION.of
def _acted(it: Acted, tell: Narrator) -> None:
    tell.announce("drain", f"{it.actor.name} takes a Standard Action.", it.actor)


@NARRATION.of
def _move_used(it: MoveUsed, tell: Narrator) -> None:
    text = used = f"{it.user.name} uses {it.move}."
    move = it.user.move_called(it.move)
    if move and move.frequency == "daily" and not it.free:
        text += f" It has {counted(move.uses - move.used, 'use')} left today."
    elif it.is_daily:
        text += " It is a Daily move" + (
            ", but this use is free." if it.free else ", and now spent."
        )
    elif it.user.daily and not move:
        text += f" It is not one of its Daily moves ({listed(it.user.daily)})."
    tell.say("move" if move or it.move == STRUGGLE.name else "daily", text, it.user, vaguely=used)


@NARRATION.of
def _was_not_idle(it: WasNotIdle, tell: Narrator) -> None:
    text = f"{it.creature.name} was not idle: a Standard Action is on record for its turn."
    tell.say("status", text, it.creature)


@NARRATION.of
def _lost_turn_by_switch(it: LostTurnBySwitch, tell: Narrator) -> None:
    text = f"In a League battle, {it.creature.name} has no turn in the round of its switch."
    tell.announce("switch", text, it.creature)


@NARRATION.of
def _forced_for_nothing(it: ForcedForNothing, tell: Narrator) -> None:
    tell.secret("switch", "Outside a League battle, a forced switch is like any other.")


@NARRATION.of
def _recruited(it: Recruited, tell: Narrator) -> None:
    tell.announce("catch", f"{it.owner.name} catches {it.creature.name}.", it.owner, it.creature)


@NARRATION.of
def _took_breather(it: TookBreather, tell: Narrator) -> None:
    tell.announce("breather", f"{it.actor.name} takes a breather.", it.actor)


@NARRATION.of
def _status_holds(it: StatusHolds, tell: Narrator) -> None:
    text = (
        f"{it.actor.name} stays {it.status} while its source is up. If that is far away, `cure` it."
    )
    tell.secret("breather", text, it.actor)
