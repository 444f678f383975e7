"""The words for attacks, damage, injuries and healing."""

import math

from scarbook.common.narration.causes import tell_with_cause
from scarbook.common.narration.harm import looks_hurt
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.common.narration.triggers import labels, part_in_words, tell_of_sum
from scarbook.effects.changes import Parts, changed
from scarbook.effects.status_words import state_of
from scarbook.engine.amounts import ONCE
from scarbook.engine.definitions import short_name
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.events import (
    AnimaGained,
    AttackRolled,
    AttackStopped,
    BaseDamageWorkedOut,
    Blocked,
    Damaged,
    Devoured,
    Died,
    Downed,
    DroppedToCaps,
    Harm,
    HeldAtOneHp,
    Injured,
    InjuryHealed,
    KeptUp,
    LethalOnlyDowns,
    NothingToRefill,
    Refilled,
    Revived,
    ShellHit,
    Unharmed,
)
from scarbook.games.odyssey.rules.aiming import Aim
from scarbook.games.odyssey.rules.hits import die_of_damage
from scarbook.games.odyssey.state import Character
from scarbook.games.odyssey.statistics import per_injury
from scarbook.wording import plus, those_true, title

NARRATION = Narration()


@NARRATION.of
def _attack_stopped(it: AttackStopped, tell: Narrator) -> None:
    misses = f"{it.attacker.name}'s {it.verb} misses"
    text = f"{misses}: {it.attacker.name} {state_of(tell.table, it.status)}."
    tell.say("attack", text, it.attacker, vaguely=f"{misses}.")


def _changes(*sums: Parts) -> str:
    return "".join(f", {part_in_words(part)}" for parts in sums for part in parts)


@NARRATION.of
def _attack_rolled(it: AttackRolled, tell: Narrator) -> None:
    hit, aim, d10 = it.hit, it.hit.aim, it.hit.roll or 0
    parties, bearers = [hit.attacker, hit.target], _bearers(aim)
    assert hit.attacker
    if not hit.reflected_by:
        verbs = ("misses", "hits") if aim.school else ("fails on", "works on")
        result = f"{hit.attacker.name}'s {hit.move.name} {verbs[it.lands]} {hit.target.name}"
        text = f"{result}: {_roll_to_hit(aim, d10)}."
        tell_of_sum(tell, "attack", text, parties, bearers, f"{result}.")
    deals_damage = it.lands and aim.school and aim.times.over
    if deals_damage and not tell.table.effect_with(hit.target, aim.school.blocked_by):
        die = "for a knockout blow" if hit.attack.terms.knocks_out else "on the d10"
        base = f"{aim.attack} Attack {plus(-aim.defense)} Defense + {die_of_damage(hit)} {die}"
        text = f"Damage: {base}{_sums(aim, die_of_damage(hit), hit.move, hit.target)}."
        tell_of_sum(tell, "attack", text, parties, bearers)


@NARRATION.of
def _base_damage_worked_out(it: BaseDamageWorkedOut, tell: Narrator) -> None:
    hit, aim = it.hit, it.hit.aim
    sums = _sums(aim, 0, hit.move, hit.target).removeprefix(f" is {aim.attack}")
    text = f"Damage: {aim.attack} {hit.move.deals}{sums}."
    tell_of_sum(tell, "base-damage", text, [hit.attacker, hit.target], _bearers(aim))


def _bearers(aim: Aim) -> list[int]:
    parts = (*aim.to_hit, aim.to_damage, aim.more_times, aim.at_last, aim.to_weakness)
    return [it.bearer for each in parts for it in each]


def _against(aim: Aim) -> str:
    by = f" ({labels(aim.to_weakness)})" if aim.to_weakness else ""
    return f"{aim.against or elements.COLORLESS}{by}"


def _roll_to_hit(aim: Aim, d10: int) -> str:
    element, score = _against(aim), aim.score(d10)
    if math.isinf(aim.up_to):
        always = f"against {element} it always does"
        return always if aim.up_to > 0 else f"{element} is immune to that status"
    accuracy, dodge = (f" ({_changes(it)[2:]})" if it else "" for it in aim.to_hit)
    dodge = f"{'Evasion' if aim.school else 'Resistance'}{dodge}"
    sums = f"d10 {d10} {plus(-aim.accuracy)} Accuracy{accuracy} {plus(aim.evasion)} {dodge}"
    why = f"{aim.up_to} or less {'hits' if aim.school else 'works'}"
    if aim.hits(d10) and score > aim.up_to:
        why = "a 1 always hits"
    elif not aim.school and aim.up_to != elements.SLEIGHT_WORKS_UP_TO[0]:
        why += f" against {element}"
    return f"{sums} is {score}; {why}"


def _sums(aim: Aim, d10: int, ability: Ability, target: Character) -> str:
    """What comes after the first terms of the base damage."""
    base = aim.base_damage(d10)
    sums = f"{_changes(aim.to_damage)} is {base}"
    if base != changed(aim.attack - aim.defense + d10, aim.to_damage):
        sums += " (the least)"
    if aim.is_doubled:
        sums += f", doubled {'against a' if target.shell else 'with no'} Shell to {2 * base}"
    by_element = (
        f"× {aim.by_element} for {ability.element or elements.COLORLESS} against {_against(aim)}"
    )
    factors = {by_element: aim.by_element != ONCE, f"× {aim.times}": aim.times != ONCE}
    if multiplied := [*those_true(factors), *map(part_in_words, aim.more_times)]:
        sums += f", {' '.join(multiplied)} is {aim.multiplied(d10)}"
    if aim.at_last:
        sums += f"{_changes(aim.at_last)} is {aim.damage(d10)}"
    return sums


@NARRATION.of
def _devoured(it: Devoured, tell: Narrator) -> None:
    tries, number = f"{it.monster.name} tries to devour {it.hero.name}", it.first - it.hero.anima
    sums = f"d10 {it.first} − {it.hero.anima} Anima is {number}, and the second d10 is {it.second}"
    fate = "at or under it" if it.dies else "above it, so they escape"
    seen = f"{tries}." if it.dies else f"{tries}, and fails."
    tell.say("devour", f"{tries}: {sums}, {fate}.", it.monster, it.hero, vaguely=seen)
    tell.secret("devour", "Any Anima that change hands are left to you: `spend` and `restore`.")


def _players_hear_amount(tell: Narrator, harm: Harm) -> bool:
    return tell.table.options.foe_damage == "shown" and not harm.is_share


@NARRATION.of
def _unharmed(it: Unharmed, tell: Narrator) -> None:
    text = f"{it.victim.name} takes no damage."
    tell.say(it.harm.cause.rule, text, it.victim, vaguely=_players_hear_amount(tell, it.harm))


@NARRATION.of
def _shell_hit(it: ShellHit, tell: Narrator) -> None:
    victim, told = it.victim, _players_hear_amount(tell, it.harm)
    takes = f"{victim.name}'s Shell takes {it.amount}"
    if victim.shell:
        rest, vaguely = f": {it.shell_before} → {victim.shell}.", told and f"{takes}."
    else:
        rest = f", and breaks after {it.shell_before}."
        if leftover := it.amount - it.shell_before:
            fate = f"is enough for all {victim.hp} HP" if it.gets_through else "is dropped"
            rest += f" The other {leftover} {fate}."
        vaguely = f"{takes}, and breaks." if told else f"{victim.name}'s Shell breaks."
    tell_with_cause(
        tell,
        it.harm.cause,
        " from {}",
        lambda why: takes + why + rest,
        victim,
        vaguely=vaguely,
        rule="shell",
    )


@NARRATION.of
def _damaged(it: Damaged, tell: Narrator) -> None:
    # What gets through a Shell would tell how large the Shell was.
    victim, told = it.victim, _players_hear_amount(tell, it.harm) and not it.through_shell
    tell_with_cause(
        tell,
        it.harm.cause,
        " from {}",
        lambda why: f"{victim.name} takes {it.amount}{why}: {it.hp_before} → {victim.hp}.",
        victim,
        vaguely=looks_hurt(victim, it.amount if told else None),
    )


@NARRATION.of
def _held_at_one_hp(it: HeldAtOneHp, tell: Narrator) -> None:
    then = ", and an injury comes instead" if it.injures else "; more damage there injures"
    tell.say("outside", f"Outside battle HP stop at 1{then}.", it.victim)


@NARRATION.of
def _downed(it: Downed, tell: Narrator) -> None:
    tell.announce("downed", f"{it.victim.name} is downed.", it.victim)


@NARRATION.of
def _lethal_only_downs(it: LethalOnlyDowns, tell: Narrator) -> None:
    text = f"In battle, lethal damage only downs: `kill` can then end {it.victim.name}."
    tell.secret("true-death", text, it.victim)


@NARRATION.of
def _died(it: Died, tell: Narrator) -> None:
    tell.announce("true-death", f"{it.victim.name} meets True Death.", it.victim)


@NARRATION.of
def _injured(it: Injured, tell: Narrator) -> None:
    victim, stat, after = it.victim, title(it.stat), tell.table.total(it.victim, it.stat)
    injury = f"{victim.name}'s injury {victim.injury_count} (d12: {it.roll})"
    tell.say("injury", f"{injury}: {stat} {it.before} → {after}.", victim)
    if it.before - after < per_injury(it.stat):
        tell.say("floors", f"Injuries take {stat} no lower.", victim)


def _pools(it: DroppedToCaps | Refilled) -> list[tuple[str, int, int]]:
    return [("HP", it.hp_before, it.character.hp), ("MP", it.mp_before, it.character.mp)]


@NARRATION.of
def _dropped_to_caps(it: DroppedToCaps, tell: Narrator) -> None:
    for pool, old, new in _pools(it):
        if new < old:
            tell.say("floors", f"{pool} drop to the new maximum: {old} → {new}.", it.character)


@NARRATION.of
def _injury_healed(it: InjuryHealed, tell: Narrator) -> None:
    patient = it.patient
    change = f"{title(it.stat)} {it.before} → {tell.table.total(patient, it.stat)}"
    text = f"{patient.name}'s oldest injury heals: {change}. {patient.injury_count or 'None'} left."
    tell.say("oldest-first", text, patient)


@NARRATION.of
def _refilled(it: Refilled, tell: Narrator) -> None:
    character, recovers = it.character, f"{it.character.name} recovers"
    gains = ", ".join(f"{pool} {old} → {new}" for pool, old, new in _pools(it) if new > old)
    healed = character.hp > it.hp_before and f"{recovers}, and looks {character.health}."
    tell_with_cause(
        tell, it.cause, " ({})", lambda by: f"{recovers}{by}: {gains}.", character, vaguely=healed
    )


@NARRATION.of
def _nothing_to_refill(it: NothingToRefill, tell: Narrator) -> None:
    who = it.character
    has, most = (who.hp, who.hp_cap) if it.pool == "HP" else (who.mp, who.mp_cap)
    tell.say("damage", f"{who.name} stays at {has} of {most} {it.pool}.", who)


@NARRATION.of
def _anima_gained(it: AnimaGained, tell: Narrator) -> None:
    tell.say("true-death", f"{it.hero.name}'s Anima: {it.before} → {it.hero.anima}.", it.hero)


@NARRATION.of
def _revived(it: Revived, tell: Narrator) -> None:
    revived = f"{it.hero.name} is revived"
    tell.say("revive", f"{revived} at {it.hero.hp} HP.", it.hero, vaguely=f"{revived}.")


@NARRATION.of
def _kept_up(it: KeptUp, tell: Narrator) -> None:
    text = f"{short_name(it.by)} keeps {it.victim.name} up at 1 HP, this once."
    tell.say("statuses", text, it.victim)


@NARRATION.of
def _blocked(it: Blocked, tell: Narrator) -> None:
    deals = f"It deals 0 to {it.target.name}"
    text = f"{deals}, who {state_of(tell.table, it.by)}."
    tell.say("statuses", text, it.target, vaguely=f"{deals}.")
