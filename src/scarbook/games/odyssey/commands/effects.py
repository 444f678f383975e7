"""What is laid on a character: statuses, charms, hexes, Shells and bonuses."""

from typing import Annotated, ClassVar, Self

from scarbook import limits
from scarbook.common.commands.damage import Rounds
from scarbook.common.commands.statuses import StatusName
from scarbook.engine.amounts import Amount
from scarbook.engine.lookup import unless_out
from scarbook.engine.statuses import cure
from scarbook.games.odyssey.events import BonusSet, GlamorMoved, ShellGained
from scarbook.games.odyssey.rules import injuries
from scarbook.games.odyssey.rules.statuses import afflict
from scarbook.games.odyssey.state import (
    GLAMOR_TRACK,
    STATS,
    Character,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.language.command import Action, Arg, Flag, Target, Targets
from scarbook.language.kinds import Choice, Number, Quantity, Text

STATUS = StatusName(
    {
        "poisoned": ("poison", "psn"),
        "burned": ("burn", "burnt", "brn"),
        "frostbitten": ("frostbite",),
        "confused": (),
        "petrified": ("petrify",),
        "blinded": ("blind",),
        "fatigued": (),
        "paralyzed": ("paralysis", "paralysed", "paralyze", "par"),
        "silenced": ("silence",),
    }
)


class GiveStatus(Action, frozen=True):
    """Give a status."""

    verb = "status"
    example = "status Aria poisoned"

    who: Targets
    status: Annotated[str, Arg(STATUS)]
    rounds: Rounds = None

    def as_meant(self, table: OdysseyTable) -> Self:
        STATUS.refuse_if_split(table, self.who, self.status)
        return self

    def apply(self, scene: OdysseyScene) -> None:
        for victim in scene.each(self.who, unless_out):
            afflict(scene, victim, self.status, self.rounds)
        STATUS.warn_of_typo(scene, "statuses", self.status)


class Cure(Action, frozen=True):
    """End a status, or all of them."""

    verb = "cure"
    example = "cure Aria poisoned"

    who: Targets
    status: Annotated[str, Arg(STATUS)]

    def apply(self, scene: OdysseyScene) -> None:
        for patient in scene.each(self.who, unless_out):
            cure(scene, "statuses", patient, self.status)


class _Glamor(Action, frozen=True):
    step: ClassVar[int]

    who: Targets
    stat: Annotated[str, Arg(Choice(*STATS, placeholder="STAT"))]

    def _unless_burned(self, target: Character) -> str | None:
        blocked = self.step > 0 and target.has("burned")
        return f"{target.name} is Burned, and cannot be charmed." if blocked else None

    def apply(self, scene: OdysseyScene) -> None:
        stat = self.stat
        for target in scene.each(self.who, unless_out, scene.unless_outside, self._unless_burned):
            before, index = target.total(stat), GLAMOR_TRACK.index(target.glamors.get(stat, 0))
            glamor = GLAMOR_TRACK[min(max(index + self.step, 0), len(GLAMOR_TRACK) - 1)]
            target.glamors = {name: n for name, n in (target.glamors | {stat: glamor}).items() if n}
            scene.emit(GlamorMoved(target, self.verb, stat, before))


class Charm(_Glamor, frozen=True):
    """Move a statistic one step up the track, for this battle."""

    verb = "charm"
    example = "charm Aria evasion"
    step = 1


class Hex(_Glamor, frozen=True):
    """Move a statistic one step down the track, for this battle."""

    verb = "hex"
    example = "hex Cop physical-attack"
    step = -1


class Shell(Action, frozen=True):
    """Give a Shell, or add to the one that is there."""

    verb = "shell"
    example = "shell Aria 8 --element fire"

    who: Targets
    amount: Annotated[Amount, Arg(Quantity())]
    element: Annotated[str, Flag(Text("E"), "its element")] = ""

    def apply(self, scene: OdysseyScene) -> None:
        bearers = scene.each(self.who, unless_out)
        amount = scene.amount(self.amount, "the Shell")
        for bearer in bearers:
            had, cap = bearer.shell, bearer.shell_cap
            wanted = had + amount(bearer)
            bearer.shell = wanted if cap is None else max(had, min(wanted, cap))
            if bearer.shell and self.element:
                bearer.shell_element = self.element
            scene.emit(ShellGained(bearer, had, is_capped=bearer.shell < wanted))


Modifier = Annotated[int, Flag(Number(-limits.NUMBER))]


class Bonus(Action, frozen=True):
    """A named set of modifiers, such as a role. The same label replaces it; none removes it."""

    verb = "bonus"
    example = "bonus Aria role --evasion 2"

    who: Target
    label: Annotated[str, Arg(Text("LABEL"))]
    max_hp: Modifier = 0
    max_mp: Modifier = 0
    initiative: Modifier = 0
    physical_attack: Modifier = 0
    magical_attack: Modifier = 0
    physical_defense: Modifier = 0
    magical_defense: Modifier = 0
    evasion: Modifier = 0
    resistance: Modifier = 0
    physical_accuracy: Modifier = 0
    magical_accuracy: Modifier = 0
    status_accuracy: Modifier = 0

    def apply(self, scene: OdysseyScene) -> None:
        bearer, label = scene.one(self.who), self.label.lower()
        modifiers = {field.word: value for field, value in self.given() if not field.positional}
        before = {stat: bearer.total(stat) for stat in bearer.bonuses.get(label, {}) | modifiers}
        bearer.bonuses = {
            name: it for name, it in (bearer.bonuses | {label: modifiers}).items() if it
        }
        scene.emit(BonusSet(bearer, label, before))
        injuries.drop_to_caps(scene, bearer)
