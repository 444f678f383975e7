"""Listing the encounters that are prepared."""

from scarbook.campaign.context import CommandContext, Question
from scarbook.engine.encounters import encounters_of
from scarbook.language.words import quote
from scarbook.views.reply import Line, Reply
from scarbook.wording import listed

RULE = "encounters"


class Encounters(Question, frozen=True):
    """The encounters that are prepared, and the foes in each."""

    verb = "encounters"
    example = "encounters"
    is_only_typed = True

    def answer(self, context: CommandContext) -> Reply:
        prepared = {
            name: [each.name for each in foes]
            for name, foes in encounters_of(context.table).items()
        }
        if not prepared:
            text = (
                "No encounter is prepared. `prepare` makes one, and so does `add` with --encounter."
            )
            return Reply([Line(text, RULE)], encounters={})
        first = quote(next(iter(prepared)))
        return Reply(
            [Line(f"{name}: {listed(foes, most=30)}.", RULE) for name, foes in prepared.items()],
            encounters=prepared,
            advice=f"Weigh one with: risk --encounter {first}. "
            f"Begin it with: battle start --encounter {first}",
        )
