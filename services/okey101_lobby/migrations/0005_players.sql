-- Taking a weaker lock first would deadlock with a running replica that has locked a row and is about to change it.
LOCK TABLE players, tables IN ACCESS EXCLUSIVE MODE;

ALTER TABLE tables
    -- Set at a matchmade table, until its game has ended.
    ADD queue text NOT NULL DEFAULT '',
    ADD in_queue boolean NOT NULL DEFAULT false,
    ADD waiting_count integer NOT NULL DEFAULT 0,
    ADD has_salon_rules boolean NOT NULL DEFAULT false,
    -- An okey101.v1.UnratedReason.
    ADD unrated_reason integer NOT NULL DEFAULT 0,
    ADD repeated_until timestamptz,
    -- Only the last release reads it.
    ALTER open_to_quick_play SET DEFAULT false;
DROP INDEX quick_play_order;
CREATE INDEX queued_tables ON tables (queue) WHERE in_queue;
CREATE INDEX matchmade_tables ON tables (queue, created_at) WHERE queue <> '' AND status <> 'closed';
UPDATE tables SET unrated_reason = 2
WHERE status IN ('waiting', 'starting') AND EXISTS (SELECT FROM seats WHERE table_id = tables.id AND bot_level <> 0);
-- A running game's seats do not show whether it began with a bot. These bytes of its summary are "rated, playing".
UPDATE tables SET unrated_reason = 2 FROM games
WHERE status = 'playing' AND games.id = game_id AND position('\x30013801' IN summary) = 0;

ALTER TABLE seats
    ADD holder_id text,
    ADD invited_id text,
    ADD queued_at timestamptz,
    ADD rating integer NOT NULL DEFAULT 0,
    ADD bot_fill_at timestamptz,
    ADD late boolean NOT NULL DEFAULT false,
    ADD paired boolean NOT NULL DEFAULT false,
    ADD former_table_ids text[] NOT NULL DEFAULT '{}';
CREATE INDEX ON seats (invited_id) WHERE invited_id IS NOT NULL;
UPDATE seats SET since = now(), holder_id = opposite.player_id FROM seats AS opposite
WHERE seats.hold_code IS NOT NULL AND opposite.table_id = seats.table_id AND opposite.seat = (seats.seat + 2) % 4;
-- The service works each deadline out again.
UPDATE tables SET next_deadline = now() WHERE status = 'waiting';

ALTER TABLE players ADD invisible boolean NOT NULL DEFAULT false;
-- A studio's users get skeletons too, so that nobody else takes their names.
DROP INDEX players_without_skeletons;
CREATE INDEX players_without_skeletons ON players (id) WHERE name_skeletons IS NULL;

ALTER TABLE refresh_tokens
    ADD device_name text NOT NULL DEFAULT '',
    ADD created_at timestamptz,
    ADD used_at timestamptz;

-- Each side has a row. A request to someone who has blocked its sender has only the sender's.
CREATE TABLE friendships (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    other_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    -- An okey101.v1.Friendship.
    friendship integer NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    -- Null once they are friends.
    requested_at timestamptz,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX ON friendships (player_id, friendship, number);
CREATE INDEX ON friendships (other_id);
CREATE INDEX ON friendships (requested_at) WHERE requested_at IS NOT NULL;

CREATE TABLE blocks (
    player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked_id text NOT NULL REFERENCES players ON DELETE CASCADE,
    number bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (player_id, blocked_id)
);
CREATE INDEX ON blocks (blocked_id);

-- What WatchMe tells. Rows hold ids alone, and are written under a table's lock, so they have no key to players.
CREATE TABLE player_events (
    id bigint GENERATED ALWAYS AS IDENTITY,
    player_id text NOT NULL,
    -- The name of the payload's `kind`.
    kind text NOT NULL,
    -- An okey101.v1.MyEvent.
    payload bytea NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, id)
);
CREATE INDEX ON player_events (created_at);

-- Presence now has a row for each player who is online, and each is updated often.
ALTER TABLE presence SET (fillfactor = 50);

-- The last line of a table's chat that a player could be shown before they lost their seat.
CREATE TABLE chat_readers (
    table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id text NOT NULL,
    last_line_id bigint NOT NULL,
    PRIMARY KEY (table_id, player_id)
);

ALTER TABLE reports
    ALTER line_id DROP NOT NULL,
    -- An okey101.v1.ReportKind.
    ADD kind integer NOT NULL DEFAULT 1,
    ADD name text NOT NULL DEFAULT '',
    ADD game_id text NOT NULL DEFAULT '',
    ADD comment text NOT NULL DEFAULT '';
CREATE UNIQUE INDEX ON reports (reporter_id, player_id, name, game_id) WHERE line_id IS NULL;

-- Everyone who has sat in each game that is kept.
CREATE TABLE game_players (
    player_id text NOT NULL,
    game_number bigint NOT NULL REFERENCES games (number) ON DELETE CASCADE,
    -- When they began it, if it counts toward a repeated line-up.
    rated_start timestamptz,
    PRIMARY KEY (player_id, game_number)
);
INSERT INTO game_players SELECT DISTINCT unnest(player_ids), number FROM games;
CREATE INDEX ON game_players (game_number);
CREATE INDEX ON game_players (player_id, rated_start) WHERE rated_start IS NOT NULL;

-- Everyone who has ever sat in a game. An account that is older than the games kept may have, so it is here too.
CREATE TABLE players_with_games (player_id text PRIMARY KEY);
INSERT INTO players_with_games
SELECT player_id FROM game_players
UNION SELECT id FROM players WHERE created_at < least((SELECT min(ended_at) FROM games), now() - interval '1 day');

CREATE FUNCTION list_game_players() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO game_players SELECT unnest(NEW.player_ids), NEW.number ON CONFLICT DO NOTHING;
    INSERT INTO players_with_games SELECT unnest(NEW.player_ids) ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE TRIGGER list_first_players AFTER INSERT ON games FOR EACH ROW EXECUTE FUNCTION list_game_players();
CREATE TRIGGER list_substitutes AFTER UPDATE ON games FOR EACH ROW
    WHEN (OLD.player_ids <> NEW.player_ids) EXECUTE FUNCTION list_game_players();

-- Guests who have lost a sign-in, and so may be out of reach. A job looks at these alone, and not at every guest.
CREATE TABLE signed_out_guests (player_id text NOT NULL);
INSERT INTO signed_out_guests
SELECT id FROM players WHERE guest AND NOT EXISTS (SELECT FROM refresh_tokens WHERE player_id = players.id);
CREATE FUNCTION note_signed_out_guest() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO signed_out_guests SELECT id FROM players WHERE id = OLD.player_id AND guest;
    RETURN NULL;
END
$$;
CREATE TRIGGER note_signed_out_guest AFTER DELETE ON refresh_tokens
    FOR EACH ROW EXECUTE FUNCTION note_signed_out_guest();
