"""The way from format 1 to format 2. Nothing else knows what format 1 left unsaid."""
