-- Taking a weaker lock first would deadlock with a running replica that has locked a row and is about to change it.
LOCK TABLE players IN ACCESS EXCLUSIVE MODE;

-- A closed account is hidden like a deleted one. The 75% cap still applies to it, since it can be opened again.
ALTER TABLE players
    ADD closed boolean NOT NULL DEFAULT false,
    -- The generation of the last closure or reopening that was applied, since they may arrive out of order.
    ADD closure_generation bigint NOT NULL DEFAULT 0,
    DROP ranked;
ALTER TABLE players
    ADD ranked boolean NOT NULL GENERATED ALWAYS AS (games > 0 AND NOT deleted AND NOT banned AND NOT closed) STORED;
CREATE INDEX players_leaderboard ON players ((-rating), number) WHERE ranked;

-- From now on, an announced season's ranks are fixed. Players under a temporary ban get their places back first.
UPDATE season_standings SET ranked = true FROM players, seasons
WHERE players.id = player_id AND seasons.id = season_id AND announced AND season_standings.games > 0
    AND banned AND ban_ends_at IS NOT NULL AND NOT deleted;
