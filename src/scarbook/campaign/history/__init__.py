"""The log, and the commands that go back through it."""
