"""Looking up the game's own moves, traits, items, statuses and creatures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from scarbook.campaign.context import CommandContext, Question
from scarbook.common.commands.moves import as_in_row, own_move
from scarbook.common.game import BookEntry
from scarbook.common.own_rows import FROM_OWN_TABLES, own_rows
from scarbook.engine.definitions import Definition, Family
from scarbook.engine.names import key
from scarbook.language.command import Arg
from scarbook.language.kinds import Text
from scarbook.views.reply import Line, Reply
from scarbook.wording import as_name, as_sentence, did_you_mean, listed, quoted

_MOST_LINES = 40
_FAMILIES: tuple[Family, ...] = ("move", "status", "item")
_ALSO = {
    "move": "moves abilities ability",
    "trait": "traits passives",
    "status": "statuses",
    "creature": "creatures species",
}


def _contents(entries: Sequence[BookEntry]) -> str:
    kinds = Counter(it.kind for it in entries)
    held = listed(f"{count:,} of the kind {kind}" for kind, count in kinds.items())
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
        found = [*self._creatures(context), *self._defined(context), *self._own_moves(context)]
        wanted = key("".join(self.words))
        found.sort(key=lambda it: key(it.name) != wanted)
        if not self.words:
            return Reply([Line(_contents(found))], book=found, prose=True)
        lines = [Line(f"{it.name} ({it.kind}): {it.about}") for it in found[:_MOST_LINES]]
        if more := found[_MOST_LINES:]:
            lines.append(Line(f"There are {len(more):,} more. Give more of a name to see them."))
        return Reply(lines or [Line(self._nothing(context))], book=found, prose=True)

    def _fits(self, kind: str, name: str, is_imported: bool = False) -> bool:
        """A word is a kind, or else part of the name."""
        kinds = [kind, *_ALSO.get(kind, f"{kind}s").split(), *["imported"] * is_imported]
        return all(key(it) in kinds or key(it) in key(name) for it in " ".join(self.words).split())

    def _creatures(self, context: CommandContext) -> Sequence[BookEntry]:
        own = own_rows(context.table).species
        return context.game.book_creatures(
            context.table, lambda name: self._fits("creature", name, key(name) in own)
        )

    def _own_moves(self, context: CommandContext) -> Iterator[BookEntry]:
        from scarbook.common.commands.defining import about_move

        table = context.table
        for row in own_rows(table).moves.values():
            if self._fits("move", row.name, is_imported=True) and own_move(table, row.name):
                move = as_in_row(table.learn, row)
                entry = table.look_up("move", move.entry)
                left = move.left_to_the_gm or (entry and entry.left_to_the_gm)
                about = f"{about_move(context.game, table, move)} {FROM_OWN_TABLES}"
                yield BookEntry("move", row.name, about, as_sentence(left) if left else None)

    def _defined(self, context: CommandContext) -> Iterator[BookEntry]:
        from scarbook.common.commands.defining import about_definition

        catalog = context.table.catalog()
        found: dict[tuple[str, str], Definition] = {
            (entry.sort, name): shelf[name]
            for shelf in map(catalog.of, _FAMILIES)
            for name, entry in shelf.entries.items()
            if self._fits(entry.sort, name)
            and not (entry.sort == "move" and own_move(context.table, name))
        }
        for it in found.values():
            about = about_definition(context.game, context.table, it)
            left = as_sentence(it.left_to_the_gm) if it.left_to_the_gm else None
            yield BookEntry(it.sort, as_name(it.name), about, left)

    def _nothing(self, context: CommandContext) -> str:
        catalog, typed = context.table.catalog(), " ".join(self.words)
        names = [it.name.lower() for it in context.game.book_creatures(context.table, bool)]
        names += [it.name.lower() for it in own_rows(context.table).moves.values()]
        names += [name for family in _FAMILIES for name in catalog.of(family)]
        advice = did_you_mean(typed.lower(), names, "`book` alone says what it holds.")
        return f"The book has nothing called {quoted(typed)}. {advice}"
