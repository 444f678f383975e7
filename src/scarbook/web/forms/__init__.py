"""Forms and controls, made from the commands' own declarations."""
