CREATE TABLE players (
    id text PRIMARY KEY,
    name text NOT NULL,
    -- The name folded by the service: lower() depends on the database's locale.
    name_key text NOT NULL CONSTRAINT unique_name UNIQUE,
    password_hash text,
    created_at timestamptz NOT NULL
);

CREATE TABLE refresh_tokens (
    digest bytea PRIMARY KEY,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON refresh_tokens (player_id);
CREATE INDEX ON refresh_tokens (expires_at);

CREATE TABLE throttles (
    key bytea PRIMARY KEY,
    attempts integer NOT NULL,
    expires_at timestamptz NOT NULL
);

-- Accepted requests, with what a repeat needs for its answer.
CREATE TABLE requests (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    request_id text NOT NULL,
    action text NOT NULL,
    result text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, request_id)
);
CREATE INDEX ON requests (created_at);

CREATE TABLE tables (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    salon_id text NOT NULL,
    rules jsonb NOT NULL,
    -- Only a private table has one.
    invitation_code text UNIQUE,
    created_at timestamptz NOT NULL,
    changed_at timestamptz NOT NULL,
    version bigint NOT NULL,
    status text NOT NULL CHECK (status IN ('waiting', 'starting', 'playing', 'closed')),
    host_id text NOT NULL,
    game_id text NOT NULL,
    commitment bytea NOT NULL,
    last_game_id text NOT NULL,
    snapshot_number bigint NOT NULL,
    start_failure integer NOT NULL,
    leaver_ids text[] NOT NULL,
    removed_ids text[] NOT NULL,
    full_since timestamptz,
    bot_fill_at timestamptz,
    last_line_id bigint NOT NULL DEFAULT 0,
    -- The rest follows from the above and the seats, and is kept for searches.
    player_count integer NOT NULL,
    free_seats integer NOT NULL,
    bot_seats integer NOT NULL,
    open_to_quick_play boolean NOT NULL,
    next_deadline timestamptz,
    -- Set while the engine has yet to answer an intent. On the database's clock.
    retry_at timestamptz
);
CREATE INDEX ON tables (number) WHERE status <> 'closed';
CREATE INDEX ON tables (salon_id, free_seats, number) WHERE open_to_quick_play;
CREATE INDEX ON tables (next_deadline) WHERE next_deadline IS NOT NULL;
CREATE INDEX ON tables (retry_at) WHERE retry_at IS NOT NULL;
CREATE INDEX ON tables (changed_at) WHERE status = 'closed';

-- Seats and bans are written under a table's lock. A foreign key to players would lock a player after a table.
CREATE TABLE seats (
    table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat integer NOT NULL CHECK (seat BETWEEN 0 AND 3),
    player_id text CONSTRAINT one_seat_each UNIQUE DEFERRABLE INITIALLY DEFERRED,
    bot_level integer NOT NULL,
    since timestamptz,
    entropy bytea,
    lingering boolean NOT NULL,
    hold_code text,
    leaving boolean NOT NULL,
    claim_id text,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX ON seats (hold_code) WHERE hold_code IS NOT NULL;

CREATE TABLE leaver_bans (
    player_id text PRIMARY KEY,
    expires_at timestamptz NOT NULL
);

CREATE TABLE chat_lines (
    table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
    id bigint NOT NULL,
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    text text NOT NULL,
    phrase integer NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (table_id, id)
);
CREATE INDEX ON chat_lines (player_id);
CREATE INDEX ON chat_lines (created_at);

CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    destination text NOT NULL,
    payload bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    due_at timestamptz NOT NULL DEFAULT now()
);
