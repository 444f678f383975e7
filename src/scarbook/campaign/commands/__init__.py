"""The commands that belong to the campaign, whatever its game."""
