"""Strikes, spells and sleights: one d10 for all targets."""

from typing import Annotated

from scarbook.common.commands.damage import Rounds
from scarbook.engine.lookup import unless_boxed, unless_out
from scarbook.games.odyssey.arithmetic import D10, HITS_UP_TO, SCHOOLS, Aim, aim_at
from scarbook.games.odyssey.commands import effects
from scarbook.games.odyssey.commands.turns import ApCost, MpCost
from scarbook.games.odyssey.rules import damage, turns
from scarbook.games.odyssey.rules.statuses import afflict
from scarbook.games.odyssey.state import Character, Hit, OdysseyScene
from scarbook.language.command import Action, Arg, Flag, Targets
from scarbook.language.kinds import Factor, Name
from scarbook.wording import plus

SLEIGHT_UP_TO = 5
TIMES = Factor("0", "100")

Attacker = Annotated[str, Arg(Name("ATTACKER"))]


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

    attacker: Attacker
    who: Targets
    times: Annotated[float | str, Flag(TIMES, "for the element and anything else: 0 to 100")] = "1"
    ap: ApCost = 0
    mp: MpCost = 0

    def apply(self, scene: OdysseyScene) -> None:
        school, times = SCHOOLS[self.verb], str(self.times)
        attacker = _engage(scene, self.attacker, self.ap, self.mp)
        targets = scene.each(self.who, unless_out)
        whose = f"{attacker.name}'s {self.verb}"
        if attacker.has(school.stopped_by):
            scene.announce("attack", f"{whose} misses: they are {school.stopped_by}.", attacker)
            return
        d10 = scene.roll(self.verb, D10, attacker)
        # Aimed before any lands, since an attacker may be among its own targets.
        for target, aim in [(it, aim_at(school, attacker, it, times)) for it in targets]:
            target.last_hit = Hit(self.verb, attacker=attacker.id, times=times)
            hit, score = aim.hits(d10), aim.score(d10)
            result = f"{whose} {'hits' if hit else 'misses'} {target.name}"
            why = "a 1 always hits" if hit and score > HITS_UP_TO else f"{HITS_UP_TO} or less hits"
            sums = (
                f"d10 {d10} {plus(-aim.accuracy)} Accuracy {plus(aim.evasion)} Evasion is {score}"
            )
            scene.say("attack", f"{result}: {sums}; {why}.", attacker, target, vaguely=f"{result}.")
            if hit:
                scene.say("attack", f"Damage: {_sums(aim, d10, target.shell)}.", attacker, target)
                amount = aim.damage(d10, target.shell)
                damage.hurt(scene, target, amount, rule="attack", source=attacker)


def _sums(aim: Aim, d10: int, shell: int) -> str:
    plain = aim.plain_damage(d10)
    sums = f"{aim.attack} Attack {plus(-aim.defense)} Defense + {d10} is {plain}"
    if plain != aim.attack - aim.defense + d10:
        sums += " (the least)"
    if aim.is_doubled(shell):
        sums += f", doubled {'against a' if shell else 'with no'} Shell to {2 * plain}"
    return sums + f", × {aim.times} is {aim.damage(d10, shell)}" * (aim.times != "1")


class Spell(Strike, frozen=True):
    """A magical attack, doubled against a target with a Shell."""

    verb = "spell"
    example = "spell Aria foes --times 2 --mp 3"


class Sleight(Action, frozen=True):
    """Try to give a status."""

    verb = "sleight"
    example = "sleight Aria Cop blinded"

    attacker: Attacker
    who: Targets
    status: Annotated[str, Arg(effects.STATUS)]
    rounds: Rounds = None
    ap: ApCost = 0
    mp: MpCost = 0

    def apply(self, scene: OdysseyScene) -> None:
        attacker = _engage(scene, self.attacker, self.ap, self.mp)
        targets = scene.each(self.who, unless_out)
        whose = f"{attacker.name}'s sleight"
        d10, accuracy = scene.roll(self.verb, D10, attacker), attacker.total("status-accuracy")
        for target in targets:
            resistance = target.total("resistance")
            score = d10 - accuracy + resistance
            result = f"{whose} {'works' if score <= SLEIGHT_UP_TO else 'fails'} on {target.name}"
            sums = f"d10 {d10} {plus(-accuracy)} Accuracy {plus(resistance)} Resistance is {score}"
            text = f"{result}: {sums}; {SLEIGHT_UP_TO} or less works."
            scene.say("attack", text, attacker, target, vaguely=f"{result}.")
            if score <= SLEIGHT_UP_TO:
                afflict(scene, target, self.status, self.rounds)
        effects.STATUS.warn_of_typo(scene, "statuses", self.status)
