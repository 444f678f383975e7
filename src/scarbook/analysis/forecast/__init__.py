"""When a creature is fit again."""
