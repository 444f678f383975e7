"""Strikes, spells and sleights: one d10 for all targets."""

from typing import Annotated

from scarbook.common.commands.damage import Rounds
from scarbook.common.commands.statuses import STATUS, explain
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_boxed, unless_out
from scarbook.engine.timers import start_timer
from scarbook.games.odyssey.arithmetic import D10, SCHOOLS, SLEIGHT_UP_TO, aim_at
from scarbook.games.odyssey.commands.turns import ApCost, MpCost
from scarbook.games.odyssey.events import AttackRolled, AttackStopped, Harm, SleightRolled
from scarbook.games.odyssey.rules import damage, turns
from scarbook.games.odyssey.rules.statuses import afflict, mp_cost
from scarbook.games.odyssey.state import Character, Hit, OdysseyScene
from scarbook.language.command import Action, Arg, Flag, Targets
from scarbook.language.kinds import Factor, Name

TIMES = Factor("0", "100")

Attacker = Annotated[str, Arg(Name("ATTACKER"))]


def _engage(scene: OdysseyScene, name: str, ap: int, mp: int) -> Character:
    attacker = scene.one(name, unless_out, unless_boxed)
    turns.pay(scene, attacker, ap, mp_cost(scene.table, attacker, mp))
    if scene.table.whose_turn() is attacker:
        turns.ongoing(scene).note_action(attacker)
    return attacker


class Strike(Action, frozen=True):
    """A physical attack, doubled against a target without a Shell."""

    verb = "strike"
    example = "strike Cop Aria --ap 1"

    attacker: Attacker
    who: Targets
    times: Annotated[Multiplier, Flag(TIMES, "for the element and anything else: 0 to 100")] = ONCE
    ap: ApCost = 0
    mp: MpCost = 0

    def apply(self, scene: OdysseyScene) -> None:
        school, times = SCHOOLS[self.verb], self.times
        attacker = _engage(scene, self.attacker, self.ap, self.mp)
        targets = scene.each(self.who, unless_out)
        if stopping := scene.table.effect_with(attacker, school.stopped_by):
            scene.emit(AttackStopped(attacker, self.verb, stopping.name))
            return
        d10 = scene.roll(self.verb, D10, attacker)
        # Aimed before any lands, since an attacker may be among its own targets.
        for target, aim in [
            (it, aim_at(scene.table, school, attacker, it, times)) for it in targets
        ]:
            target.last_hit = Hit(self.verb, attacker=attacker.id, times=times.text)
            scene.emit(AttackRolled(attacker, self.verb, target, aim, d10))
            if aim.hits(d10) and not damage.is_blocked(scene, target, school):
                harm = Harm(Cause("attack"), attacker)
                damage.hurt(scene, target, aim.damage(d10, target.shell), harm)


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
    status: Annotated[str, Arg(STATUS)]
    rounds: Rounds = None
    ap: ApCost = 0
    mp: MpCost = 0

    def apply(self, scene: OdysseyScene) -> None:
        attacker = _engage(scene, self.attacker, self.ap, self.mp)
        targets = scene.each(self.who, unless_out)
        d10, accuracy = (
            scene.roll(self.verb, D10, attacker),
            scene.table.total(attacker, "status-accuracy"),
        )
        for target in targets:
            resistance = scene.table.total(target, "resistance")
            works = d10 - accuracy + resistance <= SLEIGHT_UP_TO
            scene.emit(SleightRolled(attacker, target, d10, accuracy, resistance, works))
            if works:
                afflict(scene, target, self.status, start_timer(scene.table, self.rounds), attacker)
        explain(scene, self.status, "statuses")
