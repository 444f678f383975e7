"""What a fighter chooses to do. Nothing here is a rule of any game."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct

from scarbook.analysis.fight import Fight, Memo
from scarbook.analysis.risk import Aiming, Risk
from scarbook.common.commands.using import all_targets_of
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import LOSSES, Move, any_step

MOST_ROUNDS = 30
_HP = attrgetter("hp")


class Choice(Struct, gc=False):
    move: Move
    targets: Sequence[Creature]
    is_attack: bool


class Kit(Struct, frozen=True):
    """A creature's moves by what they are good for, as places in its list of moves."""

    revivals: list[int]
    healings: list[int]
    attacks: list[int]
    reads_hp: bool
    """Whether an attack is a share of the HP that its target has left."""


def kit_of(fight: Fight[Any, Any], creature: Creature) -> Kit:
    revivals, healings, attacks, reads_hp = [], [], [], False
    for place, move in enumerate(creature.moves_to_use()):
        if fight.deals_damage(move) or any_step(move.does, *LOSSES):
            attacks.append(place)
            reads_hp |= any(it and it.of_current_hp for it in fight.amounts_of(move))
            continue
        if fight.is_hostile(move):
            continue
        if any_step(move.does, "revive"):
            revivals.append(place)
        is_for_itself = all(step.verb == "remind" for step in move.does)
        if any_step(move.self_steps if is_for_itself else move.does, "heal"):
            healings.append(place)
    return Kit(revivals, healings, attacks, reads_hp)


def tactics_in_words(fight: Fight[Any, Any], risk: Risk) -> str:
    ways = {"random": "an enemy at random", "weakest": "the enemy with the least HP"}
    whom = ways[risk.aim]
    if risk.aim != risk.party_aim:
        whom = f"an enemy (the party picks {ways[risk.party_aim]}, and the foes {whom})"
    return " ".join(
        [
            "Tactics: a fighter revives an ally if it can, or else heals one at half HP or less.",
            f"Otherwise it picks {whom}, and uses the move with the most expected damage.",
            *fight.own_tactics(),
            "Nobody uses items, flees or attacks the fallen.",
            f"It is a draw if both sides fall, or after {MOST_ROUNDS} rounds.",
        ]
    )


class Tactics:
    def __init__(self, fight: Fight[Any, Any], aim: Aiming, party_aim: Aiming) -> None:
        self.fight = fight
        self._picks_weakest = {False: aim == "weakest", True: party_aim == "weakest"}
        self._kits: dict[int, Kit] = {}
        self._worths: Memo[list[float]] = Memo()

    def choose(
        self, user: Creature, allies: Sequence[Creature], enemies: Sequence[Creature]
    ) -> Choice | None:
        """`enemies` are those that are up."""
        fight, kit = self.fight, self._kits.get(user.id)
        if kit is None:
            kit = self._kits[user.id] = kit_of(fight, user)
        if (kit.revivals or kit.healings) and (choice := self._help(user, kit, allies)):
            return choice
        if self._picks_weakest[user.in_party]:
            target = min(enemies, key=_HP)
        else:
            target = enemies[int(fight.scene.random() * len(enemies))]
        moves, best, most = fight.moves_of(user), None, -1.0
        for index, worth in enumerate(self._worth(user, kit, target)):
            move = moves[kit.attacks[index]]
            if move.takes_all:
                worth = self._worth_against_all(user, kit, index, self._reached(move, enemies))
            if worth > most and fight.can_use(user, move) and fight.can_aim(move, target):
                best, most = move, worth
        if best is None:
            return None
        return Choice(best, self._reached(best, enemies) if best.takes_all else (target,), True)

    def _reached(self, move: Move, enemies: Sequence[Creature]) -> list[Creature]:
        return [each for each in enemies if self.fight.can_aim(move, each)]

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
                    and fight.can_use(user, move)
                    and fight.can_aim(move, patient)
                ]
                if fitting:
                    best = max(fitting, key=lambda it: fight.mean_of_steps(user, it, patient, verb))
                    return Choice(best, self._helped(user, best, patient), is_attack=False)
        return None

    def _helped(self, user: Creature, move: Move, patient: Creature) -> list[Creature]:
        if not (move.takes_all and move.is_for_allies):
            return [patient]
        return self._reached(move, all_targets_of(self.fight.scene.table, user, move))

    def _worth_against_all(
        self, user: Creature, kit: Kit, index: int, targets: Sequence[Creature]
    ) -> float:
        return sum(self._worth(user, kit, each)[index] for each in targets)

    def _worth(self, user: Creature, kit: Kit, target: Creature) -> list[float]:
        """Of each of its attacks. The same two meet in fight after fight, so it is kept."""
        fight = self.fight
        key = fight.bearing(user), fight.bearing(target), kit.reads_hp and target.hp
        if (worths := self._worths.get(key)) is None:
            moves = fight.moves_of(user)
            worths = [fight.worth(user, moves[place], target) for place in kit.attacks]
            self._worths.keep(key, worths)
        return worths
