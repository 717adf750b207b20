-- A studio's players have no name_key: their names come from the studio, and need not differ.
ALTER TABLE players
    ALTER name_key DROP NOT NULL,
    ADD external_id text UNIQUE,
    ADD avatar_url text NOT NULL DEFAULT '',
    ADD metadata jsonb NOT NULL DEFAULT '{}',
    ADD guest boolean NOT NULL GENERATED ALWAYS AS (password_hash IS NULL AND external_id IS NULL) STORED;

ALTER TABLE tables
    ADD reserved_ids text[] NOT NULL DEFAULT '{}',
    ADD reference text NOT NULL DEFAULT '',
    ADD start_by timestamptz,
    ADD cancellation integer NOT NULL DEFAULT 0,
    ADD aborting boolean NOT NULL DEFAULT false;

CREATE TABLE sanctions (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('ban', 'mute')),
    reason text NOT NULL,
    -- Null if it has no end.
    ends_at timestamptz,
    PRIMARY KEY (player_id, kind)
);

CREATE TABLE reports (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id text NOT NULL,
    line_id bigint NOT NULL,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    reporter_id text REFERENCES players ON DELETE SET NULL,
    created_at timestamptz NOT NULL,
    UNIQUE (reporter_id, table_id, line_id)
);
CREATE INDEX ON reports (player_id, id);
CREATE INDEX ON reports (created_at);

-- Copies, which outlive the table's chat but not their speaker's account.
CREATE TABLE reported_lines (
    report_id bigint NOT NULL REFERENCES reports ON DELETE CASCADE,
    id bigint NOT NULL,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    text text NOT NULL,
    phrase integer NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (report_id, id)
);
CREATE INDEX ON reported_lines (player_id);

-- Games, events and acts hold player ids alone. External ids are added as they are read.
CREATE TABLE games (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    reference text NOT NULL,
    player_ids text[] NOT NULL,
    -- How much of the engine's history has become events.
    history_length integer NOT NULL DEFAULT 0,
    -- An okey101.v1.GameSummary.
    summary bytea NOT NULL,
    ended_at timestamptz
);
CREATE INDEX ON games (number) WHERE ended_at IS NULL;
CREATE INDEX ON games (ended_at);
CREATE INDEX ON games (reference) WHERE reference <> '';
CREATE INDEX ON games USING gin (player_ids);

CREATE TABLE events (
    draft bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Given only after the row has committed, with no gaps.
    id bigint UNIQUE,
    numbered_at timestamptz,
    -- Set where the cause may be delivered twice.
    once_key text UNIQUE,
    -- An okey101.v1.StudioEvent.
    payload bytea NOT NULL
);
CREATE INDEX ON events (draft) WHERE id IS NULL;

-- One row. The events kept are those above pruned_id, up to last_id.
CREATE TABLE event_feed (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    pruned_id bigint NOT NULL DEFAULT 0,
    last_id bigint NOT NULL DEFAULT 0
);
INSERT INTO event_feed DEFAULT VALUES;

CREATE TABLE studio_requests (
    request_id text PRIMARY KEY,
    digest bytea NOT NULL,
    -- Null only within the request's own transaction.
    result text,
    -- Set if the digest covers this player's name or external id.
    player_id text REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL
);
CREATE INDEX ON studio_requests (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX ON studio_requests (created_at);

CREATE TABLE acts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind integer NOT NULL,
    actor text NOT NULL,
    reason text NOT NULL,
    player_id text NOT NULL,
    table_id text NOT NULL,
    game_id text NOT NULL,
    ends_at timestamptz,
    -- An okey101.v1.RunSweepResponse, once a sweep has finished.
    sweep bytea,
    created_at timestamptz NOT NULL
);
CREATE INDEX ON acts (player_id, id) WHERE player_id <> '';
