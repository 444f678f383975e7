"""The commands of Last Odyssey."""
