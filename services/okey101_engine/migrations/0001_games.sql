-- A row is a lease. Deleting it frees the replica's games in the same statement.
CREATE TABLE replicas (
    id text PRIMARY KEY,
    address text NOT NULL,
    room integer NOT NULL, -- how many more games it takes
    expires_at timestamptz NOT NULL,
    renewed_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE games (
    id text PRIMARY KEY,
    stage text NOT NULL DEFAULT 'prepared' CHECK (stage IN ('prepared', 'running', 'ended', 'expired')),
    rounds integer NOT NULL,
    last_secret bytea NOT NULL,
    setup bytea, -- a BeginGameRequest
    owner text REFERENCES replicas ON DELETE SET NULL,
    fence bigint NOT NULL DEFAULT 0,
    staged_at timestamptz NOT NULL -- when it reached its stage
);
CREATE INDEX games_by_owner ON games (owner) WHERE owner IS NOT NULL;
CREATE INDEX games_without_owner ON games (id) WHERE stage = 'running' AND owner IS NULL;
CREATE INDEX games_to_prune ON games (stage, staged_at) WHERE stage IN ('prepared', 'ended');

-- No foreign key here or below: the commit already holds the game's row, and a second check would slow every move.
CREATE TABLE entries (
    game_id text NOT NULL,
    sequence bigint NOT NULL,
    round_number integer NOT NULL,
    request_key bigint, -- a hash of the player and the request id
    entry bytea NOT NULL, -- a LogEntry
    PRIMARY KEY (game_id, sequence)
);

CREATE TABLE results (
    game_id text NOT NULL,
    round_number integer NOT NULL,
    sequence bigint NOT NULL,
    result bytea NOT NULL, -- a RoundResult
    PRIMARY KEY (game_id, round_number)
);

CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    destination text NOT NULL,
    payload bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    due_at timestamptz NOT NULL DEFAULT now()
);
