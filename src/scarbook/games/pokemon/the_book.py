"""Where the books of the Pokémon games are kept."""

from scarbook.effects.book import Book

PTU_BOOK = Book(
    "scarbook.games.pokemon",
    *("statuses.toml", "keywords.toml", "marks.toml", "abilities.toml", "items.toml", "moves.toml"),
)
PTE_BOOK = Book("scarbook.games.pokemon", "pte.toml")
"""It has only statuses and keywords. A campaign's own tables give it moves and species."""
