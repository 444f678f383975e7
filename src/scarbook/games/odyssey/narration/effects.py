"""The words for statuses, charms, hexes, Shells and bonuses."""

from scarbook.common.narration.effects import tell_of_status
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.games.odyssey.events import (
    BonusSet,
    GlamorMoved,
    GlamorsEnded,
    HeroShellCapped,
    MaxShellIsNotForHeroes,
    MpCapped,
    ShellEnded,
    ShellGained,
    StatusAlreadyThere,
    StatusGained,
)
from scarbook.wording import listed, title

NARRATION = Narration()


@NARRATION.of
def _status_gained(it: StatusGained, tell: Narrator) -> None:
    victim = it.victim
    tell_of_status(tell, "statuses", victim, it.status)
    for stat, before in it.totals_before.items():
        if tell.table.total(victim, stat) != before:
            tell.say(
                "totals", f"{title(stat)} {before} → {tell.table.total(victim, stat)}.", victim
            )


@NARRATION.of
def _status_already_there(it: StatusAlreadyThere, tell: Narrator) -> None:
    text = f"{it.victim.name} is already {it.name}, for as long or longer."
    tell.secret("statuses", text, it.victim)


@NARRATION.of
def _glamor_moved(it: GlamorMoved, tell: Narrator) -> None:
    target, glamor = it.target, it.target.glamors.get(it.stat, 0)
    done = f"A {it.verb} on {target.name}'s {title(it.stat)}"
    total = tell.table.total(target, it.stat)
    text = f"{done}, now at {glamor:+} on the track: {it.before} → {total}."
    tell.say("glamors", text, target, vaguely=f"{done}.")


@NARRATION.of
def _glamors_ended(it: GlamorsEnded, tell: Narrator) -> None:
    tell.say(it.rule, f"{it.character.name}'s charms and hexes end.", it.character)


@NARRATION.of
def _shell_gained(it: ShellGained, tell: Narrator) -> None:
    bearer = it.bearer
    text = f"{bearer.name}'s Shell: {it.before} → {bearer.shell}"
    if bearer.shell_element:
        text += f" ({bearer.shell_element})"
    if it.is_capped:
        limit = "base max HP" if bearer.side == "pc" else "the Shell that it came with"
        text += f". It stops at {limit}, {bearer.shell_cap}"
    tell.say("shell", f"{text}.", bearer)


@NARRATION.of
def _shell_ended(it: ShellEnded, tell: Narrator) -> None:
    tell.say(it.rule, f"{it.character.name}'s Shell ends.", it.character)


@NARRATION.of
def _hero_shell_capped(it: HeroShellCapped, tell: Narrator) -> None:
    text = f"A hero's Shell stops at their base max HP: {it.character.shell}."
    tell.say("shell", text, it.character)


@NARRATION.of
def _max_shell_is_not_for_heroes(it: MaxShellIsNotForHeroes, tell: Narrator) -> None:
    text = "A hero's Shell stops at their base max HP, whatever --max-shell says."
    tell.secret("shell", text, it.character)


@NARRATION.of
def _mp_capped(it: MpCapped, tell: Narrator) -> None:
    tell.say("set", f"MP stop at the maximum: {it.character.mp}.", it.character)


@NARRATION.of
def _bonus_set(it: BonusSet, tell: Narrator) -> None:
    bearer, before = it.bearer, it.totals_before.items()
    text = f"{bearer.name} has {'the' if it.label in bearer.bonuses else 'no'} bonus {it.label}"
    if totals := listed(
        f"{title(stat)} {old} → {tell.table.total(bearer, stat)}" for stat, old in before
    ):
        text += f": {totals}"
    tell.say("totals", f"{text}.", bearer)
