-- Taking a weaker lock first would deadlock with a running replica that has locked a row and is about to change it.
LOCK TABLE tables, seats IN ACCESS EXCLUSIVE MODE;

-- A waiting table of quick play that is not full is now a ticket, so players who are queued keep waiting.
ALTER TABLE tables
    ADD is_queued boolean NOT NULL DEFAULT false,
    ADD matched_table_id text,
    ADD seals bytea[] NOT NULL DEFAULT '{}',
    ADD go_on_at timestamptz;
CREATE INDEX ON tables (queue) WHERE is_queued;
ALTER TABLE seats
    ADD seal bytea NOT NULL DEFAULT '',
    ADD address_hash bigint NOT NULL DEFAULT 0,
    ADD absent_since timestamptz;
ALTER TABLE presence ADD present_since timestamptz;
-- Only release 0.2.0 still reads tables.bot_fill_at, and seats.late, accepts_bots and former_table_ids.
