"""What every game shares on top of the engine, and what a game must hand in."""
