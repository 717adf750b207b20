-- Taking a weaker lock first would deadlock with a running replica that has locked a row and is about to change it.
LOCK TABLE players, tables IN ACCESS EXCLUSIVE MODE;

-- All three are set while the account is closed. A change of sanctions moves erase_at, but never past erase_by.
ALTER TABLE players ADD closed_at timestamptz, ADD erase_at timestamptz, ADD erase_by timestamptz;
CREATE INDEX ON players (erase_at) WHERE erase_at IS NOT NULL;
CREATE INDEX ON players (retry_digest) WHERE retry_digest IS NOT NULL;

-- Kept until the player is erased, because the audit log may mention any of them.
CREATE TABLE former_names (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    name text NOT NULL,
    -- The name's key and skeletons. Two names look alike if they share one.
    forms text[] NOT NULL,
    began_at timestamptz NOT NULL,
    ended_at timestamptz NOT NULL,
    -- Until then, no other player may take the name.
    held_until timestamptz NOT NULL,
    -- A moderator took it away, so this player may not take it again.
    taken_away boolean NOT NULL,
    PRIMARY KEY (player_id, name)
);
CREATE INDEX ON former_names USING gin (forms) WITH (fastupdate = off);

-- The sanctions of erased users of the studio, by a keyed hash of the external id.
CREATE TABLE kept_sanctions (
    digest bytea NOT NULL,
    kind text NOT NULL CHECK (kind IN ('ban', 'mute')),
    -- Null if it has no end.
    ends_at timestamptz,
    PRIMARY KEY (digest, kind)
);
-- One row: this database's random key for those hashes.
CREATE TABLE external_id_key (key bytea NOT NULL);
INSERT INTO external_id_key VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

-- A player has several rows only if the studio repeated its request.
CREATE TABLE reset_codes (
    digest bytea PRIMARY KEY,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    act_id bigint NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON reset_codes (player_id);

-- Limits on one player's friend requests to another. Rows hold ids alone, and expire within weeks.
CREATE TABLE friend_request_pauses (
    player_id text NOT NULL,
    other_id text NOT NULL,
    -- True after a decline: requests are dropped. False after a notification: requests arrive without another one.
    declined boolean NOT NULL,
    ends_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX ON friend_request_pauses (ends_at);

-- The blocks that hide the table have changed, and the engine has yet to confirm them.
ALTER TABLE tables ADD audience_changed boolean NOT NULL DEFAULT false;

-- The last line that was said before the player sat down.
ALTER TABLE chat_readers ADD unseen_line_id bigint NOT NULL DEFAULT 0;
CREATE INDEX ON chat_readers (player_id);

-- An erasure searches the reasons that were written since the player got their name.
CREATE INDEX ON acts (created_at) WHERE kind <> 9;

-- Of a chat report: everyone who had sat at the table. The copied lines may name any of them.
ALTER TABLE reports ADD table_player_ids text[];
UPDATE reports SET table_player_ids = ARRAY(
    SELECT player_id FROM reported_lines WHERE report_id = reports.id
    UNION SELECT player_id FROM chat_readers WHERE table_id = reports.table_id
    UNION SELECT player_id FROM seats WHERE table_id = reports.table_id AND player_id IS NOT NULL
    UNION SELECT reporter_id WHERE reporter_id IS NOT NULL
) WHERE line_id IS NOT NULL;
CREATE INDEX ON reports USING gin (table_player_ids) WHERE table_player_ids IS NOT NULL;
