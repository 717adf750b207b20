"""Taking and leaving seats, quick play, invitations, the wait before a game, and reserved tables."""
