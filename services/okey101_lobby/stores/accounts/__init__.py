"""The SQL for players, their names, sign-ins and erasure."""
