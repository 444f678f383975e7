"""Where Last Odyssey's book is kept."""

from scarbook.effects.book import Book

BOOK = Book(
    "scarbook.games.odyssey",
    *("statuses.toml", "roles.toml", "archetypes.toml", "feats.toml", "items.toml", "gear.toml"),
    *("enemies-1-to-5.toml", "enemies-6-to-10.toml", "templates.toml", "antagonists.toml"),
)
