"""What people see, for any front end to draw."""
