"""What the Pokémon games add to the way through a hit, for a move and for damage that is typed."""

from collections.abc import Sequence
from functools import partial

from scarbook import limits
from scarbook.effects.changes import Parts, changed
from scarbook.effects.hits import Attack, HitRules, effects_in, hit_on, strike
from scarbook.effects.steps import Origin, size_of_step
from scarbook.engine.amounts import Amount, added
from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DamageKind
from scarbook.games.pokemon.events import (
    DamageWorkedOut,
    MoveHit,
    MoveMissed,
    Rolled,
    StepsLeftToTheGm,
)
from scarbook.games.pokemon.moves import LOSSES, PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import aiming, damage, deeds, healing, picks, set_up
from scarbook.games.pokemon.rules.actions import take_action_for
from scarbook.games.pokemon.rules.aiming import Adjustments, Aim, PokemonHit, Typed
from scarbook.games.pokemon.rules.morale import then_morale_of_all
from scarbook.games.pokemon.state import LastHit, Pokemon, PokemonScene, PokemonTable

D20 = dice(1, 20)
CRITICAL_DICE = 2
PokemonAttack = Attack[Pokemon]


def _faces_that_matter(hits: Sequence[PokemonHit]) -> list[int] | None:
    if hits[0].move.on_even or any(hit.could_go_by_the_roll for hit in hits):
        return None
    least = hits[0].move.on or 0
    return [n for it in hits for n in (it.aim.needs, it.aim.crit_on, least - it.aim.effect_range)]


def _use(scene: PokemonScene, attack: PokemonAttack) -> None:
    user, move, battle = attack.user, attack.move, scene.table.battle
    assert user
    scene.memory[picks.PICK] = attack.terms.pick
    is_setting_up = bool(move.keywords) and set_up.takes_this_use(scene, attack)
    if attack.targets and not is_setting_up:
        done = len(battle.deeds) if battle else 0
        strike(scene, attack)
        if (
            battle and deeds.RULE not in scene.waived and len(battle.deeds) == done
        ):  # It was stopped.
            deeds.note(scene, attack, attack.targets[0], 0)
    if battle and user.id in battle.newcomers:
        battle.newcomers.remove(user.id)
    take_action_for(scene, user, move)


def _hurt(scene: PokemonScene, hit: PokemonHit, kind: DamageKind, cause: Cause) -> int:
    """Gives the damage that was dealt."""
    target = hit.target
    if hit.decoy:
        damage.hurt_decoy(scene, target, hit.decoy, hit.damage)
        deeds.note(scene, hit.attack, target, 0)
        return hit.damage
    had = target.hp
    dealt = damage.blow(scene, target, hit.damage, kind, cause, 0, hit.move.type)
    deeds.note(scene, hit.attack, target, dealt, had > 0 >= target.hp)
    return dealt


class MoveRules(HitRules[Pokemon]):
    move_type = PokemonMove
    terms_type = Adjustments
    sifts_effects = True
    aim = staticmethod(aiming.aim_of_move)
    aim_again = staticmethod(aiming.aim_again)

    def play(self, scene: PokemonScene, attack: PokemonAttack) -> None:
        if scene.table.options.morale:  # Even an idle `with` shows in the speed of `risk`.
            with then_morale_of_all(scene, attack.user, attack.targets):
                _use(scene, attack)
        else:
            _use(scene, attack)

    def move_of(self, table: PokemonTable, user: Pokemon, name: str) -> PokemonMove | None:
        return picks.move_named(table, name, user)

    def can_be_made(self, scene: PokemonScene, attack: PokemonAttack) -> bool:
        return attack.user is not None and not scene.table.what_stops(attack.user)

    def roll(self, scene: PokemonScene, hits: Sequence[PokemonHit]) -> int | None:
        attack = hits[0].attack
        aim: Aim = hits[0].aim
        if attack.terms.told or not (aiming.rolls_d20(attack.move) or aim.ac):
            return None
        edges = partial(_faces_that_matter, hits)
        if aim.rolls == 1:
            return scene.roll("accuracy", D20, attack.user, edges)
        d20s = [scene.roll("accuracy", D20, attack.user, edges) for _ in range(aim.rolls)]
        hits[0].rolled.update(((aiming.D20S, place), it) for place, it in enumerate(d20s))
        return max(d20s)

    def lands(self, hit: PokemonHit) -> bool:
        return hit.roll is None or hit.roll >= hit.aim.needs

    def missed(self, scene: PokemonScene, hit: PokemonHit) -> None:
        self._remember(hit)
        scene.emit(MoveMissed(hit))
        deeds.note(scene, hit.attack, hit.target, 0)

    def dice(self, scene: PokemonScene, hit: PokemonHit, is_critical: bool) -> Rolled:
        """Its total is still to be rolled."""
        table, move, aim = scene.table, hit.move, hit.aim
        strikes, times, more = 1, 1, CRITICAL_DICE - 1 if is_critical else 0
        parts: Parts = ()
        if hit.effects and hit.may_change("strikes", "dice", "critical-dice"):
            changes = hit.changes_in(scene)
            parts = changes.to("strikes")
            strikes = min(max(1, changed(1, parts)), limits.STRIKES)
            parts += (again := changes.to("dice"))
            times = min(max(1, changed(1, again)), limits.STRIKES)
            if is_critical:
                parts += (again := changes.to("critical-dice"))
                more = min(max(1, changed(CRITICAL_DICE, again)), limits.STRIKES) - 1
        if aim.rolls == 1 or not more:
            amount = aiming.dice_of(table, move, aim, strikes, times + more)
        else:  # Each d20 that is critical adds the dice of one strike.
            criticals = max(1, aiming.d20s_from(hit, aim.crit_on))
            extra = aiming.dice_of(table, move, aim, 1, more * criticals)
            amount = added(aiming.dice_of(table, move, aim, strikes, times), extra)
        return Rolled(amount, is_critical, strikes, parts)

    def damage(self, scene: PokemonScene, hit: PokemonHit) -> int:
        aim: Aim = hit.aim
        if hit.move.on and hit.roll is None and hit.attacker and StepsLeftToTheGm not in hit.rolled:
            hit.rolled[StepsLeftToTheGm] = True  # One line does for all the targets.
            scene.emit(StepsLeftToTheGm(hit.attacker, hit.move))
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
        if hit.decoy and hit.aim.times.over:  # It takes a fixed loss too.
            origin = Origin(hit.as_cause("move"), None, hit)
            losses = (it for it in hit.move.does if it.verb in LOSSES)
            hit.damage += sum(size_of_step(scene, it, hit.target, origin, 0) for it in losses)
        if not hit.damage:
            deeds.note(scene, hit.attack, hit.target, 0)
            return 0
        return _hurt(scene, hit, "attack", hit.as_cause("damage", hit.move.name))

    def _remember(self, hit: PokemonHit) -> None:
        if hit.attacker and hit.move.is_attack and not hit.reflected_by:
            terms, user, name = hit.attack.terms, hit.attacker, hit.move.name
            last = LastHit("", "attack", None, terms.times and terms.times.text, user.id, name)
            hit.target.last_hit = None if terms.pick or terms.damage_base else last

    def touches(self, scene: PokemonScene, hit: PokemonHit) -> bool:
        return not hit.decoy and (bool(hit.aim.times.over) or not hit.move.has_class)

    def takes_steps(self, scene: PokemonScene, hit: PokemonHit) -> bool:
        return hit.move.on is None or aiming.is_in_effect_range(scene.table, hit)

    def give_back(self, scene: PokemonScene, attack: PokemonAttack, dealt: int) -> None:
        user, move = attack.user, attack.move
        if user and move.drain and user.up and dealt:
            hit = hit_on(attack, attack.targets[0], effects_in(scene, attack), {})
            if hp := changed(move.drain.rounded_down(dealt), hit.changes_in(scene).to("drain")):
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

    def play(self, scene: PokemonScene, attack: PokemonAttack) -> None:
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
        return _hurt(scene, hit, kind, hit.as_cause("kinds"))

    def touches(self, scene: PokemonScene, hit: PokemonHit) -> bool:
        return not hit.decoy and bool(hit.aim.times.over)


MOVE, TYPED_DAMAGE = MoveRules(), TypedDamageRules()
