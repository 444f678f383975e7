"""Last Odyssey."""
