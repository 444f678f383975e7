"""Listing the definitions, and loading a file of them."""

from collections.abc import Iterator
from typing import Annotated

from scarbook.campaign.context import CommandContext, HistoryCommand
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.common.commands.define import DefineText
from scarbook.common.narration.narrator import LogLine
from scarbook.effects.reading import declarations_in
from scarbook.engine.dice import Dice
from scarbook.files import decoded
from scarbook.language.command import Flag, Request
from scarbook.language.kinds import Verbatim
from scarbook.wording import listed, printable

RULE = "effects"


class Define(HistoryCommand, frozen=True):
    """List what is defined, apart from the book, or load your own definitions from a file."""

    verb = "define"
    caption = "List statuses and items"
    example = "define --file house-rules.toml"

    file: Annotated[str | None, Flag(Verbatim("FILE"), "in TOML")] = None

    @property
    def reads_only(self) -> bool:
        return self.file is None

    @property
    def names_a_file(self) -> bool:
        return self.file is not None

    def plan(self, context: CommandContext, request: Request) -> Outcome:
        Dice(request.rolls, context.roller).finish()
        if self.file is None:
            lines = tuple(LogLine(text, RULE) for text in _listed(context))
            return Outcome("action", context.table, Story(request.words, lines=lines))
        text, remarks = decoded(context.file(self.file), self.file)
        action = DefineText([[each] for each in declarations_in(text, self.file)])
        outcome = context.play(context.table, action, request.words, Dice((), context.roller))
        return outcome.remarking(LogLine(printable(it), RULE) for it in remarks)


def _listed(context: CommandContext) -> Iterator[str]:
    from scarbook.common.commands.defining import about_definition

    table = context.table
    has_book = table.vocabulary.has_book
    catalog = table.catalog()
    shown = [*catalog.of("weather").values(), *table.defined] if has_book else catalog
    for it in dict.fromkeys(shown):
        if it in table.defined or it.sort != "keyword":
            whose = "your own " if it in table.defined else ""
            yield f"{it.name} ({whose}{it.sort}): {about_definition(context.game, table, it)}"
    if keywords := table.built_in().of("keyword"):
        yield f"The game's keywords: {listed(keywords, most=len(keywords))}."
    if has_book:
        yield "`book` lists the game's own statuses, traits, items and abilities."
