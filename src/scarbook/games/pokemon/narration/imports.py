"""What the GM reads when sheets and their own tables come in. Players read none of it."""

from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.games.pokemon import import_events as events
from scarbook.wording import counted, listed

NARRATION = Narration()
RULE = "roster"


def _rows(kind: str, count: int) -> str:
    return counted(count, "move" if kind == "moves" else kind, kind)


@NARRATION.of
def _moves_imported(it: events.MovesImported, tell: Narrator) -> None:
    whose = f"{it.creature.name}'s"
    if it.altered:
        text = f"The book's effects, with the file's own figures: {whose} {listed(it.altered)}."
        tell.secret(RULE, text, it.creature)
    if it.in_words:
        text = f"Not in the book, so the sheet's words are shown before the roll: {whose} "
        tell.secret(RULE, f"{text}{listed(it.in_words)}.", it.creature)


@NARRATION.of
def _not_the_books(it: events.NotTheBooks, tell: Narrator) -> None:
    tell.secret(
        "move",
        f"With flags it is a move of your own, and has nothing of the book's {it.move}. To change "
        "one figure and keep the rest, learn it by name and press Edit on the GM's screen.",
    )


@NARRATION.of
def _cells_not_read(it: events.CellsNotRead, tell: Narrator) -> None:
    text = f"Part of {it.creature.name}'s {it.move} was not used. {' '.join(it.reasons)}"
    tell.secret(RULE, text, it.creature)


@NARRATION.of
def _rows_taken(it: events.RowsTaken, tell: Narrator) -> None:
    is_moves = it.kind == "moves"
    has = "any effect left to you" if is_moves else "no abilities or moves but the table's"
    keeps = "effects" if is_moves else "abilities and moves where the table has none"
    tell.secret(RULE, f"{_rows(it.kind, len(it.new + it.altered + it.same))} came in.")
    for names, text in (
        (it.new, f"New, with {has}"),
        (it.altered, f"With your figures, and the book's {keeps}"),
        (it.same, "Just as the book has them"),
        (it.replaced, "Changed since an earlier import"),
    ):
        if names:
            tell.secret(RULE, f"{text} ({len(names):,}): {listed(names)}.")


@NARRATION.of
def _rows_beaten(it: events.RowsBeaten, tell: Narrator) -> None:
    tell.secret(RULE, f"Your own definition still holds for {listed(it.names)}.")


@NARRATION.of
def _bases_became_dice(it: events.BasesBecameDice, tell: Narrator) -> None:
    tell.secret(
        RULE, "This game has no Damage Bases, so each became its dice in Pokémon Tabletop United."
    )


@NARRATION.of
def _moves_unknown(it: events.MovesUnknown, tell: Narrator) -> None:
    text = f"Your species learn {listed(it.names)}, of which only the name is known so far."
    tell.secret(RULE, text)


@NARRATION.of
def _rows_forgotten(it: events.RowsForgotten, tell: Narrator) -> None:
    for kind, names in (("moves", it.moves), ("species", it.species)):
        if names:
            tell.secret(RULE, f"Your tables lose {_rows(kind, len(names))}: {listed(names)}.")
    if it.kept_by:
        knowers = listed(each.name for each in it.kept_by)
        tell.secret(RULE, f"What the book lacks stays as a move of their own for {knowers}.")
