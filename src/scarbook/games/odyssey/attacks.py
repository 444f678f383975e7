"""Strikes, spells and sleights: one d10 for all targets."""

from typing import Annotated

from msgspec import Struct

from scarbook.games.odyssey import effects, harm, turns
from scarbook.games.odyssey.state import Character, OdysseyScene
from scarbook.kernel.actions.harm import Rounds
from scarbook.kernel.amounts import read_multiplier
from scarbook.kernel.command import Action, Arg, Flag, Targets
from scarbook.kernel.dice import dice
from scarbook.kernel.kinds import Factor, Name
from scarbook.kernel.lookup import unless_boxed, unless_out
from scarbook.kernel.wording import plus

HITS_UP_TO, SLEIGHT_UP_TO = 7, 5
D10 = dice(1, 10)

Attacker = Annotated[str, Arg(Name("ATTACKER"))]


class School(Struct, frozen=True):
    """What tells a strike from a spell."""

    stats: str
    stopped_by: str
    doubled_by_shell: bool


def _engage(scene: OdysseyScene, name: str, ap: int, mp: int) -> Character:
    attacker = scene.one(name, unless_out, unless_boxed)
    turns.pay(scene, attacker, ap, mp)
    if scene.table.whose_turn() is attacker:
        turns.ongoing(scene).note_action(attacker)
    return attacker


class Strike(Action, frozen=True):
    """A physical attack, doubled against a target without a Shell."""

    verb = "strike"
    example = "strike Cop Aria --ap 1"
    school = School("physical", "paralyzed", doubled_by_shell=False)

    attacker: Attacker
    who: Targets
    times: Annotated[float | str, Flag(Factor("0.25", "4"), "the elemental multiplier")] = "1"
    ap: turns.ApCost = 0
    mp: turns.MpCost = 0

    def apply(self, scene: OdysseyScene) -> None:
        school = self.school
        attacker = _engage(scene, self.attacker, self.ap, self.mp)
        targets = scene.each(self.who, unless_out)
        whose = f"{attacker.name}'s {self.verb}"
        if attacker.has(school.stopped_by):
            scene.announce("attack", f"{whose} misses: they are {school.stopped_by}.", attacker)
            return
        d10 = scene.roll(whose, D10)
        # Read once: an attacker may be among its own targets.
        accuracy, attack = (attacker.total(f"{school.stats}-{it}") for it in ("accuracy", "attack"))
        for target in targets:
            evasion = target.total("evasion")
            score = d10 - accuracy + evasion
            hit = score <= HITS_UP_TO or d10 == 1
            result = f"{whose} {'hits' if hit else 'misses'} {target.name}"
            why = "a 1 always hits" if hit and score > HITS_UP_TO else f"{HITS_UP_TO} or less hits"
            sums = f"d10 {d10} {plus(-accuracy)} Accuracy {plus(evasion)} Evasion is {score}"
            scene.say("attack", f"{result}: {sums}; {why}.", attacker, target, vaguely=f"{result}.")
            if hit:
                amount, sums = self._damage(attack, d10, target)
                scene.say("attack", f"Damage: {sums}.", attacker, target)
                harm.hurt(scene, target, amount, rule="attack", source=attacker)

    def _damage(self, attack: int, d10: int, target: Character) -> tuple[int, str]:
        defense = target.total(f"{self.school.stats}-defense")
        amount = max(1, attack - defense + d10)
        sums = f"{attack} Attack {plus(-defense)} Defense + {d10} is {amount}"
        sums += " (the least)" * (amount != attack - defense + d10)
        if bool(target.shell) == self.school.doubled_by_shell:
            amount *= 2
            sums += f", doubled {'against a' if target.shell else 'with no'} Shell to {amount}"
        if self.times != "1":
            amount = read_multiplier(str(self.times)).rounded_half_up(amount)
            sums += f", × {self.times} is {amount}"
        return amount, sums


class Spell(Strike, frozen=True):
    """A magical attack, doubled against a target with a Shell."""

    verb = "spell"
    example = "spell Aria foes --times 2 --mp 3"
    school = School("magical", "silenced", doubled_by_shell=True)


class Sleight(Action, frozen=True):
    """Try to give a status."""

    verb = "sleight"
    example = "sleight Aria Cop blinded"

    attacker: Attacker
    who: Targets
    status: Annotated[str, Arg(effects.STATUS)]
    rounds: Rounds = None
    ap: turns.ApCost = 0
    mp: turns.MpCost = 0

    def apply(self, scene: OdysseyScene) -> None:
        attacker = _engage(scene, self.attacker, self.ap, self.mp)
        targets = scene.each(self.who, unless_out)
        whose = f"{attacker.name}'s sleight"
        d10, accuracy = scene.roll(whose, D10), attacker.total("status-accuracy")
        for target in targets:
            resistance = target.total("resistance")
            score = d10 - accuracy + resistance
            result = f"{whose} {'works' if score <= SLEIGHT_UP_TO else 'fails'} on {target.name}"
            sums = f"d10 {d10} {plus(-accuracy)} Accuracy {plus(resistance)} Resistance is {score}"
            text = f"{result}: {sums}; {SLEIGHT_UP_TO} or less works."
            scene.say("attack", text, attacker, target, vaguely=f"{result}.")
            if score <= SLEIGHT_UP_TO:
                effects.afflict(scene, target, self.status, self.rounds)
        effects.STATUS.warn_of_typo(scene, "statuses", self.status)
