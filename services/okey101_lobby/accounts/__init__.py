"""Guests, registered players and the studio's users: making, changing and erasing them, and signing them in and out."""
