"""The hard player: it lists the ways to end its turn, and picks one with networks that were fitted on self-play."""
