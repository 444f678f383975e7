"""Whole fights, played thousands of times."""
