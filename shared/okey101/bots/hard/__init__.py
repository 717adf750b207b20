"""The hard player: it lists the ways to end its turn, and picks one with small models fitted on self-play."""
