"""The words for moves, stages, bosses and weather."""

from scarbook.common.effects.describing import steps_in_words, steps_of_move
from scarbook.common.events import Learnt
from scarbook.common.narration.effects import tell_of_learning
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.definitions import Definition
from scarbook.games.pokemon.arithmetic import Aim
from scarbook.games.pokemon.events import (
    BarsLost,
    BossHasStatus,
    Immune,
    MoveHit,
    MoveMissed,
    NoTargetNamed,
    Rolled,
    StageMoved,
    StagesEnded,
    StepsLeftToTheGm,
    WeatherBegan,
    WeatherEnded,
)
from scarbook.games.pokemon.rules.aiming import stat_names
from scarbook.games.pokemon.state import Pokemon, PokemonMove
from scarbook.games.pokemon.type_chart import effectiveness
from scarbook.games.pokemon.vocabulary import PTU_VOCABULARY
from scarbook.wording import counted, listed, plus, signed, those_true, title, with_capital

NARRATION = Narration()


def brief_of(move: PokemonMove) -> str:
    damage = move.dice or (move.damage_base and f"DB {move.damage_base}")
    often = {"eot": "EOT", "scene": "Scene", "daily": "Daily"}.get(move.frequency)
    return " · ".join(str(it) for it in (title(move.type), damage, often) if it)


def about_move(move: PokemonMove) -> str:
    """What it does, in a line."""
    facts = [move.type] if move.type else []
    if move.is_damaging:
        facts.append("special" if move.special else "physical")
        facts.append(str(move.dice or f"Damage Base {move.damage_base}"))
    facts.append("cannot miss" if move.ac is None else f"AC {move.ac}")
    often = {"eot": "every other turn", "scene": "a battle", "daily": "a day"}.get(move.frequency)
    if often:
        facts.append(often if move.frequency == "eot" else f"{counted(move.uses, 'use')} {often}")
    more = {f"critical on {move.crit_on}+": move.crit_on < 20, f"recoil {move.recoil}": move.recoil}
    first = ", ".join([*facts, *those_true(more)])
    sentences = [f"{with_capital(first)}.", *steps_of_move(move, PTU_VOCABULARY)]
    if move.on:
        sentences.append(f"That happens to the target only on a roll of {move.on} or more.")
    return " ".join(sentences)


@NARRATION.of
def _learnt(it: Learnt, tell: Narrator) -> None:
    tell_of_learning(it, tell, about_move)


@NARRATION.of
def _no_target_named(it: NoTargetNamed, tell: Narrator) -> None:
    advice = f"To have it rolled, `undo` and name a target after {it.move.name}."
    tell.secret("move", f"No target was named, so nothing is rolled. {advice}", it.user)


def _needing(aim: Aim) -> str:
    accuracy = f" {plus(-aim.accuracy)} accuracy" if aim.accuracy else ""
    return f"needing {aim.needs}: AC {aim.ac} + {aim.evasion} evasion{accuracy}"


@NARRATION.of
def _move_missed(it: MoveMissed, tell: Narrator) -> None:
    misses = f"{it.move.name} misses {it.target.name}"
    text = f"{misses} (d20: {it.natural}, {_needing(it.aim)})."
    tell.say("accuracy", text, it.user, it.target, vaguely=f"{misses}.")


def against(target: Pokemon, times: Multiplier) -> str:
    return f"×{times} against {listed(target.types)}"


def _sums(it: MoveHit, rolled: Rolled, weather: Definition | None) -> str:
    aim, (attack, defense) = it.aim, map(title, stat_names(it.move.special))
    terms = [
        f"{rolled.amount}: {rolled.total}"
        if rolled.amount.text != str(rolled.total)
        else str(rolled.total)
    ]
    others = {"bonus": aim.bonus, weather.name if weather else "": aim.weather}
    terms += [
        f"+{aim.attack} {attack}",
        *(f"{signed(n)} {what}" for what, n in others.items() if n),
    ]
    terms.append(f"−{aim.defense} {defense}")
    if aim.reduction:
        terms.append(f"−{aim.reduction} reduction")
    if rolled.total + aim.attack + aim.bonus + aim.weather - aim.defense - aim.reduction < 1:
        terms.append("at least 1")
    if aim.times != effectiveness(it.move.type, tuple(it.target.types)):
        terms.append(f"×{aim.times}")
    elif aim.times != ONCE:
        terms.append(against(it.target, aim.times))
    return f"{', '.join(terms)}: {aim.damage(rolled.total)}."


@NARRATION.of
def _move_hit(it: MoveHit, tell: Narrator) -> None:
    rolled, roll = it.rolled, [] if it.natural is None else [f"d20: {it.natural}"]
    if not it.move.is_attack and not roll:
        return
    hits = f"{it.move.name} hits {it.target.name}"
    if rolled and rolled.critical:
        roll.append("critical")
    text = f"{hits} ({', '.join(roll)})." if roll else f"{hits}."
    if rolled is None:
        tell.say("accuracy", text, it.user, it.target, vaguely=f"{hits}.")
        return
    how = " critically" if rolled.critical else ""
    seen = f"{hits}{how}." if it.aim.times.over else f"{hits}, to no effect."
    sums = _sums(it, rolled, tell.table.weather())
    tell.say("damage", f"{text} {sums}", it.user, it.target, vaguely=seen)


@NARRATION.of
def _steps_left_to_the_gm(it: StepsLeftToTheGm, tell: Narrator) -> None:
    steps = steps_in_words(it.move.does, PTU_VOCABULARY)
    tell.secret(
        "accuracy", f"If the d20 showed {it.move.on} or more, the target also {steps}.", it.user
    )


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
    text = f"{name} cannot be {it.status}: {it.type} types are immune."
    tell.say("status", text, it.creature, vaguely=f"{name} does not become {it.status}.")


@NARRATION.of
def _bars_lost(it: BarsLost, tell: Narrator) -> None:
    boss, lost = it.boss, counted(it.count, "bar")
    left = f"has {boss.bars} of {boss.all_bars} left" if boss.hp > 0 else "the last is empty too"
    text = f"{boss.name} loses {lost}, and {left}, at {boss.hp} HP."
    tell.say("boss", text, boss, vaguely=f"{boss.name} staggers." if boss.up else False)
    if it.is_injured:
        tell.say("boss", f"Half of its bars are gone: injury {boss.injuries}.", boss)


@NARRATION.of
def _boss_has_status(it: BossHasStatus, tell: Narrator) -> None:
    text = f"{it.boss.name} is a boss. How the book changes statuses for those is up to you."
    tell.secret("boss-turns", text, it.boss)


@NARRATION.of
def _weather_began(it: WeatherBegan, tell: Narrator) -> None:
    name, rounds = it.weather.name, counted(it.rounds, "round")
    tell.announce("weather", f"The weather turns to {name}, for {rounds}.")
    tell.secret("weather", f"{name.capitalize()}: {it.weather.about}")


@NARRATION.of
def _weather_ended(it: WeatherEnded, tell: Narrator) -> None:
    tell.announce("weather", f"The {it.name} ends." if it.name else "The weather is clear already.")
