"""The sums of an attack, in whole numbers. The table and the odds both run these very lines."""

from msgspec import Struct

from scarbook.engine.amounts import Multiplier
from scarbook.engine.dice import dice
from scarbook.engine.numbers import N, Truths, greater, only_if
from scarbook.games.odyssey.state import Character

HITS_UP_TO = 7


class School(Struct, frozen=True):
    """What tells a strike from a spell."""

    stats: str
    stopped_by: str
    doubled_by_shell: bool


SCHOOLS = {
    "strike": School("physical", "paralyzed", doubled_by_shell=False),
    "spell": School("magical", "silenced", doubled_by_shell=True),
}


class Aim(Struct, frozen=True):
    """One attacker against one target."""

    school: School
    accuracy: int
    attack: int
    evasion: int
    defense: int
    times: Multiplier

    def score(self, d10: N) -> N:
        return d10 - self.accuracy + self.evasion

    def hits(self, d10: N) -> Truths:
        return (self.score(d10) <= HITS_UP_TO) | (d10 <= 1)

    def plain_damage(self, d10: N) -> N:
        return greater(self.attack - self.defense + d10, 1)

    def is_doubled(self, shell: N) -> Truths:
        return shell > 0 if self.school.doubled_by_shell else shell <= 0

    def damage(self, d10: N, shell: N) -> N:
        plain = self.plain_damage(d10)
        return self.times.rounded_half_up(plain + only_if(self.is_doubled(shell), plain))


def aim_at(school: School, attacker: Character, target: Character, times: Multiplier) -> Aim:
    accuracy, attack = (attacker.total(f"{school.stats}-{it}") for it in ("accuracy", "attack"))
    defense = target.total(f"{school.stats}-defense")
    return Aim(school, accuracy, attack, target.total("evasion"), defense, times)


def through_shell(hp: N, shell: N, amount: N) -> tuple[N, N]:
    """The Shell that is left, and the damage to HP: none, unless the leftover takes them all."""
    leftover = amount - shell
    return greater(-leftover, 0), only_if((shell == 0) | (leftover >= hp), leftover)


def poison_damage(max_hp: int) -> int:
    return max(1, max_hp // 10)


D10 = dice(1, 10)


SLEIGHT_UP_TO = 5
