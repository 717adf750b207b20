"""Friends, what they see of each other, and blocking."""
