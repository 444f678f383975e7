"""What every request goes through: the checks, its link, and the threads that do its work."""
