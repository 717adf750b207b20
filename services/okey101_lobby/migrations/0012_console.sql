-- The pieces of up to three characters in the texts. Any part of a name is made of the name's pieces.
CREATE FUNCTION name_pieces(texts text[]) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    RETURN array_to_tsvector(ARRAY(
        SELECT substr(whole, generate_series(1, length(whole)), 3) FROM unnest(texts) AS whole
    ));
END
$$;
-- First, because it is slow and the statements below take stronger locks.
CREATE INDEX players_by_name_part ON players USING gin (name_pieces(name_skeletons)) WITH (fastupdate = off);

CREATE TABLE keys (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL,
    -- What the name looks like. A lock keeps two keys that are not revoked from sharing a skeleton.
    name_skeletons text[] NOT NULL,
    -- An okey101.v1.KeyRole.
    role integer NOT NULL,
    digest bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);

-- It is null for a key from the settings.
ALTER TABLE reset_codes ADD key_id bigint REFERENCES keys;

ALTER TABLE acts ADD key_name text NOT NULL DEFAULT '';
CREATE INDEX ON acts (key_name, id) WHERE kind <> 9;

ALTER TABLE reports
    -- An okey101.v1.ReportStatus, and an okey101.v1.Resolution.
    ADD status integer NOT NULL DEFAULT 1,
    ADD resolution integer NOT NULL DEFAULT 0,
    ADD owner text NOT NULL DEFAULT '',
    ADD resolving_act_id bigint;
CREATE INDEX ON reports (status, id);

-- The salons that the studio made. Each change gets a higher version than all before it.
CREATE TABLE salons (id text PRIMARY KEY, definition jsonb NOT NULL, version bigint NOT NULL);

-- Counts by name. The counts of players have an empty salon_id.
CREATE TABLE daily_totals (day date, salon_id text, counts jsonb NOT NULL, PRIMARY KEY (day, salon_id));
-- What a job has yet to add to the totals. Changes add rows, so no two wait for each other.
CREATE TABLE uncounted_changes (
    time timestamptz NOT NULL,
    salon_id text NOT NULL,
    name text NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE uncounted_games (ended_at timestamptz, number bigint, PRIMARY KEY (ended_at, number));
-- Who has been counted as active. The job keeps only the last two days.
CREATE TABLE counted_players (day date, player_id text, PRIMARY KEY (day, player_id));

-- Triggers, so that a lobby of release 0.2.0 is counted too. Every time zone's midnight is on a quarter of an hour.
CREATE FUNCTION note_new_players() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO uncounted_changes
    SELECT date_bin('15 min', created_at, 'epoch'), '', 'new_players', count(*) FROM new_players GROUP BY 1;
    RETURN NULL;
END
$$;
CREATE TRIGGER note_new_players AFTER INSERT ON players REFERENCING NEW TABLE AS new_players
    FOR EACH STATEMENT EXECUTE FUNCTION note_new_players();
CREATE FUNCTION note_ended_game() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO uncounted_games VALUES (NEW.ended_at, NEW.number);
    RETURN NULL;
END
$$;
CREATE TRIGGER note_ended_game AFTER UPDATE ON games FOR EACH ROW
    WHEN (OLD.ended_at IS NULL AND NEW.ended_at IS NOT NULL) EXECUTE FUNCTION note_ended_game();

-- The figures begin with the games that are still kept.
INSERT INTO uncounted_games SELECT ended_at, number FROM games WHERE ended_at IS NOT NULL;
INSERT INTO uncounted_changes
SELECT date_bin('15 min', created_at, 'epoch'), '', 'new_players', count(*) FROM players
WHERE created_at >= (SELECT date_trunc('day', coalesce(min(ended_at), now())) FROM games) GROUP BY 1;

-- The network addresses that players have played from, as keyed hashes. The key is not in the database.
CREATE TABLE player_addresses (
    player_id text REFERENCES players ON DELETE CASCADE,
    digest text,
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, digest)
);
CREATE INDEX ON player_addresses (digest);
CREATE INDEX ON player_addresses (seen_at);

-- The player began the game, and it is for points or stakes. Other games cost nothing, and so are no evidence.
ALTER TABLE game_players ADD is_evidence boolean NOT NULL DEFAULT false;
CREATE INDEX ON game_players (player_id, game_number) WHERE is_evidence;

-- The players whose evidence a job is to work out again.
CREATE TABLE due_reviews (player_id text PRIMARY KEY, due_at timestamptz NOT NULL);
CREATE INDEX ON due_reviews (due_at);

CREATE TABLE suspicions (
    player_id text PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- The score in thousandths, and the player's number among equal scores. Together they are a position in the list.
    score bigint NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    group_ids text[] NOT NULL,
    -- An okey101.v1.Suspicion. It holds player ids alone.
    payload bytea NOT NULL,
    reviewed_at timestamptz NOT NULL
);
CREATE INDEX ON suspicions (score, number);
CREATE INDEX ON suspicions USING gin (group_ids) WITH (fastupdate = off);
