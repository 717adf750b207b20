"""The SQL for tables, tickets, games and admissions."""
