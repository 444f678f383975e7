"""Using a move: its frequency, the roll, the damage, its steps, and what falls back on the user."""

from collections.abc import Sequence
from typing import Literal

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
    AS_LEARNT,
    Adjustments,
    aim_at,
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

Told = Literal["hit", "critical"]
"""What the GM has said in place of the d20."""


def what_bars(table: PokemonTable, user: Pokemon, move: PokemonMove) -> str | None:
    """Why its frequency does not allow it now."""
    if move.is_spent:
        return f"{user.name} has spent {move.name}. An Extended Rest or a Center restores it."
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
    if reason := what_bars(table, user, move):
        raise Refused(f"{reason} --free allows it.")
    if move.frequency == "daily":
        move.used, move.used_on = move.used + 1, day_of(table.now)
    if move.frequency != "at-will" and (battle := table.battle) and table.in_battle(user):
        turn = battle.turns_begun.setdefault(user.id, 0)
        battle.moves_used.append(UsedMove(user.id, key(move.name), turn))


def use_on(
    scene: PokemonScene,
    user: Pokemon,
    move: PokemonMove,
    targets: Sequence[Pokemon],
    adjusted: Adjustments = AS_LEARNT,
    told: Told | None = None,
) -> None:
    table = scene.table
    aims = [(it, aim_at(table, user, move, it, adjusted)) for it in targets]
    natural = scene.roll("accuracy", dice(1, 20), user) if rolls_d20(move) and not told else None
    hit = [(it, aim) for it, aim in aims if natural is None or natural >= aim.needs]
    critical = told == "critical" or (natural is not None and is_critical(table, move, natural))
    for target, aim in aims:
        if move.is_attack:
            target.last_hit = Hit(
                "",
                "attack",
                None,
                adjusted.times.text if adjusted.times else None,
                user.id,
                move.name,
            )
        if natural is not None and natural < aim.needs:
            scene.emit(MoveMissed(user, move, target, aim, natural))
        elif not move.is_damaging:
            scene.emit(MoveHit(user, move, target, aim, natural))
    dealt = _deal(scene, user, move, hit, natural, critical) if hit and move.is_damaging else 0
    touched = [it for it, aim in hit if aim.times.over or not move.is_damaging]
    if move.on is None or (natural is not None and natural >= move.on):
        run_move_steps(scene, user, move, move.does, touched)
    elif natural is None and touched:
        scene.emit(StepsLeftToTheGm(user, move))
    _rebound(scene, user, move, dealt)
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
    with scene.unheard():
        size = scene.amount(amount, "damage", user)
        sizes = [size(target) for target, _ in hit]
    for (target, aim), rolled in zip(hit, sizes, strict=True):
        scene.emit(MoveHit(user, move, target, aim, natural, Rolled(amount, rolled, critical)))
        if final := aim.damage(rolled):
            damage.blow(scene, target, final, "attack", Cause("damage"), attack_type=move.type)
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
