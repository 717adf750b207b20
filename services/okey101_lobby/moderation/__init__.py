"""Players' reports, and what the studio's moderators do: sanctions, changes to games and ratings, and maintenance."""
