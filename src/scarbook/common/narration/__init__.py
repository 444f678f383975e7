"""The words for the events that every game shares."""
