"""The numbers of a strike, a spell or a sleight against one target."""

from functools import reduce
from operator import mul

from msgspec import Struct

from scarbook.effects.changes import Parts, changed
from scarbook.effects.hits import Hit
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.statuses import defined_name
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.properties import Property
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
        return max(0, changed(self.multiplied(d10), self.at_last))


def aim_of(scene: OdysseyScene, hit: Hit[Character]) -> Aim | None:
    """None for an ability that cannot miss."""
    table, ability, attacker, target = scene.table, hit.move, hit.attacker, hit.target
    if not (ability.verb and attacker):
        return None
    school, changes = SCHOOLS.get(ability.verb), hit.changes_in(scene).to if hit.effects else _none
    to_hit = changes("accuracy"), changes("dodge")
    stats, dodge = (school.stats, "evasion") if school else ("status", "resistance")
    on_attacker, on_target = table.effects_on(attacker), table.effects_on(target)
    accuracy = changed(table.total(attacker, f"{stats}-accuracy", on_attacker), to_hit[0])
    evasion = changed(table.total(target, dodge, on_target), to_hit[1])
    if school is None:
        status = (
            ability.status if ability.name == "sleight" else defined_name(table, ability.status)
        )
        up_to = elements.sleight_works_up_to(table.definition(status).element, target.counts_as)
        return Aim(None, accuracy, evasion, up_to, status=status, to_hit=to_hit)
    final = changes("final-damage") + changes("damage-taken")
    return Aim(
        school,
        accuracy,
        evasion,
        attack=table.total(attacker, f"{stats}-attack", on_attacker),
        defense=table.total(target, f"{stats}-defense", on_target),
        is_doubled=(target.shell > 0) == school.doubled_by_shell,
        times=ability.times,
        by_element=elements.multiplier(ability.element, target.counts_as),
        to_hit=to_hit,
        to_damage=changes("damage"),
        more_times=final and tuple(it for it in final if it.times),
        at_last=final and tuple(it for it in final if not it.times),
    )


def _none(number: str) -> Parts:
    return ()
