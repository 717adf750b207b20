-- Access tokens that are refused before they expire.
CREATE TABLE revocations (
    revocation bytea NOT NULL, -- an okey101.internal.v1.Revocation
    expires_at timestamptz NOT NULL,
    written_by xid8 NOT NULL DEFAULT pg_current_xact_id()
);
CREATE INDEX ON revocations (written_by);

-- These two tell a restored database from the one that was backed up.
CREATE TABLE origin (marker text);
INSERT INTO origin DEFAULT VALUES;
CREATE UNLOGGED TABLE uncrashed ();

-- The games whose ids anyone may be shown. Games from before this was recorded count as private.
CREATE TABLE public_games (id text COLLATE "C" PRIMARY KEY);

-- A player whom the studio has banned is not ranked.
ALTER TABLE players
    ADD banned boolean NOT NULL DEFAULT false,
    ADD ban_ends_at timestamptz,
    -- That of the last ban or unban applied, since they may arrive out of order.
    ADD ban_generation bigint NOT NULL DEFAULT 0,
    DROP ranked;
ALTER TABLE players ADD ranked boolean NOT NULL GENERATED ALWAYS AS (games > 0 AND NOT deleted AND NOT banned) STORED;
CREATE INDEX players_leaderboard ON players ((-rating), number) WHERE ranked;
CREATE INDEX players_bans ON players (ban_ends_at) WHERE banned;
