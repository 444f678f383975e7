"""Running steps."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, cast

from msgspec import Struct, field, structs

from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import Occasion
from scarbook.effects.vocabulary import Verb, Vocabulary
from scarbook.engine.creatures import C, Creature, Effect, Held, Timer
from scarbook.engine.definitions import Definition, Move, Step, Steps, label, statuses_in
from scarbook.engine.events import AmountRolled, Cause
from scarbook.engine.scene import AnyScene, Scene
from scarbook.engine.table import Table
from scarbook.engine.timers import start_timer, until_turn

_NO_EFFECT = Effect(label(""))


class Origin(Struct, Generic[C], frozen=True, gc=False):
    """Where some steps come from."""

    cause: Cause
    held: Held[C] | None = None
    """The effect whose steps they are; None for an item, or a move's plain steps."""
    occasion: Occasion[C] = field(default_factory=Occasion)

    @property
    def source(self) -> C | None:
        return cast("C | None", self.cause.source)

    @property
    def user(self) -> C | None:
        """Whose numbers the steps go by."""
        return self.source or (self.held.bearer if self.held else None)


class Landing(Struct, Generic[C], frozen=True, gc=False):
    """A step as it falls on one creature."""

    step: Step
    target: C
    number: int
    """What the step's amount comes to, or its count."""
    origin: Origin[C]


def take_step(
    scene: Scene[Any, C],
    step: Step,
    targets: Sequence[C],
    origin: Origin[C],
    hits: Mapping[int, Occasion[C]] | None = None,
) -> None:
    """Its dice are rolled once for all of the targets. `hits` has the hit on each, by its id."""
    verb: Verb = scene.table.vocabulary.verbs[step.verb]
    if not (targets := [each for each in targets if verb.can_take(scene.table, each)]):
        return
    faces, amount = 0, step.amount
    if amount and amount.pool:
        roller = origin.held.bearer if origin.held else origin.source
        faces = scene.roll(origin.cause.effect or "move", amount.pool, roller)
        scene.emit(
            AmountRolled(amount, faces, faces if amount.terms else amount.total(faces, 0, 0))
        )
    for target in targets:
        if hits:
            hit = hits[target.id]
            cause = structs.replace(origin.cause, hit=hit)
            origin = Origin(cause, None, hit)
        number = size_of_step(scene, step, target, origin, faces)
        scene.land(verb.run, Landing(step, target, number, origin))


def size_of_step(scene: AnyScene, step: Step, target: C, origin: Origin[C], faces: int) -> int:
    if (amount := step.amount) is None:
        return step.count
    if not amount.terms:
        return max(step.least, scene.size_of(amount, faces, target)) * step.times
    occasion, user = origin.occasion, origin.user or target
    if occasion.target is None:
        occasion = structs.replace(occasion, attacker=user, target=target)
    view = Viewpoint(scene.table, origin.held or Held(user, _NO_EFFECT), occasion)
    return max(step.least, faces + amount.flat + view.terms(amount, user)) * step.times


def cause_of(
    definition: Definition, rule: str, source: Creature | None = None, *, is_used: bool
) -> Cause:
    effect = definition.noun or definition.name
    return Cause(
        definition.rule or rule, effect, source, is_open=is_used, definition=definition.name
    )


def cause_of_move(user: Creature, move: Move, step: Step, hit: Any = None) -> Cause:
    """Players read what their own side suffers, which must not name a hidden user's move."""
    name = "" if user.unseen and step.verb != "remind" else move.name
    return Cause("move", name, user, move.name, hit=hit)


def healed_by_drain(table: Table[Any], landing: Landing[C]) -> C | None:
    """An item or a move can be used outside battle too."""
    source, is_used = landing.origin.source, landing.origin.cause.is_open
    return source if source and source.up and (is_used or table.in_battle(source)) else None


def timer_of(scene: AnyScene, step: Step, giver: Creature | None, bearer: Creature) -> Timer | None:
    """For a step that gives a status and says how long it lasts."""
    if step.until in ("", "battle"):
        return start_timer(scene.table, step.count)
    whose = (giver if step.is_users_turn else None) or bearer
    return until_turn(scene.table, whose, at_end=step.until == "end")


def harms(vocabulary: Vocabulary, steps: Steps, *how: str) -> bool:
    return any(vocabulary.verbs[step.verb].harms in how for step in steps)


def only_help(vocabulary: Vocabulary, steps: Steps) -> bool:
    """A status that comes with a healing is taken to be a good one."""
    verbs = [vocabulary.verbs[step.verb] for step in steps]
    is_care = any(verb.helps == "care" for verb in verbs)
    return all(
        is_care
        if verb.takes.names == "status"
        else verb.helps and step.count >= 0 and vocabulary.cures.get(step.name, True)
        for step, verb in zip(steps, verbs, strict=True)
        if step.verb != "remind"
    )


def is_for_allies(vocabulary: Vocabulary, move: Move) -> bool:
    if move.aim:
        return move.aim in ("self", "ally", "allies")
    does_something = any(step.verb != "remind" for step in move.does)
    return does_something and not move.is_attack and only_help(vocabulary, move.does)


def do_good(table: Table[Any], steps: Steps) -> bool:
    """To the one on whom they fall."""
    given = map(table.definition, statuses_in(steps))
    others = tuple(it for it in steps if it.verb != "status")
    vocabulary = table.vocabulary
    return all(is_good(vocabulary, it) for it in given) and only_help(vocabulary, others)


def is_good(vocabulary: Vocabulary, it: Definition) -> bool:
    if it.helps or it.bans or it.save or it.halves or it.ap < 0:
        return it.helps
    are_gains = (
        (change.times.over > change.times.under if change.times else change.how == "+")
        != vocabulary.numbers[change.number].is_cost
        for change in it.changes
    )
    own_steps = tuple(step for each in it.triggers if each.to == "self" for step in each.all_steps)
    does_anything = it.changes or it.triggers or it.ap
    return (
        bool(does_anything)
        and all(are_gains)
        and not harms(vocabulary, own_steps, "loss", "injury")
    )
