"""What each step of a status, a trait or an item does in the Pokémon games."""

from msgspec import structs

from scarbook.common.events import DidNothing
from scarbook.effects import arguments, verbs
from scarbook.effects.hits import Attack, Hit, hit_on
from scarbook.effects.steps import Landing, healed_by_drain, timer_of
from scarbook.effects.verbs import if_alive
from scarbook.effects.vocabulary import Verb
from scarbook.engine.amounts import ratio
from scarbook.engine.statuses import end_statuses
from scarbook.games.pokemon.arithmetic import STAGED
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import InjuriesKept, StaysOut
from scarbook.games.pokemon.moves import STRUGGLE
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import damage, deeds, healing, stages, statuses
from scarbook.games.pokemon.rules.aiming import Adjustments
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.picks import meant
from scarbook.games.pokemon.state import Pokemon, PokemonScene

Lands = Landing[Pokemon]
_HALF = Adjustments(times=ratio(1, 2))


def _lose(scene: PokemonScene, it: Lands) -> int:
    cause, held, was_up = it.origin.cause, it.origin.held, it.target.up
    if (
        held
        and not held.is_in_use
        and not statuses.past_guard(scene, it.target, held.effect, [it.step])
    ):
        return 0
    with then_morale(scene, it.target, it.origin.source if cause.is_open else None):
        lost = damage.blow(scene, it.target, it.number, "loss", cause)
    if lost and isinstance(hit := cause.hit, Hit) and hit.target is it.target:
        hit.damage += lost  # A fixed loss is the damage of its hit.
        deeds.note(scene, hit.attack, it.target, lost, was_up and not it.target.up, is_more=True)
    if lost and cause.rule == "move" and not it.target.dead:
        damage.shake_off(scene, it.target)
    return lost


def _drain(scene: PokemonScene, it: Lands) -> None:
    if (lost := _lose(scene, it)) and (source := healed_by_drain(scene.table, it)):
        healing.regain(scene, source, lost, it.origin.cause)


def _injure(scene: PokemonScene, it: Lands) -> None:
    with then_morale(scene, it.target):
        damage.injure(scene, it.target, it.number, it.origin.cause)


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
    source, timer = it.origin.source, timer_of(scene, it.step, it.origin.user, it.target)
    name, named = meant(scene, it, it.step.name), meant(scene, it, it.step.naming)
    if not name or (it.step.naming and not named):
        scene.emit(DidNothing(it.target, it.origin.cause.rule))
        return
    battle = scene.table.battle
    given = Affliction(
        name=name,
        source=source.id if source else None,
        timer=timer,
        named=tuple(named.split("/")) if named else (),
        for_the_battle=it.step.until == "battle"
        and bool(battle and it.target.id in battle.took_part),
    )
    statuses.afflict(scene, it.target, given, it.origin.occasion.ignored)


def _stage(scene: PokemonScene, it: Lands) -> None:
    if (stat := meant(scene, it, it.step.name)) in STAGED:
        ignored = it.origin.occasion.ignored
        stages.move_stage(scene, it.target, stat, it.number, it.origin.user, ignored)


def _cure(scene: PokemonScene, it: Lands) -> None:
    name, rule, held = meant(scene, it, it.step.name), it.origin.cause.rule, it.origin.held
    own = held.effect.status if held and held.bearer is it.target else None
    if (
        own
        and own.name == name
        and Property.ONE_FOR_EACH_GIVER in scene.table.definition(name).properties
    ):
        end_statuses(scene, rule, it.target, lambda status: status is own)
    else:
        statuses.cure_afflictions(scene, rule, it.target, name)


def _struggle(scene: PokemonScene, it: Lands) -> None:
    own = it.target
    attack = Attack(MOVE, own, structs.replace(STRUGGLE, type=""), [own], _HALF)
    hit = hit_on(attack, own, (), {})
    hit.aim = MOVE.aim(scene, hit)
    damage.blow(scene, own, MOVE.damage(scene, hit), "attack", it.origin.cause)


VERBS = {
    "lose": verbs.lose(_lose, can_take=if_alive),
    "drain": verbs.drain(_drain, can_take=if_alive),
    "heal": verbs.heal(_heal, can_take=if_alive),
    "revive": verbs.revive(
        lambda scene, it: healing.revive(scene, it.target, it.number, it.origin.cause.effect)
    ),
    "status": verbs.status(_status),
    "cure": verbs.cure(_cure, can_take=if_alive),
    "injure": verbs.injure(_injure, can_take=if_alive),
    "mend": verbs.mend(_mend, can_take=if_alive),
    "temp": Verb(
        arguments.AMOUNT,
        "gains {} as temporary HP",
        "Gains temporary HP",
        lambda scene, it: healing.grant_temp_hp(scene, it.target, it.number),
        "It gives temporary HP.",
        helps="care",
    ),
    "stage": Verb(
        arguments.STAGE,
        "gets {}",
        "Gains or loses stages",
        _stage,
        "It moves a stat by so many stages. `cure stages` ends them all.",
        helps="boost",
    ),
    **verbs.SHARED_VERBS,
    **verbs.ATTACK_VERBS,
}

STRUGGLE_VERB = Verb(
    arguments.NOTHING,
    "hits itself with half a Struggle",
    "Hits itself",
    _struggle,
    "The creature hits itself as a confused one does.",
    if_alive,
    harms="loss",
)
