"""The rules of the Pokémon games, a mechanic to a file."""
