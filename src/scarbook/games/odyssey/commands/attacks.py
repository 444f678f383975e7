"""Strikes, spells and sleights: one d10 for all targets."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar, Literal

from scarbook.common.commands.damage import Rounds
from scarbook.common.commands.statuses import STATUS, explain
from scarbook.effects.taking_back import make_attack
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.definitions import Step
from scarbook.engine.lookup import unless_boxed, unless_out
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.commands.turns import ApCost, MpCost
from scarbook.games.odyssey.elements import ELEMENTS
from scarbook.games.odyssey.rules import costs
from scarbook.games.odyssey.rules.hits import attack_with
from scarbook.games.odyssey.rules.rows import unless_away
from scarbook.games.odyssey.state import Character, OdysseyScene
from scarbook.language.command import Action, Arg, Flag, Targets
from scarbook.language.kinds import Choice, Factor, Name

TIMES = Factor("0", "100")

ELEMENT = Choice(*ELEMENTS, placeholder="ELEMENT")
Attacker = Annotated[str, Arg(Name("ATTACKER"), caption="Attacker")]


def _engaged(scene: OdysseyScene, name: str, ap: int, mp: int) -> Character:
    attacker = scene.one(name, unless_out, unless_boxed)
    costs.engage(scene, attacker, ap, mp)
    return attacker


def _targets(scene: OdysseyScene, attacker: Character, who: Sequence[str]) -> list[Character]:
    return scene.each(who, unless_out, partial(unless_away, scene.table, attacker))


class Strike(Action, frozen=True):
    """A physical attack, doubled against a target without a Shell."""

    verb: ClassVar[Literal["strike", "spell"]] = "strike"
    example = "strike Cop Aria --ap 1"

    attacker: Attacker
    who: Targets
    times: Annotated[
        Multiplier, Flag(TIMES, "any further multiplier: 0 to 100", caption="Multiplier")
    ] = ONCE
    ap: ApCost = 0
    mp: MpCost = 0

    element: Annotated[str | None, Flag(ELEMENT, "each target's own is looked up")] = None

    def apply(self, scene: OdysseyScene) -> None:
        attacker = _engaged(scene, self.attacker, self.ap, self.mp)
        ability = Ability(
            name=self.verb, verb=self.verb, element=self.element or "", times=self.times
        )
        targets = _targets(scene, attacker, self.who)
        make_attack(scene, attack_with(scene.table, attacker, ability, targets))


class Spell(Strike, frozen=True):
    """A magical attack, doubled against a target with a Shell."""

    verb = "spell"
    example = "spell Aria foes --element fire --mp 3"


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
        attacker = _engaged(scene, self.attacker, self.ap, self.mp)
        lasting = Step("status", name=self.status, count=self.rounds or 0)
        ability = Ability(name="sleight", verb="sleight", status=self.status, lasting=lasting)
        targets = _targets(scene, attacker, self.who)
        make_attack(scene, attack_with(scene.table, attacker, ability, targets))
        explain(scene, self.status, "statuses")
