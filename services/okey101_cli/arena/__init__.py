"""Duplicate play: each deal four times, with the bots moved on one seat each time."""
