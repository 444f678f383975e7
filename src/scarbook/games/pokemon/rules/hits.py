"""What the Pokémon games add to the way through a hit, for a move and for damage that is typed."""

from collections.abc import Sequence
from functools import partial

from scarbook import limits
from scarbook.effects.changes import Parts, changed
from scarbook.effects.hits import Attack, HitRules, strike
from scarbook.engine.amounts import Amount
from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.events import (
    DamageWorkedOut,
    MoveHit,
    MoveMissed,
    Rolled,
    StepsLeftToTheGm,
)
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import aiming, damage, healing
from scarbook.games.pokemon.rules.actions import standard_action
from scarbook.games.pokemon.rules.aiming import Adjustments, Aim, PokemonHit, Typed
from scarbook.games.pokemon.rules.morale import then_morale_of_all
from scarbook.games.pokemon.state import LastHit, Pokemon, PokemonMove, PokemonScene

D20 = dice(1, 20)
CRITICAL_DICE = 2
PokemonAttack = Attack[Pokemon]


def _faces_that_matter(hits: Sequence[PokemonHit]) -> list[int] | None:
    if any(hit.could_go_by_the_roll for hit in hits):
        return None
    least = hits[0].move.on or 0
    return [n for it in hits for n in (it.aim.needs, it.aim.crit_on, least - it.aim.effect_range)]


def _use(scene: PokemonScene, attack: PokemonAttack) -> None:
    assert attack.user
    if attack.targets:
        strike(scene, attack)
    standard_action(scene, attack.user)


class MoveRules(HitRules[Pokemon]):
    move_type = PokemonMove
    terms_type = Adjustments
    aim = staticmethod(aiming.aim_of_move)

    def around(self, scene: PokemonScene, attack: PokemonAttack) -> None:
        if scene.table.options.morale:  # Even an idle `with` shows in the speed of `risk`.
            with then_morale_of_all(scene, attack.user, attack.targets):
                _use(scene, attack)
        else:
            _use(scene, attack)

    def can_be_made(self, scene: PokemonScene, attack: PokemonAttack) -> bool:
        return attack.user is not None and not scene.table.what_stops(attack.user)

    def roll(self, scene: PokemonScene, hits: Sequence[PokemonHit]) -> int | None:
        attack = hits[0].attack
        if attack.terms.told or not aiming.rolls_d20(attack.move):
            return None
        return scene.roll("accuracy", D20, attack.user, partial(_faces_that_matter, hits))

    def lands(self, hit: PokemonHit) -> bool:
        return hit.roll is None or hit.roll >= hit.aim.needs

    def missed(self, scene: PokemonScene, hit: PokemonHit) -> None:
        self._remember(hit)
        scene.emit(MoveMissed(hit))

    def dice(self, scene: PokemonScene, hit: PokemonHit, is_critical: bool) -> Rolled:
        """Its total is still to be rolled."""
        strikes, times = 1, CRITICAL_DICE if is_critical else 1
        parts: Parts = ()
        if hit.effects:
            changes = hit.changes_in(scene)
            parts = changes.to("strikes")
            strikes = min(max(1, changed(1, parts)), limits.STRIKES)
            if is_critical:
                parts += (more := changes.to("critical-dice"))
                times = min(max(1, changed(times, more)), limits.STRIKES)
        amount = aiming.dice_of(scene.table, hit.attacker, hit.move, hit.aim, strikes, times)
        return Rolled(amount, is_critical, strikes, parts)

    def damage(self, scene: PokemonScene, hit: PokemonHit) -> int:
        aim: Aim = hit.aim
        if not hit.move.is_damaging:
            scene.emit(MoveHit(hit))
            return 0
        rolled = self.dice(scene, hit, aiming.is_critical(hit, aim))
        amount = rolled.amount
        faces = hit.roll_once(scene, "damage", amount.pool, hit.attacker) if amount.pool else 0
        rolled.total = scene.size_of(amount, faces, hit.target)
        scene.emit(MoveHit(hit, rolled))
        return aim.damage(rolled.total)

    def deal(self, scene: PokemonScene, hit: PokemonHit) -> int:
        self._remember(hit)
        if not hit.damage:
            return 0
        cause = hit.as_cause("damage", hit.move.name)
        return damage.blow(scene, hit.target, hit.damage, "attack", cause, 0, hit.move.type)

    def _remember(self, hit: PokemonHit) -> None:
        if hit.attacker and hit.move.is_attack and not hit.reflected_by:
            times = hit.attack.terms.times
            hit.target.last_hit = LastHit(
                "", "attack", None, times.text if times else None, hit.attacker.id, hit.move.name
            )

    def touches(self, scene: PokemonScene, hit: PokemonHit) -> bool:
        return bool(hit.aim.times.over) or not hit.move.has_class

    def takes_steps(self, scene: PokemonScene, hit: PokemonHit) -> bool:
        if (least := hit.move.on) is None:
            return True
        if hit.roll is None and hit.attacker and StepsLeftToTheGm not in hit.rolled:
            hit.rolled[StepsLeftToTheGm] = True  # One line does for all the targets.
            scene.emit(StepsLeftToTheGm(hit.attacker, hit.move))
        return hit.roll is not None and hit.roll >= least - hit.aim.effect_range

    def give_back(self, scene: PokemonScene, attack: PokemonAttack, dealt: int) -> None:
        user, move = attack.user, attack.move
        if user and move.drain and user.up and (hp := move.drain.rounded_down(dealt)):
            healing.regain(scene, user, hp, Cause("recoil", move.name))
        if user and move.recoil and not user.dead and (hp := move.recoil.rounded_down(dealt)):
            guards = (Property.NO_RECOIL, Property.NO_INDIRECT_LOSS)
            if guard := next((it for it in guards if scene.table.effect_with(user, it)), None):
                damage.name_protection(scene, user, guard)
            else:
                damage.blow(scene, user, hp, "loss", Cause("recoil", "recoil"))


class TypedDamageRules(HitRules[Pokemon]):
    """Its move has no name, and holds the amount as its dice."""

    name = "damage"
    move_type = PokemonMove
    terms_type = Typed

    def around(self, scene: PokemonScene, attack: PokemonAttack) -> None:
        with then_morale_of_all(scene, attack.user, attack.targets):
            strike(scene, attack)

    def sets_off_triggers(self, attack: PokemonAttack) -> bool:
        return attack.terms.kind in arithmetic.SETS_OFF_DRAIN

    def aim(self, scene: PokemonScene, hit: PokemonHit) -> Aim:
        return aiming.aim_of_typed(scene, hit)

    def damage(self, scene: PokemonScene, hit: PokemonHit) -> int:
        aim: Aim = hit.aim
        amount: Amount = hit.move.dice
        size = hit.size_of(scene, amount)
        if aim.defense is not None or aim.times.over != aim.times.under or aim.parts:
            scene.emit(DamageWorkedOut(hit, size))
        return aim.damage(size)

    def deal(self, scene: PokemonScene, hit: PokemonHit) -> int:
        aim, kind = hit.aim, hit.attack.terms.kind
        if aim.parts or (hit.could_be_answered and (hit.attacker or hit.move.type)):
            hit.target.last_hit = None  # The odds of typed damage know no attacker and no type.
        elif not hit.reflected_by:
            hit.target.last_hit = LastHit(
                str(hit.move.dice),
                kind,
                None if aim.defense is None else aim.defense + aim.reduction,
                None if aim.times.over == aim.times.under else aim.times.text,
            )
        cause = hit.as_cause("kinds")
        return damage.blow(scene, hit.target, hit.damage, kind, cause, 0, hit.move.type)

    def touches(self, scene: PokemonScene, hit: PokemonHit) -> bool:
        return bool(hit.aim.times.over)


MOVE, TYPED_DAMAGE = MoveRules(), TypedDamageRules()
