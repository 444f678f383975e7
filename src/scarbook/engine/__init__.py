"""What a game is made of: the table, dice, turns, events and effects."""
