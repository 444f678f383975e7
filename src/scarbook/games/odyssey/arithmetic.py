"""The sums of an attack, in whole numbers. The table and the odds both run these very lines."""

from msgspec import Struct

from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.dice import dice
from scarbook.engine.numbers import N, Truths, either, greater, lesser, only_if
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.state import Ability, Character, OdysseyTable
from scarbook.games.odyssey.vocabulary import Property

HITS_UP_TO = 7


class School(Struct, frozen=True):
    """What tells a strike from a spell."""

    stats: str
    stopped_by: Property
    blocked_by: Property
    doubled_by_shell: bool


SCHOOLS = {
    "strike": School(
        "physical", Property.STRIKES_MISS, Property.BLOCKS_STRIKE, doubled_by_shell=False
    ),
    "spell": School("magical", Property.SPELLS_MISS, Property.BLOCKS_SPELL, doubled_by_shell=True),
}


class Aim(Struct, frozen=True):
    """One attacker against one target."""

    school: School
    accuracy: int
    attack: int
    evasion: int
    defense: int
    times: Multiplier
    against_shell: Multiplier = ONCE
    against_body: Multiplier = ONCE
    """By the chart of elements."""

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
        doubled = plain + only_if(self.is_doubled(shell), plain)
        shelled, bare = (
            (self.times * it).rounded_half_up(doubled)
            for it in (self.against_shell, self.against_body)
        )
        return either(shell > 0, shelled, bare)


def aim_at(table: OdysseyTable, attacker: Character, ability: Ability, target: Character) -> Aim:
    school = SCHOOLS[ability.verb]
    return Aim(
        school,
        table.total(attacker, f"{school.stats}-accuracy"),
        table.total(attacker, f"{school.stats}-attack"),
        table.total(target, "evasion"),
        table.total(target, f"{school.stats}-defense"),
        ability.times,
        elements.multiplier(ability.element, target.shell_element),
        elements.multiplier(ability.element, target.bare_element),
    )


def through_shell(hp: N, shell: N, amount: N) -> tuple[N, N]:
    """The Shell that is left, and the damage to HP: none, unless the leftover takes them all."""
    leftover = amount - shell
    return greater(-leftover, 0), only_if((shell == 0) | (leftover >= hp), leftover)


D10 = dice(1, 10)


def shell_after(shell: N, gained: N, cap: int | None) -> N:
    """One that is over its cap already stays as it is."""
    return shell + gained if cap is None else greater(shell, lesser(shell + gained, cap))
