"""Looking at the table."""

from scarbook.campaign.desk import Desk, Question
from scarbook.campaign.reply import Line, Reply
from scarbook.kernel.command import Targets, Viewer
from scarbook.kernel.lookup import members, select
from scarbook.kernel.table import in_order_added


class Show(Question, frozen=True):
    """The table at a glance, or the full sheets of those named."""

    verb = "show"
    example = "show --as player"
    for_players = True

    who: Targets = ()
    as_: Viewer = "gm"

    def answer(self, desk: Desk) -> Reply:
        view = desk.view(player=self.as_ == "player")
        lines = [Line(", ".join(view.heading()))]
        if not self.who:
            return Reply(lines, table=view.facts(), board=view.board())
        chosen = in_order_added(select(view.table, self.who))
        by_name = all(members(view.table, word) is None for word in self.who)
        return Reply(lines, table=view.facts(chosen), board=view.close_up(chosen, sheets=by_name))
