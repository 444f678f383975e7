"""Looking up the game's own moves, traits, items, statuses and creatures."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from scarbook.campaign.context import CommandContext, Question
from scarbook.common.game import BookEntry
from scarbook.engine.names import key
from scarbook.language.command import Arg
from scarbook.language.kinds import Text
from scarbook.views.book import Heading, entries, headings
from scarbook.views.reply import Line, Reply
from scarbook.wording import counted, did_you_mean, listed, quoted

_MOST_LINES = 40
_ALSO = {
    "move": "moves abilities ability",
    "trait": "traits passives",
    "status": "statuses",
    "creature": "creatures species",
}
"""Other words that find a kind, its plural first."""


def _contents(entries: Sequence[BookEntry]) -> str:
    kinds = Counter(it.kind for it in entries)
    held = listed(
        counted(count, kind, _ALSO.get(kind, "").partition(" ")[0]) for kind, count in kinds.items()
    )
    return f"The book has {held or 'nothing'}. Give a kind, or part of a name, to see them."


class Book(Question, frozen=True):
    """Look up the game's own moves, traits, items, statuses and creatures."""

    verb = "book"
    caption = "Look in the book"
    example = "book poison"
    words: Annotated[
        Sequence[str],
        Arg(Text("WORDS"), "part of a name, or a kind", many=True, caption="Name or kind"),
    ] = ()

    def answer(self, context: CommandContext) -> Reply:
        found = entries(context.game, context.table, self.fits)
        wanted = key("".join(self.words))
        found.sort(key=lambda it: key(it.name) != wanted)
        if not self.words:
            return Reply([Line(_contents(found))], book=found, prose=True)
        lines = [Line(f"{it.name} ({it.kind}): {it.about}") for it in found[:_MOST_LINES]]
        if more := found[_MOST_LINES:]:
            lines.append(Line(f"There are {len(more):,} more. Give more of a name to see them."))
        return Reply(lines or [Line(self._nothing(context))], book=found, prose=True)

    def fits(self, it: Heading) -> bool:
        """A word is a kind, or else part of the name."""
        kinds = [
            it.kind,
            *_ALSO.get(it.kind, f"{it.kind}s").split(),
            *["imported"] * it.is_imported,
        ]
        words = map(key, " ".join(self.words).split())
        return all(word in kinds or word in key(it.name) for word in words)

    def _nothing(self, context: CommandContext) -> str:
        typed, names = " ".join(self.words), headings(context.game, context.table)
        advice = did_you_mean(
            typed.lower(),
            dict.fromkeys(it.name.lower() for it in names),
            "`book` alone says what it holds.",
        )
        return f"The book has nothing called {quoted(typed)}. {advice}"
