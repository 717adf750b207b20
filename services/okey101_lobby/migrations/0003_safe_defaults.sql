-- Access tokens that are refused before they expire.
CREATE TABLE revocations (
    revocation bytea NOT NULL, -- an okey101.internal.v1.Revocation
    expires_at timestamptz NOT NULL,
    written_by xid8 NOT NULL DEFAULT pg_current_xact_id()
);
CREATE INDEX ON revocations (written_by);

-- These two tell a restored database from the one that was backed up.
CREATE TABLE origin (marker text);
INSERT INTO origin DEFAULT VALUES;
CREATE UNLOGGED TABLE uncrashed ();

ALTER TABLE players
    -- Access tokens carry it. Raising it revokes all that were given out.
    ADD token_generation bigint NOT NULL DEFAULT 0,
    -- A hash of the secret with which a new guest's sign-in may be retried.
    ADD retry_digest bytea,
    -- What the name looks like. Not unique, since older names may look alike. The service fills in those that are null.
    ADD name_skeletons text[];
CREATE INDEX ON players USING gin (name_skeletons) WITH (fastupdate = off);
CREATE INDEX players_without_skeletons ON players (id) WHERE name_skeletons IS NULL AND name_key IS NOT NULL;

-- False for a ban of which the other services have yet to be told.
ALTER TABLE sanctions ADD published boolean NOT NULL DEFAULT false;
CREATE INDEX ON sanctions (player_id) WHERE kind = 'ban' AND NOT published;

-- A hash of the request's kind and fields. Null in older rows.
ALTER TABLE requests ADD digest bytea;

ALTER TABLE tables ADD last_player_ids text[] NOT NULL DEFAULT '{}';
UPDATE tables SET last_player_ids = games.player_ids FROM games WHERE games.id = last_game_id;

ALTER TABLE seats
    ADD start_changed_at timestamptz,
    ADD start_undone integer NOT NULL DEFAULT 0,
    ADD accepts_bots boolean NOT NULL DEFAULT false,
    ADD asked_to_leave_at timestamptz;
UPDATE seats SET start_changed_at = now() WHERE entropy IS NOT NULL;
UPDATE seats SET accepts_bots = true FROM tables
WHERE tables.id = table_id AND player_id IS NOT NULL AND bot_fill_at IS NOT NULL;
-- The service works each deadline out again.
UPDATE tables SET next_deadline = now() WHERE status = 'waiting';

-- When players who have pressed Start last made a call or had a stream open.
CREATE TABLE presence (
    player_id text PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

-- One row: when a replica last enforced the tables' deadlines. A gap is an outage.
CREATE TABLE uptime (seen_at timestamptz);
INSERT INTO uptime SELECT max(changed_at) FROM tables;

-- For each player, the time at which their allowance of chat lines is whole again.
CREATE TABLE chat_allowances (
    player_id text PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    full_at timestamptz NOT NULL
);

-- After a restore, the next event's id is above this.
ALTER TABLE event_feed ADD id_floor bigint NOT NULL DEFAULT 0;
