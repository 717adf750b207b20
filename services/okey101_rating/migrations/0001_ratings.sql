-- Each player's standing: a running total of their lines in the ledger.
CREATE TABLE players (
    id text COLLATE "C" PRIMARY KEY,
    -- Orders equal ratings on the leaderboard.
    number bigint GENERATED ALWAYS AS IDENTITY,
    rating integer NOT NULL,
    games integer NOT NULL DEFAULT 0,
    wins integer NOT NULL DEFAULT 0,
    losses integer NOT NULL DEFAULT 0,
    abandoned integer NOT NULL DEFAULT 0,
    -- The row stays, so that a late fact cannot bring the player back.
    deleted boolean NOT NULL DEFAULT false,
    ranked boolean NOT NULL GENERATED ALWAYS AS (games > 0 AND NOT deleted) STORED,
    over_cap boolean NOT NULL GENERATED ALWAYS AS (games >= 20 AND 4 * wins > 3 * games AND NOT deleted) STORED
);
-- Negated so that both columns ascend, and one row comparison finds any place, however many players share a rating.
CREATE INDEX players_leaderboard ON players ((-rating), number) WHERE ranked;
CREATE INDEX players_over_cap ON players (id) WHERE over_cap;

-- Every change to a rating. A player's lines are written under the lock on their row, so their ids are in order.
CREATE TABLE ledger (
    id bigint GENERATED ALWAYS AS IDENTITY,
    player_id text COLLATE "C" NOT NULL REFERENCES players,
    game_id text COLLATE "C" NOT NULL,
    reason text NOT NULL CHECK (reason IN ('result', 'waived', 'left', 'struck')),
    outcome text NOT NULL CHECK (outcome IN ('win', 'loss', 'none')),
    points integer NOT NULL,
    rating_after integer NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, id)
);
-- A game is charged to a player once, as finisher or as leaver, and struck at most once.
CREATE UNIQUE INDEX ledger_once ON ledger (player_id, game_id, (reason = 'struck'));

CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the ledger is append-only: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
END
$$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_ledger_change();

-- The standings from the ledger alone, for an audit or a repair of `players`.
CREATE VIEW recomputed_standings AS
SELECT player_id AS id,
       1400 + sum(points) AS rating,
       count(*) FILTER (WHERE reason IN ('result', 'left')) AS games,
       count(*) FILTER (WHERE outcome = 'win') - count(*) FILTER (WHERE reason = 'struck') AS wins,
       count(*) FILTER (WHERE outcome = 'loss') AS losses,
       count(*) FILTER (WHERE reason = 'left') AS abandoned
FROM ledger
GROUP BY player_id;

-- How many ranked players have each rating. A rank is a sum over these few rows, not a count of players.
CREATE TABLE rating_counts (
    rating integer PRIMARY KEY,
    players integer NOT NULL
) WITH (fillfactor = 50);

-- Locks counts in order of rating. A transaction updates `players` in one statement, so no two can deadlock here.
CREATE FUNCTION count_ratings() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO rating_counts AS counts
    SELECT rating, sum(step)
    FROM (SELECT rating, 1 AS step FROM new_rows WHERE ranked
          UNION ALL
          SELECT rating, -1 FROM old_rows WHERE ranked) AS steps
    GROUP BY rating
    HAVING sum(step) <> 0
    ORDER BY rating
    ON CONFLICT (rating) DO UPDATE SET players = counts.players + excluded.players;
    RETURN NULL;
END
$$;
-- Updates alone matter: a player is inserted with no games, and the ledger's reference keeps a ranked one's row.
CREATE TRIGGER count_ratings AFTER UPDATE ON players REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    FOR EACH STATEMENT EXECUTE FUNCTION count_ratings();

-- One row, so that the sweep's schedule outlives restarts.
CREATE TABLE sweep_schedule (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    last_swept_at timestamptz NOT NULL
);
