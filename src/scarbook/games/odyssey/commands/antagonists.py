"""What Antagonists do besides their abilities, and the eidolons that heroes summon."""

from typing import Annotated

from scarbook.engine.lookup import unless_out
from scarbook.errors import Refused
from scarbook.games.odyssey.rules import anima, antagonists, eidolons, permissions, turns
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.language.command import SWITCH, Action, Flag, Target
from scarbook.language.kinds import Name


class NextForm(Action, frozen=True):
    """Put a downed Antagonist into its next Form."""

    verb = "form"
    caption = "Next Form"
    example = "form Queen"
    who: Target
    free: Annotated[
        bool, Flag(SWITCH, "even after another paradigm action in this round", caption="For free")
    ] = False

    def apply(self, scene: OdysseyScene) -> None:
        table, antagonist = scene.table, scene.one(self.who)
        if reason := antagonists.why_no_form(table, antagonist):
            raise Refused(reason)
        if not self.free and (reason := permissions.why_no_paradigm_action(table, antagonist)):
            raise Refused(f"{reason} Its Form changes when the round is over. --free allows it.")
        antagonists.take_next_form(scene, antagonist)


class Interrupt(Action, frozen=True):
    """An Antagonist spends 1 Anima for one more action, to take at once."""

    verb = "interrupt"
    example = "interrupt Queen"
    of_the_moment = True
    who: Target

    def apply(self, scene: OdysseyScene) -> None:
        buyer = scene.one(self.who, antagonists.unless_ordinary, unless_out, scene.unless_outside)
        antagonists.interrupt(scene, buyer)


class Summon(Action, frozen=True):
    """A hero spends 3 Anima, and their eidolon fights in the party's place."""

    verb = "summon"
    caption = "Summon an eidolon"
    example = "summon Aria"
    player_fields = ("who",)
    who: Target

    def apply(self, scene: OdysseyScene) -> None:
        hero = scene.one(self.who, unless_out)
        if reason := eidolons.why_no_summons(scene.table, hero) or permissions.why_idle(
            scene.table, hero
        ):
            raise Refused(reason)
        eidolons.summon(scene, hero)


class Dismiss(Action, frozen=True):
    """Send a hero's eidolon away."""

    verb = "dismiss"
    caption = "Dismiss an eidolon"
    example = "dismiss Aria"
    player_fields = ("who",)
    who: Target
    by: Annotated[
        str | None,
        Flag(Name("ANTAGONIST"), "as its paradigm action, for 1 Anima", caption="Dismissed by"),
    ] = None

    def needs_the_turn(self, table: OdysseyTable) -> bool:
        return False

    def apply(self, scene: OdysseyScene) -> None:
        table, named = scene.table, scene.one(self.who)
        eidolon = named if named.is_eidolon else eidolons.eidolon_of(table, named)
        if eidolon is None or not table.in_battle(eidolon):
            raise Refused(f"{named.name} has no eidolon on the field.")
        if self.by:
            self._pay(scene, scene.one(self.by, antagonists.unless_ordinary, unless_out), eidolon)
        eidolons.dismiss(scene, eidolon)

    def _pay(self, scene: OdysseyScene, antagonist: Character, eidolon: Character) -> None:
        if reason := permissions.why_no_paradigm_action(scene.table, antagonist):
            raise Refused(reason)
        turns.pay(scene, antagonist, anima=anima.TO_DISMISS, against=[eidolon])
        permissions.note_paradigm_action(scene.table, antagonist)
        battle = turns.ongoing(scene)
        battle.no_summons[eidolon.owner or 0] = battle.round
