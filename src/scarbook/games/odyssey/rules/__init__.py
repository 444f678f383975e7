"""The rules of Last Odyssey, a mechanic to a file."""
