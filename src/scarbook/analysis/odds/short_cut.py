"""The short cut to the odds, for a question in which dice change nothing but the target's wounds.

The rules are played once, on a scratch table where the target is never hurt. Each attack's damage
and each step is noted as a blow, and `chain` then carries the wounds through those blows. It is
taken only if every part of every effect in play is of a kind that is listed here.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Any

from msgspec import msgpack, structs

from scarbook import limits
from scarbook.analysis.chances import Draw, every_draw
from scarbook.analysis.odds.chain import Blow, Plan
from scarbook.analysis.odds.question import Threat
from scarbook.analysis.odds.rounds import Rounds
from scarbook.analysis.odds.wounds import Wounds
from scarbook.checkpoints import checkpoint
from scarbook.effects.hits import Attack, effects_in, hit_on, work_out
from scarbook.effects.occasions import TURN_MOMENTS
from scarbook.effects.steps import Landing
from scarbook.effects.triggers import effects_of
from scarbook.engine import timers
from scarbook.engine.creatures import Effect
from scarbook.engine.definitions import Change, Definition, Step, Trigger

_HARMLESS_FIELDS = (
    *("sort", "name", "about", "page", "also", "noun", "rule", "flags", "helps", "left_to_the_gm"),
    *("immune", "capture", "element", "halves", "ap", "persistent", "lasts", "replaces"),
    *("like", "role", "gives", "goes_with", "is_mark", "kinds", "aside"),
)
_CHECKED_FIELDS = ("triggers", "changes", "properties", "save")
_NEVER_IN_THE_ODDS = ("saving", "breathing")
_BARE = Definition(sort="status", name="")


class _UnfitError(Exception):
    """Something has come up that the short cut does not play."""


def plan_of(rounds: Rounds, count: int) -> Plan | None:
    """None if the question is not fit for it. The table is then no longer as it was."""
    table, target = rounds.scene.table, rounds.target
    wounds, start = rounds.wounds_type.of(table, target)
    if not (wounds.suits(table, target) and _is_plain_question(rounds, wounds)):
        return None
    try:
        return Plan(wounds, start, _Noting(rounds, wounds).play(count))
    except _UnfitError:
        return None
    finally:
        rounds.scene.instead_of_landing = None


def _is_plain_question(rounds: Rounds, wounds: Wounds) -> bool:
    scene, target = rounds.scene, rounds.target
    table = scene.table
    effects = [(each, it is target) for it in table for each in effects_of(table, it)]
    effects += [(each, True) for each in table.surroundings()]
    return all(_is_plain(effect, wounds, is_the_targets) for effect, is_the_targets in effects)


def _is_plain_attack(rounds: Rounds, wounds: Wounds, attack: Attack[Any]) -> bool:
    in_use = (it.effect for it in effects_in(rounds.scene, attack) if it.is_in_use)
    return (
        attack.user is not rounds.target
        and wounds.is_plain(attack)
        and all(_is_plain(it, wounds, is_the_targets=False) for it in in_use)
    )


def _is_plain(effect: Effect, wounds: Wounds, is_the_targets: bool) -> bool:
    """Only the target's saves are never rolled."""
    it = effect.definition
    others = (
        name for name in it.__struct_fields__ if name not in _HARMLESS_FIELDS + _CHECKED_FIELDS
    )
    allowed = {*wounds.properties, *(() if effect.status else wounds.trait_properties)}
    return (
        all(getattr(it, name) == getattr(_BARE, name) for name in others)
        and allowed.issuperset(it.properties)
        and (is_the_targets or not it.save)
        and all(_is_plain_trigger(each, wounds) for each in it.triggers)
        and all(map(_is_plain_change, it.changes))
    )


def _is_plain_trigger(it: Trigger, wounds: Wounds) -> bool:
    return it.when in _NEVER_IN_THE_ODDS or (
        it.when in TURN_MOMENTS
        and it == Trigger(when=it.when, does=it.does)
        and all(step.verb in wounds.verbs and _is_fixed(step) for step in it.does)
    )


def _is_fixed(step: Step) -> bool:
    return not (
        step.amount and (step.amount.pool or step.amount.terms or step.amount.of_current_hp)
    )


def _is_plain_change(it: Change) -> bool:
    is_steady = all(each.subject in ("move", "weather", "roll") for each in it.conditions)
    is_fixed = not (it.amount and it.amount.terms) and it.number != "attacks"
    return (
        is_steady
        and is_fixed
        and it == Change(it.number, it.how, it.amount, it.times, it.conditions)
    )


class _Noting:
    def __init__(self, rounds: Rounds, wounds: Wounds) -> None:
        self._rounds, self._wounds, self._scene = rounds, wounds, rounds.scene
        self._noted: list[Blow] = []
        self._known: dict[tuple[int, str, bytes], Blow] = {}
        self._scene.instead_of_landing = self._note_step

    def play(self, count: int) -> tuple[tuple[Blow, ...], ...]:
        played: list[tuple[Blow, ...]] = []
        before = None
        while len(played) < count:
            checkpoint()
            self._noted = []
            for place, threat in enumerate(self._rounds.threats):
                self._note_attack(place, threat)
            if not self._scene.bearers and not any(it.is_learnt for it in self._rounds.threats):
                return (tuple(self._noted),) * count
            self._scene.draw = _no_dice
            self._rounds.rest_of_round(len(played) + 1).play()
            played.append(tuple(self._noted))
            before, was = self._standing(), before
            if before and before == was:
                break
        return (*played, *played[-1:] * (count - len(played)))

    def _standing(self) -> bytes | None:
        """All that decides what the next round brings. None while anything counts the rounds."""
        table, battle = self._scene.table, self._scene.table.battle
        is_free = (
            not it.is_learnt or self._rounds.fight.is_free(it.move) for it in self._rounds.threats
        )
        if timers.timed(self._scene) or battle.timers() or not all(is_free):
            return None
        places = [(it.creature, it.rank, it.earned) for it in battle.places if it.creature]
        return msgpack.encode([table.creatures, places, battle.had_turn])

    def _note_step(self, run: Callable[..., object], landing: Landing[Any]) -> None:
        if landing.target is not self._rounds.target or landing.origin.source is landing.target:
            raise _UnfitError
        self._noted.append(Blow(landing.step.verb, (1.0,), ((landing.number,),)))

    def _note_attack(self, place: int, threat: Threat) -> None:
        rounds, table = self._rounds, self._scene.table
        self._scene.draw = _no_dice
        if (attack := rounds.declare(threat)) is None:
            return
        if not _is_plain_attack(rounds, self._wounds, attack):
            raise _UnfitError
        if threat.is_learnt and attack.user:
            if threat.chance < 1 and not rounds.fight.is_free(attack.move):
                raise _UnfitError
            rounds.fight.pay(attack.user, attack.move, attack.targets)
        around = [it.name for it in table.surroundings()]
        key = place, attack.move.name, msgpack.encode([table.creatures, around])
        if key not in self._known:
            stances = self._wounds.stances(table, rounds.target)
            if not (self._scene.bearers or self._wounds.goes_by_stance(attack)):
                stances = stances[:1]
            damages = [self._damages(attack, each) for each in stances]
            self._known[key] = _coupled(self._wounds.sort_of(attack), damages, threat.chance)
        self._noted.append(self._known[key])

    def _damages(self, attack: Attack[Any], stance: Any) -> dict[int, float]:
        """The chance of each amount, a miss being 0."""
        scene, rules = self._scene, attack.rules
        attack, damages = structs.replace(attack, targets=[stance]), defaultdict[int, float](float)
        effects = effects_in(scene, attack)

        def play(draw: Draw) -> int:
            scene.draw = draw
            declared = hit_on(attack, stance, effects, {}) if effects else None
            (hit,) = work_out(scene, attack, effects, declared)
            return rules.damage(scene, hit) if rules.lands(hit) else 0

        for chance, damage in every_draw(play, limits.ODDS_PLAYS):
            damages[damage] += chance
        return damages


def _no_dice(*_: object) -> int:
    raise _UnfitError


def _coupled(what: str, damages: Sequence[dict[int, float]], chance: float) -> Blow:
    """One list of outcomes that gives each stance its own chances: lay them side by side."""
    if all(each == damages[0] for each in damages):
        return Blow(what, tuple(chance * it for it in damages[0].values()), (tuple(damages[0]),))
    amounts, ends = [list(it) for it in damages], [list(accumulate(it.values())) for it in damages]
    cuts = sorted({0.0, 1.0, *(round(end, 15) for each in ends for end in each[:-1])})
    middles = [(low + high) / 2 for low, high in pairwise(cuts)]
    rows = tuple(
        tuple(own[min(bisect(own_ends, it), len(own) - 1)] for it in middles)
        for own, own_ends in zip(amounts, ends, strict=True)
    )
    return Blow(what, tuple(chance * (high - low) for low, high in pairwise(cuts)), rows)
