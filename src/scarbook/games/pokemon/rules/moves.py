"""Using a move: its frequency, the roll, the damage, its steps, and what falls back on the user."""

from collections.abc import Sequence

from scarbook.engine.clock import day_of
from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.engine.names import key
from scarbook.engine.steps import run_move_steps
from scarbook.errors import Refused
from scarbook.games.pokemon.arithmetic import Aim
from scarbook.games.pokemon.events import MoveHit, MoveMissed, Rolled, StepsLeftToTheGm
from scarbook.games.pokemon.rules import damage, healing
from scarbook.games.pokemon.rules.aiming import (
    Adjustments,
    dice_of,
    is_critical,
    rolls_d20,
)
from scarbook.games.pokemon.state import (
    Hit,
    Pokemon,
    PokemonMove,
    PokemonScene,
    PokemonTable,
    UsedMove,
)
from scarbook.games.pokemon.vocabulary import Property

D20 = dice(1, 20)


def has_spent(user: Pokemon, name: str) -> str:
    return f"{user.name} has spent {name}. An Extended Rest or a Center restores it."


def what_bars(table: PokemonTable, user: Pokemon, move: PokemonMove) -> str | None:
    """Why its frequency does not allow it now."""
    if move.is_spent:
        return has_spent(user, move.name)
    battle = table.battle
    if move.frequency == "at-will" or battle is None or not table.in_battle(user):
        return None
    turns = [it.turn for it in battle.moves_used if (it.user, it.move) == (user.id, key(move.name))]
    allowed = {"daily": 1, "scene": move.uses}.get(move.frequency)
    if allowed and len(turns) >= allowed:
        return f"{user.name} has used {move.name} as often as one battle allows."
    if turns and turns[-1] >= battle.turns_begun[user.id] - 1:
        return f"{user.name} cannot use {move.name} on two turns running."
    return None


def spend_use(table: PokemonTable, user: Pokemon, move: PokemonMove) -> None:
    """Of a move that is not at-will."""
    if reason := what_bars(table, user, move):
        raise Refused(f"{reason} --free allows it.")
    if move.frequency == "daily":
        move.used, move.used_on = move.used + 1, day_of(table.now)
    if (battle := table.battle) and table.in_battle(user):
        turn = battle.turns_begun.setdefault(user.id, 0)
        battle.moves_used.append(UsedMove(user.id, key(move.name), turn))


def use_on(
    scene: PokemonScene,
    user: Pokemon,
    move: PokemonMove,
    aims: Sequence[tuple[Pokemon, Aim]],
    adjusted: Adjustments,
) -> None:
    natural = scene.roll("accuracy", D20, user) if not adjusted.told and rolls_d20(move) else None
    is_damaging, hit, dealt = move.is_damaging, [], 0
    for target, aim in aims:
        if is_damaging or move.is_attack:
            times = adjusted.times.text if adjusted.times else None
            target.last_hit = Hit("", "attack", None, times, user.id, move.name)
        if natural is not None and natural < aim.needs:
            scene.emit(MoveMissed(user, move, target, aim, natural))
            continue
        hit.append((target, aim))
        if not is_damaging:
            scene.emit(MoveHit(user, move, target, aim, natural))
    if hit and is_damaging:
        critical = adjusted.told == "critical" or is_critical(scene.table, move, natural or 0)
        dealt = _deal(scene, user, move, hit, natural, critical)
    if move.does:
        touched = [it for it, aim in hit if aim.times.over or not is_damaging]
        if move.on is None or (natural is not None and natural >= move.on):
            run_move_steps(scene, user, move, move.does, touched)
        elif natural is None and touched:
            scene.emit(StepsLeftToTheGm(user, move))
    if move.drain or move.recoil:
        _rebound(scene, user, move, dealt)
    if move.self_steps:
        run_move_steps(scene, user, move, move.self_steps, [user])


def _deal(
    scene: PokemonScene,
    user: Pokemon,
    move: PokemonMove,
    hit: Sequence[tuple[Pokemon, Aim]],
    natural: int | None,
    critical: bool,
) -> int:
    amount, dealt = dice_of(scene.table, user, move, critical=critical), 0
    faces = scene.roll("damage", amount.pool, user) if amount.pool else 0
    cause = Cause("damage", "", user, move.name)
    for target, aim in hit:
        rolled = scene.size_of(amount, faces, target)
        scene.emit(MoveHit(user, move, target, aim, natural, Rolled(amount, rolled, critical)))
        if final := aim.damage(rolled):
            damage.blow(scene, target, final, "attack", cause, attack_type=move.type)
        dealt += final
    return dealt


def _rebound(scene: PokemonScene, user: Pokemon, move: PokemonMove, dealt: int) -> None:
    if move.drain and user.up and (hp := move.drain.rounded_down(dealt)):
        healing.regain(scene, user, hp, Cause("recoil", move.name))
    if move.recoil and not user.dead and (hp := move.recoil.rounded_down(dealt)):
        guards = (Property.NO_RECOIL, Property.NO_INDIRECT_LOSS)
        if guard := next((it for it in guards if scene.table.effect_with(user, it)), None):
            damage.credit(scene, user, guard)
        else:
            damage.blow(scene, user, hp, "loss", Cause("recoil", "recoil"))
