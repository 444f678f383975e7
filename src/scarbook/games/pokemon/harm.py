"""How a blow resolves: temporary HP, HP, injuries, the cap, death, and then the drain."""

from typing import Literal

from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.kernel.actions.harm import looks_hurt
from scarbook.kernel.clock import DAY
from scarbook.kernel.wording import injuries

DamageKind = Literal["attack", "direct", "hazard", "loss"]
CAN_BE_MASSIVE: tuple[DamageKind, ...] = ("attack", "hazard")
SETS_OFF_DRAIN: tuple[DamageKind, ...] = ("attack", "direct")


def blow(
    scene: PokemonScene, victim: Pokemon, amount: int, kind: DamageKind, rule: str, how: str = ""
) -> None:
    """Damage and all that follows from it but morale. `how` reads as "takes 4 from poison"."""
    if not amount:
        scene.say(rule, f"{victim.name} takes no damage.", victim)
        return
    drains = victim.heavily_injured and kind in SETS_OFF_DRAIN
    hp, had = victim.hp, victim.injuries
    _lose_hp(scene, victim, amount, rule, how)
    if kind in CAN_BE_MASSIVE:
        _massive(scene, victim, amount)
    _markers(scene, victim, hp)
    if victim.hp < hp or victim.injuries > had:
        settle(scene, victim, hp, had)
    if drains and not victim.dead:
        drain(scene, victim)


def drain(scene: PokemonScene, victim: Pokemon) -> None:
    blow(scene, victim, victim.injuries, "loss", "drain", " more for being Heavily Injured")


def injure(scene: PokemonScene, victim: Pokemon, count: int, rule: str, why: str) -> None:
    """Injuries that come without damage."""
    had = victim.injuries
    _gain(scene, victim, count, rule, why)
    settle(scene, victim, victim.hp, had)


def _lose_hp(scene: PokemonScene, victim: Pokemon, amount: int, rule: str, how: str) -> None:
    soaked = min(victim.temp_hp, amount)
    hp, temp_hp = victim.hp, victim.temp_hp
    victim.temp_hp -= soaked
    victim.hp -= amount - soaked
    if amount > soaked:
        victim.break_rest()
    scene.say(
        rule,
        f"{victim.name} takes {amount}{how}: {hp} → {victim.hp}.",
        victim,
        vaguely=looks_hurt(victim),
    )
    if soaked:
        text = f"Temporary HP took {soaked} of it: {temp_hp} → {victim.temp_hp}."
        scene.say("temp-hp", text, victim)


def _massive(scene: PokemonScene, victim: Pokemon, amount: int) -> None:
    percent = scene.table.options.massive_percent
    if amount >= arithmetic.least_massive(victim.max_hp, percent):
        share = "half" if percent == 50 else f"{percent}%"
        why = f"Massive damage ({amount} is {share} of {victim.max_hp} or more)"
        _gain(scene, victim, 1, "massive", why)


def _markers(scene: PokemonScene, victim: Pokemon, hp_before: int) -> None:
    def passed(robust: bool) -> range:
        before, after = (
            arithmetic.markers_reached(hp, victim.max_hp, robust) for hp in (hp_before, victim.hp)
        )
        return range(before, after)

    markers = passed(victim.robust)
    if len(markers) > arithmetic.FATAL_INJURIES:
        _gain(scene, victim, len(markers), "markers", f"Reached {len(markers)} markers")
    else:
        for index in markers:
            _gain(scene, victim, 1, "markers", f"Reached the {marker_name(victim, index)}")
    if victim.robust and (markers or passed(False)):
        scene.say("robust", f"{victim.name} is Robust: markers only at 0, -100% and so on.", victim)


def marker_name(creature: Pokemon, index: int) -> str:
    halves = arithmetic.marker_halves(index, creature.robust)
    whole, half = divmod(abs(halves) * creature.max_hp, 2)
    return f"{50 * halves}% marker ({'-' * (halves < 0)}{whole}{'.5' * half})"


def _gain(scene: PokemonScene, victim: Pokemon, count: int, rule: str, why: str) -> None:
    first = victim.injuries + 1
    victim.injuries += count
    restart_healing(scene.table, victim)
    which = f"injury {first}" if count == 1 else f"injuries {first} to {victim.injuries}"
    scene.say(rule, f"{why}: {which}.", victim)


def restart_healing(table: PokemonTable, creature: Pokemon) -> None:
    creature.heals_at = table.now + DAY


def settle(scene: PokemonScene, victim: Pokemon, hp_before: int, injuries_before: int) -> None:
    """After losing HP or gaining an injury: the cap, death, fainting."""
    name = victim.name
    if victim.injuries > injuries_before:
        drop = f", so HP drops: {victim.hp} → {victim.hp_cap}" if victim.hp > victim.hp_cap else ""
        victim.hp = min(victim.hp, victim.hp_cap)
        scene.say("cap", f"Max HP is now {victim.hp_cap}{drop}.", victim)
    if cause := cause_of_death(scene.table, victim):
        victim.dead = True
        scene.say("death", f"{name} dies: {cause}.", victim, vaguely=f"{name} dies.")
        return
    if injuries_before < arithmetic.HEAVY_INJURIES <= victim.injuries:
        text = f"{name} is Heavily Injured: Standard Actions and attacks taken now cost more HP."
        scene.say("drain", text, victim)
    if hp_before > 0 >= victim.hp:
        scene.announce("faint", f"{name} is down.", victim)
    if fatal := _fatal_wounds(victim, hp_counts=True):
        saved_by = "a friendly battle" if scene.table.options.death else "the house rule"
        scene.say("death", f"Only {saved_by} keeps {name} alive: {fatal}.", victim)


def cause_of_death(table: PokemonTable, creature: Pokemon) -> str | None:
    if not table.options.death:
        return None
    return _fatal_wounds(creature, hp_counts=not table.in_friendly_battle(creature))


def _fatal_wounds(creature: Pokemon, *, hp_counts: bool) -> str | None:
    if creature.injuries >= arithmetic.FATAL_INJURIES:
        return injuries(creature.injuries)
    line = arithmetic.death_line(creature.max_hp)
    if hp_counts and creature.hp <= line:
        return f"{creature.hp} HP is at or below {line}"
    return None


def regain(scene: PokemonScene, patient: Pokemon, amount: int, rule: str, how: str) -> None:
    """Raise HP, as far as the cap. `how` reads as "Pika heals 20"."""
    hp = patient.hp
    patient.hp = min(patient.hp_cap, hp + amount)
    text = f"{patient.name} {how}: {hp} → {patient.hp}."
    scene.say(rule, text, patient, vaguely=f"{patient.name} recovers, and looks {patient.health}.")
    if hp + amount > patient.hp_cap and patient.hp_cap < patient.max_hp:
        text = f"With {injuries(patient.injuries)}, HP stops at {patient.hp_cap}."
        scene.say("cap", text, patient)
    if hp <= 0 < patient.hp:
        scene.announce("faint", f"{patient.name} is up again.", patient)
