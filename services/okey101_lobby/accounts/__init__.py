"""The accounts of guests, registered players and the studio's users: sign-in, names, passwords and deletion."""
