"""The steps that only the moves and abilities of Pokémon Tabletop United need."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from msgspec import structs

from scarbook.common.events import CutIn, DidNothing
from scarbook.effects import arguments, verbs, words
from scarbook.effects.vocabulary import Argument, Verb, Vocabulary
from scarbook.engine.definitions import Step
from scarbook.engine.statuses import end_status, is_cured_by
from scarbook.games.pokemon.properties import is_affliction
from scarbook.games.pokemon.rules import (
    damage,
    field,
    held_items,
    move_steps,
    picks,
    stages,
    turns,
)
from scarbook.games.pokemon.rules.move_steps import bearer_of
from scarbook.games.pokemon.rules.picks import PICK
from scarbook.games.pokemon.rules.steps import STRUGGLE_VERB, VERBS, Lands
from scarbook.games.pokemon.state import PokemonScene
from scarbook.games.pokemon.type_chart import TYPES


def _one_of(told: dict[str, str]) -> Argument:
    """A word from a list, each with what it is in a sentence."""

    def read(verb: str, rest: str, _: Vocabulary) -> Step:
        return Step(verb, name=words.nearest_of(rest, told, f"something that `{verb}` takes"))

    return Argument("WORD", next(iter(told)), read, lambda it, _: told[it.name], lambda *_: [*told])


def _read_status(verb: str, rest: str, vocabulary: Vocabulary) -> Step:
    name = rest.removesuffix(" for the battle")
    first, _, after = name.partition(" naming ")
    naming, _, lasting = after.partition(" ")
    step = arguments.STATUS.read(verb, f"{first} {lasting}".strip(), vocabulary)
    naming = naming and words.nearest_of(naming, picks.STAND_INS, "something that it can name")
    return structs.replace(step, naming=naming, until=step.until if name == rest else "battle")


def _status_in_words(step: Step, vocabulary: Vocabulary) -> str:
    told = arguments.STATUS.in_words(step, vocabulary) + f", naming {step.naming}" * bool(
        step.naming
    )
    return told + " for the rest of the battle" * (step.until == "battle")


_STATUS = structs.replace(arguments.STATUS, read=_read_status, in_words=_status_in_words)
_WEATHER = Argument(
    "WEATHER",
    "rain",
    lambda verb, rest, it: Step(
        verb, name=words.nearest_of(rest, [*it.built_in().of("weather"), field.CLEAR], "a weather")
    ),
    lambda step, _: step.name,
)


def _weather(scene: PokemonScene, it: Lands) -> None:
    if scene.table.battle:
        field.set_weather(scene, scene.table.battle, it.step.name)


def _lay(on_all: bool, scene: PokemonScene, it: Lands) -> None:
    if scene.table.battle:
        field.lay(scene, scene.table.battle, it.step.name, it.step.count, it.target, on_all=on_all)
    else:
        scene.emit(DidNothing(it.target, "field"))


def _lift(scene: PokemonScene, it: Lands) -> None:
    table = scene.table
    laid = table.battle.field if table.battle else []
    field.lift(scene, [each for each in laid if is_cured_by(table, each, it.step.name)])


def _relieve(scene: PokemonScene, it: Lands) -> None:
    table, wanted = scene.table, scene.memory.get(PICK)
    afflictions = (each for each in it.target.statuses if is_affliction(table.definition_of(each)))
    if names := [each.name for each in afflictions if is_cured_by(table, each, it.step.name)]:
        end_status(scene, it.origin.cause.rule, it.target, wanted if wanted in names else names[0])


def _restage(scene: PokemonScene, it: Lands) -> None:
    user, target, (how, _, stat) = bearer_of(it), it.target, it.step.name.partition(" ")
    own, other = user.stages, target.stages
    if how == "copy":
        stages.set_stages(scene, user, other)
    elif how == "swap":
        swapped = stat.split(" and ")
        stages.set_stages(scene, user, own | {each: other.get(each, 0) for each in swapped})
        stages.set_stages(scene, target, other | {each: own.get(each, 0) for each in swapped})
    elif how == "invert":
        stages.set_stages(scene, target, {name: -stage for name, stage in other.items()})
    else:
        stages.set_stages(scene, target, {name: max(0, stage) for name, stage in other.items()})


def _act(scene: PokemonScene, it: Lands) -> None:
    battle, creature = scene.table.battle, it.target
    if battle is None or creature.id in battle.had_turn or not scene.table.in_battle(creature):
        scene.emit(DidNothing(creature, "turns"))
    elif it.step.name == "last":
        turns.act_last(scene, creature)
    elif creature.id not in battle.cutting_in:
        battle.cutting_in.insert(0, creature.id)
        scene.emit(CutIn(creature))


def _alter(attribute: str, to: Callable[[Lands], Any]) -> Callable[[PokemonScene, Lands], None]:
    """For a step that only alters what is happening."""
    return lambda _, it: setattr(it.origin.occasion, attribute, to(it))


def _at(moments: Collection[str], *record: Any, has_subject: bool = False, **more: Any) -> Verb:
    """One that interrupts those moments."""
    verb = Verb(*record, **more)
    return structs.replace(verb, moments=tuple(moments), interrupts=True, has_subject=has_subject)


_RESTAGINGS = {
    "copy": "has its stages copied by the user",
    "invert": "has its stages turned round",
    "lift": "loses its stages below 0",
    "swap attack and special-attack": "trades its stages in both attacks with the user",
    "swap defense and special-defense": "trades its stages in both defenses with the user",
}
_NOTHING, _MOVE = arguments.NOTHING, arguments.MOVE
PTU_VERBS = {
    **VERBS,
    "status": structs.replace(
        VERBS["status"],
        takes=_STATUS,
        about=VERBS["status"].about
        + " With `for the battle` it outlasts a switch, and `naming (move)` says what it is about.",
    ),
    "use": structs.replace(VERBS["use"], run=move_steps.use),
    "struggle": STRUGGLE_VERB,
    "faint": Verb(
        arguments.AMOUNT,
        "falls to {} below 0",
        "Faints",
        lambda scene, it: damage.faint(scene, it.target, -it.number, it.origin.cause),
        "Its HP are set to 0 less the amount, whatever protects it.",
        harms="loss",
    ),
    "relieve": Verb(
        arguments.CURE,
        "is cured of one status ({})",
        "Is cured of one of",
        _relieve,
        "As `cure`, but it ends only one status: the one that is picked, or else the oldest.",
        helps="boost",
    ),
    "restage": Verb(
        _one_of(_RESTAGINGS),
        "{}",
        "Has its stages changed",
        _restage,
        "It takes `copy`, `invert`, `lift`, or `swap attack and special-attack` or its twin.",
    ),
    "weather": Verb(
        _WEATHER,
        "the weather turns to {}",
        "Changes the weather",
        _weather,
        "It works as the command does.",
        has_subject=False,
    ),
    "field": Verb(
        arguments.STATUS,
        "everybody in the battle has the status {}",
        "Changes the field",
        partial(_lay, True),
        "It lays a status on the battle itself. Add `for 5 rounds` to say how long.",
        has_subject=False,
    ),
    "bless": Verb(
        arguments.STATUS,
        "gives its whole side the status {}",
        "Blesses its side",
        partial(_lay, False),
        "As `field`, for one side. That side shares the status's charges.",
        helps="boost",
    ),
    "lift": Verb(
        arguments.CURE,
        "{} is lifted from the field",
        "Clears the field of",
        _lift,
        "It ends what `field` or `bless` has laid.",
        has_subject=False,
    ),
    "item": Verb(
        _one_of(held_items.WAYS),
        "{}",
        "Moves a held item",
        lambda scene, it: held_items.move(scene, it.step.name, bearer_of(it), it.target),
        "It takes `take`, `give`, `swap` or `drop`.",
    ),
    "consume": Verb(
        _NOTHING,
        "the item is used up",
        "Uses up the item",
        lambda scene, it: held_items.consume(scene, it.origin.held),
        "Its holder no longer has the item whose trigger this is.",
        verbs.if_alive,
        helps="boost",
        moments=(),
        has_subject=False,
    ),
    "act": Verb(
        _one_of({"next": "next", "last": "last in this round"}),
        "acts {}, if it is yet to act",
        "Acts next or last",
        _act,
        "It takes `next` or `last`, and moves the turn of one that has not had it in this round.",
    ),
    "borrow": Verb(
        _STATUS,
        "lends its moves to the user, who gains the status {}",
        "Lends its moves",
        move_steps.borrow,
        "The user has its moves and abilities, or the move that is named, while that status lasts.",
    ),
    "suffer": Verb(
        _MOVE,
        "is hit by the {} of whoever gave it",
        "Suffers a move",
        move_steps.suffer,
        "Whoever gave the status uses this move on it, even if down or gone.",
        harms="loss",
        moments=(),
    ),
    "interrupt": _at(
        ["targeted"],
        _MOVE,
        "is first attacked with {}",
        "Is first attacked with",
        move_steps.interrupt,
        "As `use`, but before the attack, which ends if its user can then no longer act.",
        has_subject=True,
        harms="loss",
    ),
    "shield": _at(
        ["using", "targeted", "hit"],
        _NOTHING,
        "a shield stops that",
        "Shields",
        move_steps.shield,
        "As `block`, unless the attacker gets past it at the moment `shielded`.",
    ),
    "dodge": _at(
        ["hit"], _NOTHING, "the move misses", "Dodges", move_steps.dodge, "The hit becomes a miss."
    ),
    "absorb": _at(
        ["hit"],
        _NOTHING,
        "the decoy takes the hit",
        "A decoy takes it",
        _alter("decoy", lambda it: it.origin.held and it.origin.held.effect.status),
        "The damage comes off the HP of a status that `is-a-decoy`, and the hit does nothing else.",
    ),
    "draw": _at(
        ["using"],
        _NOTHING,
        "becomes the only target",
        "Draws the move",
        _alter("all_targets", lambda it: [it.target]),
        "The move goes to whomever the trigger falls on, and to nobody else.",
        has_subject=True,
    ),
    "become": _at(
        ["using"],
        _one_of({it: it for it in (*TYPES, PICK)}),
        "the move's type becomes {}",
        "Changes the move's type",
        move_steps.become,
        "The move has that type for this use.",
    ),
    "perform": _at(
        ["using"],
        _MOVE,
        "{} is used in its place",
        "Uses another move",
        move_steps.perform,
        "That move is used in place of this one, at no further cost, and needs no set-up.",
    ),
    "skip": _at(
        ["using", "setting-up"],
        _NOTHING,
        "that is skipped",
        "Skips it",
        _alter("is_blocked", lambda _: True),
        "The set-up is not needed, or the move does nothing more for now.",
    ),
    "double": _at(
        ["stage-moving"],
        _NOTHING,
        "it moves twice as far",
        "Doubles it",
        _alter("stages", lambda it: 2 * it.origin.occasion.stages),
        "The move in stages is doubled.",
    ),
}
