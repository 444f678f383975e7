"""What each step of a status, a trait or an item does in the Pokémon games."""

from collections.abc import Callable

from scarbook.engine.definitions import Step
from scarbook.engine.scene import Landing
from scarbook.engine.steps import drinker, remind
from scarbook.games.pokemon.events import InjuriesKept, StaysOut
from scarbook.games.pokemon.rules import damage, healing, statuses
from scarbook.games.pokemon.state import Affliction, Pokemon, PokemonScene
from scarbook.games.pokemon.vocabulary import damage_base

Lands = Landing[Pokemon]
STRUGGLE_BASE = 4


def _lose(scene: PokemonScene, it: Lands) -> None:
    damage.blow(scene, it.target, it.number, "loss", it.origin.cause)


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
        healing.lose_injuries(scene, patient, count, "daily-limit")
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
    rolled = scene.amount(damage_base(STRUGGLE_BASE), "Struggle", it.target)(it.target)
    damage.blow(scene, it.target, rolled // 2, "attack", it.origin.cause)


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
    "struggle": _struggle,
    "remind": remind,
}


def can_take(step: Step, target: Pokemon) -> bool:
    if target.dead:
        return False
    if step.verb == "revive":
        return not target.up
    return target.up or step.verb not in ("status", "stage", "temp")
