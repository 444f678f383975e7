"""Pokémon Tabletop Evolution."""
