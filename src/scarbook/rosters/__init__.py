"""Rosters in files: spreadsheets and character sheets in, and a roster out."""
