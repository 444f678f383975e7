"""What Last Odyssey adds to the way through a hit, for an ability and for plain damage."""

from collections.abc import Sequence

from msgspec import Struct

from scarbook.effects.hits import Attack, Hit, HitRules
from scarbook.effects.steps import timer_of
from scarbook.engine.amounts import Amount
from scarbook.engine.events import Cause
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.events import AttackRolled, AttackStopped, Harm, LethalOnlyDowns
from scarbook.games.odyssey.rules import damage
from scarbook.games.odyssey.rules.aiming import SCHOOLS, Aim, aim_of
from scarbook.games.odyssey.rules.costs import why_unusable
from scarbook.games.odyssey.rules.statuses import afflict
from scarbook.games.odyssey.state import BASIC_ATTACK, Ability, Character, LastHit, OdysseyScene

OdysseyHit = Hit[Character]


class Terms(Struct, frozen=True, omit_defaults=True):
    """What the GM has said of one use."""

    lethal: bool = False


def _learnt_name(ability: Ability) -> str:
    return "" if ability.name == ability.verb else ability.name


class AbilityRules(HitRules[Character]):
    """One d10 decides for all the targets, and is also the damage."""

    move_type = Ability
    terms_type = Terms

    def can_be_made(self, scene: OdysseyScene, attack: Attack[Character]) -> bool:
        return attack.user is not None and not why_unusable(scene.table, attack.user, attack.move)

    def aim(self, scene: OdysseyScene, hit: OdysseyHit) -> Aim | None:
        return aim_of(scene, hit)

    def is_stopped(self, scene: OdysseyScene, user: Character, ability: Ability) -> bool:
        school = SCHOOLS.get(ability.verb)
        if stopping := school and scene.table.effect_with(user, school.stopped_by):
            scene.emit(AttackStopped(user, ability.name, stopping.name))
        return bool(stopping)

    def roll(self, scene: OdysseyScene, hits: Sequence[OdysseyHit]) -> int | None:
        user, ability = hits[0].attacker, hits[0].move
        if not (user and ability.verb) or self.is_stopped(scene, user, ability):
            return None
        return scene.roll(ability.verb, D10, user)

    def lands(self, hit: OdysseyHit) -> bool:
        return hit.aim is None or (hit.roll is not None and hit.aim.hits(hit.roll))

    def missed(self, scene: OdysseyScene, hit: OdysseyHit) -> None:
        if hit.roll is not None:
            self._remember(hit)
            scene.emit(AttackRolled(hit, lands=False))

    def damage(self, scene: OdysseyScene, hit: OdysseyHit) -> int:
        if hit.roll is None:
            return 0
        scene.emit(AttackRolled(hit, lands=True))
        return hit.aim.damage(hit.roll) if hit.aim.school else 0

    def deal(self, scene: OdysseyScene, hit: OdysseyHit) -> int:
        aim, ability = hit.aim, hit.move
        if aim is None:
            return 0
        if aim.school is None:
            step = ability.lasting
            timer = timer_of(scene, step, hit.attacker, hit.target) if step else None
            afflict(scene, hit.target, aim.status, timer, hit.attacker)
            return 0
        self._remember(hit)
        if damage.is_blocked(scene, hit.target, aim.school):
            return 0
        name = "" if ability == BASIC_ATTACK else _learnt_name(ability)
        return damage.hurt(scene, hit.target, hit.damage, Harm(hit.as_cause("attack", name)))

    def _remember(self, hit: OdysseyHit) -> None:
        ability = hit.move
        if hit.attacker and hit.aim.school and not hit.reflected_by:
            hit.target.last_hit = LastHit(
                ability.verb,
                "",
                hit.attacker.id,
                ability.times.text,
                ability.element,
                _learnt_name(ability),
            )

    def give_back(self, scene: OdysseyScene, attack: Attack[Character], dealt: int) -> None:
        user, ability = attack.user, attack.move
        if ability.drain and user and user.up:
            hp = ability.drain.rounded_down(dealt)
            damage.refill(scene, user, Cause("move", ability.name), hp=hp)

    def reflect(self, scene: OdysseyScene, hit: OdysseyHit) -> None:
        """It is an attack of whoever turns it, and so misses if theirs would."""
        assert hit.reflected_by
        if not self.is_stopped(scene, hit.reflected_by.bearer, hit.move):
            super().reflect(scene, hit)


class PlainDamageRules(HitRules[Character]):
    """Its ability has no name, and holds the amount. Nothing changes that."""

    name = "damage"
    move_type = Ability
    terms_type = Terms

    def sets_off_triggers(self, attack: Attack[Character]) -> bool:
        return attack.user is not None

    def damage(self, scene: OdysseyScene, hit: OdysseyHit) -> int:
        return hit.size_of(scene, hit.move.amount)

    def deal(self, scene: OdysseyScene, hit: OdysseyHit) -> int:
        victim, amount, lethal = hit.target, hit.move.amount, hit.attack.terms.lethal
        # The odds of plain damage know no attacker.
        is_repeatable = not (hit.attacker and hit.could_be_answered)
        victim.last_hit = LastHit("attack", str(amount)) if is_repeatable else None
        harm = Harm(hit.as_cause("damage"), lethal, is_share=amount.share is not None)
        dealt = damage.hurt(scene, victim, hit.damage, harm)
        if lethal and scene.table.in_battle(victim):
            scene.emit(LethalOnlyDowns(victim))
        return dealt


ABILITY, PLAIN_DAMAGE = AbilityRules(), PlainDamageRules()


def attack_with(
    user: Character, ability: Ability, targets: Sequence[Character]
) -> Attack[Character]:
    return Attack(ABILITY, user, ability, targets, Terms())


def plain_damage(
    source: Character | None, amount: Amount, victims: Sequence[Character], lethal: bool = False
) -> Attack[Character]:
    return Attack(PLAIN_DAMAGE, source, Ability(name="", amount=amount), victims, Terms(lethal))
