"""What a fighter chooses to do. Nothing here is a rule of any game."""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct

from scarbook.analysis.fight import Fight
from scarbook.analysis.risk.kits import Kit, kit_of
from scarbook.analysis.risk.question import Aiming, Risk
from scarbook.effects import offers, triggers
from scarbook.effects.bans import spares
from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import Occasion
from scarbook.effects.sides import all_targets_of
from scarbook.effects.steps import do_good, is_for_allies
from scarbook.engine.creatures import Creature, Held
from scarbook.engine.definitions import Move, any_step
from scarbook.language.command import Action

MOST_ROUNDS = 30
_HITS_TO_LAST = 2
"""An enemy that falls to so many attacks is not worth preparing for."""
_MOST_STANCES = 30_000
_HP = attrgetter("hp")


class Choice(Struct, gc=False):
    move: Move
    targets: Sequence[Creature]
    is_attack: bool


class _Weighed(Struct, gc=False):
    worths: dict[int, float]
    unsteady: list[int]
    """The places of those that must be weighed each time."""


def _best_first(worths: dict[int, float]) -> dict[int, float]:
    return dict(sorted(worths.items(), key=lambda it: (-it[1], it[0])))


def tactics_in_words(fight: Fight[Any, Any], risk: Risk) -> str:
    ways = {"random": "an enemy at random", "weakest": "the enemy with the least HP"}
    whom = ways[risk.aim]
    if risk.aim != risk.party_aim:
        whom = f"an enemy (the party picks {ways[risk.party_aim]}, and the foes {whom})"
    return " ".join(
        [
            "Tactics: a fighter revives an ally if it can, or else heals one at half HP or less.",
            f"Otherwise it picks {whom}, and uses the move with the most expected damage.",
            "If that enemy would outlast two such attacks, it first uses a move that only gives a "
            "status or a bonus, each once in a fight, where that status is not there yet.",
            "An offer is taken unless it needs the map or a choice, and an ability that takes no "
            "action is used at once.",
            *fight.own_tactics(),
            "Nobody uses items, flees or attacks the fallen.",
            f"It is a draw if both sides fall, or after {MOST_ROUNDS} rounds.",
        ]
    )


class Tactics:
    def __init__(self, fight: Fight[Any, Any], risk: Risk, random: Callable[[], float]) -> None:
        self.fight, self._random = fight, random
        aims: dict[bool, Aiming] = {False: risk.aim, True: risk.party_aim}
        self._picks_weakest = {side: aim == "weakest" for side, aim in aims.items()}
        self._kits: dict[Hashable, Kit] = {}
        self._known: dict[Hashable, _Weighed] = {}
        """What attacks are worth in every fight, by how the two stand."""
        self.prepared: set[tuple[int, str]] = set()
        """Who has used which of its other moves in this fight."""

    def choose(
        self, user: Creature, allies: Sequence[Creature], enemies: Sequence[Creature]
    ) -> Choice | None:
        """`enemies` are those that are up."""
        shape = self.fight.shape_of(user)
        kit = self._kits.get(shape) or self._kits.setdefault(shape, kit_of(self.fight, user))
        if (kit.revivals or kit.healings) and (choice := self._help(user, kit, allies)):
            return choice
        if not enemies:
            return None
        if self._picks_weakest[user.in_party]:
            target = min(enemies, key=_HP)
        else:
            target = enemies[int(self._random() * len(enemies))]
        choice, worth = self._best_attack(user, kit, target, enemies)
        if choice is None:  # An effect or its place may allow another target.
            choice = self._any_attack(user, kit, enemies)
        if kit.preparations and (choice is None or target.hp > _HITS_TO_LAST * worth):
            return self._prepare(user, kit, allies, target, enemies) or choice
        return choice

    def free_choice(self, user: Creature, enemies: Sequence[Creature]) -> Action | None:
        """An ability that it can choose without an action, and has not used in this fight."""
        table, moments = self.fight.scene.table, self.fight.scene.bearers.moments_of(user)
        for effect in table.effects_on(user) if "chosen" in moments else ():
            for it in effect.definition.triggers:
                if it.when == "chosen" and (user.id, effect.name) not in self.prepared:
                    if not self.fight.would_choose(effect.definition, it):
                        continue
                    whom = user if do_good(table, it.all_steps) else enemies[0]
                    held, targets = Held(user, effect), [whom] * it.is_aimed
                    occasion = Occasion(attacker=user, target=whom)
                    if not offers.why_not_chosen(Viewpoint(table, held, occasion), it):
                        self.prepared.add((user.id, effect.name))
                        return self.fight.as_command(user, effect.name, targets)
        return None

    def _any_attack(self, user: Creature, kit: Kit, enemies: Sequence[Creature]) -> Choice | None:
        choices = (self._best_attack(user, kit, each, enemies)[0] for each in enemies)
        return next(filter(None, choices), None)

    def _best_attack(
        self, user: Creature, kit: Kit, target: Creature, enemies: Sequence[Creature]
    ) -> tuple[Choice | None, float]:
        fight, best, most = self.fight, None, -1.0
        moves = fight.moves_of(user)
        for place, worth in self._worths(user, kit, target).items():
            move, targets = moves[place], [target]
            if move.takes_all:
                targets = self._reached(user, move, enemies)
                worth = self._worth_on_all(user, kit, place, targets)
            is_better = worth > most and targets and fight.can_aim(move, target)
            if is_better and fight.may(user, move, targets):
                best, most = Choice(move, targets, True), worth
        return best, most

    def _worth_on_all(
        self, user: Creature, kit: Kit, place: int, targets: Sequence[Creature]
    ) -> float:
        return sum(self._worths(user, kit, each).get(place, 0) for each in targets)

    def _worths(self, user: Creature, kit: Kit, target: Creature) -> dict[int, float]:
        """Of its attacks, by their places and the best first, so that few need be looked into."""
        fight = self.fight
        if (stance := fight.stance_of(user, target, kit.attacks)) is None:
            return _best_first(self._weigh(user, self._usable(user, kit.attacks), target))
        if (known := self._known.get(stance)) is None:
            if len(self._known) > _MOST_STANCES:
                self._known.clear()
            moves = fight.moves_of(user)
            unsteady = [it for it in kit.attacks if not fight.is_steady(user, moves[it], target)]
            steady = self._weigh(user, [it for it in kit.attacks if it not in unsteady], target)
            known = self._known[stance] = _Weighed(_best_first(steady), unsteady)
        if known.unsteady and (usable := self._usable(user, known.unsteady)):
            return _best_first(known.worths | self._weigh(user, usable, target))
        return known.worths

    def _usable(self, user: Creature, places: list[int]) -> list[int]:
        moves = self.fight.moves_of(user)
        return [place for place in places if self.fight.can_use(user, moves[place])]

    def _weigh(self, user: Creature, places: list[int], target: Creature) -> dict[int, float]:
        scene, moves = self.fight.scene, self.fight.moves_of(user)
        in_play = triggers.in_play(scene, [user, target]) if scene.bearers else ()
        return {place: self.fight.worth(user, moves[place], target, in_play) for place in places}

    def _prepare(
        self,
        user: Creature,
        kit: Kit,
        allies: Sequence[Creature],
        enemy: Creature,
        enemies: Sequence[Creature],
    ) -> Choice | None:
        """A good status for another goes to the ally with the least HP."""
        fight, moves = self.fight, self.fight.moves_of(user)
        for place, helps in kit.preparations:
            move = moves[place]
            if (user.id, move.name) in self.prepared:
                continue
            targets = self._reached(user, move, enemies if move.takes_all else [enemy])
            if helps:
                others = [it for it in allies if it.up and it is not user and move.aim == "ally"]
                targets = self._helped(user, move, min(others, key=_HP, default=user))
            given = fight.statuses_given(user, move)
            is_news = any(not (given and all(map(it.has, given))) for it in targets)
            is_fit = all(fight.can_aim(move, it) for it in targets)
            if is_news and is_fit and fight.may(user, move, targets):
                self.prepared.add((user.id, move.name))
                return Choice(move, targets, is_attack=False)
        return None

    def _reached(self, user: Creature, move: Move, targets: Sequence[Creature]) -> list[Creature]:
        fight, table = self.fight, self.fight.scene.table
        has_bans = fight.could_be_forbidden(user, move)
        return [
            it
            for it in targets
            if fight.can_aim(move, it)
            and not fight.rules.out_of_reach(table, user, move, it)
            and not (has_bans and spares(table, user, move, it))
        ]

    def _help(self, user: Creature, kit: Kit, allies: Sequence[Creature]) -> Choice | None:
        """A revival if there can be one, or else a healing."""
        fight, moves = self.fight, self.fight.moves_of(user)
        downed = [each for each in allies if each.condition == "down"]
        hurt = [each for each in allies if each.up and each.bloodied and each.hp < each.hp_cap]
        hurt.sort(key=lambda each: each.hp / each.max_hp)
        for patients, places, verb in (
            (downed, kit.revivals, "revive"),
            (hurt, kit.healings, "heal"),
        ):
            for patient in patients:
                fitting = [
                    move
                    for move in (moves[place] for place in places)
                    if (patient is user or any_step(move.does, verb))
                    and (patient is user or move.aim != "self")
                    and fight.can_aim(move, patient)
                    and fight.may(user, move, [patient])
                ]
                if fitting:
                    best = max(
                        fitting, key=lambda it: fight.mean_of_steps(user, it, patient, [verb])
                    )
                    return Choice(best, self._helped(user, best, patient), is_attack=False)
        return None

    def _helped(self, user: Creature, move: Move, patient: Creature) -> list[Creature]:
        if not (move.takes_all and is_for_allies(self.fight.scene.table.vocabulary, move)):
            return [patient]
        return self._reached(user, move, all_targets_of(self.fight.scene.table, user, move))
