"""The one way through a hit. Every attack goes down it: at the table, in the odds and in `risk`.

    who is hit? → does it hit? → how much? → apply → what follows → offers

A game fills in its own sums as `HitRules`. Its commands only declare an `Attack`, and pay for it.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from msgspec import Struct, structs

from scarbook import limits
from scarbook.effects import triggers
from scarbook.effects.changes import Changes, changed
from scarbook.effects.events import Landed
from scarbook.effects.occasions import MOMENTS, Occasion
from scarbook.effects.sifting import effects_of_move, sieve_for
from scarbook.effects.steps import Origin, cause_of_move, is_for_allies, take_step
from scarbook.engine.amounts import Amount
from scarbook.engine.creatures import C, Creature, Held
from scarbook.engine.definitions import Change, Definition, Move, Steps, any_step
from scarbook.engine.dice import Pool
from scarbook.engine.events import AmountRolled, Cause, Reminded
from scarbook.engine.scene import AnyScene, Scene


class Attack(Struct, Generic[C], gc=False):
    """A move, or damage that the GM has typed, with whom it is aimed at."""

    rules: "HitRules[C]"
    user: C | None
    move: Any
    targets: Sequence[C]
    terms: Any = None
    """What the GM has said of this one use, in the game's own record."""
    is_answer: bool = False
    """Whether an effect makes it, and not its user's own choice of action."""


class Hit(Occasion[C], kw_only=True, gc=False):
    """An attack on one of its targets."""

    attack: Attack[C]
    target: C
    rolled: dict[Any, int]
    """The dice that all its targets share."""
    aim: Any = None
    """The game's record of the numbers that decide it."""
    reflected_by: Held[C] | None = None

    @property
    def could_go_by_the_roll(self) -> bool:
        """Whether an effect could tell two faces of the die apart that the game's rules do not."""
        return (
            (self.is_multi and self.could_be_answered)
            or any(_goes_by_the_roll(held.effect.definition) for held in self.effects)
            or any(step.amount and step.amount.terms for step in self.move.does)
        )

    @property
    def could_be_answered(self) -> bool:
        """Whether any trigger in play is for more than the passing of turns."""
        in_play = (it for held in self.effects for it in held.effect.definition.triggers)
        return any(not MOMENTS[trigger.when].is_timed for trigger in in_play)

    def as_cause(self, rule: str, move: str = "") -> Cause:
        """One that has been turned on another is the doing of whoever turned it."""
        if held := self.reflected_by:
            effect = "" if held.bearer.unseen else held.effect.name
            return Cause("triggers", effect, held.bearer, is_open=False)
        return Cause(rule, "", self.attacker, move, hit=self)

    def changes_in(self, scene: AnyScene) -> Changes:
        return Changes(scene.table, self, partial(self.roll_once, scene))

    def may_change(self, *numbers: str) -> bool:
        """Few are changed, and this is much quicker than finding that out by `changes_in`."""
        for held in self.effects:
            if not held.effect.definition.numbers_changed.isdisjoint(numbers):
                return True
        return bool(self.changes)

    def attacks_in(self, scene: AnyScene) -> int:
        """How often the whole attack is made."""
        return changed(1, self.changes_in(scene).to("attacks")) if self.may_change("attacks") else 1

    def roll_once(self, scene: AnyScene, kind: str, pool: Pool, whose: Creature | None) -> int:
        """Targets whose dice are the same share one throw of them."""
        if (faces := self.rolled.get((kind, pool))) is None:
            faces = self.rolled[kind, pool] = scene.roll(kind, pool, whose)
        return faces

    def size_of(self, scene: AnyScene, amount: Amount) -> int:
        """Of an amount that the GM has typed."""
        is_new = ("damage", amount.pool) not in self.rolled
        faces = self.roll_once(scene, "damage", amount.pool, None) if amount.pool else 0
        if amount.pool and is_new:
            scene.emit(AmountRolled(amount, faces, amount.total(faces, 0, 0)))
        return scene.size_of(amount, faces, self.target)


def _goes_by_the_roll(definition: Definition) -> bool:
    """By reading it, or by having the hit aimed anew once it is known."""
    return (
        any(term.figure == "roll" for it in definition.all_amounts for term in it.terms)
        or any(it.subject == "roll" for it in definition.all_conditions)
        or any(it.changes or it.cost for it in definition.triggers)
        or definition.has_step("reflect")
    )


class HitRules(Generic[C]):
    """What a game adds at each point of the way."""

    name: ClassVar[str] = "move"
    sifts_effects: ClassVar[bool] = False
    """Whether its sums read nothing of a hit's effects but their changes and triggers."""
    move_type: ClassVar[type] = Move
    terms_type: ClassVar[Any] = None

    def as_made(self, table: Any, user: C, move: Any) -> Any:
        """The move with all that goes by its user filled in."""
        return move

    def move_of(self, table: Any, user: C, name: str) -> Any:
        """The one that a trigger of its own has it use, if there is one."""
        return user.move_to_use(name)

    def out_of_reach(self, table: Any, user: C, move: Any, target: C) -> str | None:
        """Why the two do not stand so that it can be used."""
        return None

    def play(self, scene: Any, attack: Attack[C]) -> None:
        """The whole attack, with what comes before and after it."""
        strike(scene, attack)

    def can_be_made(self, scene: Any, attack: Attack[C]) -> bool:
        """Whether its user is able to make it, costs apart."""
        return True

    def sets_off_triggers(self, attack: Attack[C]) -> bool:
        return True

    def aim(self, scene: Any, hit: Hit[C]) -> Any:
        """The numbers that decide it, before any die is rolled."""

    def aim_again(self, scene: Any, hit: Hit[C]) -> Any:
        """Once the roll is known, if any effect has a say."""
        return self.aim(scene, hit)

    def roll(self, scene: Any, hits: Sequence[Hit[C]]) -> int | None:
        """The one die that decides for all of the targets."""
        return None

    def lands(self, hit: Hit[C]) -> bool:
        return True

    def missed(self, scene: Any, hit: Hit[C]) -> None:
        """Report it."""

    def damage(self, scene: Any, hit: Hit[C]) -> int:
        """Roll it, and report the hit with its sums. This changes nothing at the table."""
        return 0

    def deal(self, scene: Any, hit: Hit[C]) -> int:
        """Gives the damage that was dealt after all."""
        return 0

    def touches(self, scene: Any, hit: Hit[C]) -> bool:
        """Whether a hit that has landed counts for steps and triggers."""
        return True

    def takes_steps(self, scene: Any, hit: Hit[C]) -> bool:
        return True

    def give_back(self, scene: Any, attack: Attack[C], dealt: int) -> None:
        """What the user gains or loses by the damage."""

    def reflect(self, scene: Any, hit: Hit[C]) -> None:
        """Deal a hit that has been turned on another, and needs no roll."""
        hit.aim = self.aim(scene, hit)
        hit.damage = self.damage(scene, hit)
        self.deal(scene, hit)


def effects_in(
    scene: Scene[Any, C], attack: Attack[C], in_play: Sequence[Held[C]] | None = None
) -> Sequence[Held[C]]:
    """The move's come first, then the attacker's, the targets', the onlookers' and the weather.

    One who weighs several moves can hand in all but the move's, which are the same for each.
    """
    user, move = attack.user, attack.move
    if in_play is None:
        in_play = triggers.in_play(scene, [user, *attack.targets]) if scene.bearers else ()
    if not (user and (in_play or move.entry or move.keywords)):
        return in_play
    if attack.rules.sifts_effects:
        return sieve_for(scene, user, move).sift(user, attack.targets, in_play)
    return [*effects_of_move(scene.table, user, move), *in_play]


def hit_on(attack: Attack[C], target: C, effects: Sequence[Held[C]], rolled: Any) -> Hit[C]:
    return Hit(
        attack=attack,
        attacker=attack.user,
        target=target,
        move=attack.move,
        effects=effects,
        is_multi=attack.move.takes_all or len(attack.targets) > 1,
        rolled=rolled,
    )


def strike(scene: Scene[Any, C], attack: Attack[C]) -> None:
    """From the targets to all that follows."""
    user, move, rules = attack.user, attack.move, attack.rules
    effects, dealt = effects_in(scene, attack), 0
    if move.left_to_the_gm and user:
        scene.emit(Reminded(user, move.left_to_the_gm, Cause("triggers", move.name)))
    if not effects:
        dealt = _strike_once(scene, attack, work_out(scene, attack, effects))
    elif declared := _declare(scene, attack, effects):
        if declared.move is not move or declared.all_targets is not attack.targets:
            attack = structs.replace(attack, move=declared.move, targets=declared.all_targets)
            if declared.move.name != move.name and attack.targets:  # It stands for another move.
                strike(scene, attack)
                return
            declared.effects = effects = effects_in(scene, attack)
        dealt = _strike_as_declared(scene, attack, effects, declared)
        if user and rules.sets_off_triggers(attack):
            triggers.follow(scene, "using", user, declared)
    else:
        return
    rules.give_back(scene, attack, dealt)
    if move.self_steps and user:
        _run_steps(scene, user, move, move.self_steps, [user], {})
    if scene.waiting:
        scene.settle()


def _strike_as_declared(
    scene: Scene[Any, C], attack: Attack[C], effects: Sequence[Held[C]], declared: Hit[C]
) -> int:
    """As often as its effects say. `declared` then tells how the whole use went."""
    user, count = attack.user, declared.attacks_in(scene)
    for number in range(min(count, limits.STRIKES)):
        if number:
            scene.settle()
            standing = [each for each in attack.targets if each.up]
            attack = structs.replace(attack, targets=standing if user and user.up else [])
            effects = effects_in(scene, attack)
        if attack.targets:
            hits = work_out(scene, attack, effects, declared)
            declared.damage += _strike_once(scene, attack, hits)
            for hit in hits:
                declared.roll, declared.aim = hit.roll, hit.aim
                is_felt = hit.decoy or attack.rules.touches(scene, hit)
                if is_felt and not hit.is_blocked and _lands(hit):
                    declared.hits += 1
    return declared.damage


def _declare(scene: Scene[Any, C], attack: Attack[C], effects: Sequence[Held[C]]) -> Hit[C] | None:
    """None if the whole use of the move is blocked."""
    declared = hit_on(attack, attack.targets[0], effects, {})
    declared.all_targets = attack.targets
    for held in effects:
        if held.is_in_use:
            triggers.tell_what_is_left(scene, held)
    if attack.user and attack.rules.sets_off_triggers(attack):
        triggers.interrupt(scene, "using", attack.user, declared)
    if declared.is_blocked:
        scene.settle()
    return None if declared.is_blocked else declared


def work_out(
    scene: Scene[Any, C],
    attack: Attack[C],
    effects: Sequence[Held[C]],
    declared: Hit[C] | None = None,
) -> list[Hit[C]]:
    """Who is hit, and whether. All are aimed at before any is hurt, the attacker included."""
    rules, rolled = attack.rules, {} if declared is None else dict(declared.rolled)
    hits = []
    for target in attack.targets:
        hits.append(hit_on(attack, target, effects, rolled))
    if declared:
        hits = _who_is_hit(scene, hits, declared)
    for hit in hits:
        hit.aim = rules.aim(scene, hit)
    roll = rules.roll(scene, hits) if hits else None
    for hit in hits:
        hit.roll = roll
        if declared:
            _interrupt(scene, hit)
    return hits


def _is_hostile(scene: AnyScene, hit: Hit[Any]) -> bool:
    """Only then do effects answer it, apart from the move's own."""
    return (
        hit.target is not hit.attacker
        and hit.attack.rules.sets_off_triggers(hit.attack)
        and not is_for_allies(scene.table.vocabulary, hit.move)
    )


def _who_is_hit(scene: Scene[Any, C], hits: list[Hit[C]], declared: Hit[C]) -> list[Hit[C]]:
    """A hit is redirected only once, and nobody is hit twice by it."""
    left: dict[int, Hit[C]] = {}
    for hit in hits:
        hit.changes, hit.ignored = declared.changes, declared.ignored
        if triggers.is_awaited("targeted", hit) and _is_hostile(scene, hit):
            triggers.interrupt(scene, "targeted", hit.target, hit)
            if not hit.is_blocked:
                triggers.follow(scene, "targeted", hit.target, structs.replace(hit))
            _follow_redirection(scene, hit)
        if not hit.is_blocked:
            left.setdefault(hit.target.id, hit)
    return list(left.values())


def _follow_redirection(scene: Scene[Any, C], hit: Hit[C]) -> bool:
    if (instead := hit.redirected_to) is None or instead is hit.target:
        return False
    hit.target, hit.decoy = instead, None
    hit.effects = effects_in(scene, structs.replace(hit.attack, targets=[instead]))
    return True


def _interrupt(scene: Scene[Any, C], hit: Hit[C]) -> None:
    rules = hit.attack.rules
    hit.aim = rules.aim_again(scene, hit)
    if not rules.lands(hit) and hit.roll is not None:
        _both_interrupt(scene, hit, "missing", "missed")
    if _lands(hit) or hit.though_missed:
        had_landed = _lands(hit)
        _both_interrupt(scene, hit, "hitting", "hit")
        if hit.redirected_to and not hit.is_blocked and _follow_redirection(scene, hit):
            hit.aim = rules.aim(scene, hit)
            if had_landed and not rules.lands(hit):
                hit.though_missed = "hit"
            _both_interrupt(scene, hit, "", "hit")
    if hit.is_dodged:
        _both_interrupt(scene, hit, "missing", "missed")


def _is_for_a_graze(held: Held[Any], change: Change) -> bool:
    with_it = (it for it in held.effect.definition.triggers if change in it.changes)
    return any(any_step(trigger.does, "graze") for trigger in with_it)


def _both_interrupt(scene: Scene[Any, C], hit: Hit[C], of_attacker: str, of_target: str) -> None:
    if not (triggers.is_awaited(of_attacker, hit) or triggers.is_awaited(of_target, hit)):
        return
    answering, changes = _answering(scene, hit), hit.changes
    if hit.attacker:
        triggers.interrupt(scene, of_attacker, hit.attacker, answering)
    triggers.interrupt(scene, of_target, hit.target, answering)
    hit.is_blocked, hit.though_missed = answering.is_blocked, answering.though_missed
    hit.move, hit.ignored, hit.is_dodged = answering.move, answering.ignored, answering.is_dodged
    if answering.changes != changes:
        hit.changes = answering.changes
        hit.aim = hit.attack.rules.aim(scene, hit)
        if _lands(hit) and hit.though_missed:
            hit.changes = tuple(it for it in hit.changes if not _is_for_a_graze(*it))
            hit.aim, hit.though_missed = hit.attack.rules.aim(scene, hit), "hit"


def _lands(hit: Hit[Any]) -> bool:
    return not hit.is_dodged and (hit.though_missed == "hit" or hit.attack.rules.lands(hit))


def _answering(scene: AnyScene, hit: Hit[C]) -> Hit[C]:
    if _is_hostile(scene, hit):
        return hit
    return structs.replace(hit, effects=[held for held in hit.effects if held.is_in_use])


def _strike_once(scene: Scene[Any, C], attack: Attack[C], hits: list[Hit[C]]) -> int:
    """Gives all the damage that it dealt."""
    rules, dealt, outcomes = attack.rules, 0, []
    for hit in hits:
        if hit.is_blocked:
            continue
        lands = _lands(hit)
        if lands or hit.though_missed == "graze":
            hit.damage = rules.damage(scene, hit)
            hit.damage = rules.deal(scene, hit)
            dealt += hit.damage
            scene.emit(Landed(hit.target, hit.damage, is_a_graze=not lands))
        else:
            rules.missed(scene, hit)
        if hit.damage:
            _note_hurt(scene, hit.target)
        if (hit.effects or hit.move.does) and (not lands or rules.touches(scene, hit)):
            outcomes.append((hit, lands))
    if outcomes:
        _what_follows(scene, attack, outcomes)
    return dealt


def _note_hurt(scene: AnyScene, target: Creature) -> None:
    if (battle := scene.table.battle) and target.id not in battle.hurt:
        battle.hurt.append(target.id)


def _what_follows(
    scene: Scene[Any, C], attack: Attack[C], outcomes: list[tuple[Hit[C], bool]]
) -> None:
    """The move's steps, and then the triggers. Each hit comes with whether it landed."""
    rules, user, move = attack.rules, attack.user, attack.move
    if user and move.does:
        taking = {
            it.target.id: it for it, lands in outcomes if lands and rules.takes_steps(scene, it)
        }
        before = [(it.target, it.target.hp) for it in taking.values()]
        _run_steps(scene, user, move, move.does, [target for target, _ in before], taking)
        for target, hp in before:
            if target.hp < hp:
                _note_hurt(scene, target)
    for hit, lands in outcomes:
        of_user, of_target = ("hitting", "hit") if lands else ("missing", "missed")
        if triggers.is_awaited(of_user, hit) or triggers.is_awaited(of_target, hit):
            answering = _answering(scene, hit)
            if user:
                triggers.follow(scene, of_user, user, answering)
            triggers.follow(scene, of_target, hit.target, answering)


def _run_steps(
    scene: Scene[Any, C],
    user: C,
    move: Move,
    steps: Steps,
    targets: Sequence[C],
    hits: dict[int, Hit[C]],
) -> None:
    for step in steps:
        take_step(scene, step, targets, Origin(cause_of_move(user, move, step)), hits)
