"""The shell: one command, a script, or the prompt."""
