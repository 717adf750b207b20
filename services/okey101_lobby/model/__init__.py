"""Tables, seats, the matcher, line-ups, salons, names and sanctions. No I/O."""
