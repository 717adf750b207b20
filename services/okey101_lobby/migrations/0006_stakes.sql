-- Taking a weaker lock first would deadlock with a running replica that has locked a row and is about to change it.
LOCK TABLE tables IN ACCESS EXCLUSIVE MODE;

-- An okey101.v1.BotLevel.
ALTER TABLE tables ADD no_show_bot_level integer NOT NULL DEFAULT 0;

-- Rows hold ids alone, and outlive their player.
CREATE TABLE admissions (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id text NOT NULL,
    salon_id text NOT NULL,
    reference text NOT NULL,
    expires_at timestamptz NOT NULL,
    -- An okey101.v1.AdmissionState. While it is open, the state in which it will be released once it has expired.
    state integer NOT NULL,
    game_id text NOT NULL DEFAULT '',
    -- Null while it is open.
    ended_at timestamptz
);
CREATE INDEX ON admissions (player_id, id);
CREATE INDEX open_admissions ON admissions (id) WHERE ended_at IS NULL;
CREATE INDEX open_admissions_by_player ON admissions (player_id, expires_at) WHERE ended_at IS NULL;
CREATE INDEX open_admissions_by_expiry ON admissions (expires_at) WHERE ended_at IS NULL;
CREATE INDEX ON admissions (ended_at) WHERE ended_at IS NOT NULL;

ALTER TABLE seats ADD admission_id bigint;
CREATE INDEX ON seats (admission_id) WHERE admission_id IS NOT NULL;

-- The name of the payload's `kind`, or empty if an older release stored it.
ALTER TABLE events ADD kind text NOT NULL DEFAULT '';
CREATE INDEX ON events (kind, id) WHERE id IS NOT NULL;
-- The last pruned event of each kind.
CREATE TABLE pruned_events (kind text PRIMARY KEY, last_id bigint NOT NULL);
INSERT INTO pruned_events SELECT '', pruned_id FROM event_feed;

ALTER TABLE acts ADD detail text NOT NULL DEFAULT '';
-- Of an act on a game or a table: its players, any of whom its reason may name.
ALTER TABLE acts ADD table_player_ids text[];
UPDATE acts SET table_player_ids = games.player_ids FROM games WHERE games.id = acts.game_id;
CREATE INDEX ON acts USING gin (table_player_ids) WHERE table_player_ids IS NOT NULL;
-- Kind 9 is an admission's, of which there are many.
CREATE INDEX acts_of_admissions ON acts (created_at) WHERE kind = 9;
CREATE INDEX other_acts ON acts (id) WHERE kind <> 9;

-- One row.
CREATE TABLE maintenance (
    notice jsonb NOT NULL DEFAULT '{}',
    -- Set while new games are paused.
    paused_at timestamptz,
    min_client_version text NOT NULL DEFAULT ''
);
INSERT INTO maintenance DEFAULT VALUES;
