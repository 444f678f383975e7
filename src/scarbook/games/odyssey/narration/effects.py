"""The words for statuses, charms, hexes, Shells and bonuses."""

from msgspec import structs

from scarbook.common.events import Learnt
from scarbook.common.narration.effects import tell_of_learning, tell_of_status
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.effects.arguments import STATUS
from scarbook.effects.describing import move_in_words, with_stand_ins_told
from scarbook.effects.offers import is_only_offered
from scarbook.effects.status_words import state_of
from scarbook.engine.amounts import ONCE
from scarbook.engine.definitions import Step
from scarbook.engine.names import key
from scarbook.engine.statuses import defined_name
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.events import (
    AbilityUsed,
    BonusSet,
    GlamorCured,
    GlamorMoved,
    GlamorsEnded,
    HeroShellCapped,
    MaxShellIsNotForHeroes,
    MpCapped,
    RoleTaken,
    ShellEnded,
    ShellGained,
    StatusAlreadyThere,
    StatusGained,
)
from scarbook.games.odyssey.rules.stand_ins import CHOSEN, NOTHING, OWN
from scarbook.games.odyssey.state import OdysseyTable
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
    text = f"{it.victim.name} {state_of(tell.table, it.name, 'already')}, for as long or longer."
    tell.secret("statuses", text, it.victim)


@NARRATION.of
def _glamor_moved(it: GlamorMoved, tell: Narrator) -> None:
    target, glamor = it.target, it.target.glamors.get(it.stat, 0)
    done = f"A {it.verb} on {target.name}'s {title(it.stat)}"
    total = tell.table.total(target, it.stat)
    text = f"{done}, now at {glamor:+} on the track: {it.before} → {total}."
    tell.say("glamors", text, target, vaguely=f"{done}.")


@NARRATION.of
def _glamor_cured(it: GlamorCured, tell: Narrator) -> None:
    ends = f"The {it.verb} on {it.target.name}'s {title(it.stat)} ends"
    text = f"{ends}: {it.before} → {tell.table.total(it.target, it.stat)}."
    tell.say("glamors", text, it.target, vaguely=f"{ends}.")


@NARRATION.of
def _glamors_ended(it: GlamorsEnded, tell: Narrator) -> None:
    tell.say(it.rule, f"{it.character.name}'s charms and hexes end.", it.character)


@NARRATION.of
def _shell_gained(it: ShellGained, tell: Narrator) -> None:
    bearer = it.bearer
    text = f"{bearer.name}'s Shell: {it.before} → {bearer.shell}"
    if bearer.shell_element:
        is_charted = key(bearer.shell_element) in elements.ELEMENTS
        text += f" ({bearer.shell_element}{'' if is_charted else ', which counts as colorless'})"
    if it.is_capped:
        limit = (
            "base max HP" if bearer.is_hero or bearer.is_eidolon else "the Shell that it came with"
        )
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


def costs_of(table: OdysseyTable, ability: Ability) -> list[str]:
    """An answer comes off its user's turn, and so takes no AP."""
    ap = 0 if is_only_offered(table, ability) else ability.ap
    costs = {"AP": ap, "MP": ability.mp, "Anima": ability.anima}
    return [f"{cost} {unit}" for unit, cost in costs.items() if cost]


def _in_words(table: OdysseyTable, status: str) -> str:
    status = with_stand_ins_told(status, table.vocabulary)
    return f"the status {status}" if status.startswith("of ") else status


def about_ability(table: OdysseyTable, ability: Ability, *, with_cost: bool = True) -> str:
    """What it does, in a line."""
    cost, is_offered = listed(costs_of(table, ability)), is_only_offered(table, ability)
    sentences = [f"It costs {cost or 'nothing'}."] if with_cost and (cost or not is_offered) else []
    sentences += [f"It can be used once in each {ability.limit}."] * bool(ability.limit)
    element = {OWN: "the user's element", CHOSEN: "an element that the user chooses"}.get(
        ability.element, ability.element
    )
    if ability.status == NOTHING:
        sentences.append("It is a sleight.")
    elif ability.verb == "sleight":
        step = ability.lasting or Step("status")
        step = structs.replace(step, name=defined_name(table, ability.status))
        status = STATUS.in_words(step, table.vocabulary)
        sentences.append(f"It is a sleight that gives {_in_words(table, status)}.")
    elif ability.verb and not ability.times.over:
        sentences.append(f"It is a {ability.verb} that deals no damage.")
    elif ability.verb:
        times = "" if ability.times == ONCE else f", × {ability.times}"
        sentences.append(f"It is a {ability.verb} ({element or elements.COLORLESS}){times}.")
    if element and ability.verb not in ("strike", "spell"):
        sentences.append(f"The ability's element is {element}.")
    return " ".join([*sentences, *move_in_words(table, ability)])


@NARRATION.of
def _learnt(it: Learnt, tell: Narrator) -> None:
    tell_of_learning(it, tell, about_ability)


@NARRATION.of
def _ability_used(it: AbilityUsed, tell: Narrator) -> None:
    """An attack names its targets as it is rolled."""
    uses = f"{it.user.name} uses {it.ability.name}"
    for target in [] if it.ability.verb else it.targets:
        on = "" if target is it.user else f" on {target.name}"
        tell.announce("move", f"{uses}{on}.", it.user, target)


@NARRATION.of
def _role_taken(it: RoleTaken, tell: Narrator) -> None:
    character, before = it.character, it.totals_before
    totals = tell.table.totals(character).items()
    changes = listed(
        f"{title(stat)} {before[stat]} → {n}" for stat, n in totals if n != before[stat]
    )
    role = f"the role of {character.role}" if character.role else "no role"
    text = f"{character.name} takes {role}: {changes or 'no statistic changes'}."
    tell.say("role", text, character)
    if character.role and not (character.body or character.mind or character.spirit):
        tell.secret("role", "A role adds Body, Mind and Spirit, which `set` gives.", character)
