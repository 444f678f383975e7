"""What Last Odyssey adds to the way through a hit, for an ability and for plain damage."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct, structs

from scarbook.common.commands.moves import as_defined
from scarbook.effects.hits import Attack, Hit, HitRules, effects_in, hit_on
from scarbook.effects.steps import timer_of
from scarbook.engine.amounts import Amount
from scarbook.engine.events import Cause
from scarbook.games.odyssey.ability import BASIC_ATTACK, Ability
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.events import (
    AttackRolled,
    AttackStopped,
    BaseDamageWorkedOut,
    BetterDieTaken,
    FateBent,
    Harm,
    LethalOnlyDowns,
)
from scarbook.games.odyssey.rules import damage, rows
from scarbook.games.odyssey.rules.aiming import SCHOOLS, Aim, aim_of
from scarbook.games.odyssey.rules.permissions import why_unusable
from scarbook.games.odyssey.rules.stand_ins import as_made
from scarbook.games.odyssey.rules.statuses import afflict
from scarbook.games.odyssey.state import Character, LastHit, OdysseyScene, OdysseyTable

OdysseyHit = Hit[Character]


class Terms(Struct, frozen=True, omit_defaults=True):
    """What the GM has said of one use."""

    lethal: bool = False
    fate: int = 0
    """What the first hit die shows."""
    knocks_out: bool = False


def _learnt_name(ability: Ability) -> str:
    return "" if ability.name == ability.verb else ability.name


def die_of_damage(hit: OdysseyHit) -> int:
    return 1 if hit.attack.terms.knocks_out else hit.roll or 0


def _worth(hits: Sequence[OdysseyHit], d10: int) -> tuple[int, int]:
    """The better die hits more targets, or else deals more."""
    return sum(it.aim.hits(d10) for it in hits), d10


class AbilityRules(HitRules[Character]):
    """One d10 decides for all the targets, and is also the damage."""

    move_type = Ability
    terms_type = Terms

    def as_made(self, table: OdysseyTable, user: Character, move: Ability) -> Ability:
        return as_made(table, user, move)

    def move_of(self, table: OdysseyTable, user: Character, name: str) -> Any:
        """A passive's own attack has its name, and is no ability that could be picked."""
        entry = table.look_up("move", name) if name in user.traits else None
        return user.move_to_use(name) or (entry and as_defined(table.learn, entry))

    def out_of_reach(
        self, table: OdysseyTable, user: Character, move: Ability, target: Character
    ) -> str | None:
        return rows.out_of_reach(table, user, move, target)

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
        if (fate := hits[0].attack.terms.fate) and scene.memory.setdefault(FateBent, hits) is hits:
            scene.emit(FateBent(user, fate))
            return int(fate)
        d10 = scene.roll(ability.verb, D10, user)
        if hits[0].aim.dice == 1:
            return d10
        thrown = d10, scene.roll(ability.verb, D10, user)
        better = max(thrown, key=partial(_worth, hits))
        scene.emit(BetterDieTaken(user, thrown, better))
        return better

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
        return hit.aim.damage(die_of_damage(hit)) if hit.aim.school else 0

    def deal(self, scene: OdysseyScene, hit: OdysseyHit) -> int:
        aim, ability = hit.aim, hit.move
        if aim is None:
            return 0
        if aim.school is None:
            step = ability.lasting
            timer = timer_of(scene, step, hit.attacker, hit.target) if step else None
            if aim.status:
                afflict(scene, hit.target, aim.status, timer, hit.attacker)
            return 0
        self._remember(hit)
        if damage.is_blocked(scene, hit.target, aim.school):
            return 0
        name = "" if ability == BASIC_ATTACK else _learnt_name(ability)
        cause, battle = hit.as_cause("attack", name), scene.table.battle
        if ability.hits_mp:
            return damage.lose_mp(scene, hit.target, hit.damage, cause)
        dealt = damage.hurt(scene, hit.target, hit.damage, Harm(cause))
        if hit.attack.terms.knocks_out and battle and not hit.target.up:
            battle.knocked_out.append(hit.target.id)
        return dealt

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
    table: OdysseyTable,
    user: Character,
    ability: Ability,
    targets: Sequence[Character],
    terms: Terms | None = None,
) -> Attack[Character]:
    return Attack(ABILITY, user, as_made(table, user, ability), targets, terms or Terms())


def deal_base_damage(
    scene: OdysseyScene, user: Character, ability: Ability, target: Character, cause: Cause
) -> None:
    """It is multiplied as an attack's is, but nothing hits, and so no trigger answers a hit."""
    attack = Attack(ABILITY, user, ability, [target], Terms())
    hit = hit_on(attack, target, effects_in(scene, attack), {})
    hit.aim = aim_of(scene, hit)
    scene.emit(BaseDamageWorkedOut(hit))
    cause = structs.replace(cause, hit=hit if hit.effects else None)
    damage.hurt(scene, target, hit.aim.damage(0), Harm(cause))


def plain_damage(
    source: Character | None, amount: Amount, victims: Sequence[Character], lethal: bool = False
) -> Attack[Character]:
    return Attack(PLAIN_DAMAGE, source, Ability(name="", amount=amount), victims, Terms(lethal))
