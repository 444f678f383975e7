"""Exact probabilities. Only this package imports NumPy."""
