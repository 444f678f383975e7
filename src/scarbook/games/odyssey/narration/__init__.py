"""The words for what the rules of Last Odyssey report."""
