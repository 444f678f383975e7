"""The one service that does commands, and the file that keeps them."""
