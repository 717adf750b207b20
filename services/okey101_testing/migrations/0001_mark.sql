-- This schema marks the database as test mode's, so it must come before any service's tables.
DO $$
BEGIN
    IF EXISTS (
        SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE relname = 'migrations' AND nspname IN ('lobby', 'engine', 'rating')
    ) THEN
        RAISE EXCEPTION 'this database was made for real players: give test mode a data folder or a database of its own';
    END IF;
END
$$;

-- One row. It is stored so that time does not go back at a restart.
CREATE TABLE clock (seconds_ahead float8 NOT NULL);
INSERT INTO clock VALUES (0);
