"""Looking at the table."""

from scarbook.campaign.context import CommandContext, Question
from scarbook.engine.creatures import in_order_added
from scarbook.engine.lookup import members, select
from scarbook.language.command import Targets, Viewer
from scarbook.views.reply import Line, Reply


class Show(Question, frozen=True):
    """The table at a glance, or the full sheets of those named."""

    verb = "show"
    caption = "Show sheets"
    example = "show --as player"
    for_players = True

    who: Targets = ()
    as_: Viewer = "gm"

    def answer(self, context: CommandContext) -> Reply:
        view = context.view(player=self.as_ == "player")
        lines = [Line(", ".join(view.heading()))]
        if not self.who:
            return Reply(lines, table=view.facts(team=context.team), board=view.board(context.team))
        chosen = in_order_added(select(view.table, self.who))
        by_name = all(members(view.table, word) is None for word in self.who)
        return Reply(
            lines,
            table=view.facts(chosen, context.team),
            board=view.close_up(chosen, sheets=by_name),
        )
