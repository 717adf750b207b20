"""PostgreSQL: the connection pool, migrations and the outbox."""
