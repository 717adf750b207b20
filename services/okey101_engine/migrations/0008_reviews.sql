-- The review of an ended game's round. A row with no review is a claim: a replica is computing that round.
CREATE TABLE reviews (
    game_id text NOT NULL,
    round_number integer NOT NULL,
    review bytea, -- a Review
    claimed_until timestamptz NOT NULL,
    game_ended_at timestamptz NOT NULL, -- A review is deleted with its game's moves.
    PRIMARY KEY (game_id, round_number)
);
CREATE INDEX ON reviews (game_ended_at);
