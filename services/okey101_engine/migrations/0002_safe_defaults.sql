-- Access tokens that are refused before they expire.
CREATE TABLE revocations (
    revocation bytea NOT NULL, -- an okey101.internal.v1.Revocation
    expires_at timestamptz NOT NULL,
    written_by xid8 NOT NULL DEFAULT pg_current_xact_id()
);
CREATE INDEX ON revocations (written_by);

-- One bit for each seat that has been sent its hand. Games that began before it was recorded count as all four.
ALTER TABLE games ADD hands_sent integer NOT NULL DEFAULT 15;

-- Both are null in older entries.
ALTER TABLE entries
    ADD request_digest integer, -- the start of a hash of the request's kind and fields
    ADD checksum bytea; -- the start of the entry's SHA-256

-- One row: when an engine last found the lobby up. It is null until then.
CREATE TABLE lobby_uptime (seen_at timestamptz);
INSERT INTO lobby_uptime DEFAULT VALUES;
