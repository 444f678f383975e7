"""Reading definitions of statuses, traits and items, and saying what they do."""
