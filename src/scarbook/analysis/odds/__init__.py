"""The odds of some attacks: by the rules themselves, or by a short cut that is held to them."""
