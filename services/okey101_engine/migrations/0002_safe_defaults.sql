-- Access tokens that are refused before they expire.
CREATE TABLE revocations (
    revocation bytea NOT NULL, -- an okey101.internal.v1.Revocation
    expires_at timestamptz NOT NULL,
    written_by xid8 NOT NULL DEFAULT pg_current_xact_id()
);
CREATE INDEX ON revocations (written_by);

ALTER TABLE games
    -- By seat, the Unix time at which its hand was first sent. Older games count as having sent all four long ago.
    ADD hands_sent_at float8[] NOT NULL DEFAULT '{0, 0, 0, 0}',
    -- So that entries missing from the end of the log are noticed.
    ADD last_sequence bigint NOT NULL DEFAULT 0,
    -- The start of the SHA-256 of the set-up and the secret. Null in older games.
    ADD checksum bytea;

UPDATE games SET last_sequence = coalesce((SELECT max(sequence) FROM entries WHERE game_id = games.id), 0)
WHERE stage = 'running';

-- The start of the result's SHA-256. Null in older results.
ALTER TABLE results ADD checksum bytea;

-- Both are null in older entries.
ALTER TABLE entries
    ADD request_digest integer, -- the start of a hash of the request's kind and fields
    ADD checksum bytea; -- the start of the entry's SHA-256

-- One row: when an engine last found the lobby up. It is null until then.
CREATE TABLE lobby_uptime (
    seen_at timestamptz,
    -- An engine that was running then has since found it down.
    seen_going_down boolean NOT NULL DEFAULT false
);
INSERT INTO lobby_uptime DEFAULT VALUES;
