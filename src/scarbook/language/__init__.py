"""The command language: words in, commands out, and back again."""
