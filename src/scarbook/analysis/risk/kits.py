"""What each of a fighter's moves is good for."""

from typing import Any

from msgspec import Struct

from scarbook.analysis.fight import Fight
from scarbook.effects.offers import is_only_offered
from scarbook.effects.sifting import effects_of_move
from scarbook.effects.steps import harms, is_for_allies, is_good, only_help
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Definition, Move, Steps, any_step, statuses_in
from scarbook.engine.table import Table

_PREPARING = ("stage", "charm", "hex", "temp", "shell", "spawn")


class Kit(Struct):
    """It holds places in the creature's list of moves."""

    revivals: list[int] = []
    healings: list[int] = []
    attacks: list[int] = []
    preparations: list[tuple[int, bool]] = []
    """Those that only give a status or a bonus, each with whether it is for its own side."""
    answers: list[int] = []
    """Those that are only ever offered."""

    @property
    def played(self) -> set[int]:
        prepared = (place for place, _ in self.preparations)
        return {*self.attacks, *self.healings, *self.revivals, *self.answers, *prepared}


def kit_of(fight: Fight[Any, Any], creature: Creature) -> Kit:
    table, kit = fight.scene.table, Kit()
    for place, move in enumerate(creature.moves_to_use()):
        is_for_itself = not move.is_attack and all(step.verb == "remind" for step in move.does)
        steps = move.self_steps if is_for_itself else move.does
        if move.aim == "self":
            steps += _steps_of_a_hit(table, creature, move)
        is_harmful = fight.deals_damage(move) or harms(table.vocabulary, move.does, "loss")
        if is_only_offered(table, move):
            kit.answers.append(place)
        elif not fight.can_play(move):
            continue
        elif is_harmful and move.aim in ("", "enemy", "enemies"):
            kit.attacks.append(place)
        elif any_step(steps, "revive", "heal") and not move.is_attack:
            kit.revivals += [place] * any_step(move.does, "revive")
            kit.healings += [place] * any_step(steps, "heal")
        elif (helps := _preparation(fight, creature, move, is_for_itself)) is not None:
            kit.preparations.append((place, helps))
    return kit


def _steps_of_a_hit(table: Table[Any], user: Creature, move: Move) -> Steps:
    """Those of its own triggers, such as a healing that goes by the weather."""
    own = (
        it for held in effects_of_move(table, user, move) for it in held.effect.definition.triggers
    )
    return tuple(step for it in own if it.when == "hitting" and not it.is_offer for step in it.does)


def _preparation(
    fight: Fight[Any, Any], user: Creature, move: Any, is_for_itself: bool
) -> bool | None:
    """Whether it is for the user's own side. None if Scarbook knows of nothing that it does."""
    table, vocabulary = fight.scene.table, fight.scene.table.vocabulary
    names = fight.statuses_given(user, move)
    if is_for_itself and not names:
        names = statuses_in(move.self_steps)
    given = [it for it in map(table.definition, names) if _acts(it)]
    if not (given or move.has_step(*_PREPARING)):
        return None
    if move.aim or move.is_attack:
        return is_for_allies(vocabulary, move)
    are_good = all(is_good(vocabulary, it) for it in given)
    steps = tuple(
        it for it in (move.self_steps if is_for_itself else move.does) if it.verb != "status"
    )
    if is_for_itself:
        has_a_gain = given or any(only_help(vocabulary, (it,)) for it in steps)
        return True if are_good and has_a_gain else None
    return are_good and only_help(vocabulary, steps)


def _acts(it: Definition) -> bool:
    return bool(
        it.triggers or it.changes or it.bans or it.properties or it.save or it.halves or it.ap
    )
