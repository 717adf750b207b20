-- Stored when first needed, so that another setting changes only the seasons to come. They never overlap.
CREATE TABLE seasons (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    starts_at timestamptz NOT NULL UNIQUE,
    ends_at timestamptz NOT NULL
);

-- The season for which a line also counts.
ALTER TABLE ledger ADD season_id integer;

-- A running total of each player's lines of one season. It is written under the lock on the player's row.
CREATE TABLE season_standings (
    player_id text COLLATE "C" NOT NULL,
    season_id integer NOT NULL,
    -- The player's, which orders equal points.
    number bigint NOT NULL,
    points integer NOT NULL DEFAULT 0,
    games integer NOT NULL DEFAULT 0,
    wins integer NOT NULL DEFAULT 0,
    -- False while the player is banned, and once they are deleted.
    ranked boolean NOT NULL DEFAULT false,
    PRIMARY KEY (player_id, season_id)
);
CREATE INDEX season_leaderboard ON season_standings (season_id, (-points), number) WHERE ranked;

-- As rating_counts, for each season.
CREATE TABLE season_counts (
    season_id integer NOT NULL,
    points integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (season_id, points)
) WITH (fillfactor = 50);

CREATE FUNCTION count_season_points() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO season_counts AS counts
    SELECT season_id, points, sum(step)
    FROM (SELECT season_id, points, 1 AS step FROM new_rows WHERE ranked
          UNION ALL
          SELECT season_id, points, -1 FROM old_rows WHERE ranked) AS steps
    GROUP BY season_id, points
    HAVING sum(step) <> 0
    ORDER BY season_id, points
    ON CONFLICT (season_id, points) DO UPDATE SET players = counts.players + excluded.players;
    RETURN NULL;
END
$$;
-- Updates alone matter, because a row is inserted unranked.
CREATE TRIGGER count_season_points AFTER UPDATE ON season_standings
    REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    FOR EACH STATEMENT EXECUTE FUNCTION count_season_points();
