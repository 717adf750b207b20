"""A game in memory: its queue of steps, its streams, its timer and its bots' turns."""
