"""What the GM's screen and the players' pages show."""
