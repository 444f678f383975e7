"""Steps, conditions, changes, triggers and offers: reading them, wording them, playing them."""
