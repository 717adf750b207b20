CREATE INDEX ON outbox (destination, id);
