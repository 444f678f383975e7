"""The actions that every game shares."""
