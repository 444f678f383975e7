"""A summary for a chat channel, made only from what the players may see."""

from scarbook.campaign.context import CommandContext, Question
from scarbook.campaign.history.hindsight import readable
from scarbook.campaign.history.log import Since
from scarbook.views.reply import Reply, plain_lines


class Recap(Question, frozen=True):
    """A summary that is safe to post for the players, in pieces that fit a chat message."""

    verb = "recap"
    caption = "Recap for a chat"
    example = "recap --since 40"
    for_players = True

    since: Since = 0

    def answer(self, context: CommandContext) -> Reply:
        from scarbook.views.recap import bullets, packed, standing  # No other command needs these.

        view, story = context.view(player=True), []
        for reading in reversed(list(readable(context.store, view, self.since))):
            story += bullets(line.text for line in reading.lines if not line.routine)
        happened = ["**What happened**", *story, ""] if story else []
        pieces = list(packed([*happened, *standing(view)]))
        advice = f"Next time: recap --since {context.store.revision()}"
        return Reply(plain_lines(pieces), pieces=pieces, advice=advice)
