"""Read-only queries and streams of salons and tables."""
