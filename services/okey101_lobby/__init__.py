"""The lobby: accounts, salons, tables, seats, bans and chat."""
