"""Taking and leaving seats, the wait before a game, and reserved tables."""
