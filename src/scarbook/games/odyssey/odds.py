"""What `odds` asks of a character: the table's own arithmetic, on many states at once."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Struct, structs

from scarbook.analysis import prospect
from scarbook.analysis.prospect import Blow, Fate, Hits, Prospect, State, for_each_attack
from scarbook.engine.amounts import ONCE, Amount, Multiplier
from scarbook.engine.dice import Pool
from scarbook.engine.lookup import find, select, unless_out
from scarbook.engine.numbers import Array, greater, only_if
from scarbook.engine.statuses import round_ends_left, rounds_left, status_named
from scarbook.errors import NotUnderstood
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.commands.attacks import TIMES
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.language.amounts import read_amount, read_multiplier
from scarbook.language.command import Flag, Targets
from scarbook.language.kinds import Name, OneOf, Quantity

_ATTACKS = OneOf(strike=Name("ATTACKER"), spell=Name("ATTACKER"), attack=Quantity())


class Attack(Struct, frozen=True):
    """A state is (HP, Shell). With no aim, the faces and `flat` are the damage."""

    pool: Pool | None
    chance: float = 1.0
    aim: arithmetic.Aim | None = None
    flat: int = 0

    def land(self, state: State, faces: Array) -> State:
        hp, shell = state
        aim = self.aim
        amount = (
            only_if(aim.hits(faces), aim.damage(faces, shell))
            if aim
            else greater(faces + self.flat, 0)
        )
        shell, through = arithmetic.through_shell(hp, shell, only_if(hp > 0, amount))
        return greater(hp - through, 0), shell


class Verdict(Struct, frozen=True):
    injuries: int
    dead: bool
    injured_if_down: bool
    death_if_down: float

    def __call__(self, state: State) -> list[Fate]:
        down, fatal = state[0] == 0, self.death_if_down
        lives = Fate(
            down, self.dead, self.injuries + only_if(down & self.injured_if_down, 1), 1 - fatal
        )
        return [lives, Fate(down, down, self.injuries, fatal)]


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
        rounds = tuple(self._round(table, creature, done) for done in range(self.rounds))
        returns = table.gets_up_injured(creature) and not creature.dead
        fatal = creature.dies_if_left_downed_on / D10.highest
        verdict = Verdict(creature.injury_count, creature.dead, returns, fatal)
        return Prospect((creature.hp, creature.shell), rounds, verdict)

    def _round(self, table: OdysseyTable, target: Character, done: int) -> tuple[Blow, ...]:
        count, blows = len(self.attacks), []
        hits = for_each_attack(self.hit, count, 100, "--hit")
        multipliers = for_each_attack(self.times, count, ONCE, "--times")
        for (verb, word), hit, times in zip(self.attacks, hits, multipliers, strict=True):
            if isinstance(word, Amount):
                blows.append(Attack(word.pool, hit / 100, flat=word.fixed(target.max_hp)))
                continue
            school, attacker = arithmetic.SCHOOLS[verb], _later(table, find(table, word), done)
            if attacker.up and not attacker.has(school.stopped_by):
                aim = arithmetic.aim_at(school, attacker, _later(table, target, done), times)
                blows.append(Attack(D10, hit / 100, aim))
        poison, battle = status_named(target.statuses, "poisoned"), table.battle
        first_strike = battle is not None and battle.round + done == 0
        lasts = poison and (not poison.timer or done < round_ends_left(battle, poison.timer))
        if lasts and not first_strike:
            blows.append(Attack(None, flat=arithmetic.poison_damage(target.max_hp)))
        return tuple(blows)


def _later(table: OdysseyTable, character: Character, rounds: int) -> Character:
    """Without the timed statuses that will have run out by then."""
    lasting = [
        status
        for status in character.statuses
        if not status.timer or rounds < rounds_left(table.battle, status.timer)
    ]
    return structs.replace(character, statuses=lasting)
