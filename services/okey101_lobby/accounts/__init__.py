"""Guests, registered players and the studio's users: making them, signing them in and out."""
