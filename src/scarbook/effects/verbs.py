"""The verbs that mean the same in every game, and the forms of those that each game fills in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from msgspec import structs

from scarbook.effects import arguments
from scarbook.effects.bans import what_forbids
from scarbook.effects.events import Altered, NoSuchMove, Redirected, Stopped
from scarbook.effects.hits import Attack, Hit, effects_in, strike
from scarbook.effects.sides import all_targets_of
from scarbook.effects.steps import Landing
from scarbook.effects.triggers import in_play
from scarbook.effects.vocabulary import Verb
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.events import Reminded
from scarbook.engine.scene import AnyScene
from scarbook.wording import as_name, title

Run = Callable[[Any, Landing[Any]], object]


def if_alive(table: Any, target: Creature) -> bool:
    return not target.dead


def _always(table: Any, target: Creature) -> bool:
    return True


def _remind(scene: AnyScene, it: Landing[Any]) -> None:
    scene.emit(Reminded(it.target, it.step.name, it.origin.cause))


def block(scene: AnyScene, it: Landing[Any]) -> None:
    occasion, held = it.origin.occasion, it.origin.held
    assert held
    if not occasion.is_blocked:
        occasion.is_blocked = True
        what = title(occasion.status) or (occasion.stat and f"a change to {title(occasion.stat)}")
        what = what or ("damage" if occasion.damage or not occasion.move else occasion.move.name)
        if what == "damage" and occasion.cause:
            what = as_name(occasion.cause)
        target = None if occasion.all_targets else occasion.target
        scene.emit(
            Stopped(held.bearer, held.effect.name, target, what or "the hit", occasion.attacker)
        )


def _redirect(scene: AnyScene, it: Landing[Any]) -> None:
    hit, held = it.origin.occasion, it.origin.held
    assert held
    assert hit.target
    is_there = scene.table.are_together(it.target, hit.target)
    aimed_at = hit.attack.targets if isinstance(hit, Hit) and hit.aim is not None else ()
    in_it = [hit.target, hit.attacker, *aimed_at]
    if is_there and not hit.redirected_to and it.target.id not in map(_id, in_it):
        hit.redirected_to = it.target
        scene.emit(Redirected(held.bearer, held.effect.name, hit.target, it.target))


def _id(creature: Creature | None) -> int:
    return creature.id if creature else 0


def _endure(scene: AnyScene, it: Landing[Any]) -> None:
    harm, held = it.origin.occasion, it.origin.held
    assert held
    assert harm.target
    harm.is_endured = True
    scene.emit(Altered(held.bearer, held.effect.name, harm.target, "endure"))


def _land_anyway(how: Literal["hit", "graze"], scene: AnyScene, it: Landing[Any]) -> None:
    hit, held = it.origin.occasion, it.origin.held
    assert held
    assert hit.target
    if hit.though_missed not in (how, "hit"):
        hit.though_missed = how
        scene.emit(Altered(held.bearer, held.effect.name, hit.target, how))


def _reverse(scene: AnyScene, it: Landing[Any]) -> None:
    it.origin.occasion.stages *= -1


def _reflect(scene: AnyScene, it: Landing[Any]) -> None:
    if isinstance(hit := it.origin.occasion, Hit):
        effects = in_play(scene, [hit.attacker, it.target])
        own = [held for held in hit.effects if held.is_in_use]
        turned = structs.replace(hit, target=it.target, effects=own + effects, is_blocked=False)
        turned.reflected_by = it.origin.held
        hit.attack.rules.reflect(scene, turned)


def _use(scene: AnyScene, it: Landing[Any]) -> None:
    assert it.origin.held
    scene.waiting.append(partial(_answer, scene, it.origin.held.bearer, it.step.name, it.target))


def _answer(scene: AnyScene, user: Creature, name: str, target: Creature) -> None:
    if (move := scene.table.vocabulary.hits["move"].move_of(scene.table, user, name)) is None:
        scene.emit(NoSuchMove(user, name))
    elif move.takes_all:
        make_free(scene, user, move, all_targets_of(scene.table, user, move))
    elif target.up:
        make_free(scene, user, move, [target])


def make_free(
    scene: AnyScene,
    user: Creature,
    move: Move,
    targets: Sequence[Creature],
    *,
    is_an_action: bool = True,
) -> None:
    """An attack that an effect makes, if its user is able to. Only an action can be forbidden."""
    rules = scene.table.vocabulary.hits["move"]
    attack = Attack(
        rules, user, rules.as_made(scene.table, user, move), targets, rules.terms_type(), True
    )
    binding = [it for it in effects_in(scene, attack) if is_an_action or it.bearer is not user]
    is_forbidden = what_forbids(scene.table, attack, binding)
    is_too_far = any(rules.out_of_reach(scene.table, user, move, it) for it in targets)
    if targets and rules.can_be_made(scene, attack) and not (is_forbidden or is_too_far):
        strike(scene, attack)


def _ignore(scene: AnyScene, it: Landing[Any]) -> None:
    it.origin.occasion.ignored += (it.step.name,)


_BLOCKABLE = ("using", "targeted", "hitting", "hit", "damaged", "gaining-status", "stage-moving")

SHARED_VERBS = {
    "remind": Verb(
        arguments.TEXT,
        "brings a reminder: “{}”",
        "A reminder for you",
        _remind,
        "It shows you a line, for what Scarbook cannot judge.",
        if_alive,
        always_tells=True,
    ),
    "block": Verb(
        arguments.NOTHING,
        "that comes to nothing",
        "Blocks it",
        block,
        "The move, the hit, the damage, the status or the move in stages comes to nothing.",
        _always,
        moments=(*_BLOCKABLE, "saving", "shielded"),
        interrupts=True,
        has_subject=False,
    ),
    "endure": Verb(
        arguments.NOTHING,
        "the damage stops just short of that",
        "Holds on",
        _endure,
        "The damage is cut to the most that leaves the creature up.",
        _always,
        moments=("downed", "downing"),
        interrupts=True,
        has_subject=False,
    ),
}

ATTACK_VERBS = {
    "redirect": Verb(
        arguments.NOTHING,
        "becomes the target instead",
        "Becomes the target",
        _redirect,
        "The attack goes to whomever the trigger falls on. One that has hit stays a hit.",
        moments=("targeted", "hit"),
        interrupts=True,
    ),
    "hit": Verb(
        arguments.NOTHING,
        "the move hits all the same",
        "Hits anyway",
        partial(_land_anyway, "hit"),
        "The miss becomes a hit.",
        _always,
        moments=("missing", "missed"),
        interrupts=True,
        has_subject=False,
    ),
    "graze": Verb(
        arguments.NOTHING,
        "the move deals its damage all the same",
        "Grazes",
        partial(_land_anyway, "graze"),
        "The miss deals the move's damage, but stays a miss for all else.",
        _always,
        moments=("missing", "missed"),
        interrupts=True,
        has_subject=False,
    ),
    "reverse": Verb(
        arguments.NOTHING,
        "it moves the other way",
        "Turns it round",
        _reverse,
        "A rise becomes a fall, and a fall a rise.",
        _always,
        moments=("stage-moving",),
        interrupts=True,
        has_subject=False,
    ),
    "reflect": Verb(
        arguments.NOTHING,
        "takes damage as if it were a target too",
        "Takes the attack too",
        _reflect,
        "It takes the attack's damage, from the same dice and against its own defence.",
        harms="loss",
        moments=("hit",),
    ),
    "ignore": Verb(
        arguments.STATUS_NAME,
        "{} has no say in it",
        "Ignores a status",
        _ignore,
        "That status, trait or kind of them does nothing in this attack.",
        _always,
        moments=("using", "hitting", "missing"),
        interrupts=True,
        has_subject=False,
    ),
    "use": Verb(
        arguments.MOVE,
        "is attacked with a free {}",
        "Is attacked with",
        _use,
        "Whoever has the trigger uses this move of theirs on it, at no cost.",
        harms="loss",
        moments=(),
    ),
}


def lose(run: Run, **more: Any) -> Verb:
    about = "It deals damage that nothing reduces. `lose 1/16 at least 1` sets a floor."
    return Verb(arguments.AMOUNT, "loses {}", "Loses HP", run, about, harms="loss", **more)


def drain(run: Run, **more: Any) -> Verb:
    phrase, about = "loses {}, which heals the source", "As `lose`, and the source heals as much."
    return Verb(arguments.AMOUNT, phrase, "Is drained of HP", run, about, harms="loss", **more)


def heal(run: Run, **more: Any) -> Verb:
    about = "It works as the command does."
    return Verb(arguments.AMOUNT, "heals {}", "Heals HP", run, about, helps="care", **more)


def revive(run: Run) -> Verb:
    def if_down(table: Any, target: Creature) -> bool:
        return target.condition == "down"

    phrase, about = "is revived with {}", "It works as the command does."
    return Verb(arguments.AMOUNT, phrase, "Is revived", run, about, if_down, helps="care")


def status(run: Run) -> Verb:
    about = (
        "It gives a status. Add `for 2 rounds`, `until its next turn ends` or "
        "`until the user's next turn starts` to say how long."
    )
    return Verb(arguments.STATUS, "gains the status {}", "Gains a status", run, about)


def cure(run: Run, **more: Any) -> Verb:
    about = "It ends a status, or `all`, or those that are `persistent` or `volatile`."
    return Verb(arguments.CURE, "is cured of {}", "Is cured of", run, about, helps="boost", **more)


def injure(run: Run, **more: Any) -> Verb:
    about = "It gives so many injuries."
    return Verb(
        arguments.INJURIES, "gains {}", "Gains injuries", run, about, harms="injury", **more
    )


def mend(run: Run, **more: Any) -> Verb:
    about = "It heals so many injuries, as far as the day allows."
    return Verb(arguments.INJURIES, "heals {}", "Heals injuries", run, about, helps="care", **more)
