"""Tables, seats, salons, names and sanctions. No I/O."""
