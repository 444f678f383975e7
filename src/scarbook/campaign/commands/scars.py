"""Answering `scars`."""

from msgspec import to_builtins

from scarbook import limits
from scarbook.campaign.context import CommandContext, Question
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import select
from scarbook.errors import TooLarge
from scarbook.language.command import Targets, Viewer
from scarbook.views.reply import Line, Reply

RULE = "scars"


class Scars(Question, frozen=True):
    """Each injury of the party, or of those named, with its day, its foe and its healing."""

    verb = "scars"
    caption = "Book of scars"
    example = "scars party"
    for_players = True

    who: Targets = ()
    as_: Viewer = "gm"

    def answer(self, context: CommandContext) -> Reply:
        from scarbook.campaign.history.scars import books  # No other command needs these.
        from scarbook.views.scars import book_in_words, lowest_by_day

        view = context.view(player=self.as_ == "player")

        def unless_a_foe(creature: Creature) -> str | None:
            is_secret = view.player and not creature.in_party
            return f"Players cannot read the scars of {creature.name}." if is_secret else None

        creatures = select(view.table, self.who or ["party"], unless_a_foe)
        if len(creatures) > limits.ODDS_CREATURES:
            raise TooLarge(
                f"`scars` answers for at most {limits.ODDS_CREATURES} creatures at once."
            )
        found = books(context, view, creatures)
        lines = [Line(text, RULE) for book in found for text in book_in_words(book)]
        charts = [lowest_by_day(book) for book in found if len(book.moments) > 1]
        return Reply(lines, scars=to_builtins(found), charts=charts)
