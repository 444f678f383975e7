"""The words for what the rules of the Pokémon games report."""
