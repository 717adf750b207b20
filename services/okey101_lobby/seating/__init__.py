"""Taking and leaving seats, quick play, invitations, admissions, the wait before a game, and reserved tables."""
