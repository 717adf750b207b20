"""What a player reads of themselves: their own stream, and their games."""
