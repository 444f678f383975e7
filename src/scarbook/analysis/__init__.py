"""What may come: exact odds and forecasts. Only this package imports NumPy."""
