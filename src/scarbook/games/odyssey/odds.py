"""What `odds` asks of a character."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from msgspec import structs

from scarbook.analysis import prospect
from scarbook.analysis.prospect import USE, Attempt, Blow, Hits, Prospect, for_each_attack
from scarbook.analysis.rounds import RoundsAhead, Size
from scarbook.engine.amounts import ONCE, Amount, Multiplier, exactly
from scarbook.engine.definitions import LOSSES, Definition, Step
from scarbook.engine.lookup import find, select, unless_out
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.blows import AllOf, Attack, Gain, Loss, Verdict
from scarbook.games.odyssey.commands.attacks import ELEMENT, TIMES
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.rules import attacks
from scarbook.games.odyssey.rules.battle import OdysseyReferee
from scarbook.games.odyssey.state import Ability, Character, OdysseyBattle, OdysseyTable
from scarbook.games.odyssey.vocabulary import Property
from scarbook.language.amounts import read_amount, read_multiplier
from scarbook.language.command import Flag, Targets
from scarbook.language.kinds import Name, OneOf, Quantity
from scarbook.wording import quoted, title

_ATTACKS = OneOf(
    strike=(Name("ATTACKER"), "A strike by"),
    spell=(Name("ATTACKER"), "A spell by"),
    attack=(Quantity(), "Damage"),
    use=(USE, "Abilities"),
)


class Odds(prospect.Odds, frozen=True):
    """The exact chances of being downed, round by round, and of what the battle's end brings."""

    example = "odds Aria --strike Cop --spell Drone --rounds 3"
    usual = ("attacks", "rounds", "if_")

    who: Targets
    attacks: Annotated[
        Sequence[tuple[str, str | Amount | tuple[str, str]]],
        Flag(_ATTACKS, "lands every round, in order", many=True),
    ]
    hit: Hits = ()
    times: Annotated[
        Sequence[Multiplier],
        Flag(
            TIMES,
            "for strikes and spells: once, or for each attack",
            many=True,
            caption="Multiplier",
        ),
    ] = ()

    element: Annotated[
        Sequence[str], Flag(ELEMENT, "for strikes and spells: once, or for each attack", many=True)
    ] = ()

    def abilities(self, table: OdysseyTable) -> list[tuple[Character, Ability] | Amount]:
        """What each attack is: plain damage, or somebody's strike, spell or ability."""
        count, found = len(self.attacks), list[tuple[Character, Ability] | Amount]()
        multipliers = for_each_attack(self.times, count, ONCE, "--times")
        elements = for_each_attack(self.element, count, "", "--element")
        for (verb, given), times, element in zip(self.attacks, multipliers, elements, strict=True):
            if isinstance(given, Amount):
                found.append(given)
            elif isinstance(given, str):
                plain = Ability(name=verb, verb="spell" if verb == "spell" else "strike")
                found.append(
                    (find(table, given), structs.replace(plain, times=times, element=element))
                )
            elif ability := (user := find(table, given[0])).move_to_use(given[1]):
                found.append((user, ability))
            else:
                raise Refused(f"{user.name} has not learnt {quoted(given[1])}.")
        return found

    @property
    def targets(self) -> Sequence[str]:
        return self.who

    def check(self, table: OdysseyTable) -> None:
        select(
            table,
            [it[0].name for it in self.abilities(table) if not isinstance(it, Amount)],
            unless_out,
        )
        is_plain = [verb in ("strike", "spell") for verb, _ in self.attacks]
        for flag, values, usual in (
            ("--times", self.times, ONCE),
            ("--element", self.element, COLORLESS),
        ):
            each = zip(is_plain, values, strict=False) if len(values) > 1 else ()
            if any(not fits and it != usual for fits, it in each) or (values and not any(is_plain)):
                raise NotUnderstood(
                    f"{flag} is for strikes and spells. "
                    "An --attack is plain damage, and an ability has its own."
                )

    @classmethod
    def another_such_hit(cls, table: OdysseyTable, character: Character) -> Self | None:
        if (last := character.last_hit) is None:
            return None
        if last.verb == "attack":
            return cls([character.name], [("attack", read_amount(last.amount))])
        if (attacker := table.creatures.get(last.attacker)) is None:
            return None
        if last.ability:
            return cls.of_one_use(attacker.name, last.ability, character.name)
        times = [] if last.times == ONCE.text else [read_multiplier(last.times)]
        element = [last.element] if last.element else []
        return cls([character.name], [(last.verb, attacker.name)], times=times, element=element)

    @classmethod
    def of_one_use(cls, user: str, move: str, target: str) -> Self:
        return cls([target], [("use", (user, move))])

    @classmethod
    def attempt(
        cls, table: OdysseyTable, user: Character, move: Ability, target: Character
    ) -> Attempt | None:
        faces = range(D10.lowest, D10.highest + 1)
        if not move.verb or not target.up:
            return None
        if move.verb == "sleight":
            sleight = attacks.sleight_aim(table, user, move, target)
            return Attempt(sum(map(sleight.works, faces)) / len(faces), verb="work")
        aim = arithmetic.aim_at(table, user, move, target)
        if table.effect_with(user, aim.school.stopped_by):
            return Attempt(0)
        hits = [d10 for d10 in faces if aim.hits(d10)]
        is_blocked = table.effect_with(target, aim.school.blocked_by)
        counts = Counter(0 if is_blocked else aim.damage(d10, target.shell) for d10 in hits)
        return Attempt(len(hits) / len(faces), {it: n / len(hits) for it, n in counts.items()})

    def prospect(self, table: OdysseyTable, creature: Character) -> Prospect:
        ahead = _Rounds(self, table, creature)
        played = ahead.play(self.rounds)
        rounds = tuple(attacks + steps for attacks, steps in played)
        returns = table.gets_up_injured(creature) and not creature.dead
        fatal = creature.dies_if_left_downed_on / D10.highest
        verdict = Verdict(creature.injury_count, creature.dead, returns, fatal)
        start = creature.hp, creature.shell, 0, 0, 0
        return Prospect(start, rounds, verdict, tuple(ahead.uncounted), len(played[0][0]))


class _Rounds(RoundsAhead[OdysseyTable, Character]):
    referee = OdysseyReferee()
    battle_type = OdysseyBattle

    def __init__(self, odds: Odds, table: OdysseyTable, target: Character) -> None:
        attackers = (it[0] for it in odds.abilities(table) if not isinstance(it, Amount))
        self.is_for_players = odds.as_ == "player"
        known = (it for it in table.fighters() if not (self.is_for_players and it.unseen))
        sharing = (it for it in known if table.effect_with(it, Property.WHOLE_SIDE))
        super().__init__(table, target, [*attackers, *sharing])
        self.abilities, self.rounds = odds.abilities(self.table), odds.rounds
        self.hits = for_each_attack(odds.hit, len(self.abilities), 100, "--hit")

    def size_of(
        self, amount: Amount, user: Character | None = None, least: int = 0, times: int = 1
    ) -> Size:
        if amount.unit and user and self.is_for_players and (user.unseen or not user.in_party):
            self.leave_out(f"an effect that goes by the {title(amount.unit)} of whoever gave it")
            amount = exactly(0)
        return super().size_of(amount, user, least, times)

    def attacks(self) -> Sequence[Blow]:
        blows: list[Blow] = []
        for given, hit in zip(self.abilities, self.hits, strict=True):
            if isinstance(given, Amount):
                blows.append(Loss(self.size_of(given), self._is_undying(), hit / 100))
            elif not given[0].up or attacks.what_bars(self.table, *given):
                self.leave_out(f"{given[1].name} while {given[0].name} cannot use it")
            else:
                blows += self._ability(*given, hit / 100)
        return blows

    def _ability(self, user: Character, ability: Ability, chance: float) -> Iterator[Blow]:
        steps = tuple(self.blows_of_move(user, ability))
        if ability.name != ability.verb:
            self.name_what_may_stop(user, self.rounds)
        if ability.ap > user.ap_per_turn:
            self.leave_out(f"that {user.name} has too few AP for {ability.name}")
        if ability.mp:
            self.leave_out(f"whether the MP for {ability.name} last")
        if ability.verb == "sleight":
            self.leave_out(f"the sleight of {ability.name}")
        elif not ability.verb:
            yield AllOf(steps, chance)
        elif not self.table.effect_with(
            user, (school := arithmetic.SCHOOLS[ability.verb]).stopped_by
        ):
            aim = arithmetic.aim_at(self.table, user, ability, self.target)
            yield Attack(aim, self._is_undying(), self._blocks(school), chance, steps)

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
            if self.target.shell_element:
                self.leave_out("that a new Shell has no element")
            return Gain(size, to_shell=True, cap=self.target.shell_cap)
        return Gain(size, to_shell=False, cap=self.target.hp_cap) if step.verb == "heal" else None

    def is_ended_by_blows(self, definition: Definition) -> bool:
        return any(it.blocked_by in definition.properties for it in arithmetic.SCHOOLS.values())
