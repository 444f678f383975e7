"""The words for moves, stages, bosses and weather."""

from msgspec import structs

from scarbook.common.events import Learnt
from scarbook.common.narration.effects import tell_of_learning
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.common.narration.triggers import labels, part_in_words, tell_of_sum
from scarbook.effects.status_words import after_is
from scarbook.engine.amounts import ONCE
from scarbook.games.pokemon.events import (
    ActionOwed,
    BarsLost,
    DamageWorkedOut,
    Immune,
    MoveHit,
    MoveMissed,
    NoTargetNamed,
    Rolled,
    StageMoved,
    StagesEnded,
    StepsLeftToTheGm,
)
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.ranges import read_range
from scarbook.games.pokemon.rules.aiming import D20S, STAT_NAMES, Aim, PokemonHit
from scarbook.games.pokemon.state import PokemonTable
from scarbook.games.pokemon.type_chart import effectiveness
from scarbook.wording import as_name, counted, listed, plus, signed, those_true, title, with_capital

NARRATION = Narration()
_TO_HIT = ("ac", "accuracy", "evasion", "speed-evasion")


def _base_of(table: PokemonTable, move: PokemonMove) -> str:
    entry = table.look_up("move", move.entry) if move.entry else None
    settings = (
        it for it in (entry.changes if entry else ()) if it.how == "=" and not it.conditions
    )
    return "varies" if any(it.number == "damage-base" for it in settings) else str(move.damage_base)


def brief_of(table: PokemonTable, move: PokemonMove) -> str:
    damage = move.dice or (move.damage_base and f"DB {_base_of(table, move)}")
    often = {"eot": "EOT", "scene": "Scene", "daily": "Daily"}.get(move.frequency)
    return " · ".join(str(it) for it in (title(move.type), damage, often) if it)


def about_move(table: PokemonTable, move: PokemonMove) -> str:
    """What it does, in a line."""
    from scarbook.effects.describing import move_in_words

    facts = [move.type] if move.type else []
    if move.has_class:
        facts.append("special" if move.special else "physical")
    if move.is_damaging:
        facts.append(str(move.dice or f"Damage Base {_base_of(table, move)}"))
    facts.append("cannot miss" if move.ac is None else f"AC {move.ac}")
    often = {"eot": "every other turn", "scene": "a battle", "daily": "a day"}.get(move.frequency)
    if often:
        facts.append(often if move.frequency == "eot" else f"{counted(move.uses, 'use')} {often}")
    more = {f"critical on {move.crit_on}+": move.crit_on < 20, f"recoil {move.recoil}": move.recoil}
    first = ", ".join([*facts, *those_true(more)])
    sentences = [f"{with_capital(first)}.", *[f"Range: {move.range}."] * bool(move.range)]
    in_range = read_range(move.range, move.keywords).keywords
    plain = structs.replace(move, keywords=tuple(it for it in move.keywords if it not in in_range))
    sentences += move_in_words(
        table, plain, f"On {_effect_range(move)}, the target" if move.on else ""
    )
    if move.on and not move.does:
        sentences.append(f"Its effect range is {_effect_range(move)}.")
    return " ".join(sentences)


def _effect_range(move: PokemonMove) -> str:
    return "an even roll" if move.on_even else f"a roll of {move.on} or more"


@NARRATION.of
def _learnt(it: Learnt, tell: Narrator) -> None:
    tell_of_learning(it, tell, about_move)


@NARRATION.of
def _no_target_named(it: NoTargetNamed, tell: Narrator) -> None:
    advice = f"To have it rolled, `undo` and name a target after {it.move.name}."
    tell.secret("move", f"No target was named, so nothing is rolled. {advice}", it.user)


def _told(aim: Aim, *numbers: str) -> list[str]:
    """The changes to these numbers. `damage` and `damage-taken` need no caption."""
    return [
        part_in_words(part, "" if number.startswith("damage") and "base" not in number else number)
        for number, parts in aim.parts
        for part in parts
        if number in numbers and (part.plus or part.times or part.becomes is not None)
    ]


def _because(aim: Aim, number: str) -> str:
    changes = listed(
        part_in_words(it) for each, parts in aim.parts for it in parts if each == number
    )
    return changes and f" ({changes})"


def _tell(
    tell: Narrator, rule: str, text: str, hit: PokemonHit, seen: str, rolled: Rolled | None = None
) -> None:
    parts = [
        *(part for _, parts in hit.aim.parts for part in parts),
        *(rolled.parts if rolled else ()),
    ]
    tell_of_sum(tell, rule, text, [hit.attacker, hit.target], (it.bearer for it in parts), seen)


def _d20s(hit: PokemonHit) -> str:
    rolled = (hit.rolled.get((D20S, it), hit.roll) for it in range(hit.aim.rolls))
    return f"d20: {listed(map(str, rolled), most=hit.aim.rolls)}"


def roll_to_hit(hit: PokemonHit) -> str:
    aim = hit.aim
    accuracy = f" {plus(-aim.accuracy)} for accuracy {signed(aim.accuracy)}" if aim.accuracy else ""
    changes = _told(aim, *_TO_HIT)
    needing = f"needing {aim.needs}: AC {aim.ac} + {aim.evasion} evasion{accuracy}"
    return f"{_d20s(hit)}, {needing}{'; that counts ' * bool(changes)}{listed(changes, most=20)}"


@NARRATION.of
def _move_missed(it: MoveMissed, tell: Narrator) -> None:
    misses = f"{it.hit.move.name} misses {it.hit.target.name}"
    text = f"{misses}." if it.hit.is_dodged else f"{misses} ({roll_to_hit(it.hit)})."
    _tell(tell, "accuracy", text, it.hit, f"{misses}.")


def _multiplier(table: PokemonTable, hit: PokemonHit) -> list[str]:
    times, types = hit.aim.times, table.types_of(hit.target)
    steps = _told(hit.aim, "effectiveness", "resistance", "immunity", "type-percent")
    by_chart = effectiveness(hit.move.type, tuple(types))
    against = f" against {listed(types)}" if by_chart != ONCE else ""
    if steps:
        return [f"×{times}{against} with {listed(steps)}"]
    return [f"×{times}{against if times == by_chart else ''}"] * (times != ONCE)


def _from_the_dice_on(table: PokemonTable, hit: PokemonHit, total: int, defense: str) -> list[str]:
    aim = hit.aim
    terms = [f"{signed(aim.bonus)} bonus"] * bool(aim.bonus) + _told(aim, "damage")
    if aim.defense is not None:
        terms.append(f"−{aim.defense} {defense}{_because(aim, 'defense-used')}")
    if aim.reduction or _told(aim, "reduction"):
        terms.append(f"−{aim.reduction} reduction{_because(aim, 'reduction')}")
    if aim.defense is not None and aim.after_defense(total) < 1:
        terms.append("at least 1")
    return [
        *terms,
        *_told(aim, "damage-left"),
        *_multiplier(table, hit),
        *_told(aim, "damage-taken"),
    ]


def _sums(table: PokemonTable, hit: PokemonHit, rolled: Rolled) -> str:
    aim, (attack, defense) = hit.aim, map(title, STAT_NAMES[hit.move.special])
    dice = f"{rolled.amount}: " * (rolled.amount.text != str(rolled.total)) + str(rolled.total)
    why = _told(aim, "damage-base", "type-bonus")
    if rolled.parts and (rolled.strikes > 1 or any(it.becomes != 1 for it in rolled.parts)):
        strikes = [counted(rolled.strikes, "strike")] * (rolled.strikes > 1)
        why += [f"{listed([*strikes, *['more dice'] * (not strikes)])} by {labels(rolled.parts)}"]
    terms = [
        dice + (f" ({listed(why)})" if why else ""),
        f"+{aim.attack} {attack}{_because(aim, 'attack-used')}",
    ]
    terms += _from_the_dice_on(table, hit, rolled.total, defense)
    return f"{', '.join(terms)}: {aim.damage(rolled.total)}."


@NARRATION.of
def _damage_worked_out(it: DamageWorkedOut, tell: Narrator) -> None:
    hit, typed = it.hit, it.hit.attack.terms
    is_its_own = typed.defense is None
    defense = title(STAT_NAMES[hit.move.special][1]) if is_its_own else "defense"
    terms = ", ".join([str(it.amount), *_from_the_dice_on(tell.table, hit, it.amount, defense)])
    text = f"For {hit.target.name}: {terms}: {hit.aim.damage(it.amount)}."
    tell.secret("totals" if typed.has_class or hit.move.type else "kinds", text, hit.target)


@NARRATION.of
def _move_hit(it: MoveHit, tell: Narrator) -> None:
    hit, rolled, aim = it.hit, it.rolled, it.hit.aim
    roll = [] if hit.roll is None else [_d20s(hit)]
    if roll and aim.ac is not None and _told(aim, *_TO_HIT):
        roll = [roll_to_hit(hit)]
    if not hit.move.is_attack and not roll and (aim.times.over or not hit.move.has_class):
        return
    hits = (
        f"{hit.move.name} {'grazes' if hit.though_missed == 'graze' else 'hits'} {hit.target.name}"
    )
    roll += ["critical"] * bool(rolled and rolled.is_critical)
    if rolled and rolled.is_critical != ((hit.roll or 1) >= hit.move.crit_on):
        roll += _told(aim, "critical-range")
    text = f"{hits} ({', '.join(roll)})." if roll else f"{hits}."
    how = " critically" if rolled and rolled.is_critical else ""
    is_immune = hit.move.has_class and not aim.times.over
    seen = f"{hits}, to no effect." if is_immune else f"{hits}{how}."
    if rolled:
        _tell(tell, "damage", f"{text} {_sums(tell.table, hit, rolled)}", hit, seen, rolled)
    else:
        immune = f" {_multiplier(tell.table, hit)[0]}: it has no effect." if is_immune else ""
        _tell(tell, "accuracy", text + immune, hit, seen)


@NARRATION.of
def _action_owed(it: ActionOwed, tell: Narrator) -> None:
    name = it.creature.name
    text = f"That takes {name}'s next Standard Action."
    if it.is_due:
        text = f"{name} gave up this turn's Standard Action for an Interrupt."
    tell.say("offers", text, it.creature)


@NARRATION.of
def _steps_left_to_the_gm(it: StepsLeftToTheGm, tell: Narrator) -> None:
    from scarbook.effects.describing import steps_in_words

    steps = steps_in_words(it.move.does, tell.table.vocabulary)
    shown = "an even number" if it.move.on_even else f"{it.move.on} or more"
    then = f"the target also {steps}" if steps else f"the further effects of {it.move.name} apply"
    tell.secret("accuracy", f"If the d20 showed {shown}, {then}.", it.user)


@NARRATION.of
def _stage_moved(it: StageMoved, tell: Narrator) -> None:
    creature, stat = it.creature, title(it.stat)
    text = f"{creature.name}'s {stat} is at stage {tell.table.stage(creature, it.stat):+}"
    if it.before is not None:
        text += f": {it.before} → {tell.table.stat(creature, it.stat)}"
    seen = f"{creature.name}'s {stat} {'rises' if it.by > 0 else 'falls'}."
    tell.say("stages", f"{text}.", creature, vaguely=seen)


@NARRATION.of
def _stages_ended(it: StagesEnded, tell: Narrator) -> None:
    tell.say("stages", f"{it.creature.name}'s stages end.", it.creature)


@NARRATION.of
def _immune(it: Immune, tell: Narrator) -> None:
    name = it.creature.name
    if state := after_is(tell.table.definition(it.status)):
        cannot, does_not = f"cannot be {state}", f"does not become {state}"
    else:
        cannot, does_not = f"cannot have {as_name(it.status)}", f"does not get {as_name(it.status)}"
    text = f"{name} {cannot}: {it.type} types are immune."
    tell.say("status", text, it.creature, vaguely=f"{name} {does_not}.")


@NARRATION.of
def _bars_lost(it: BarsLost, tell: Narrator) -> None:
    boss, lost = it.boss, counted(it.count, "bar")
    left = f"has {boss.bars} of {boss.all_bars} left" if boss.hp > 0 else "the last is empty too"
    text = f"{boss.name} loses {lost}, and {left}, at {boss.hp} HP."
    tell.say("boss", text, boss, vaguely=f"{boss.name} staggers." if boss.up else False)
    if it.is_injured:
        tell.say("boss", f"Half of its bars are gone: injury {boss.injuries}.", boss)
