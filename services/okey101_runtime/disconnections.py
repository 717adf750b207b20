"""The figures by which the engine and the lobby tell an outage from players who have gone. docs/rules.md has them."""

# Connections that end within this time of each other have ended together.
TOGETHER_SECONDS = 15.0
# A player is cut off if their connection ends together with those of so many others at their table.
TOGETHER_WITH_PLAYERS = 2
# The fewest players who count as "most players" of a server.
FEWEST_OF_MOST_PLAYERS = 10
# Once a player has returned, those who were cut off with them have this long to return too.
RETURN_SECONDS = 30.0
LONGEST_WAIT_SECONDS = 600.0
