"""The engine's SQL: the lease, the commit, loading, and ended games' records."""
