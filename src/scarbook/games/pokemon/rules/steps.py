"""What each step of a status, a trait or an item does in the Pokémon games."""

from collections.abc import Callable

from msgspec import structs

from scarbook.engine.amounts import ratio
from scarbook.engine.definitions import Step
from scarbook.engine.scene import Landing
from scarbook.engine.steps import drinker, remind
from scarbook.games.pokemon.events import InjuriesKept, MoveHit, Rolled, StaysOut
from scarbook.games.pokemon.rules import damage, healing, stages, statuses
from scarbook.games.pokemon.rules.aiming import Adjustments, aim_at, dice_of
from scarbook.games.pokemon.state import STRUGGLE, Affliction, Pokemon, PokemonScene

Lands = Landing[Pokemon]
_HALF = Adjustments(times=ratio(1, 2))


def _lose(scene: PokemonScene, it: Lands) -> None:
    damage.blow(scene, it.target, it.number, "loss", it.origin.cause)
    if it.number and it.origin.cause.rule == "move" and not it.target.dead:
        damage.shake_off(scene, it.target)


def _drain(scene: PokemonScene, it: Lands) -> None:
    _lose(scene, it)
    if it.number and (source := drinker(scene.table, it)):
        healing.regain(scene, source, it.number, it.origin.cause)


def _heal(scene: PokemonScene, it: Lands) -> None:
    patient, wait = it.target, it.target.edition.item_wakes_after
    stays_out = wait and it.origin.cause.rule == "item" and -it.number < patient.hp <= 0
    if stays_out:
        patient.wakes_at = scene.table.now + wait
    if patient.hp < patient.hp_cap:
        healing.regain(scene, patient, it.number, it.origin.cause)
    if stays_out:
        scene.emit(StaysOut(patient, wait))


def _mend(scene: PokemonScene, it: Lands) -> None:
    table, patient = scene.table, it.target
    wanted = min(it.number, patient.healable)
    if count := min(wanted, healing.allowance(table, patient, table.now)):
        healing.use_allowance(patient, count, table.now)
        healing.lose_injuries(scene, patient, count, "daily-limit", effect=it.origin.cause.effect)
    if count < wanted:
        scene.emit(InjuriesKept(patient))


def _status(scene: PokemonScene, it: Lands) -> None:
    source = it.origin.source
    statuses.afflict(
        scene, it.target, Affliction(name=it.step.name, source=source.id if source else None)
    )


def _cure(scene: PokemonScene, it: Lands) -> None:
    statuses.cure_afflictions(scene, it.origin.cause.rule, it.target, it.step.name)


def _struggle(scene: PokemonScene, it: Lands) -> None:
    own, move = it.target, structs.replace(STRUGGLE, type="")
    aim, amount = (
        aim_at(scene.table, own, move, own, _HALF),
        dice_of(scene.table, own, move, critical=False),
    )
    with scene.unheard():
        rolled = scene.amount(amount, "Struggle", own)(own)
    scene.emit(MoveHit(own, move, own, aim, None, Rolled(amount, rolled, critical=False)))
    damage.blow(scene, own, aim.damage(rolled), "attack", it.origin.cause)


STEPS: dict[str, Callable[[PokemonScene, Lands], None]] = {
    "lose": _lose,
    "drain": _drain,
    "heal": _heal,
    "revive": lambda scene, it: healing.revive(scene, it.target, it.number, it.origin.cause.effect),
    "temp": lambda scene, it: healing.grant_temp_hp(scene, it.target, it.number),
    "injure": lambda scene, it: damage.injure(scene, it.target, it.number, it.origin.cause),
    "mend": _mend,
    "status": _status,
    "cure": _cure,
    "stage": lambda scene, it: stages.move_stage(scene, it.target, it.step.name, it.number),
    "struggle": _struggle,
    "remind": remind,
}


def can_take(step: Step, target: Pokemon) -> bool:
    if target.dead:
        return False
    if step.verb == "revive":
        return not target.up
    return target.up or step.verb not in ("status", "stage", "temp")
