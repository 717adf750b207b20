"""Players' reports, and what the studio's moderators do: bans, mutes, ending a game and the rating sweep."""
