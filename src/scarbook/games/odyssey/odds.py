"""What `odds` asks of a character."""

import math
from collections.abc import Sequence
from typing import Annotated, Self

from scarbook.analysis import prospect
from scarbook.analysis.prospect import Blow, Hits, Prospect, for_each_attack
from scarbook.analysis.rounds import RoundsAhead, Size
from scarbook.engine.amounts import ONCE, Amount, Multiplier
from scarbook.engine.definitions import LOSSES, Definition, Step
from scarbook.engine.lookup import find, select, unless_out
from scarbook.errors import NotUnderstood
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.blows import Attack, Gain, Loss, Verdict
from scarbook.games.odyssey.commands.attacks import TIMES
from scarbook.games.odyssey.rules.battle import OdysseyReferee
from scarbook.games.odyssey.state import Character, OdysseyBattle, OdysseyTable
from scarbook.games.odyssey.vocabulary import Property
from scarbook.language.amounts import read_amount, read_multiplier
from scarbook.language.command import Flag, Targets
from scarbook.language.kinds import Name, OneOf, Quantity

_ATTACKS = OneOf(strike=Name("ATTACKER"), spell=Name("ATTACKER"), attack=Quantity())


class Odds(prospect.Odds, frozen=True):
    """The exact chances of being downed, round by round, and of what the battle's end brings."""

    example = "odds Aria --strike Cop --spell Drone --rounds 3"
    usual = ("attacks", "rounds", "if_")

    who: Targets
    attacks: Annotated[
        Sequence[tuple[str, str | Amount]], Flag(_ATTACKS, "lands every round, in order", many=True)
    ]
    hit: Hits = ()
    times: Annotated[
        Sequence[Multiplier],
        Flag(TIMES, "for strikes and spells: once, or for each attack", many=True),
    ] = ()

    @property
    def targets(self) -> Sequence[str]:
        return self.who

    def check(self, table: OdysseyTable) -> None:
        attackers = [name for _, name in self.attacks if isinstance(name, str)]
        select(table, attackers, unless_out)
        each = zip(self.attacks, self.times, strict=False) if len(self.times) > 1 else ()
        for_plain = any(verb == "attack" and times != ONCE for (verb, _), times in each)
        if for_plain or (self.times and not attackers):
            raise NotUnderstood("--times is for strikes and spells. An --attack is plain damage.")

    @classmethod
    def another_such_hit(cls, table: OdysseyTable, character: Character) -> Self | None:
        if (last := character.last_hit) is None:
            return None
        if last.verb == "attack":
            return cls([character.name], [("attack", read_amount(last.amount))])
        attacker = table.creatures.get(last.attacker)
        times = [] if last.times == ONCE.text else [read_multiplier(last.times)]
        return (
            cls([character.name], [(last.verb, attacker.name)], times=times) if attacker else None
        )

    def prospect(self, table: OdysseyTable, creature: Character) -> Prospect:
        ahead = _Rounds(self, table, creature)
        rounds = tuple(attacks + steps for attacks, steps in ahead.play(self.rounds))
        returns = table.gets_up_injured(creature) and not creature.dead
        fatal = creature.dies_if_left_downed_on / D10.highest
        verdict = Verdict(creature.injury_count, creature.dead, returns, fatal)
        return Prospect(
            (creature.hp, creature.shell, 0, 0, 0), rounds, verdict, tuple(ahead.uncounted)
        )


class _Rounds(RoundsAhead[OdysseyTable, Character]):
    referee = OdysseyReferee()
    battle_type = OdysseyBattle

    def __init__(self, odds: Odds, table: OdysseyTable, target: Character) -> None:
        attackers = {it: find(table, it) for _, it in odds.attacks if isinstance(it, str)}
        sharing = (it for it in table.fighters() if table.effect_with(it, Property.WHOLE_SIDE))
        super().__init__(table, target, [*attackers.values(), *sharing])
        self.odds = odds
        self.attackers = {name: self.table.creatures[it.id] for name, it in attackers.items()}

    def attacks(self) -> Sequence[Blow]:
        table, count, undying = self.table, len(self.odds.attacks), self._is_undying()
        hits = for_each_attack(self.odds.hit, count, 100, "--hit")
        multipliers = for_each_attack(self.odds.times, count, ONCE, "--times")
        blows: list[Blow] = []
        for (verb, given), hit, times in zip(self.odds.attacks, hits, multipliers, strict=True):
            if isinstance(given, Amount):
                blows.append(Loss(self.size_of(given), undying, hit / 100))
                continue
            school, attacker = arithmetic.SCHOOLS[verb], self.attackers[given]
            if attacker.up and not table.effect_with(attacker, school.stopped_by):
                aim = arithmetic.aim_at(table, school, attacker, self.target, times)
                blows.append(Attack(aim, undying, self._blocks(school), hit / 100))
        return blows

    def _is_undying(self) -> bool:
        return self.table.undying(self.target) is not None

    def _blocks(self, school: arithmetic.School) -> float:
        blocking = [
            it
            for it in self.table.effects_on(self.target)
            if school.blocked_by in it.definition.properties
        ]
        for effect in blocking:
            if effect.status and (effect.definition.all_steps or effect.definition.modify):
                self.leave_out(f"when {effect.name} ends")
        return sum(1 if effect.status else math.inf for effect in blocking)

    def blow_for(self, step: Step, size: Size) -> Blow | None:
        if step.verb in LOSSES:
            return Loss(size, self._is_undying())
        if step.verb == "shell":
            return Gain(size, to_shell=True, cap=self.target.shell_cap)
        return Gain(size, to_shell=False, cap=self.target.hp_cap) if step.verb == "heal" else None

    def is_ended_by_blows(self, definition: Definition) -> bool:
        return any(it.blocked_by in definition.properties for it in arithmetic.SCHOOLS.values())
