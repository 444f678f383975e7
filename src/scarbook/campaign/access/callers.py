"""Who is giving a command, on what conditions, and what their link lets them do."""

from collections.abc import Collection, Container, Mapping, Sequence

from msgspec import Struct, structs

from scarbook.campaign.access import players
from scarbook.campaign.access.links import Link
from scarbook.campaign.context import CommandContext
from scarbook.campaign.history.undo import Undo
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.engine.names import TURN
from scarbook.errors import Doubt, Forbidden, Refused, Stale
from scarbook.language.command import Action, Command, Request
from scarbook.views.differences import newly_dead
from scarbook.wording import listed

DEATH = "death"
_LET_IT_HAPPEN = {"Let it happen": ""}
WITHDRAWN = "It did not reach the table, and now it never will."


class Caller(Struct, frozen=True):
    link: Link
    request_id: str | None = None
    """A request that was already done is answered again, and not done again."""
    revision: int | None = None
    """The table must be at this revision."""
    seen: int | None = None
    """The same, but only for a command whose meaning depends on the moment."""
    settled: Collection[str] | None = None
    """The topics of the doubts that have been answered; None if the caller cannot be asked."""
    attached: Mapping[str, bytes] | None = None
    """Files for `import`, sent along by a caller who may not name those on this computer."""
    meant: Mapping[int, str] = {}
    """By id, creatures that were picked on a screen, which must still have these names."""
    withdrawn: Container[str] = ()
    """The ids of requests that their sender has given up on, and which must never be done."""
    has_dice: bool = False
    """Whether to ask for each roll, whatever the table's option says."""

    def earlier_entry(self, context: CommandContext, request: Request) -> tuple[int, Story] | None:
        earlier = context.store.answered(self.link.id, self.request_id) if self.request_id else None
        if earlier and earlier[1].words != request.words:
            raise Stale("That id was used for another command. Give each command its own.")
        return earlier

    def admitted(self, context: CommandContext, request: Request) -> Request:
        """The request as this caller may make it."""
        command = request.command
        if self.request_id and self.request_id in self.withdrawn:
            raise Refused(WITHDRAWN)
        brings_its_files = self.attached is not None and command.is_step
        if command.names_a_file and self.link.token and not brings_its_files:
            raise Forbidden(f"`{command.verb}` names a file, so it works only in the shell.")
        if context.player:
            command = self._within_rights(context, command)
        expected = {self.revision, self.seen if _of_the_moment(request.command) else None}
        cast = (context.view().table if context.player else context.table).creatures
        renamed = any(it not in cast or cast[it].name != name for it, name in self.meant.items())
        if renamed or expected - {None, context.revision}:
            raise Stale("The table has changed since this screen was drawn. Look, and try again.")
        request = structs.replace(request, command=command)
        if isinstance(command, Action) and not request.preview:
            self._ask(context, command)
            self._warn_a_player(context, request)
        return request

    def _ask(self, context: CommandContext, action: Action) -> None:
        if self.settled is None and not context.player:
            return
        table = players.without_secrets(context) if context.player else context.table
        for doubt in action.doubts(table, player=context.player):
            if self._can_be_asked(doubt.topic):
                raise doubt
            if doubt.is_binding:
                raise Forbidden(f"{doubt} Give {listed(doubt.choices.values(), 'or')}.")

    def _warn_a_player(self, context: CommandContext, request: Request) -> None:
        """Before any die is rolled, so that backing out tells nothing and gains nothing."""
        is_asked = context.player and self._can_be_asked(DEATH)
        if is_asked and (warning := players.mortal_danger(context, request, self.link.team)):
            raise Doubt(DEATH, warning, _LET_IT_HAPPEN)

    def confirm(self, context: CommandContext, outcome: Outcome, rolls: Sequence[int]) -> None:
        if context.player or not self._can_be_asked(DEATH) or outcome.kind in ("undo", "redo"):
            return
        if dying := newly_dead(context.table, outcome.table):
            doubt = Doubt(DEATH, f"This kills {listed(it.name for it in dying)}.", _LET_IT_HAPPEN)
            doubt.answers = list(rolls)
            raise doubt

    def _can_be_asked(self, topic: str) -> bool:
        return self.settled is not None and topic not in self.settled

    def _within_rights(self, context: CommandContext, command: Command) -> Command:
        if command.for_players and not command.is_step:
            return command
        if self.link.role != "team":
            raise Forbidden("This link is for watching. The GM can give you one for your own team.")
        if isinstance(command, Undo):
            latest = context.store.steps("done", 1)
            if command.count > 1 or [step.link for step in latest] != [self.link.id]:
                raise Forbidden("You can undo only your own entry, while it is the latest.")
            players.refuse_second_try(context, latest[0].story)
            return command
        return players.admitted(context, command, self.link.team)


LOCAL_GM = Caller(Link(0, "", "gm"))
"""Whoever has the file itself: the shell, or a program."""


def _of_the_moment(command: Command) -> bool:
    names: list[str] = []

    def noted(name: str) -> str:
        names.append(name)
        return name

    command.renamed(noted)
    return command.of_the_moment or TURN in names
