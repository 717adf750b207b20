-- The new check only allows more, so the existing lines need not be read.
ALTER TABLE ledger
    -- The lobby's act that made the line. Its reason stays there, where it can be erased.
    ADD act_id bigint,
    DROP CONSTRAINT ledger_reason_check,
    ADD CONSTRAINT ledger_reason_check
        CHECK (reason IN ('result', 'waived', 'left', 'struck', 'adjusted', 'voided')) NOT VALID;

-- A game is charged to a player once, struck at most once, and voided at most once.
DROP INDEX ledger_once;
CREATE UNIQUE INDEX ledger_once ON ledger (player_id, game_id, (reason = 'struck'), (reason = 'voided'));

CREATE OR REPLACE VIEW recomputed_standings AS
SELECT player_id AS id,
       1400 + sum(points) AS rating,
       count(*) FILTER (WHERE counts AND reason IN ('result', 'left')) AS games,
       count(*) FILTER (WHERE counts AND outcome = 'win') - count(*) FILTER (WHERE counts AND reason = 'struck') AS wins,
       count(*) FILTER (WHERE counts AND outcome = 'loss') AS losses,
       count(*) FILTER (WHERE counts AND reason = 'left') AS abandoned
FROM (SELECT *, bool_and(reason <> 'voided') OVER (PARTITION BY player_id, game_id) AS counts FROM ledger) AS lines
GROUP BY player_id;

-- Whether the lobby has been told of its end.
ALTER TABLE seasons ADD announced boolean NOT NULL DEFAULT false;
