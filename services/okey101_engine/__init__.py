"""The engine: the authoritative state of every game."""
