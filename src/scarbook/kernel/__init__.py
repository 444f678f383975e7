"""What a game is made of: commands, dice, names, the order, log lines and sheets."""
