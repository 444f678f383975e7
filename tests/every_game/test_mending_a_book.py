"""What a contributor may do to a book's files."""

import pytest

from scarbook.effects.book import Book
from scarbook.games.pokemon.vocabulary import PTU_VOCABULARY

MOVES = """
[move.spark] # The model of the others.
db = 4
[move.flash]
like = "spark"
[move."<size> flash"]
like = "flash"
ac = <size: needs>
[move.thud]
db = 2
"""
LISTS = 'size = ["small", "large"]\nneeds = ["2", "3"]'


def moves_in(moves, lists):
    book = Book("", "moves.toml")
    book.text_of = {"moves.toml": moves, "lists.toml": lists}.get
    return book.catalog(PTU_VOCABULARY).of("move").entries


@pytest.mark.parametrize(
    ("old", "new", "reached"),
    [
        ("db = 4", "db = 5", {"spark", "flash", "small flash", "large flash"}),
        ('"3"', '"4"', {"large flash"}),
        ("The model", "A model", set()),
    ],
)
def test_a_mend_reaches_every_learnt_move_that_draws_on_it(old, new, reached):
    was, now = moves_in(MOVES, LISTS), moves_in(MOVES.replace(old, new), LISTS.replace(old, new))
    assert len(now) == 5
    assert {name for name in now if now[name].edition != was[name].edition} == reached
