"""The commands of the Pokémon games. Those that take and give HP are in `wounds`."""
