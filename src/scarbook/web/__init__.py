"""The web table: the GM's screen, the players' pages and the HTTP interface."""
