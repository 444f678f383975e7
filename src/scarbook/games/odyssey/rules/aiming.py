"""The numbers of a strike, a spell or a sleight against one target."""

from functools import reduce
from operator import mul

from msgspec import Struct

from scarbook.effects.changes import Parts, changed
from scarbook.effects.hits import Hit
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules.stand_ins import status_of_sleight
from scarbook.games.odyssey.state import Character, OdysseyScene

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


_BY_SORT = {it.stats: it for it in SCHOOLS.values()}


class Aim(Struct, frozen=True, gc=False):
    """A sleight has no school, and its `evasion` is the target's Resistance."""

    school: School | None
    accuracy: int
    evasion: int
    up_to: float = HITS_UP_TO
    attack: int = 0
    defense: int = 0
    is_doubled: bool = False
    times: Multiplier = ONCE
    by_element: Multiplier = ONCE
    status: str = ""
    to_hit: tuple[Parts, Parts] = ((), ())
    """The changes that are in its accuracy and its evasion."""
    to_damage: Parts = ()
    more_times: Parts = ()
    """The multipliers of effects, which are rounded with the others."""
    at_last: Parts = ()
    against: str = ""
    """The element that the target counts as."""
    to_weakness: Parts = ()
    dice: int = 1
    """How many hit dice are thrown, of which the best counts."""

    def score(self, d10: int) -> int:
        return d10 - self.accuracy + self.evasion

    def hits(self, d10: int) -> bool:
        return self.score(d10) <= self.up_to or (d10 == 1 and self.school is not None)

    def base_damage(self, d10: int) -> int:
        return max(1, changed(self.attack - self.defense + d10, self.to_damage))

    def multiplied(self, d10: int) -> int:
        doubled = self.base_damage(d10) * (2 if self.is_doubled else 1)
        if self.times is ONCE is self.by_element and not self.more_times:
            return doubled
        more = filter(None, (it.times for it in self.more_times))
        return reduce(mul, more, self.times * self.by_element).rounded_half_up(doubled)

    def damage(self, d10: int) -> int:
        return max(0, changed(self.multiplied(d10), self.at_last)) if self.times.over else 0


def aim_of(scene: OdysseyScene, hit: Hit[Character]) -> Aim | None:
    """None for an ability that can neither miss nor deal damage."""
    table, ability, attacker, target = scene.table, hit.move, hit.attacker, hit.target
    if not ((ability.verb or ability.deals) and attacker):
        return None
    school = SCHOOLS.get(ability.verb) or _BY_SORT.get(ability.deals)
    changes = hit.changes_in(scene).to if hit.effects or hit.changes else _none
    to_hit, to_weakness = (changes("accuracy"), changes("dodge")), changes("weakness")
    stats, dodge = (school.stats, "evasion") if school else ("status", "resistance")
    on_attacker, on_target = table.effects_on(attacker), table.effects_on(target)
    accuracy = ability.accuracy or table.total(attacker, f"{stats}-accuracy", on_attacker)
    accuracy = changed(accuracy, to_hit[0])
    evasion = changed(table.total(target, dodge, on_target), to_hit[1])
    against = table.counts_as(target, on_target)
    dice = max(1, min(2, changed(1, changes("hit-dice")))) if changes is not _none else 1
    if school is None:
        status = status_of_sleight(table, attacker, ability)
        weakness = weakness_with(table.definition(status).element, against, to_weakness)
        return Aim(
            None,
            accuracy,
            evasion,
            elements.SLEIGHT_WORKS_UP_TO[weakness],
            status=status,
            to_hit=to_hit,
            against=against,
            to_weakness=to_weakness,
            dice=dice,
        )
    sort, is_rolled = _BY_SORT.get(ability.deals, school), ability.base is None
    final = changes("final-damage") + changes("damage-taken")
    return Aim(
        school,
        accuracy,
        evasion,
        attack=table.total(attacker, f"{stats}-attack", on_attacker) if is_rolled else ability.base,
        defense=table.total(target, f"{sort.stats}-defense", on_target) if is_rolled else 0,
        is_doubled=(target.shell > 0) == sort.doubled_by_shell,
        times=ability.times,
        by_element=elements.MULTIPLIERS[weakness_with(ability.element, against, to_weakness)],
        to_hit=to_hit,
        to_damage=changes("damage"),
        more_times=final and tuple(it for it in final if it.times),
        at_last=final and tuple(it for it in final if not it.times),
        against=against,
        to_weakness=to_weakness,
        dice=dice,
    )


def weakness_with(attack: str, target: str, parts: Parts) -> int:
    weakness, most = elements.weakness(attack, target), elements.MOST_WEAKNESS
    return max(-most, min(most, changed(weakness, parts))) if parts else weakness


def _none(number: str) -> Parts:
    return ()
