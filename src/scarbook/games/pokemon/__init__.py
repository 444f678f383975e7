"""Pokémon Tabletop Evolution and Pokémon Tabletop United: one engine, in two editions."""
