"""Putting a wound on a creature, and telling each step of it. The sums are in `arithmetic`."""

from msgspec import structs

from scarbook.common.commands.damage import looks_hurt
from scarbook.engine.clock import DAY
from scarbook.engine.statuses import end_statuses
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DamageKind, Wound
from scarbook.games.pokemon.state import ASLEEP, Pokemon, PokemonScene, PokemonTable
from scarbook.wording import counted, injuries


def blow(
    scene: PokemonScene,
    victim: Pokemon,
    amount: int,
    kind: DamageKind,
    rule: str,
    how: str = "",
    other_injuries: tuple[int, str] = (0, ""),
) -> None:
    """Damage and all that follows from it but morale. `how` reads as "takes 4 from poison"."""
    if not amount and not other_injuries[0]:
        scene.say(rule, f"{victim.name} takes no damage.", victim)
        return
    hp, had, body = victim.hp, victim.injuries, scene.table.body_of(victim)
    wound = arithmetic.wound(body, hp, had, victim.temp_hp, amount, kind, other_injuries[0])
    if amount:
        _lose_hp(scene, victim, amount, wound, rule, how)
    if wound.massive:
        percent = scene.table.options.massive_percent
        share = "half" if percent == 50 else f"{percent}%"
        why = f"Massive damage ({amount} is {share} of {victim.max_hp} or more)"
        _gain(scene, victim, 1, "massive", why)
    _markers(scene, victim, hp)
    if other_injuries[0]:
        _gain(scene, victim, other_injuries[0], rule, other_injuries[1])
    if victim.hp < hp or victim.injuries > had:
        _settle(scene, victim, wound, hp, had)
    if amount and kind in victim.edition.woken_by and not victim.dead:
        end_statuses(scene, "status", victim, lambda status: status.name == ASLEEP)
    if arithmetic.drain(kind, amount, had, wound):
        drain(scene, victim)


def drain(scene: PokemonScene, victim: Pokemon) -> None:
    blow(scene, victim, victim.injuries, "loss", "drain", " more for being Heavily Injured")


def injure(scene: PokemonScene, victim: Pokemon, count: int, rule: str, why: str) -> None:
    """Injuries that come without damage."""
    blow(scene, victim, 0, "loss", rule, other_injuries=(count, why))


def _lose_hp(
    scene: PokemonScene, victim: Pokemon, amount: int, wound: Wound, rule: str, how: str
) -> None:
    hp, temp_hp = victim.hp, victim.temp_hp
    victim.hp, victim.temp_hp = wound.hp_struck, temp_hp - wound.soaked
    text = f"{victim.name} takes {amount}{how}: {hp} → {victim.hp}."
    scene.say(rule, text, victim, vaguely=looks_hurt(victim))
    if wound.soaked:
        text = f"Temporary HP took {wound.soaked} of it: {temp_hp} → {victim.temp_hp}."
        scene.say("temp-hp", text, victim)
    if victim.hp < hp:
        victim.break_rest()
        if victim.bandaged_until:
            victim.bandaged_until = None
            scene.say("bandage", f"{victim.name}'s bandage is ruined.", victim)


def _markers(scene: PokemonScene, victim: Pokemon, hp_before: int) -> None:
    def passed(robust: bool) -> tuple[int, int]:
        reached, max_hp = arithmetic.markers_reached, victim.max_hp
        return reached(hp_before, max_hp, robust), reached(victim.hp, max_hp, robust)

    first, end = passed(victim.robust)
    if end - first > arithmetic.FATAL_INJURIES:
        _gain(scene, victim, end - first, "markers", f"Reached {end - first} markers")
    else:
        for index in range(first, end):
            _gain(scene, victim, 1, "markers", f"Reached the {marker_name(victim, index)}")
    if victim.robust and len(set(passed(False))) > 1:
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


def _settle(
    scene: PokemonScene, victim: Pokemon, wound: Wound, hp_before: int, injuries_before: int
) -> None:
    """After losing HP or gaining an injury: the cap, death, fainting."""
    name, table = victim.name, scene.table
    if victim.injuries > injuries_before:
        drop = f", so HP drops: {victim.hp} → {wound.hp}" if victim.hp > wound.hp else ""
        scene.say("cap", f"Max HP is now {victim.hp_cap}{drop}.", victim)
    victim.hp = wound.hp
    if wound.kills:
        victim.dead, victim.bandaged_until = True, None
        text = f"{name} dies: {cause_of_death(table, victim)}."
        scene.say("death", text, victim, vaguely=f"{name} dies.")
        return
    if injuries_before < arithmetic.HEAVY_INJURIES <= victim.injuries:
        text = f"{name} is Heavily Injured: Standard Actions and attacks taken now cost more HP."
        scene.say("drain", text, victim)
    if hp_before > 0 >= victim.hp:
        scene.announce("faint", f"{name} is down.", victim)
        end_statuses(scene, "faint", victim, lambda _: victim.edition.fainting_cures)
    mortal = structs.replace(table.body_of(victim), injuries_kill=True, hp_kills=True)
    if fatal := _fatal_wounds(mortal, victim):
        saved_by = "a friendly battle" if table.options.death else "the house rule"
        scene.say("death", f"Only {saved_by} keeps {name} alive: {fatal}.", victim)


def cause_of_death(table: PokemonTable, creature: Pokemon) -> str | None:
    return _fatal_wounds(table.body_of(creature), creature)


def _fatal_wounds(body: arithmetic.Body, creature: Pokemon) -> str | None:
    if arithmetic.is_fatal(body, 1, creature.injuries):
        return injuries(creature.injuries)
    if arithmetic.is_fatal(body, creature.hp, 0):
        return f"{creature.hp} HP is at or below {arithmetic.death_line(creature.max_hp)}"
    return None


def count_ticks(scene: PokemonScene, creature: Pokemon, count: int) -> int:
    amount = count * creature.tick
    text = f"{counted(count, 'Tick')} of {creature.name}'s {creature.max_hp} max HP: {amount}."
    scene.say("tick", text, creature)
    return amount
