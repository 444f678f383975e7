"""What is laid on a character: statuses, charms, hexes, Shells and bonuses."""

from typing import Annotated

from scarbook import limits
from scarbook.common.commands import statuses as shared
from scarbook.common.commands.damage import Rounds
from scarbook.effects.status_words import state_of
from scarbook.effects.words import cure_meant
from scarbook.engine.amounts import Amount
from scarbook.engine.lookup import unless_out
from scarbook.engine.statuses import cure
from scarbook.games.odyssey.events import BonusSet
from scarbook.games.odyssey.rules import glamors, injuries
from scarbook.games.odyssey.rules.statuses import afflict
from scarbook.games.odyssey.state import Character, OdysseyScene
from scarbook.games.odyssey.statistics import STATS
from scarbook.games.odyssey.vocabulary import VOCABULARY
from scarbook.language.command import Action, Arg, Flag, Target, Targets
from scarbook.language.kinds import Choice, Number, Quantity, Text


class GiveStatus(shared.GiveStatus, frozen=True):
    example = "status Aria poisoned"

    rounds: Rounds = None

    def apply(self, scene: OdysseyScene) -> None:
        for victim in scene.each(self.who, unless_out):
            afflict(scene, victim, self.status, self.timer(scene), self.source(scene))
        shared.explain(scene, self.status, "statuses")


class Cure(shared.Cure, frozen=True):
    example = "cure Aria poisoned"

    def apply(self, scene: OdysseyScene) -> None:
        for patient in scene.each(self.who, unless_out):
            if not glamors.cure_glamors(scene, patient, cure_meant(self.status, VOCABULARY)):
                cure(scene, "statuses", patient, self.status)


class _Glamor(Action, frozen=True):
    who: Targets
    stat: Annotated[str, Arg(Choice(*STATS, placeholder="STAT"), caption="Statistic")]

    def apply(self, scene: OdysseyScene) -> None:
        def unless_barred(target: Character) -> str | None:
            status = (
                glamors.what_forbids_charms(scene.table, target) if self.verb == "charm" else None
            )
            state = status and state_of(scene.table, status)
            return state and f"{target.name} {state}, and cannot be charmed."

        for target in scene.each(self.who, unless_out, scene.unless_outside, unless_barred):
            glamors.move_glamor(scene, target, self.verb, self.stat)


class Charm(_Glamor, frozen=True):
    """Move a statistic one step up the track, for this battle."""

    verb = "charm"
    example = "charm Aria evasion"


class Hex(_Glamor, frozen=True):
    """Move a statistic one step down the track, for this battle."""

    verb = "hex"
    example = "hex Cop physical-attack"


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
            glamors.give_shell(scene, bearer, amount(bearer), self.element)


Modifier = Annotated[int, Flag(Number(-limits.NUMBER))]


class Bonus(Action, frozen=True):
    """A named set of modifiers, such as a role. The same label replaces it; none removes it."""

    verb = "bonus"
    example = "bonus Aria role --evasion 2"

    who: Target
    label: Annotated[str, Arg(Text("LABEL"), caption="Name of the bonus")]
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
        before = {
            stat: scene.table.total(bearer, stat)
            for stat in bearer.bonuses.get(label, {}) | modifiers
        }
        bearer.bonuses = {
            name: it for name, it in (bearer.bonuses | {label: modifiers}).items() if it
        }
        scene.emit(BonusSet(bearer, label, before))
        injuries.drop_to_caps(scene, bearer)
