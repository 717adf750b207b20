"""The rating service: the ledger, profiles and the leaderboard."""
