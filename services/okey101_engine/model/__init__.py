"""A game's state, its steps, its views and what is due next. No I/O."""
